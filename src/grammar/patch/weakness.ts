/** Which entries seem to cost more in readings than they bring in analyses. */
import { headwordId } from '../../core/key.js';
import type { Entry, Lexicon } from '../../lexicon/index.js';

export interface Weakness {
  readonly kind: 'minor' | 'rare';
  readonly reason: string;
}

/** In a corpus of more words than this, a VPC with one token is rare. In a smaller one, most VPCs have one. */
const LARGE_CORPUS = 2_000_000;

/**
 * A frame that has a small share of its VPC's tokens, and a low confidence, is mostly misanalysed tokens of the main
 * frame. Its entry would add readings to every sentence with the VPC: "pass away" as a transitive, beside "he passed
 * away last week". Tuned on the half `tuning` of bench/modern-sentences.js.
 */
const MINOR = { share: 0.2, confidence: 0.9 };

const pairOf = ({ verb, particle, preposition, frame }: Entry): string =>
  headwordId({ verb, particle, frame, preposition: particle === undefined ? preposition : undefined });

/** Judges the entries of one lexicon. One that has no count comes from a grammar, and is never weak. */
export function weaknessIn({ entries, header }: Lexicon): (entry: Entry) => Weakness | undefined {
  const large = (header.size?.words ?? 0) > LARGE_CORPUS;
  const totals = new Map<string, number>();
  for (const entry of entries) totals.set(pairOf(entry), (totals.get(pairOf(entry)) ?? 0) + (entry.count ?? 0));
  return (entry) => {
    const { count, confidence = 1 } = entry;
    if (count === undefined) return undefined;
    if (count < MINOR.share * totals.get(pairOf(entry))! && confidence < MINOR.confidence) {
      return { kind: 'minor', reason: 'it is a minor and doubtful frame of its VPC' };
    }
    return large && count < 2 ? { kind: 'rare', reason: 'it is rare, with one token in a large corpus' } : undefined;
  };
}
