import { PAPER_METHODS, type Vote } from '../token.js';

const BASIS_OFFSET = { clear: 0, guess: 1, against: 2 } as const;
const CELLS_PER_VALENCE = 3;

/** The length of an array that counts votes by method, valence and basis. */
export const VOTE_CELLS = PAPER_METHODS.length * 2 * CELLS_PER_VALENCE;

export function voteCell({ method, valence, basis }: Pick<Vote, 'method' | 'valence' | 'basis'>): number {
  const row = PAPER_METHODS.indexOf(method) * 2 + (valence === 'transitive' ? 1 : 0);
  return row * CELLS_PER_VALENCE + BASIS_OFFSET[basis];
}
