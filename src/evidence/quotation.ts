import { countCodePoints, lineInFile } from '../core/position.js';
import type { Sentence } from '../core/sentence.js';
import type { Argument, Token } from '../core/token.js';
import type { Example, Span } from '../lexicon/types.js';

/** The words of a sentence that a quotation points at. */
export type Marks = Pick<Token, 'verbIndex' | 'particleIndex' | 'prepositionIndex' | 'object'>;
export type Spans = Pick<Example, 'verbSpan' | 'particleSpan' | 'prepositionSpan'>;

/** A sentence longer than this, in UTF-16 units, is quoted only around the marked words. */
const MAX_QUOTATION = 400;
const CONTEXT = 120;

/** A copy that stands alone. In V8 a slice of 13 units or more keeps the whole alive, and here the whole is a batch. */
export const detached = (text: string): string => (text.length < 13 ? text : Buffer.from(text).toString());

/** What makes a quotation's offsets differ from its sentence's. */
const UNEVEN = /\s\s|[^\S ]|[\ud800-\udfff]/;

/** The line of the file on which a word stands. */
export function lineOf({ place, text, starts, oneLine }: Sentence, word: number): number {
  return oneLine ? place.line : lineInFile(place, text, starts[word]);
}

type Quotation = Spans & Pick<Example, 'text' | 'objectSpan'>;

/** The sentence on one line, with the marked words' spans in it. */
export function quote({ text, starts, ends }: Sentence, marks: Marks): Quotation {
  const { verbIndex, particleIndex, prepositionIndex, object } = marks;
  const [second, third] = [particleIndex ?? verbIndex, prepositionIndex ?? verbIndex];
  let first = 0;
  let last = ends.length - 1;
  if (text.length > MAX_QUOTATION) {
    const from = starts[Math.min(verbIndex, second, third)] - CONTEXT;
    const to = ends[Math.max(verbIndex, second, third)] + CONTEXT;
    [first, last] = [starts.findIndex((start) => start >= from), ends.findLastIndex((end) => end <= to)];
  }

  const opening = first > 0 ? '… ' : '';
  const whole = text.slice(starts[first], ends[last]);
  const isEven = !UNEVEN.test(whole);
  const upTo = (end: number): string => text.slice(starts[first], end).replace(/\s+/g, ' ');
  const offset = (end: number): number => opening.length + (isEven ? end - starts[first] : countCodePoints(upTo(end)));
  const span = (from: number, to = from): Span => [offset(starts[from]), offset(ends[to])];
  const isClear = ({ start, end }: Argument): boolean =>
    start >= first && end - 1 <= last && ![verbIndex, second, third].some((word) => word >= start && word < end);
  return {
    text: detached(opening + (isEven ? whole : upTo(ends[last])) + (last < ends.length - 1 ? ' …' : '')),
    verbSpan: span(verbIndex),
    particleSpan: particleIndex === undefined ? undefined : span(particleIndex),
    prepositionSpan: prepositionIndex === undefined ? undefined : span(prepositionIndex),
    objectSpan: object && isClear(object) ? span(object.start, object.end - 1) : undefined,
  };
}
