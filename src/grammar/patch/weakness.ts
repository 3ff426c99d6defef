/** Which entries seem to cost more in readings than they bring in analyses. */
import { type Frame, vpcId } from '../../core/key.js';
import type { Entry, Lexicon } from '../../lexicon/index.js';

export interface Weakness {
  readonly kind: 'minor' | 'rare';
  readonly reason: string;
}

// The thresholds were tuned on the half `tuning` of bench/modern-sentences.js.

/** Only in a corpus of more words than this is a VPC with one token rare. In a smaller one, most VPCs have one. */
const RARE = { words: 2_000_000, confidence: 0.9 };

/**
 * A frame with a small share of its VPC's tokens adds readings to the sentences of the other frames, and seldom the
 * right one: "pass away" as a transitive, beside "he passed away last week". It is minor below `share`, and below
 * `doubtedShare` unless it has this confidence.
 */
const MINOR = { share: 0.05, doubtedShare: 0.2, confidence: 0.99 };

/** The other frames need a word of their own, so "give up on" adds nothing to "he gave up". */
const UNMARKED: readonly Frame[] = ['intransitive', 'transitive', 'clause', 'predicate'];

/** Judges the entries of one lexicon. One that has no count comes from a grammar, and is never weak. */
export function weaknessIn({ entries, header }: Lexicon): (entry: Entry) => Weakness | undefined {
  const large = (header.size?.words ?? 0) > RARE.words;
  const totals = new Map<string, number>();
  for (const entry of entries) totals.set(vpcId(entry), (totals.get(vpcId(entry)) ?? 0) + (entry.count ?? 0));
  return (entry) => {
    const { count, frame, confidence = 1 } = entry;
    if (count === undefined) return undefined;
    const share = confidence < MINOR.confidence ? MINOR.doubtedShare : MINOR.share;
    if (UNMARKED.includes(frame) && count < share * totals.get(vpcId(entry))!) {
      return { kind: 'minor', reason: 'it is a minor frame of its VPC' };
    }
    const rare = large && count < 2 && confidence < RARE.confidence;
    return rare ? { kind: 'rare', reason: 'it is rare, with one doubtful token in a large corpus' } : undefined;
  };
}
