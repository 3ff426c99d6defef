import type { Parsed, Tagged } from '../core/sentence.js';
import type { Token, Vote } from '../core/token.js';
import type { PlacedPattern } from './frames/patterns.js';

/** Some words of a sentence, from `start`, parsed on their own. */
export interface ParsedPart {
  readonly start: number;
  readonly sentence: Parsed;
}

/** All that one sentence yields. */
export interface Analysis {
  readonly sentence: Tagged;
  readonly tokens: readonly Token[];
  readonly votes: readonly Vote[];
  /** What the default method has parsed of the sentence. */
  readonly windows?: readonly ParsedPart[];
  /** Every verb's particles and prepositions, where all frames were asked for. */
  readonly patterns?: readonly PlacedPattern[];
}

/** With every field, since V8 is quickest on objects of one shape. */
export const analysisOf = (
  sentence: Tagged,
  tokens: readonly Token[],
  votes: readonly Vote[],
  windows?: readonly ParsedPart[],
  patterns?: readonly PlacedPattern[],
): Analysis => ({ sentence, tokens, votes, windows, patterns });
