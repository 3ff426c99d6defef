import { join } from 'node:path';
import type { Chunked } from '../../core/sentence.js';
import { dataFiles, type Treebanks } from '../../evaluate/treebanks.js';
import { readTextFile } from '../../io/text-file.js';
import { Vocabulary } from '../../language/vocabulary.js';
import { Model } from '../../neural/model.js';
import { increase } from '../../stats/counts.js';
import type { Random } from '../../stats/random.js';
import { dictionaryRows } from '../data.js';
import type { TrainingLog } from '../steps.js';
import { inflectionsOf, trainLemmatiser, verbsOf } from './lemmas.js';
import { trainChunker, trainParser, trainSplitter, trainTagger } from './stages.js';
import type { VectorSource } from './vectors.js';
import { trainVocabulary } from './vocabulary.js';

async function countRawWords(data: string): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const file of await dataFiles(data, 'corpora/*.txt*')) {
    for (const [word] of (await readTextFile(file)).matchAll(/[a-z]+(?:-[a-z]+)*/gi))
      increase(counts, word.toLowerCase());
  }
  return counts;
}

/** The verbs of the ERG's SEM-I and of the dictionaries. */
async function listedVerbs(data: string, irregs: string): Promise<string[]> {
  const semi = await readTextFile((await dataFiles(data, 'erg/surface-2025.smi*'))[0]);
  const verbs = [
    ...semi.matchAll(/^ *_([a-z-]+)_v_/gm),
    ...irregs.matchAll(/^(?!nevermatch)[a-z]+ V_\S+ ([a-z]+)\s*$/gm),
  ];
  const listed = Object.values(await dictionaryRows(data)).flatMap((rows) => rows.map(([verb]) => verb));
  return [...verbs.map((match) => match[1]), ...listed.filter((verb) => /^[a-z-]+$/.test(verb))];
}

/** The vocabulary and the lemmatiser, which every later stage reads. */
export async function trainWords(
  data: string,
  vectorSource: VectorSource,
  treebanks: Treebanks,
  random: Random,
): Promise<Model> {
  const model = new Model();
  const sentences = Object.values(treebanks).flat();
  const irregs = await readTextFile(join(data, 'erg/irregs-2025.tab'));
  // The silver lemmas come from rules that take *hoping* for *hop*.
  const inflections = inflectionsOf(treebanks.ud, irregs);
  const verbs = verbsOf(inflections, await listedVerbs(data, irregs));
  const regularForms = [...verbs].flatMap((verb) => [
    verb,
    `${verb}s`,
    `${verb.replace(/e$/, '')}ed`,
    `${verb.replace(/e$/, '')}ing`,
  ]);
  const listedForms = [...inflections].filter(([, lemmas]) => [...lemmas.keys()].some((lemma) => verbs.has(lemma)));
  const verbForms = new Set([...regularForms, ...listedForms.map(([form]) => form)]);
  await trainVocabulary(model, { sentences, rawCounts: await countRawWords(data), verbForms, vectorSource }, random);
  trainLemmatiser(model, new Vocabulary(model), inflections, verbs);
  return model;
}

/** Adds the splitter, tagger, chunker and parser to a copy of `words`. Gold syntax counts twice. */
export function trainSyntax(
  words: Model,
  { ud, masc, silver }: Treebanks,
  random: Random,
  progress: TrainingLog,
): Model {
  const training = { model: words.with(), vocabulary: new Vocabulary(words), random };
  progress('sentence splitter');
  trainSplitter({ ...training, epochs: 2 }, [...ud, ...silver]);
  progress('tagger');
  trainTagger({ ...training, epochs: 4 }, [...ud, ...ud, ...masc, ...masc, ...silver]);
  progress('chunker');
  trainChunker(
    { ...training, epochs: 5 },
    masc.filter((sentence): sentence is typeof sentence & Chunked => sentence.chunks !== undefined),
  );
  progress('parser');
  trainParser({ ...training, epochs: 4 }, [...ud, ...ud, ...masc, ...silver]);
  return training.model;
}
