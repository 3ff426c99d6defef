import type { Cells } from './measures.js';

/** Fills the places that a verb's pattern leaves empty. */
export const NULL_SYMBOL = '';

/** Counts tuples of one size, and each of their subtuples. */
export class TupleCounts {
  /** For each set of places, as bits: counts by the words in those places. */
  private readonly subtuples: Map<string, number>[];

  constructor(private readonly size: number) {
    this.subtuples = Array.from({ length: 1 << size }, () => new Map<string, number>());
  }

  add(tuple: readonly string[], count: number): void {
    this.subtuples.forEach((counts, places) => {
      const name = subtuple(tuple, places);
      counts.set(name, (counts.get(name) ?? 0) + count);
    });
  }

  cells(tuple: readonly string[]): Cells {
    const cells = this.subtuples.map((counts, places) => counts.get(subtuple(tuple, places)) ?? 0);
    // From "agrees at least in these places" to "agrees in just these", one place at a time.
    for (let bit = 1; bit < 1 << this.size; bit <<= 1) {
      for (let cell = 0; cell < cells.length; cell++) if (!(cell & bit)) cells[cell] -= cells[cell | bit];
    }
    return cells;
  }
}

const subtuple = (tuple: readonly string[], places: number): string =>
  tuple.filter((_, place) => places & (1 << place)).join('\t');
