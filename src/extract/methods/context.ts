import type { Tagged } from '../../corpus/sentence.js';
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
