import { FRAME_VALENCE, type Key, type Valence } from '../core/key.js';
import { countCodePoints, spanInDocument } from '../core/position.js';
import type { Tagged } from '../core/sentence.js';
import type { Token } from '../core/token.js';
import type { Analysis } from '../identify/analysis.js';
import type { Span } from '../lexicon/types.js';
import { CONFIDENCE_SCALE } from './evidence.js';
import { type Spans, lineOf, spansOf } from './quotation.js';

/** A token as `identify` gives it. Spans count code points of the document as it was given. */
export interface LocatedToken extends Key, Spans, Pick<Token, 'order' | 'confidence'> {
  readonly document: string;
  readonly valence: Valence;
  readonly directional?: true;
  readonly sentenceSpan: Span;
  /** As the document has it, line breaks and all, but without markup. */
  readonly sentence: string;
  /** The spans again, counted in `sentence`. */
  readonly inSentence: Spans;
  readonly file: string;
  /** The line of the file on which the verb stands. */
  readonly line: number;
}

export interface TokenFilter {
  /** Lower-case lemmas. */
  readonly verbs?: ReadonlySet<string>;
  readonly particles?: ReadonlySet<string>;
  readonly minConfidence: number;
  /** Keeps the tokens of free combinations. */
  readonly directional?: boolean;
}

function locate(sentence: Tagged, token: Token): LocatedToken {
  const { place, text, starts, ends } = sentence;
  const { verb, particle, preposition, frame, order } = token;
  const inSentence = (index: number): number => countCodePoints(text.slice(0, index));
  return {
    document: place.document,
    verb,
    ...(particle && { particle }),
    ...(preposition && { preposition }),
    valence: FRAME_VALENCE[frame],
    frame,
    order,
    ...(token.directional && { directional: true }),
    confidence: Math.round(token.confidence * CONFIDENCE_SCALE) / CONFIDENCE_SCALE,
    ...spansOf(token, (word) => spanInDocument(place, text, starts[word], ends[word])),
    sentenceSpan: spanInDocument(place, text, 0, text.length),
    sentence: text,
    inSentence: spansOf(token, (word) => [inSentence(starts[word]), inSentence(ends[word])]),
    file: place.file,
    line: lineOf(sentence, token.verbIndex),
  };
}

export const passes = ({ verb, particle = '', confidence, free }: Token, filter: TokenFilter): boolean =>
  confidence >= filter.minConfidence &&
  (!free || filter.directional === true) &&
  (filter.verbs?.has(verb) ?? true) &&
  (filter.particles?.has(particle) ?? true);

/** The tokens of a sentence that pass the filter, in the order of their verbs. */
export function locatedTokens({ sentence, tokens }: Analysis, filter: TokenFilter): LocatedToken[] {
  return tokens
    .filter((token) => passes(token, filter))
    .sort((a, b) => a.verbIndex - b.verbIndex)
    .map((token) => locate(sentence, token));
}
