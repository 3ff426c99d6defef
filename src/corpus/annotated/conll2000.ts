/** CoNLL-2000: a word, its tag and its chunk tag on each line. */
import { Chunk } from '../../core/labels.js';
import type { Sentence } from '../../core/sentence.js';
import type { Report, Section } from '../format.js';
import { CHUNK_TYPES } from './penn-chunks.js';
import { afterBlankLine, type AnnotatedFormat, MAX_SENTENCE_WORDS, mostly, tooLong } from './sections.js';
import { SentenceBuilder } from './sentence-builder.js';
import { unescapeWord } from './words.js';

const CHUNK_TAG = /^(?:O|[BI]-[A-Z]+)$/;

const cellsOf = (line: string): string[] => line.trim().split(/[ \t]+/);

function detect(sample: string): boolean {
  const rows = sample
    .split('\n')
    .map(cellsOf)
    .filter(([word]) => word !== '');
  return (
    mostly(rows, (row) => row.length <= 4 && CHUNK_TAG.test(row[2] ?? '')) &&
    rows.some((row) => /^[BI]-[NV]P$/.test(row[2] ?? ''))
  );
}

/** `I-NP` after anything but a noun phrase begins one, as in files that use `B-` only between neighbours. */
const chunksOf = (labels: readonly string[]): Chunk[] =>
  labels.map((label, i) => {
    if (label === 'O') return Chunk.Outside;
    const type = label.slice(2);
    return label[0] === 'I' && labels[i - 1]?.slice(2) === type ? Chunk.Inside : (CHUNK_TYPES.get(type) ?? Chunk.Other);
  });

function read({ file, text, line: firstLine }: Section, report: Report): Sentence[] {
  const builder = new SentenceBuilder(file, file, 'penn', report);
  let labels: string[] = [];
  let sound = true;
  [...text.split('\n'), ''].forEach((content, index) => {
    const line = firstLine + index;
    const [form, tag, label = ''] = cellsOf(content);
    if (form === '') {
      const sentence = builder.end();
      if (sentence?.tags !== undefined) sentence.chunks = chunksOf(labels);
      [labels, sound] = [[], true];
    } else if (sound && (!CHUNK_TAG.test(label) || labels.length === MAX_SENTENCE_WORDS)) {
      const message = 'Expected a word, a tag and a chunk tag such as B-NP.';
      report(CHUNK_TAG.test(label) ? tooLong(line) : { kind: 'column-count', line, message });
      builder.discard();
      sound = false;
    } else if (sound && form !== '-DOCSTART-') {
      const word = unescapeWord(form);
      builder.add(word, builder.tagOf(word, tag, line), line);
      labels.push(label);
    }
  });
  return builder.sentences;
}

export const conll2000: AnnotatedFormat<undefined> = {
  name: 'conll2000',
  detect,
  start: () => undefined,
  cut: afterBlankLine,
  read,
};
