import { binomialTail, chiSquareTail, logLikelihood, type Rate } from '../stats/significance.js';

export { logLikelihood, type Rate };

/** Below this expected count the chi-square distribution is a poor guide to the log-likelihood (Cochran's rule). */
const SMALLEST_EXPECTED = 5;

/** The binary logarithm of A's rate over B's. A count of 0 is taken as 0.5. */
export function logRatio(a: Rate, b: Rate): number {
  return Math.log2((a.count || 0.5) / a.total / ((b.count || 0.5) / b.total));
}

/** 1 where A's rate is the higher, -1 where B's is, and else 0. */
export function direction(a: Rate, b: Rate): number {
  return Math.sign(a.count * b.total - b.count * a.total);
}

/** The two rates of whichever outcome is rarer, hits or misses. */
function rarerOutcome(a: Rate, b: Rate): readonly [Rate, Rate] {
  const misses = ({ count, total }: Rate): Rate => ({ count: total - count, total });
  return 2 * (a.count + b.count) <= a.total + b.total ? [a, b] : [misses(a), misses(b)];
}

/** The two-sided p of the log-likelihood, or of the exact binomial test where counts are small. They need not be whole. */
export function pValue(first: Rate, second: Rate): number {
  const [a, b] = rarerOutcome(first, second);
  if (a.total === 0 || b.total === 0) return 1;
  const share = a.total / (a.total + b.total);
  if ((a.count + b.count) * Math.min(share, 1 - share) < SMALLEST_EXPECTED) {
    return Math.min(1, 2 * binomialTail(a.count, b.count, share), 2 * binomialTail(b.count, a.count, 1 - share));
  }
  return chiSquareTail(logLikelihood(a, b));
}

/** The two-sided chance that none of the hits would fall on the smaller side: how telling its silence could be. */
export function absenceP(first: Rate, second: Rate): number {
  const [a, b] = rarerOutcome(first, second);
  return 2 * (Math.max(a.total, b.total) / (a.total + b.total)) ** (a.count + b.count);
}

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
