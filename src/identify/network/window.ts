import { isVerb, Tag } from '../../core/labels.js';
import type { Chunked, Parsed, Tagged } from '../../core/sentence.js';
import type { Annotator } from '../../language/annotator.js';
import { part } from '../../language/featured.js';
import { VERB_REACH } from './candidates.js';

/** Context on the left is counted from the nearest verb, and on the right from the candidate. */
const WORDS_BEFORE = 10;
const WORDS_AFTER = 6;
export const MAX_WINDOW = 64;

/** The part of a sentence around some candidates: all that the costly stages read. */
export interface Window {
  /** Where it begins in the whole sentence. Every other index counts from here. */
  readonly start: number;
  readonly sentence: Chunked & Parsed;
  readonly candidates: readonly number[];
}

/** No construction reaches over a stop, a semicolon, a dash or the end of a quotation. */
const isBarrier = (tags: readonly Tag[], i: number): boolean =>
  tags[i] === Tag.Stop || tags[i] === Tag.Colon || (tags[i] === Tag.CloseQuote && i > 0 && tags[i - 1] >= Tag.Comma);

function contextStart(tags: readonly Tag[], at: number): number {
  let limit = Math.max(at - VERB_REACH - 1, 0);
  let start = at;
  let verbSeen = false;
  for (; start > limit && !(verbSeen && isBarrier(tags, start - 1)); start--) {
    if (verbSeen || !isVerb(tags[start - 1])) continue;
    verbSeen = true;
    limit = Math.max(limit, start - 1 - WORDS_BEFORE);
  }
  return start;
}

function contextEnd(tags: readonly Tag[], at: number): number {
  const limit = Math.min(at + 1 + WORDS_AFTER, tags.length);
  let end = at + 1;
  while (end < limit && !isBarrier(tags, end - 1)) end++;
  return end;
}

/** Covers the candidates, which are in order, with windows, and chunks and parses those. */
export function windowsOf(annotator: Annotator, sentence: Tagged, candidates: readonly number[]): Window[] {
  const { tags } = sentence;
  const windows: Window[] = [];
  for (let first = 0, next = 1; first < candidates.length; first = next++) {
    const start = contextStart(tags, candidates[first]);
    let end = contextEnd(tags, candidates[first]);
    for (; next < candidates.length && contextStart(tags, candidates[next]) < end; next++) {
      const further = contextEnd(tags, candidates[next]);
      if (further - start > MAX_WINDOW) break;
      end = further;
    }
    const words = end - start === tags.length ? sentence : part(sentence, annotator.words(sentence), start, end);
    const piece = annotator.parse(annotator.chunk(words));
    const own: number[] = [];
    for (let i = first; i < next; i++) own.push(candidates[i] - start);
    windows.push({
      start,
      sentence: piece as Window['sentence'],
      candidates: own,
    });
  }
  return windows;
}
