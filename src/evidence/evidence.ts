import type { Key } from '../core/key.js';
import type { Counts, Entry, Example, Header, Size, VerbUse } from '../lexicon/types.js';

/** A token less probable than this is doubtful. The line is fixed, so that evidence depends on no threshold. */
export const SURE_CONFIDENCE = 0.5;

/** Confidences are summed in thousandths, since sums of integers do not depend on their order. */
export const CONFIDENCE_SCALE = 1000;

/** What the corpus says of one key. The counts are of its sure tokens or, if it has none, of its doubtful ones. */
export interface KeyEvidence {
  readonly key: Key;
  /** At least 1. */
  readonly count: number;
  readonly counts: Counts;
  /** Of `counts.split`, the tokens whose object is a pronoun. */
  readonly splitPronouns: number;
  /** Of `count`, the directional tokens. */
  readonly directional: number;
  readonly spread: NonNullable<Entry['spread']>;
  /** Best first. */
  readonly examples: readonly Example[];
  /** Tokens on either side of `SURE_CONFIDENCE`. */
  readonly sure: number;
  readonly doubtful: number;
  /** Over sure and doubtful tokens alike, in thousandths. */
  readonly confidenceSum: number;
  readonly bestConfidence: number;
  /** The same two, for the probability that a token is a true one and not directional. */
  readonly nonDirectionalSum: number;
  readonly bestNonDirectional: number;
}

/** What the corpus says of a verb and a particle word, whether or not they ever make a token. */
export interface PairEvidence {
  readonly verb: string;
  readonly particle: string;
  /** The votes of the paper's methods, indexed by `voteCell`. */
  readonly votes: readonly number[];
  /** How often the word stands within six words after the verb, with no other verb between. */
  readonly chances: number;
}

/** How often verbs have one pattern of dependents, which `rank` scores. */
export interface PatternEvidence {
  readonly count: number;
  readonly example?: Example;
}

/** All that later stages know of a corpus. It is the same in whatever order the corpus was read. */
export interface Evidence {
  readonly size: Size;
  readonly spread: NonNullable<Header['spread']>;
  /** Every key that has a token, in the order of a lexicon. */
  readonly keys: readonly KeyEvidence[];
  /** By the name of the pattern, in no fixed order. Empty unless every verb was parsed. */
  readonly patterns: ReadonlyMap<string, PatternEvidence>;
  pair(verb: string, particle: string): PairEvidence;
  /** Every pair that has a vote, sorted. */
  votedPairs(): PairEvidence[];
  /** Tokens of a lemma that are tagged as a verb. */
  verbCount(verb: string): number;
  /** Tokens of a particle word, in any use. */
  particleCount(particle: string): number;
  verbUses(verbs: Iterable<string>): Record<string, VerbUse>;
}
