/** Counting the chunk-head bigrams on which the chunk grammar resolves attachment (section 6). */
import { Chunk } from '../../core/labels.js';
import type { Chunked } from '../../core/sentence.js';
import { logLikelihood } from '../../stats/significance.js';
import { chunkEnd, nounChunkEnd, nounHead, verbHead } from './chunks.js';
import type { Lemmatiser } from './method.js';
import { Bigram, packRatios, type RatioRow, type Ratios } from './ratios.js';

/** Counts by `kind <tab> first word <tab> second word`. */
export type BigramCounts = Map<string, number>;

export function countBigrams(counts: BigramCounts, sentence: Chunked, lemma: Lemmatiser): void {
  const { words, chunks } = sentence;
  const count = (kind: Bigram, first: string, second: string): void => {
    const key = [kind, first, second].join('\t');
    counts.set(key, (counts.get(key) ?? 0) + 1);
  };
  const lastWord = (chunk: number): string => words[chunkEnd(sentence, chunk) - 1].toLowerCase();

  for (let chunk = 0, next: number; chunk < chunks.length; chunk = next) {
    next = chunks[chunk] === Chunk.NP ? nounChunkEnd(sentence, chunk) : chunkEnd(sentence, chunk);
    if (chunks[chunk] === Chunk.PP && chunks[next] === Chunk.NP) {
      count(Bigram.PrepositionNoun, lastWord(chunk), nounHead(sentence, next));
    } else if (chunks[chunk] === Chunk.NP && chunks[next] === Chunk.PP) {
      count(Bigram.NounPreposition, nounHead(sentence, chunk), lastWord(next));
    } else if (chunks[chunk] === Chunk.VP && verbHead(sentence, chunk) >= 0) {
      const verb = lemma(sentence, verbHead(sentence, chunk));
      // Object and particle do not hide each other: "hand it in" has hand-in, and "hand in essays" has hand-essays.
      const object = chunks[next] === Chunk.PRT ? chunkEnd(sentence, next) : next;
      if (chunks[object] === Chunk.NP) count(Bigram.VerbNoun, verb, nounHead(sentence, object));
      const particle = chunks[next] === Chunk.NP ? nounChunkEnd(sentence, next) : next;
      if (chunks[particle] === Chunk.PRT || chunks[next] === Chunk.PP) {
        count(Bigram.VerbPreposition, verb, lastWord(particle));
      }
    }
  }
}

export function addBigrams(into: BigramCounts, from: BigramCounts): void {
  for (const [key, count] of from) into.set(key, (into.get(key) ?? 0) + count);
}

/** Dunning's ratio for each bigram seen at least `minCount` times and more often than chance would have it. */
export function ratiosFrom(counts: BigramCounts, minCount = 1): Ratios {
  const margins = new Map<string, number>();
  const marginsOf = ([kind, first, second]: string[]): string[] => [
    `${kind}\t${first}\t`,
    `${kind}\t\t${second}`,
    kind,
  ];
  for (const [key, count] of counts) {
    for (const margin of marginsOf(key.split('\t'))) margins.set(margin, (margins.get(margin) ?? 0) + count);
  }

  const rows: RatioRow[] = [];
  for (const [key, count] of counts) {
    if (count < minCount) continue;
    const parts = key.split('\t');
    const [withFirst, withSecond, total] = marginsOf(parts).map((margin) => margins.get(margin) ?? 0);
    if (count * total <= withFirst * withSecond) continue;
    const ratio = logLikelihood({ count, total: withFirst }, { count: withSecond - count, total: total - withFirst });
    rows.push({ kind: Number(parts[0]), first: parts[1], second: parts[2], ratio });
  }
  return packRatios(rows);
}
