/** Most of a scorer's choices follow from two or three features: a determiner before a noun is its modifier. */
import type { Model } from './model.js';

export interface Precedents {
  /** The class that the scorer all but always chooses in a context of this kind, or -1. */
  of(kind: number, context: number): number;
}

export const NO_PRECEDENTS: Precedents = { of: () => -1 };

const SLOT_BITS = 16;

/** A slot holds the class plus one in these bits, and in the others those of the context's hash. */
const CLASS_MASK = 0xff;

export const precedentsName = (scorer: string): string => `${scorer}.precedents`;

export function contextHash(kind: number, context: number): number {
  const mixed = Math.imul(context + Math.imul(kind, 0x3c6ef372), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1);
}

export class PrecedentTable implements Precedents {
  constructor(readonly slots = new Int32Array(1 << SLOT_BITS)) {}

  of(kind: number, context: number): number {
    const hash = contextHash(kind, context);
    const held = this.slots[hash >>> (32 - SLOT_BITS)] ^ (hash << 8);
    return held >>> 8 === 0 ? (held & CLASS_MASK) - 1 : -1;
  }

  /** A context that finds its slot taken is left out, so the commonest should come first. */
  add(hash: number, label: number): void {
    this.slots[hash >>> (32 - SLOT_BITS)] ||= (hash << 8) | (label + 1);
  }
}

/** A model need not have any. */
export function storedPrecedents(model: Model, scorer: string): Precedents {
  const name = precedentsName(scorer);
  return new PrecedentTable(model.hasTensor(name) ? new Int32Array(model.buffer(name)) : undefined);
}
