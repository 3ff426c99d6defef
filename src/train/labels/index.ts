/** Sentences with their VPCs, from treebanks, gold files and the project's own marked-up sentences. */
import { readGold } from '../../evaluate/gold.js';
import { dataFiles, type Treebanks } from '../../evaluate/treebanks.js';
import type { Annotator } from '../../language/annotator.js';
import { corrected, readCorrections } from './corrections.js';
import { labelGold } from './gold.js';
import type { Labelled } from './labelled.js';
import { readWritten } from './markup.js';
import { labelTree } from './tree.js';

export { labelGold } from './gold.js';
export { type Labelled, type LabelledVpc, TRAINED_PARTICLES } from './labelled.js';
export { labelMarkup, readWritten } from './markup.js';

/** Everything that the token classifier learns from, its held-out part included. */
export async function readLabelled(
  data: string,
  { silver, masc }: Treebanks,
  annotator: Annotator,
  sentences?: string,
): Promise<Labelled[]> {
  const gold = async (source: 'erg' | 'ud'): Promise<Labelled[]> => {
    const [file] = await dataFiles(data, `gold/${source}-train.jsonl*`);
    return (await readGold(file)).map((record) => labelGold(source, record, annotator, file));
  };
  const corrections = await readCorrections();
  return [
    ...silver.map((sentence) => corrected(labelTree('silver', sentence, annotator), corrections, annotator)),
    ...masc.map((sentence) => labelTree('masc', sentence, annotator)),
    ...(await gold('erg')),
    ...(await gold('ud')),
    ...(await readWritten(annotator, sentences)),
  ];
}
