import { Cursor } from '../corpus/position.js';
import type { Paragraph, Sentence } from '../corpus/sentence.js';
import type { Spellings } from './tokeniser.js';
import type { Word } from './vocabulary.js';

/** Cuts a paragraph before each index in `cuts`, and gives each sentence its own place. */
export function cutSentences(paragraph: Paragraph, spellings: Spellings, cuts: number[]): Sentence[] {
  const { text, place, oneLine } = paragraph;
  const cursor = new Cursor(text, place.line, place.offset);
  const sentences: (Sentence & { features: Word[] })[] = [];
  let first = 0;
  for (const cut of cuts) {
    const start = spellings.starts[first];
    const { line, offset } = cursor.moveTo(start);
    const features = spellings.words.slice(first, cut);
    const starts = spellings.starts.slice(first, cut);
    const ends = spellings.ends.slice(first, cut);
    for (let i = 0; i < starts.length; i++) {
      starts[i] -= start;
      ends[i] -= start;
    }
    sentences.push({
      place: { ...place, line: oneLine ? place.line : line, offset },
      text: text.slice(start, spellings.ends[cut - 1]),
      oneLine,
      words: features.map(({ spelling }) => spelling),
      starts,
      ends,
      tags: undefined,
      lemmas: undefined,
      chunks: undefined,
      tree: undefined,
      features,
    });
    first = cut;
  }
  return sentences;
}
