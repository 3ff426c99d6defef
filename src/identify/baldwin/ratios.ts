/** Log-likelihood ratios of chunk-head bigrams, packed so that the file on disk is the table in memory. */

export enum Bigram {
  VerbPreposition,
  PrepositionNoun,
  VerbNoun,
  NounPreposition,
}

/** An open-addressed hash table. A slot holds 24 bits of a bigram's hash and its ratio on an 8-bit log scale, or 0. */
export type Ratios = Uint32Array;

export interface RatioRow {
  readonly kind: Bigram;
  readonly first: string;
  readonly second: string;
  readonly ratio: number;
}

const LOAD_FACTOR = 0.7;
/** Levels are 5% apart, and reach a ratio of 340,000. */
const LEVELS_PER_LOG = 20;
const LEVEL_RATIOS = Float64Array.from({ length: 256 }, (_, level) => Math.expm1(level / LEVELS_PER_LOG));

export function packRatios(rows: readonly RatioRow[]): Ratios {
  const slots = new Uint32Array(Math.ceil(rows.length / LOAD_FACTOR) + 1);
  // Sorted, so that the table does not depend on the order in which bigrams were counted.
  const packed = Float64Array.from(rows, ({ kind, first, second, ratio }) => {
    const level = Math.min(255, Math.max(1, Math.round(Math.log1p(ratio) * LEVELS_PER_LOG)));
    return hashBigram(kind, first, second) * 256 + level;
  }).sort();
  for (const row of packed) {
    const hash = Math.floor(row / 256);
    slots[findSlot(slots, hash)] = (hash & ~0xff) | (row % 256);
  }
  return slots;
}

/** The bigram's log-likelihood ratio, or 0 if its words are not known to attract each other. */
export function ratio(ratios: Ratios, kind: Bigram, first: string, second: string): number {
  return LEVEL_RATIOS[ratios[findSlot(ratios, hashBigram(kind, first, second))] & 0xff];
}

function findSlot(slots: Ratios, hash: number): number {
  let slot = hash % slots.length;
  while (slots[slot] !== 0 && slots[slot] >>> 8 !== hash >>> 8) slot = slot + 1 === slots.length ? 0 : slot + 1;
  return slot;
}

/** FNV-1a, with no string built on the way. */
function hashBigram(kind: Bigram, first: string, second: string): number {
  const prime = 0x01000193;
  let hash = Math.imul(0x811c9dc5 ^ kind, prime);
  for (let index = 0; index < first.length; index++) hash = Math.imul(hash ^ first.charCodeAt(index), prime);
  hash = Math.imul(hash, prime);
  for (let index = 0; index < second.length; index++) hash = Math.imul(hash ^ second.charCodeAt(index), prime);
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 0;
}
