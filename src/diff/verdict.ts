import { type Rate, absenceP, direction, logLikelihood, overdispersion, pValue, sumOf } from './statistics.js';

export const VERDICTS = ['more-in-a', 'more-in-b', 'no-difference', 'too-little-data'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** A rate in one corpus, with the same for each of its parts. There are no parts where the spread is not known. */
export interface Sample extends Rate {
  readonly parts: readonly Rate[];
  /** All the hits lie in one of several documents, however many parts that was cut into. */
  readonly oneDocument?: boolean;
}

export interface Judgement {
  readonly logLikelihood: number;
  /** For this one test, with tokens taken as independent. */
  readonly p: number;
  /** `p` times the number of tests (Bonferroni), and at most 1. */
  readonly correctedP: number;
  /** How many tokens are worth one independent token. */
  readonly overdispersion: number;
  /** Where `correctedP` is significant: the same once the spread is allowed for. This decides the verdict. */
  readonly spreadP?: number;
  readonly verdict: Verdict;
  /** Why there is too little data. */
  readonly reason?: 'rare' | 'concentrated' | 'not-sought';
}

export interface Criterion {
  /** The accepted chance of any false finding among all the tests. */
  readonly significance: number;
  readonly tests: number;
}

export const isFinding = (verdict?: Verdict): boolean => verdict === 'more-in-a' || verdict === 'more-in-b';

const minus = (whole: Rate, part: Rate): Rate => ({ count: whole.count - part.count, total: whole.total - part.total });

/** Rao and Scott's correction: what the tokens are worth as independent ones. */
const deflated = ({ count, total }: Rate, factor: number): Rate => ({ count: count / factor, total: total / factor });

function without(sample: Sample, index: number): Sample {
  const parts = sample.parts.toSpliced(index, 1);
  return { ...sumOf(parts), parts };
}

/** Both samples, less the one part of either that does most to put the first above the second. */
function withoutMostTelling(higher: Sample, lower: Sample): readonly [Sample, Sample] {
  const lead = (a: Rate, b: Rate): number => (direction(a, b) > 0 ? logLikelihood(a, b) : 0);
  const leads = [
    ...higher.parts.map((part) => lead(minus(higher, part), lower)),
    ...lower.parts.map((part) => lead(higher, minus(lower, part))),
  ];
  if (leads.length === 0) return [higher, lower];
  const [index, inHigher] = [leads.indexOf(leads.reduce((x, y) => Math.min(x, y))), higher.parts.length];
  return index < inHigher ? [without(higher, index), lower] : [higher, without(lower, index - inHigher)];
}

/** A rare word shows little of how it clumps, so the larger of the two measures stands for both corpora. */
const clumping = (a: Sample, b: Sample, least: number): number =>
  Math.max(least, overdispersion(a.parts), overdispersion(b.parts));

/**
 * Decides whether two rates differ. A finding must pass two tests: the plain one, and the same with the most telling
 * part left out and the other tokens discounted for clumping. The first guard stops one repetitive document, and the
 * second stops a few. `leastClumping` is for samples whose parts are not known.
 */
export function judge(a: Sample, b: Sample, { significance, tests }: Criterion, leastClumping = 1): Judgement {
  const corrected = (p: number): number => Math.min(1, p * tests);
  const p = pValue(a, b);
  const judgement = (verdict: Verdict, factor: number, reason?: Judgement['reason'], spreadP?: number): Judgement => {
    const statistic = logLikelihood(a, b);
    return { logLikelihood: statistic, p, correctedP: corrected(p), overdispersion: factor, spreadP, verdict, reason };
  };

  if (corrected(p) >= significance) {
    const factor = clumping(a, b, leastClumping);
    const enough = corrected(absenceP(deflated(a, factor), deflated(b, factor))) < significance;
    return enough ? judgement('no-difference', factor) : judgement('too-little-data', factor, 'rare');
  }

  const moreInA = direction(a, b) > 0;
  const [higher, lower] = moreInA ? withoutMostTelling(a, b) : withoutMostTelling(b, a);
  const factor = clumping(higher, lower, leastClumping);
  const holds = direction(higher, lower) > 0 && !(moreInA ? a : b).oneDocument;
  const spreadP = holds ? corrected(pValue(deflated(higher, factor), deflated(lower, factor))) : 1;
  if (spreadP >= significance) return judgement('too-little-data', factor, 'concentrated', spreadP);
  return judgement(moreInA ? 'more-in-a' : 'more-in-b', factor, undefined, spreadP);
}

/** Puts findings first, the strongest at the top, and leaves the rest as they are. */
export function byStrength(a?: Partial<Judgement>, b?: Partial<Judgement>): number {
  const strength = ({ verdict, logLikelihood = 0, overdispersion = 1 }: Partial<Judgement> = {}): number =>
    isFinding(verdict) ? logLikelihood / overdispersion : 0;
  return strength(b) - strength(a);
}
