import type { Chunked, Parsed, Tagged } from '../../corpus/sentence.js';
import type { Annotator } from '../../language/annotator.js';
import type { Word } from '../../language/vocabulary.js';
import { VERB_REACH } from './verbs.js';

const WORDS_BEFORE = VERB_REACH + 1;
const WORDS_AFTER = 7;
export const MAX_STRETCH = 64;

/** The part of a sentence around some candidates: all that the costly stages read. */
export interface Stretch {
  /** Where it begins in the whole sentence. Every other index counts from here. */
  readonly start: number;
  readonly sentence: Chunked & Parsed;
  readonly candidates: readonly number[];
}

function part(whole: Tagged, words: Word[], start: number, end: number): Tagged {
  if (start === 0 && end === words.length) return whole;
  const { tree } = whole;
  const sentence: Tagged & { features: Word[] } = {
    place: whole.place,
    text: whole.text,
    oneLine: whole.oneLine,
    words: whole.words.slice(start, end),
    starts: whole.starts.slice(start, end),
    ends: whole.ends.slice(start, end),
    tags: whole.tags.slice(start, end),
    lemmas: whole.lemmas?.slice(start, end),
    chunks: whole.chunks?.slice(start, end),
    tree: tree && {
      heads: tree.heads.slice(start, end).map((head) => (head >= start && head < end ? head - start : -1)),
      relations: tree.relations.slice(start, end),
    },
    features: words.slice(start, end),
  };
  return sentence;
}

/** Covers the candidates, which are in order, with as few stretches as will do, and chunks and parses those. */
export function stretchesOf(annotator: Annotator, sentence: Tagged, candidates: readonly number[]): Stretch[] {
  const words = annotator.words(sentence);
  const stretches: Stretch[] = [];
  for (let first = 0, next = 1; first < candidates.length; first = next++) {
    const start = Math.max(candidates[first] - WORDS_BEFORE, 0);
    const fits = (i: number): boolean =>
      candidates[i] - candidates[i - 1] <= WORDS_BEFORE + WORDS_AFTER &&
      candidates[i] + WORDS_AFTER - start < MAX_STRETCH;
    while (next < candidates.length && fits(next)) next++;
    const piece = part(sentence, words, start, Math.min(candidates[next - 1] + WORDS_AFTER + 1, words.length));
    annotator.chunk(piece);
    annotator.parse(piece);
    stretches.push({
      start,
      sentence: piece as Stretch['sentence'],
      candidates: candidates.slice(first, next).map((at) => at - start),
    });
  }
  return stretches;
}
