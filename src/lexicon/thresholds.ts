import { compareKeys } from '../core/key.js';
import { PROBABILITY, type Rules, checkOptions, wholeFrom } from '../core/options.js';
import { auditOf } from './review/audit.js';
import { byId } from './review/decision.js';
import { asOmitted } from './review/outcome.js';
import { decisionsOf, unreviewed } from './review/record.js';
import type { Entry, Lexicon, Omitted } from './types.js';

/** Stricter thresholds than a lexicon was extracted with. Lower ones change nothing. */
export interface Thresholds {
  /** The fewest tokens that keep an entry. */
  readonly minCount?: number;
  /** The least probability that keeps an entry. */
  readonly minConfidence?: number;
}

export const THRESHOLD_RULES: Rules<Thresholds> = { minCount: wholeFrom(1), minConfidence: PROBABILITY };

/** Moves the entries that fall short to `omitted`. One that a review accepted or added stays, as does one with no figure. */
export function applyThresholds(lexicon: Lexicon, { minCount = 1, minConfidence = 0 }: Thresholds): Lexicon {
  checkOptions({ minCount, minConfidence }, THRESHOLD_RULES);
  if (minCount === 1 && minConfidence === 0) return lexicon;
  const shortfall = ({ count = Infinity, confidence = 1 }: Entry): 'count' | 'confidence' | false =>
    count < minCount ? 'count' : confidence < minConfidence && 'confidence';
  const entries: Entry[] = [];
  const omitted: Omitted[] = [...(lexicon.omitted ?? [])];
  for (const entry of lexicon.entries) {
    const reason = shortfall(entry);
    if (!reason || entry.review !== undefined) entries.push(entry);
    else omitted.push(asOmitted({ ...entry, examples: entry.examples?.slice(0, 1) }, reason));
  }
  const { header } = lexicon;
  const settings = header.settings && {
    ...header.settings,
    minCount: Math.max(minCount, header.settings.minCount),
    minConfidence: Math.max(minConfidence, header.settings.minConfidence),
  };
  // The part of a random sample that passes the thresholds is a random sample of the entries that do.
  const passing = header.audit && unreviewed(lexicon).entries.filter((entry) => !shortfall(entry));
  const audit = passing && auditOf({ header, entries: passing }, byId(decisionsOf(lexicon)));
  return {
    ...lexicon,
    header: { ...header, settings, ...(audit && { audit }) },
    entries,
    omitted: omitted.sort(compareKeys),
  };
}
