import { Cursor } from '../core/position.js';
import type { Paragraph, Sentence } from '../core/sentence.js';
import { both } from '../neural/features.js';
import type { Scorer, ScorerShape, Oracle } from '../neural/scorer.js';
import { featured } from './featured.js';
import type { Spellings } from './tokeniser.js';
import { Shape } from './spellings.js';
import type { Word } from './vocabulary.js';

export const SPLITTER: ScorerShape = { name: 'splitter', features: 'splitter-1', bits: 13, width: 32, classes: 2 };

/** Text with no sentence end is cut after this many words, at a comma or semicolon if one is near. */
export const MAX_SENTENCE = 250;
const CUT_SEARCH = 50;

const isCloser = ({ form }: Word): boolean => form.length === 1 && `"')]`.includes(form);

/** The index after the last word of each sentence. The oracle sees each such index that is in question. */
export function sentenceEnds(scorer: Scorer, { words, starts, ends }: Spellings, oracle?: Oracle): number[] {
  const found: number[] = [];
  const f = scorer.features;
  let start = 0;
  for (let i = 0; i < words.length - 1; i++) {
    if (i - start >= MAX_SENTENCE) {
      let cut = i;
      while (cut > i - CUT_SEARCH && words[cut - 1].form !== ',' && words[cut - 1].form !== ';') cut--;
      found.push((start = cut > i - CUT_SEARCH ? cut : i));
    }
    const mark = words[i];
    if (!mark.mayEndSentence) continue;
    const before = words[Math.max(i - 1, 0)];
    const markIndex = i;
    while (i + 1 < words.length && i < markIndex + 3 && starts[i + 1] === ends[i] && isCloser(words[i + 1])) i++;
    if (i + 1 === words.length) break;
    const next = words[i + 1];
    const second = words[Math.min(i + 2, words.length - 1)];
    const layout = (i > markIndex ? 2 : 0) + (starts[i + 1] > ends[i] ? 1 : 0);
    f[0] = both(mark.key, layout);
    f[1] = both(both(mark.key, layout), next.shape);
    f[2] = both(next.key, next.shape);
    f[3] = both(next.tagClass, next.shape);
    f[4] = before.key;
    f[5] = both(before.shape, Math.min(before.form.length, 4));
    f[6] = both(second.key, layout);
    f[7] = both(both(next.shape, second.shape), mark.shape === Shape.Symbol ? 0 : 1);
    f[8] = Math.min(markIndex - start, 3);
    const scores = scorer.score(9);
    if (scores[1] > scores[0]) found.push((start = i + 1));
    oracle?.(i + 1);
  }
  if (start < words.length) found.push(words.length);
  return found;
}

/** Cuts a paragraph before each index in `cuts`, and gives each sentence its own place. */
export function cutSentences(paragraph: Paragraph, spellings: Spellings, cuts: number[]): Sentence[] {
  const { text, place, oneLine } = paragraph;
  const cursor = new Cursor(text, place.line, place.offset);
  const sentences: Sentence[] = [];
  let first = 0;
  for (const cut of cuts) {
    const start = spellings.starts[first];
    const { line, offset } = cursor.moveTo(start);
    const starts = spellings.starts.slice(first, cut);
    const ends = spellings.ends.slice(first, cut);
    for (let i = 0; i < starts.length; i++) {
      starts[i] -= start;
      ends[i] -= start;
    }
    const own = {
      place: { ...place, line: oneLine ? place.line : line, offset },
      text: text.slice(start, spellings.ends[cut - 1]),
      oneLine,
    };
    sentences.push(featured(own, { words: spellings.words.slice(first, cut), starts, ends }));
    first = cut;
  }
  return sentences;
}
