import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { FRAME_VALENCE } from '../../core/key.js';
import type { Sentence } from '../../core/sentence.js';
import { readTextFile } from '../../io/text-file.js';
import { type LabelledUse, USE_LABEL, useOf } from '../../evaluate/uses.js';
import type { Annotator } from '../../language/annotator.js';
import { bareSentence, isExtra, type Labelled, type LabelledVpc, OWN_LABELS } from './labelled.js';
import { nominalised } from './nominal.js';

/** A verb, perhaps with its lemma after a bar, or a particle word with its label. */
const MARK = new RegExp(`\\[([^\\]|]+)(?:\\|(\\w+))?\\]|\\{(\\w+):(${USE_LABEL})\\}`, 'g');

export function labelledVpc(words: Omit<LabelledVpc, 'valence'>, use: LabelledUse, sentence: Sentence): LabelledVpc {
  return nominalised({ ...words, ...use, valence: use.frame ? FRAME_VALENCE[use.frame] : null }, sentence);
}

/** Reads the markup of training/sentences: `She [handed] it {in:T}.` */
export function labelMarkup(line: string, annotator: Annotator): Labelled {
  const plain = (marked: string): string => marked.replace(MARK, '$1$3');
  const sentence = bareSentence(plain(line), annotator);
  const vpcs: LabelledVpc[] = [];
  let governor: Pick<LabelledVpc, 'verb' | 'verbIndex' | 'lemmaGiven'> | undefined;
  for (const mark of line.matchAll(MARK)) {
    const [, form, lemma, particle, label] = mark;
    const index = sentence.ends.findIndex((end) => end > plain(line.slice(0, mark.index)).length);
    if (form !== undefined) {
      governor = { verb: lemma ?? annotator.lemma({ ...sentence }, index), verbIndex: index, lemmaGiven: !!lemma };
    } else if (governor !== undefined) {
      const words = { ...governor, particle: particle.toLowerCase(), particleIndex: index };
      vpcs.push(labelledVpc(words, useOf(label), sentence));
    }
  }
  const unsure = annotator.words(sentence).flatMap(({ form }, i) => (isExtra(form) ? [i] : []));
  return { source: 'written', sentence, vpcs, unsure };
}

export async function readWritten(annotator: Annotator, folder = join(OWN_LABELS, 'sentences')): Promise<Labelled[]> {
  const files = (await readdir(folder)).filter((file) => file.endsWith('.txt')).sort();
  const texts = await Promise.all(files.map((file) => readTextFile(join(folder, file))));
  const lines = texts.flatMap((text) => text.split('\n')).filter((line) => line.trim() !== '' && !line.startsWith('#'));
  return lines.map((line) => labelMarkup(line, annotator));
}
