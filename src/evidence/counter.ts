import { unitAt } from '../core/position.js';

/**
 * Counts under 53-bit fingerprints, in one typed array. Any noun may turn out to be a verb later in the corpus, so all
 * must be counted; this way millions of them take a fifth of the memory of a Map, and cost the collector nothing.
 */
export interface Counter {
  /** An open-addressed table of fingerprint and count. A count of 0 marks a free slot. */
  slots: Float64Array;
  size: number;
}

const FIRST_CAPACITY = 64;
const MAX_LOAD = 0.75;

function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** A 53-bit hash. `seed` may be another fingerprint, to name a pair. Shards store these, so it must never change. */
export function fingerprint(text: string, seed = 0): number {
  let low = scramble(seed ^ 0x811c9dc5);
  let high = (seed / 2 ** 32) ^ 0x2545f491;
  for (let i = 0, { length } = text; i < length; i++) {
    const unit = unitAt(text, i);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(((high << 13) | (high >>> 19)) ^ unit, 0x9e3779b1);
  }
  return (scramble(high + low) >>> 11) * 2 ** 32 + (scramble(low ^ scramble(high)) >>> 0);
}

export const emptyCounter = (): Counter => ({ slots: new Float64Array(2 * FIRST_CAPACITY), size: 0 });

function slotOf(slots: Float64Array, print: number): number {
  const mask = slots.length - 1;
  let slot = (print << 1) & mask;
  while (slots[slot + 1] !== 0 && slots[slot] !== print) slot = (slot + 2) & mask;
  return slot;
}

function makeRoom(counter: Counter, more: number): void {
  const old = counter.slots;
  let length = old.length;
  while (2 * (counter.size + more) > MAX_LOAD * length) length *= 2;
  if (length === old.length) return;
  counter.slots = new Float64Array(length);
  counter.size = 0;
  addCounts(counter, old, 0);
}

/** Adds to a count, and returns what it has become. */
export function increment(counter: Counter, print: number, amount = 1): number {
  const { slots } = counter;
  const slot = slotOf(slots, print);
  const count = (slots[slot + 1] += amount);
  if (count === amount) {
    slots[slot] = print;
    counter.size++;
    makeRoom(counter, 0);
  }
  return count;
}

export const countOf = ({ slots }: Counter, print: number): number => slots[slotOf(slots, print) + 1];

/** Adds `size` pairs of fingerprint and count. Room is made first, or pairs in table order would pile up in one run. */
export function addCounts(counter: Counter, pairs: Float64Array, size: number): void {
  makeRoom(counter, size);
  for (let i = 0; i < pairs.length; i += 2) if (pairs[i + 1] !== 0) increment(counter, pairs[i], pairs[i + 1]);
}

/** The fingerprints that have a count, in rising order. */
export function fingerprintsOf({ slots, size }: Counter): Float64Array {
  const prints = new Float64Array(size);
  for (let slot = 0, found = 0; found < size; slot += 2) if (slots[slot + 1] !== 0) prints[found++] = slots[slot];
  return prints.sort();
}
