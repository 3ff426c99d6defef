import { createRequire } from 'node:module';

interface Cephes {
  readonly erfc: (x: number) => number;
  /** The regularised incomplete beta function. */
  readonly incbet: (a: number, b: number, x: number) => number;
  readonly incbi: (a: number, b: number, p: number) => number;
}

let loaded: Cephes | undefined;

/** Loaded at the first call, since it takes some 20 ms. Its ES module starts asynchronously, but its CommonJS one does not. */
const cephes = (): Cephes => (loaded ??= createRequire(import.meta.url)('cephes') as Cephes);

/** So many hits in so many trials: tokens in words, or split tokens in all tokens. */
export interface Rate {
  readonly count: number;
  readonly total: number;
}

/** G² = 2 Σ O ln(O / E), over the cells of a table. */
export function gSquared(observed: readonly number[], expected: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < observed.length; i++)
    if (observed[i] > 0) sum += observed[i] * Math.log(observed[i] / expected[i]);
  return 2 * sum;
}

/** G² for the difference between two rates, over all four cells of their table. */
export function logLikelihood(a: Rate, b: Rate): number {
  const pooled = (a.count + b.count) / (a.total + b.total);
  const observed = [a.count, a.total - a.count, b.count, b.total - b.count];
  const expected = [a.total * pooled, a.total * (1 - pooled), b.total * pooled, b.total * (1 - pooled)];
  return Math.max(0, gSquared(observed, expected));
}

/** Beyond this statistic p is under 1e-300, and Cephes reports an underflow. */
const LARGEST_STATISTIC = 1380;

/** The upper tail of the chi-square distribution with one degree of freedom. */
export function chiSquareTail(statistic: number): number {
  return statistic > LARGEST_STATISTIC ? 0 : cephes().erfc(Math.sqrt(statistic / 2));
}

/** The chance of `hits` or more in `hits + misses` trials, at this rate. The counts need not be whole. */
export function binomialTail(hits: number, misses: number, rate: number): number {
  return hits === 0 || misses === 0 ? rate ** hits : cephes().incbet(hits, misses + 1, rate);
}

/** The point below which the beta distribution has the mass `p`. */
export const betaQuantile = (a: number, b: number, p: number): number => cephes().incbi(a, b, p);

/** The two-sided p of Student's t. */
export function studentTail(t: number, freedom: number): number {
  const underflows = freedom * Math.log1p((t * t) / freedom) > LARGEST_STATISTIC / 2;
  return underflows ? 0 : cephes().incbet(freedom / 2, 0.5, freedom / (freedom + t * t));
}

/** The t whose two-sided p is `p`. */
export const studentQuantile = (p: number, freedom: number): number =>
  Math.sqrt(freedom * (1 / betaQuantile(freedom / 2, 0.5, p) - 1));
