import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type Frame, FRAME_VALENCE } from '../../core/key.js';
import { packagePath } from '../../core/package.js';
import type { Sentence } from '../../core/sentence.js';
import { readTextFile } from '../../io/text-file.js';
import type { Annotator } from '../../language/annotator.js';
import { bareSentence, isExtra, type Labelled, type LabelledVpc } from './labelled.js';
import { nominalised } from './nominal.js';

const MARKED_FRAMES: Record<string, Frame> = {
  T: 'transitive',
  I: 'intransitive',
  C: 'clause',
  G: 'gerund',
  N: 'infinitive',
  P: 'predicate',
};
const MARK = /\[([^\]]+)\]|\{(\w+):(D?)([TICGNP])\}/g;

export function markedVpc(words: Omit<LabelledVpc, 'valence' | 'use'>, label: string, sentence: Sentence): LabelledVpc {
  const frame = MARKED_FRAMES[label];
  return nominalised({ ...words, valence: FRAME_VALENCE[frame], frame, use: 'particle' }, sentence);
}

/** Reads the markup of training/sentences: `She [handed] it {in:T}.` */
export function labelMarkup(line: string, annotator: Annotator): Labelled {
  const plain = (marked: string): string => marked.replace(MARK, '$1$2');
  const sentence = bareSentence(plain(line), annotator);
  const vpcs: LabelledVpc[] = [];
  let verbIndex = -1;
  for (const mark of line.matchAll(MARK)) {
    const index = sentence.ends.findIndex((end) => end > plain(line.slice(0, mark.index)).length);
    if (mark[1] !== undefined) verbIndex = index;
    else if (verbIndex >= 0) {
      const words = { verb: annotator.lemma({ ...sentence }, verbIndex), particle: mark[2].toLowerCase() };
      const vpc = markedVpc({ ...words, verbIndex, particleIndex: index }, mark[4], sentence);
      vpcs.push(mark[3] ? { ...vpc, use: 'directional' } : vpc);
    }
  }
  const unsure = annotator.words(sentence).flatMap(({ form }, i) => (isExtra(form) ? [i] : []));
  return { source: 'written', sentence, vpcs, unsure };
}

export async function readWritten(
  annotator: Annotator,
  folder = packagePath('training/sentences'),
): Promise<Labelled[]> {
  const files = (await readdir(folder)).filter((file) => file.endsWith('.txt')).sort();
  const texts = await Promise.all(files.map((file) => readTextFile(join(folder, file))));
  const lines = texts.flatMap((text) => text.split('\n')).filter((line) => line.trim() !== '' && !line.startsWith('#'));
  return lines.map((line) => labelMarkup(line, annotator));
}
