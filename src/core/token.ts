import type { Key, Valence } from './key.js';

export const PAPER_METHODS = ['tagger', 'chunker', 'chunk-grammar', 'parser'] as const;
export const METHODS = [...PAPER_METHODS, 'combined'] as const;
export type PaperMethod = (typeof PAPER_METHODS)[number];
export type Method = (typeof METHODS)[number];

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
  /** Whether something physically moves along the path that the particle names: *went back to the hotel*. */
  readonly directional: boolean;
  /** The probability of that, where the method can tell. */
  readonly directionality?: number;
  /** A directional use of a pair that is no established phrasal verb: *peered down*. */
  readonly free?: true;
  /** The probability that this is a true token with this valence. */
  readonly confidence: number;
}
