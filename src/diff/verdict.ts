import {
  type Rate,
  adjusted,
  direction,
  exactP,
  intervalAlpha,
  logLikelihood,
  logRatio,
  lowerBound,
  misses,
  overdispersion,
  pValue,
  rarerOutcome,
  sumOf,
} from './statistics.js';

export const VERDICTS = ['more-in-a', 'more-in-b', 'no-difference', 'too-little-data'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** A log ratio within this of 0, which is a factor of two, counts as no difference. */
export const NEGLIGIBLE = 1;

/** A rate in one corpus, with the same for each of its parts. There are no parts where the spread is not known. */
export interface Sample extends Rate {
  readonly parts: readonly Rate[];
  /** Of `count`, the hits that only repeat an earlier sentence. */
  readonly repeats?: number;
  /** All the hits lie in one of several documents, however many parts that was cut into. */
  readonly oneDocument?: boolean;
}

export interface TestResult {
  readonly logLikelihood: number;
  /** For this one test, with tokens taken as independent. */
  readonly p: number;
  /** `p` times the number of tests (Bonferroni), and at most 1. */
  readonly correctedP: number;
  /** How many tokens are worth one independent token. */
  readonly overdispersion: number;
  /** The p that allows for spread and repeats, adjusted for the false discovery rate. */
  readonly spreadP?: number;
  /** Of the log ratio, at the criterion's level. The verdict follows from it. */
  readonly interval?: readonly [low: number, high: number];
  readonly verdict: Verdict;
  /** Why there is too little data. */
  readonly reason?: 'rare' | 'concentrated' | 'repeated' | 'not-sought';
}

export interface Criterion {
  /** The accepted share of false findings among all findings. */
  readonly significance: number;
  /** The rows with tokens enough that they could have made a finding. */
  readonly tests: number;
  /** The confidence level of the intervals. */
  readonly level: number;
}

export const isFinding = (verdict?: Verdict): boolean => verdict === 'more-in-a' || verdict === 'more-in-b';

const minus = (whole: Rate, part: Rate): Rate => ({ count: whole.count - part.count, total: whole.total - part.total });

/** Rao and Scott's correction: what the tokens are worth as independent ones. */
const deflated = ({ count, total }: Rate, factor: number): Rate => ({ count: count / factor, total: total / factor });

function without(sample: Sample, index: number): Sample {
  const parts = sample.parts.toSpliced(index, 1);
  return { ...sumOf(parts), parts };
}

/** Where the repeats lie is not known, so they are taken from all parts alike. */
export function withoutRepeats(sample: Sample): Sample {
  const { count, repeats } = sample;
  if (!repeats) return sample;
  const parts = sample.parts.map((part) => ({ count: (part.count * (count - repeats)) / count, total: part.total }));
  return { ...sample, count: count - repeats, parts, repeats: 0 };
}

/** Both samples, less the one part of either that does most to put the first above the second. */
function withoutMostTelling(first: Sample, second: Sample): readonly [Sample, Sample] {
  const lead = (a: Rate, b: Rate): number => direction(a, b) * logLikelihood(a, b);
  const leads = [
    ...first.parts.map((part) => lead(minus(first, part), second)),
    ...second.parts.map((part) => lead(first, minus(second, part))),
  ];
  if (leads.length === 0) return [first, second];
  const [index, inFirst] = [leads.indexOf(leads.reduce((x, y) => Math.min(x, y))), first.parts.length];
  return index < inFirst ? [without(first, index), second] : [first, without(second, index - inFirst)];
}

/** What can safely be said for one rate's being above another: two rates of independent tokens. */
interface Case {
  readonly rates: readonly [Rate, Rate];
  readonly overdispersion: number;
  readonly p: number;
}

/** Leaving a part out stops one repetitive document, and discounting for clumping stops a few. */
function caseFor(first: Sample, second: Sample, leastClumping: number): Case {
  const [a, b] = withoutMostTelling(first, second);
  const both = sumOf([a, b]);
  const clumping = (a.count * overdispersion(a.parts) + b.count * overdispersion(b.parts)) / (both.count || 1);
  const factor = Math.max(1, leastClumping, clumping);
  // A share of few trials varies less than a rate does.
  const worth = factor * (1 - Math.min(0.5, both.count / both.total));
  const rates = [deflated(first.oneDocument ? { count: 0, total: a.total } : a, worth), deflated(b, worth)] as const;
  return { rates, overdispersion: factor, p: direction(...rates) > 0 ? exactP(...rates) : 1 };
}

/** Two rates, weighed but not yet judged, since that depends on all the other tests. */
export interface Test {
  readonly a: Rate;
  readonly b: Rate;
  /** With repeats and, where there are any, without them. A finding must hold both ways. */
  readonly forA: readonly Case[];
  readonly forB: readonly Case[];
}

/** `leastClumping` is for samples whose parts are not known. */
export function testOf(a: Sample, b: Sample, leastClumping = 1): Test {
  const pairs = a.repeats || b.repeats ? [[a, b], [a, b].map(withoutRepeats)] : [[a, b]];
  const flipped = (sample: Sample): Sample => ({ ...misses(sample), parts: sample.parts.map(misses) });
  // More hits in A are more misses in B.
  const weighed = rarerOutcome(a, b)[0] === a ? pairs : [[flipped(b), flipped(a)]];
  return {
    a: sumOf([a]),
    b: sumOf([b]),
    forA: weighed.map(([first, second]) => caseFor(first, second, leastClumping)),
    forB: weighed.map(([first, second]) => caseFor(second, first, leastClumping)),
  };
}

const weakest = (cases: readonly Case[]): number => Math.max(...cases.map(({ p }) => p));

/** The least p that so many tokens could give, however they were shared out. */
function leastP(test: Test): number {
  const [a, b] = rarerOutcome(test.a, test.b);
  return 2 * (Math.min(a.total, b.total) / (a.total + b.total)) ** (a.count + b.count);
}

function judge({ a, b, forA, forB }: Test, spreadP: number, alpha: number, tests: number): TestResult {
  const bound = (cases: readonly Case[]): number => Math.min(...cases.map(({ rates }) => lowerBound(...rates, alpha)));
  const ratio = rarerOutcome(a, b)[0] === a ? logRatio(a, b) : logRatio(misses(b), misses(a));
  const interval = [Math.min(ratio, bound(forA)), Math.max(ratio, -bound(forB))] as const;
  const [plain, distinct] = direction(a, b) > 0 ? forA : forB;
  const p = pValue(a, b);
  const figures = {
    logLikelihood: logLikelihood(a, b),
    p,
    correctedP: Math.min(1, p * tests),
    overdispersion: plain.overdispersion,
    spreadP,
    interval,
  };
  if (interval[0] > 0 || interval[1] < 0) return { ...figures, verdict: interval[0] > 0 ? 'more-in-a' : 'more-in-b' };
  if (interval[0] > -NEGLIGIBLE && interval[1] < NEGLIGIBLE) return { ...figures, verdict: 'no-difference' };
  const reason = p >= alpha ? 'rare' : distinct && plain.p < alpha ? 'repeated' : 'concentrated';
  return { ...figures, verdict: 'too-little-data', reason };
}

/** Gives each test its interval and verdict. `choices` is the number of comparisons from which each was picked. */
export function judgeAll(
  all: readonly Test[],
  significance: number,
  choices = 1,
): { criterion: Criterion; results: TestResult[] } {
  const tests = Math.max(1, choices * all.filter((test) => leastP(test) < significance).length);
  const ps = adjusted(
    all.map(({ forA, forB }) => Math.min(weakest(forA), weakest(forB))),
    tests,
  );
  const alpha = intervalAlpha(ps, tests, significance);
  return {
    criterion: { significance, tests, level: 1 - alpha },
    results: all.map((test, index) => judge(test, ps[index], alpha, tests)),
  };
}

/** How far an interval keeps from 0: the least that the difference can be. */
export const leastEffect = ([low, high]: readonly number[] = [0, 0]): number => Math.max(0, low, -high);

/** Puts findings first, the strongest at the top, and leaves the rest as they are. */
export function byStrength(a?: Partial<TestResult>, b?: Partial<TestResult>): number {
  const strength = ({ verdict, interval, logLikelihood = 0, overdispersion = 1 }: Partial<TestResult> = {}): number =>
    !isFinding(verdict) ? 0 : interval ? leastEffect(interval) : logLikelihood / overdispersion;
  return strength(b) - strength(a);
}
