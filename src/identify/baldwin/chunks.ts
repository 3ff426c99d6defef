/** Reading a chunk sequence in place. A chunk is named by the index of its first word. */
import { Chunk, isVerb, Tag } from '../../core/labels.js';
import type { Chunked } from '../../core/sentence.js';

/** The only adverbs that may modify a particle (section 2). */
const PREMODIFIERS = new Set(['back', 'right', 'straight', 'way', 'well']);
const SUBJECT_PRONOUNS = new Set(['i', 'he', 'she', 'we', 'they']);

export function chunkEnd({ chunks }: Chunked, start: number): number {
  let end = start + 1;
  while (end < chunks.length && chunks[end] === Chunk.Inside) end++;
  return end;
}

/** The chunk that ends just before `start`, or -1. */
export function chunkBefore({ chunks }: Chunked, start: number): number {
  let index = start - 1;
  while (index > 0 && chunks[index] === Chunk.Inside) index--;
  return index;
}

/** CoNLL-2000 cuts "Kim 's hat" in two before the 's; this reads it as one. */
export function nounChunkEnd(sentence: Chunked, start: number): number {
  let end = chunkEnd(sentence, start);
  while (sentence.chunks[end] === Chunk.NP && sentence.tags[end] === Tag.POS) end = chunkEnd(sentence, end);
  return end;
}

/** The last verb of a verb chunk, or -1 if it has none. */
export function verbHead(sentence: Chunked, start: number): number {
  for (let index = chunkEnd(sentence, start) - 1; index >= start; index--) {
    if (isVerb(sentence.tags[index])) return index;
  }
  return -1;
}

/** The head of a noun chunk as the log-likelihood tables know it: all numbers are one word. */
export function nounHead(sentence: Chunked, start: number): string {
  const head = nounChunkEnd(sentence, start) - 1;
  return sentence.tags[head] === Tag.CD ? '0' : sentence.words[head].toLowerCase();
}

export function arePremodifiers({ words }: Chunked, start: number, end: number): boolean {
  for (let index = start; index < end; index++) if (!PREMODIFIERS.has(words[index].toLowerCase())) return false;
  return true;
}

export function isPronounChunk(sentence: Chunked, start: number): boolean {
  return sentence.tags[start] === Tag.PRP && chunkEnd(sentence, start) === start + 1;
}

/** Accepts "gave up ." and "gave up when ..." and "if you give up we lose"; rejects "gave up the fight". */
export function isClauseBoundary(sentence: Chunked, index: number): boolean {
  const { words, tags, chunks } = sentence;
  if (index >= words.length || chunks[index] === Chunk.SBAR) return true;
  switch (tags[index]) {
    case Tag.Stop:
    case Tag.Comma:
    case Tag.Colon:
    case Tag.CloseQuote:
    case Tag.CloseBracket:
    case Tag.CC:
    case Tag.WRB:
      return true;
    case Tag.PRP:
      return SUBJECT_PRONOUNS.has(words[index].toLowerCase());
    default:
      return false;
  }
}
