import type { Tagged } from '../core/sentence.js';
import type { Token, Vote } from '../core/token.js';
import type { PlacedPattern } from './frames/patterns.js';

/** All that one sentence yields. */
export interface Analysis {
  readonly sentence: Tagged;
  readonly tokens: readonly Token[];
  readonly votes: readonly Vote[];
  /** Every verb's particles and prepositions, where all frames were asked for. */
  readonly patterns?: readonly PlacedPattern[];
}
