import type { Tagged } from '../corpus/sentence.js';
import type { PlacedFrame } from './frames.js';

export const PAPER_METHODS = ['tagger', 'chunker', 'chunk-grammar', 'parser'] as const;
export const METHODS = [...PAPER_METHODS, 'combined'] as const;
export type PaperMethod = (typeof PAPER_METHODS)[number];
export type Method = (typeof METHODS)[number];

export type Valence = 'intransitive' | 'transitive';

/** What a verb takes besides its particle, with the valence that follows from it. */
export const FRAME_VALENCE = {
  /** the guests turned up */
  intransitive: 'intransitive',
  /** hand in the essay */
  transitive: 'transitive',
  /** put up with noise; rely on luck */
  pp: 'intransitive',
  /** hand it over to Kim; accuse Kim of theft */
  'np-pp': 'transitive',
  /** find out that it rained */
  clause: 'intransitive',
  /** keep on talking */
  gerund: 'intransitive',
  /** turn out to be late */
  infinitive: 'intransitive',
  /** end up ill */
  predicate: 'intransitive',
} as const satisfies Record<string, Valence>;
export type Frame = keyof typeof FRAME_VALENCE;
export const FRAMES = Object.keys(FRAME_VALENCE) as Frame[];

/** What identifies an entry, in tokens, diffs and review decisions alike. */
export interface Key {
  /** The lower-case lemma. */
  readonly verb: string;
  /** Absent in a prepositional verb. */
  readonly particle?: string;
  readonly frame: Frame;
  /** The selected preposition of the frames `pp` and `np-pp`. */
  readonly preposition?: string;
}

/** One of the paper's methods' reading of one verb and particle word. */
export interface Vote {
  readonly method: PaperMethod;
  readonly verbIndex: number;
  readonly particleIndex: number;
  readonly valence: Valence;
  /**
   * `clear`: a tag, a linguistic test or a sure parse says so. `guess`: a heuristic, attachment resolution or an unsure
   * parse does. `against`: a linguistic test rules this reading out.
   */
  readonly basis: 'clear' | 'guess' | 'against';
}

/** One occurrence of a multi-word verb in a sentence. */
export interface Token extends Key {
  readonly verbIndex: number;
  readonly particleIndex?: number;
  readonly prepositionIndex?: number;
  /** Where the object stands. `other`: there is none, or it is extracted. */
  readonly order: 'joined' | 'split' | 'passive' | 'other';
  /** Whether the object is a pronoun, which must be split and so says nothing about word order. */
  readonly pronoun: boolean;
  /** A purely directional use: *peered down*. */
  readonly directional: boolean;
  /** The probability that it is one, where the method can tell. `confidence` takes `directional` as settled. */
  readonly directionality?: number;
  /** The probability that this is a true token with this valence. */
  readonly confidence: number;
}

/** All that one sentence yields. */
export interface Analysis {
  readonly sentence: Tagged;
  readonly tokens: readonly Token[];
  readonly votes: readonly Vote[];
  /** Every verb's particles and prepositions, where all frames were asked for. */
  readonly frames?: readonly PlacedFrame[];
}
