/** Whether a rate rises or falls along an axis: quasi-Poisson regression over the parts of every group. */
import { studentQuantile, studentTail } from '../stats/significance.js';
import { type Rate, adjusted, intervalAlpha, sumOf } from './statistics.js';
import { type Criterion, NEGLIGIBLE, type Sample, withoutRepeats } from './verdict.js';

export interface Axis {
  readonly field: string;
  /** Each group's number, or its year with a fraction. They rise. */
  readonly positions: readonly number[];
  readonly unit: 'year' | 'unit';
}

export interface Trend {
  readonly verdict: 'rising' | 'falling' | 'no-trend' | 'too-little-data';
  /** The binary logarithm of the factor by which the rate changes in one unit. */
  readonly slope: number;
  readonly interval: readonly [low: number, high: number];
  /** Adjusted for the false discovery rate. */
  readonly p: number;
  /** Tokens per million words at the first position and at the last. */
  readonly fitted: readonly [first: number, last: number];
}

/** Fewer tokens show no trend, and the test would be a poor one. */
const FEWEST_TOKENS = 10;
const FEWEST_PARTS = 4;
/** The steepest fit, as a natural logarithm over the whole range. Tokens at one end alone have no finite one. */
const STEEPEST = 12;
const MOST_STEPS = 30;

/** `x` runs from 0 to 1. */
interface Point extends Rate {
  readonly x: number;
}

interface Fit {
  readonly slope: number;
  readonly error: number;
  readonly freedom: number;
  /** The rate at 0. */
  readonly base: number;
  /** What each point does for the slope. */
  readonly scores: readonly number[];
}

function fit(points: readonly Point[]): Fit {
  const { count } = sumOf(points);
  const observed = points.reduce((sum, point) => sum + point.x * point.count, 0) / (count || 1);
  let slope = 0;
  let weight: number, mean: number, variance: number;
  for (let step = 0; ; step++) {
    [weight, mean, variance] = [0, 0, 0];
    for (const { x, total } of points) {
      const share = total * Math.exp(slope * x);
      weight += share;
      mean += share * x;
      variance += share * x * x;
    }
    mean /= weight;
    variance = Math.max(variance / weight - mean * mean, 1e-9);
    const move = Math.max(-2, Math.min(2, (observed - mean) / variance));
    const next = Math.max(-STEEPEST, Math.min(STEEPEST, slope + move));
    if (Math.abs(next - slope) < 1e-9 || step === MOST_STEPS) break;
    slope = next;
  }
  const [base, information, freedom] = [count / weight, count * variance + 1e-9, points.length - 2];
  let [sandwich, pearson] = [0, 0];
  const scores = points.map(({ x, count: hits, total }) => {
    const expected = base * total * Math.exp(slope * x);
    const leverage = Math.min(0.9, expected * (1 / (count || 1) + (x - mean) ** 2 / information));
    const score = ((hits - expected) * (x - mean)) / (1 - leverage);
    sandwich += score * score;
    pearson += expected > 0 ? (hits - expected) ** 2 / expected : 0;
    return score;
  });
  // Each measure of clumping misses some: the first what lies mid-way, the second what lies in large parts.
  const clumping = Math.max(1, sandwich / information, pearson / freedom);
  return { slope, error: Math.sqrt(clumping / information), freedom, base, scores };
}

/** A trend, weighed but not yet judged. Its interval must cover those of all its fits. */
export interface TrendTest {
  readonly main: Omit<Fit, 'scores'>;
  readonly fits: readonly Omit<Fit, 'scores'>[];
}

/** Fits a row's samples with and without their repeats, and without the part that does most for the slope. */
export function trendTest(samples: readonly Sample[], positions: readonly number[]): TrendTest | undefined {
  const [first, range] = [positions[0], positions.at(-1)! - positions[0]];
  const distinct = samples.map(withoutRepeats);
  if (sumOf(distinct).count < FEWEST_TOKENS) return undefined;
  const fits: Fit[] = [];
  for (const variant of samples.some(({ repeats }) => repeats) ? [distinct, samples] : [samples]) {
    const points = variant.flatMap((sample, group) =>
      (sample.parts.length > 0 ? sample.parts : [sample]).map(({ count, total }) => {
        return { count, total, x: (positions[group] - first) / range };
      }),
    );
    if (points.length < FEWEST_PARTS) return undefined;
    const whole = fit(points);
    const help = whole.scores.map((score) => score * Math.sign(whole.slope));
    fits.push(whole, fit(points.toSpliced(help.indexOf(help.reduce((a, b) => Math.max(a, b))), 1)));
  }
  const kept = fits.map(({ slope, error, freedom, base }) => ({ slope, error, freedom, base }));
  return { main: kept[0], fits: kept };
}

function pOf({ main, fits }: TrendTest): number {
  const ps = fits.map(({ slope, error, freedom }) =>
    slope * main.slope > 0 ? studentTail(slope / error, freedom) : 1,
  );
  return Math.max(...ps);
}

/** A trend for each test, with intervals and verdicts as two corpora get them. */
export function judgeTrends(
  all: readonly (TrendTest | undefined)[],
  { positions }: Axis,
  significance: number,
): { criterion: Criterion; trends: (Trend | undefined)[] } {
  const tests = Math.max(1, all.filter(Boolean).length);
  const ps = adjusted(
    all.map((test) => (test ? pOf(test) : 1)),
    tests,
  );
  const alpha = intervalAlpha(ps, tests, significance);
  const range = positions.at(-1)! - positions[0];
  const trends = all.map((test, index): Trend | undefined => {
    if (test === undefined) return undefined;
    const ends = test.fits.flatMap(({ slope, error, freedom }) => {
      const reach = error * studentQuantile(Math.max(alpha, 1e-12), freedom);
      return [(slope - reach) / Math.LN2, (slope + reach) / Math.LN2];
    });
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    const level = Math.max(-low, high) < NEGLIGIBLE;
    const { slope, base } = test.main;
    return {
      verdict: low > 0 ? 'rising' : high < 0 ? 'falling' : level ? 'no-trend' : 'too-little-data',
      slope: slope / Math.LN2 / range,
      interval: [low / range, high / range],
      p: ps[index],
      fitted: [base * 1e6, base * Math.exp(slope) * 1e6],
    };
  });
  return { criterion: { significance, tests, level: 1 - alpha }, trends };
}
