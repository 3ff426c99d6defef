import { FRAME_VALENCE, type Key, type Valence } from '../core/key.js';
import { Tag } from '../core/labels.js';
import { Cursor, countCodePoints, spanInDocument } from '../core/position.js';
import type { Place, Tagged } from '../core/sentence.js';
import type { Argument, Token } from '../core/token.js';
import type { Analysis } from '../identify/analysis.js';
import type { Span } from '../lexicon/types.js';
import { CONFIDENCE_SCALE } from './evidence.js';
import { type Marks, type Spans, lineOf } from './quotation.js';
import { wordsIn } from './uses.js';

export interface LocatedArgument extends Pick<Argument, 'head' | 'pronoun' | 'definite'> {
  readonly span: Span;
  readonly words: number;
}

/** A token as `identify` gives it. Spans count code points of the document as it was given. */
export interface LocatedToken
  extends Key, Spans, Pick<Token, 'order' | 'confidence'>, Pick<Place, 'record' | 'metadata'> {
  readonly document: string;
  readonly valence: Valence;
  readonly directional?: true;
  readonly object?: LocatedArgument;
  readonly subject?: LocatedArgument;
  readonly sentenceSpan: Span;
  /** As the document has it, line breaks and all, but without markup. */
  readonly sentence: string;
  /** The spans again, counted in `sentence`. */
  readonly inSentence: Spans & { readonly objectSpan?: Span; readonly subjectSpan?: Span };
  /** The sentences either side in the same document, where `context` asks for them. */
  readonly before?: readonly string[];
  readonly after?: readonly string[];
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
  /** Whether whole sentences come with their words. */
  readonly words?: boolean;
}

function locate(sentence: Tagged, token: Token): LocatedToken {
  const { place, text, starts, ends } = sentence;
  const { verb, particle, preposition, frame, order, object, subject } = token;
  const inSentence = (index: number): number => countCodePoints(text.slice(0, index));
  const located = (argument: Argument): LocatedArgument => {
    const { head, start, end, pronoun, definite } = argument;
    const span = spanInDocument(place, text, starts[start], ends[end - 1]);
    return { head, span, words: wordsIn(sentence, argument), pronoun, definite };
  };
  const within = ({ start, end }: Argument): Span => [inSentence(starts[start]), inSentence(ends[end - 1])];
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
    ...(object && { object: located(object) }),
    ...(subject && { subject: located(subject) }),
    sentenceSpan: spanInDocument(place, text, 0, text.length),
    sentence: text,
    inSentence: {
      ...spansOf(token, (word) => [inSentence(starts[word]), inSentence(ends[word])]),
      ...(object && { objectSpan: within(object) }),
      ...(subject && { subjectSpan: within(subject) }),
    },
    file: place.file,
    line: lineOf(sentence, token.verbIndex),
    ...(place.record !== undefined && { record: place.record }),
    ...(place.metadata && { metadata: place.metadata }),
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

/** Any sentence of a corpus, with the tokens that pass the filter. */
export interface LocatedSentence extends Pick<Place, 'file' | 'document' | 'line'> {
  readonly text: string;
  readonly tokens: readonly LocatedToken[];
  /** Spans count code points of `text`. */
  readonly words?: readonly { readonly form: string; readonly tag: string; readonly span: Span }[];
}

export function locatedSentence(analysis: Analysis, filter: TokenFilter): LocatedSentence {
  const { place, text, words: forms, tags, starts, ends } = analysis.sentence;
  const cursor = new Cursor(text, 0, 0);
  const words = filter.words
    ? forms.map((form, i) => {
        const span = [cursor.moveTo(starts[i]).offset, cursor.moveTo(ends[i]).offset] as const;
        return { form, tag: Tag[tags[i]], span };
      })
    : undefined;
  return {
    file: place.file,
    document: place.document,
    line: place.line,
    text,
    tokens: locatedTokens(analysis, filter),
    words,
  };
}

/** The span of each marked word. */
function spansOf({ verbIndex, particleIndex, prepositionIndex }: Marks, span: (word: number) => Span): Spans {
  return {
    verbSpan: span(verbIndex),
    ...(particleIndex !== undefined && { particleSpan: span(particleIndex) }),
    ...(prepositionIndex !== undefined && { prepositionSpan: span(prepositionIndex) }),
  };
}
