import { gSquared } from '../stats/significance.js';

/**
 * Measures of association between the words of a tuple. Each takes the tuple's 2ⁿ cells: cell b counts the tuples that
 * agree with it in just those places whose bit is set in b (Blaheta and Johnson 2001, section 2.3).
 */
export type Cells = readonly number[];

export interface Estimate {
  readonly lambda: number;
  /** The asymptotic standard error of `lambda`. */
  readonly sigma: number;
}

/** Goodman's (1970) continuity correction. */
const CORRECTION = 0.5;

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
/** The cell of each single place: 1, 2, 4. */
const places = (cells: Cells): number[] => Array.from({ length: Math.log2(cells.length) }, (_, place) => 1 << place);

/** A weighted sum of log counts, whose variance is the sum of squared weights over counts. */
function contrast(cells: Cells, weightOf: (agreements: number, size: number) => number): Estimate {
  const bits = places(cells);
  let [lambda, variance] = [0, 0];
  cells.forEach((count, cell) => {
    const weight = weightOf(bits.filter((bit) => cell & bit).length, bits.length);
    lambda += weight * Math.log(count + CORRECTION);
    variance += weight ** 2 / (count + CORRECTION);
  });
  return { lambda, sigma: Math.sqrt(variance) };
}

/** The n-way interaction that is left once all smaller ones are allowed for. */
export const allSubtuples = (cells: Cells): Estimate => contrast(cells, (agreements, n) => (-1) ** (n - agreements));

/** The n-way interaction that is left once only the single words' frequencies are allowed for. */
export const unigramSubtuples = (cells: Cells): Estimate =>
  contrast(cells, (agreements, n) => (agreements === 0 ? n - 1 : agreements === 1 ? -1 : agreements === n ? 1 : 0));

export const lowerBound = ({ lambda, sigma }: Estimate, standardErrors: number): number =>
  lambda - standardErrors * sigma;

/** How often each word stands in its place. */
const margins = (cells: Cells): number[] => places(cells).map((bit) => sum(cells.filter((_, cell) => cell & bit)));

/** What the cells would be if the places were independent. */
function expected(cells: Cells): number[] {
  const total = sum(cells);
  const shares = margins(cells).map((margin) => margin / total);
  return cells.map((_, cell) =>
    shares.reduce((count, share, i) => count * (cell & (1 << i) ? share : 1 - share), total),
  );
}

/** Pointwise mutual information, in bits. */
export const pmi = (cells: Cells): number => Math.log2(cells.at(-1)! / expected(cells).at(-1)!);

/** G², negative where the tuple is rarer than chance would have it. */
export function logLikelihood(cells: Cells): number {
  const chance = expected(cells);
  const statistic = gSquared(cells, chance);
  return cells.at(-1)! < chance.at(-1)! ? -statistic : statistic;
}

/** Rychlý's logDice, which is 14 where the words occur only together. */
export function logDice(cells: Cells): number {
  const words = margins(cells);
  return 14 + Math.log2((words.length * cells.at(-1)!) / sum(words));
}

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
