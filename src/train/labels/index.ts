/** Sentences with their VPCs, from treebanks, gold files, labelled raw text and the project's own sentences. */
import { join } from 'node:path';
import { VpclexError } from '../../core/errors.js';
import { counted } from '../../core/terminal.js';
import { readGold } from '../../evaluate/gold.js';
import { dataFiles, type Treebanks } from '../../evaluate/treebanks.js';
import { readUseLabels, type UseLabel, UseLabels } from '../../evaluate/uses.js';
import type { Annotator } from '../../language/annotator.js';
import type { TrainingLog } from '../steps.js';
import { labelGold } from './gold.js';
import type { Labelled } from './labelled.js';
import { readWritten } from './markup.js';
import { labelTree } from './tree.js';
import { readRawLabelled, withCorrections, withDirections } from './uses.js';

export { labelGold } from './gold.js';
export { type Labelled, type LabelledVpc, OWN_LABELS, TRAINED_PARTICLES } from './labelled.js';
export { labelMarkup, readWritten } from './markup.js';

/** A retrained splitter may part a verb from its particle now and then. More misses than this mean other data. */
const MOST_UNMATCHED_SHARE = 0.002;

export interface LabelSources {
  readonly data: string;
  /** A folder like training/. */
  readonly labels: string;
  readonly treebanks: Treebanks;
  readonly onProgress: TrainingLog;
}

function checkMatches({ unmatched }: UseLabels, all: readonly UseLabel[], { data, onProgress }: LabelSources): void {
  const [first] = unmatched;
  if (first === undefined) return;
  const problem = `${counted(unmatched.size, 'label')} of ${all.length} name no words, the first in ${first.file}:${first.line}.`;
  if (unmatched.size <= MOST_UNMATCHED_SHARE * all.length) return onProgress(problem);
  throw new VpclexError('bad-labels', problem, { file: data, hint: 'Use the data that the labels were made on.' });
}

/** Everything that the token classifier learns from. */
export async function readLabelled(sources: LabelSources, annotator: Annotator): Promise<Labelled[]> {
  const { data, labels, treebanks } = sources;
  const all = (await Promise.all((await dataFiles(labels, 'uses/*.tsv')).map(readUseLabels))).flat();
  const uses = new UseLabels(all);
  const parts = [
    treebanks.silver.map((sentence) => withCorrections(labelTree('silver', sentence, annotator), uses, annotator)),
    treebanks.masc.map((sentence) => labelTree('masc', sentence, annotator)),
    await readWritten(annotator, join(labels, 'sentences')),
  ];
  for (const source of ['erg', 'ud'] as const) {
    const [file] = await dataFiles(data, `gold/${source}-train.jsonl*`);
    const gold = (await readGold(file)).map((record) => labelGold(source, record, annotator, file));
    parts.push(gold.map((labelled) => withDirections(labelled, uses, annotator)));
  }
  for (const [source, pattern] of [
    ['corpora', '*.txt*'],
    ['modern', '*'],
  ] as const) {
    for (const file of await dataFiles(data, `${source}/${pattern}`)) {
      parts.push(await readRawLabelled(source, file, uses, annotator));
    }
  }
  checkMatches(uses, all, sources);
  return parts.flat();
}
