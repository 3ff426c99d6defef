import type { Place } from '../core/sentence.js';
import type { Header } from '../lexicon/types.js';
import { fingerprint } from './counter.js';
import { portableDocument } from './examples.js';

/**
 * Spread is counted twice over, in one row of buckets by document and in a second by block. Which of them describes
 * the corpus is known only when all its shards have been added.
 */
export const BUCKETS = 64;

/** In code points: about a thousand words. */
const BLOCK_LENGTH = 6000;
/** For the sentences of a treebank, which have no offset. */
const BLOCK_LINES = 250;

/** Longer than nearly any book, so it must be a collection. */
const HUGE_DOCUMENT_WORDS = 500_000;

export type SpreadUnit = NonNullable<Header['spread']>['unit'];

/** Bucket and count by turns, for the buckets that are not empty. Most keys are rare, so this is far smaller. */
export type SparseBuckets = number[];

export const documentBucket = (place: Place): number => fingerprint(portableDocument(place)) % BUCKETS;

export function blockBucket(bucketOfDocument: number, { offset, line }: Place): number {
  const block = Math.floor(offset > 0 ? offset / BLOCK_LENGTH : line / BLOCK_LINES);
  return BUCKETS + ((bucketOfDocument + block) % BUCKETS);
}

export function addToBucket(buckets: SparseBuckets, bucket: number, amount: number): void {
  let i = 0;
  while (i < buckets.length && buckets[i] < bucket) i += 2;
  if (buckets[i] === bucket) buckets[i + 1] += amount;
  else buckets.splice(i, 0, bucket, amount);
}

/** Blocks only where a few huge documents are all there is: among many, a long one must not pass for several. */
export function spreadUnit(bucketWords: readonly number[], documents: number): SpreadUnit {
  const allHuge = bucketWords.slice(0, BUCKETS).every((words) => words === 0 || words >= HUGE_DOCUMENT_WORDS);
  return documents === 1 || (documents < 5 && allHuge) ? 'block' : 'document';
}

export const firstBucket = (unit: SpreadUnit): number => (unit === 'document' ? 0 : BUCKETS);

/** One row of the buckets, as a lexicon holds it. */
export function spreadOf(buckets: SparseBuckets, unit: SpreadUnit): [number, number][] {
  const pairs: [number, number][] = [];
  for (let i = 0; i < buckets.length; i += 2) {
    const bucket = buckets[i] - firstBucket(unit);
    if (bucket >= 0 && bucket < BUCKETS) pairs.push([bucket, buckets[i + 1]]);
  }
  return pairs;
}
