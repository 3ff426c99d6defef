import type { Tagged } from '../../core/sentence.js';
import { PAPER_METHODS, type Vote } from '../../core/token.js';
import type { Ratios } from './ratios.js';

export type Lemmatiser = (sentence: Tagged, index: number) => string;

/** What the methods need besides the sentence. */
export interface MethodContext {
  readonly particles: ReadonlySet<string>;
  readonly lemma: Lemmatiser;
  readonly ratios: Ratios;
}

/** The most words that may stand between a verb and its particle (Baldwin 2005, section 4). */
export const MAX_GAP = 5;

const BASIS_OFFSET = { clear: 0, guess: 1, against: 2 } as const;
const CELLS_PER_VALENCE = 3;

/** The length of an array that counts votes by method, valence and basis. */
export const VOTE_CELLS = PAPER_METHODS.length * 2 * CELLS_PER_VALENCE;

export function voteCell({ method, valence, basis }: Pick<Vote, 'method' | 'valence' | 'basis'>): number {
  const row = PAPER_METHODS.indexOf(method) * 2 + (valence === 'transitive' ? 1 : 0);
  return row * CELLS_PER_VALENCE + BASIS_OFFSET[basis];
}
