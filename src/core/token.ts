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

/** A token's object or subject. */
export interface Argument {
  /** The lower-case lemma of its head. */
  readonly head: string;
  /** The head's word, and the phrase's first word and the one after its last. */
  readonly index: number;
  readonly start: number;
  readonly end: number;
  /** A personal, demonstrative, relative or interrogative pronoun. */
  readonly pronoun: boolean;
  readonly definite: boolean;
  /** What a sketch counts: the head if that is a noun, or the noun that a relative pronoun stands for. */
  readonly noun?: string;
  /** Whether that noun is a name. */
  readonly name: boolean;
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
  /** A passive's subject is its object, and its agent is its subject. */
  readonly object?: Argument;
  readonly subject?: Argument;
  /** The probability that this is a true token with this valence. */
  readonly confidence: number;
}

/** A copy with some changes. It names every field, so that all tokens have one shape, on which V8 is quickest. */
export function amended(token: Token, changes?: Partial<Token>): Token {
  const { verb, particle, preposition, frame, verbIndex, particleIndex, prepositionIndex, object, subject } = token;
  const { order, pronoun, directional, directionality, free, confidence } = token;
  // prettier-ignore
  const copy = {
    verb, particle, preposition, frame, verbIndex, particleIndex, prepositionIndex,
    order, pronoun, directional, directionality, free, confidence, object, subject,
  } satisfies Record<keyof Token, unknown>;
  return Object.assign(copy, changes);
}
