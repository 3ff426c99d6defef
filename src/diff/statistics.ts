import { betaQuantile, binomialTail, chiSquareTail, logLikelihood, type Rate } from '../stats/significance.js';

export { logLikelihood, type Rate };

/** Below this expected count the chi-square distribution is a poor guide to the log-likelihood (Cochran's rule). */
const SMALLEST_EXPECTED = 5;

/** Beyond this log-likelihood p is under 1e-100. */
const UNDERFLOWING = 500;
const SMALLEST_TAIL = 1e-12;

/** The binary logarithm of A's rate over B's. A count of 0 is taken as 0.5. */
export function logRatio(a: Rate, b: Rate): number {
  return Math.log2((a.count || 0.5) / a.total / ((b.count || 0.5) / b.total));
}

/** 1 where A's rate is the higher, -1 where B's is, and else 0. */
export function direction(a: Rate, b: Rate): number {
  return Math.sign(a.count * b.total - b.count * a.total);
}

export const misses = ({ count, total }: Rate): Rate => ({ count: total - count, total });

/** The two rates of whichever outcome is rarer, hits or misses. */
export function rarerOutcome(a: Rate, b: Rate): readonly [Rate, Rate] {
  return 2 * (a.count + b.count) <= a.total + b.total ? [a, b] : [misses(a), misses(b)];
}

/** The two-sided p of the log-likelihood, or of the exact binomial test where counts are small. They need not be whole. */
export function pValue(first: Rate, second: Rate): number {
  const [a, b] = rarerOutcome(first, second);
  if (a.total === 0 || b.total === 0) return 1;
  const share = a.total / (a.total + b.total);
  const small = (a.count + b.count) * Math.min(share, 1 - share) < SMALLEST_EXPECTED;
  return small ? exactP(a, b) : chiSquareTail(logLikelihood(a, b));
}

/** The two-sided p of the exact binomial test. The counts need not be whole. */
export function exactP(a: Rate, b: Rate): number {
  if (a.total === 0 || b.total === 0) return 1;
  if (logLikelihood(a, b) > UNDERFLOWING) return 0;
  const share = a.total / (a.total + b.total);
  return Math.min(1, 2 * binomialTail(a.count, b.count, share), 2 * binomialTail(b.count, a.count, 1 - share));
}

/** The exact (Clopper–Pearson) lower bound of `logRatio`, which is above 0 just where `exactP` is under `alpha`. */
export function lowerBound(a: Rate, b: Rate, alpha: number): number {
  // No count bounds a ratio of 0 from below. As in `logRatio`, it is taken as 0.5.
  const share = betaQuantile(Math.max(a.count, 0.5), b.count + 1, Math.max(alpha / 2, SMALLEST_TAIL));
  const bound = Math.log2(share / (1 - share) / (a.total / b.total));
  return a.count === 0 ? Math.min(bound, 0) : bound;
}

/** Benjamini and Hochberg's adjustment of p-values, for this many tests. */
export function adjusted(ps: readonly number[], tests: number): number[] {
  const order = [...ps.keys()].sort((x, y) => ps[x] - ps[y]);
  const result = new Array<number>(ps.length);
  for (let rank = ps.length, least = 1; rank > 0; rank--) {
    result[order[rank - 1]] = least = Math.min(least, (ps[order[rank - 1]] * tests) / Math.min(rank, tests));
  }
  return result;
}

/** The error rate of the intervals that leave out 0 just for the findings (Benjamini and Yekutieli 2005). */
export const intervalAlpha = (adjustedPs: readonly number[], tests: number, significance: number): number =>
  significance * Math.min(1, Math.max(1, adjustedPs.filter((p) => p < significance).length) / tests);

export function sumOf(parts: readonly Rate[]): Rate {
  let [count, total] = [0, 0];
  for (const part of parts) {
    count += part.count;
    total += part.total;
  }
  return { count, total };
}

/**
 * How many times more the rate varies between parts than it would if hits were independent: the design effect of a
 * cluster sample, from the HC2 sandwich variance. It is 1 for an even spread, and the count where one part has it all.
 */
export function overdispersion(parts: readonly Rate[]): number {
  const { count, total } = sumOf(parts);
  if (count === 0 || count === total) return 1;
  const rate = count / total;
  let variance = 0;
  for (const part of parts) {
    if (part.total < total) variance += (part.count - rate * part.total) ** 2 / (1 - part.total / total);
  }
  return Math.min(count, Math.max(1, variance / (count * (1 - rate))));
}

/** Gries's DP: 0 where the hits are spread as the words are, and near 1 where they all lie in one small part. */
export function dispersion(parts: readonly Rate[]): number {
  const { count, total } = sumOf(parts);
  let gaps = 0;
  for (const part of parts) gaps += Math.abs(part.count / count - part.total / total);
  return gaps / 2;
}
