import { countCodePoints, lineInFile } from '../core/position.js';
import type { Sentence } from '../core/sentence.js';
import type { Token } from '../core/token.js';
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

/** The span of each marked word. */
export function spansOf({ verbIndex, particleIndex, prepositionIndex }: Marks, span: (word: number) => Span): Spans {
  return {
    verbSpan: span(verbIndex),
    ...(particleIndex !== undefined && { particleSpan: span(particleIndex) }),
    ...(prepositionIndex !== undefined && { prepositionSpan: span(prepositionIndex) }),
  };
}

/** The line of the file on which a word stands. */
export function lineOf({ place, text, starts, oneLine }: Sentence, word: number): number {
  return oneLine ? place.line : lineInFile(place, text, starts[word]);
}

/** The sentence on one line, with the marked words' spans in it. */
export function quote({ text, starts, ends }: Sentence, marks: Marks): Spans & Pick<Example, 'text' | 'objectSpan'> {
  const marked = [marks.verbIndex, marks.particleIndex, marks.prepositionIndex].filter((word) => word !== undefined);
  const context = text.length > MAX_QUOTATION ? CONTEXT : Infinity;
  let first = Math.min(...marked);
  let last = Math.max(...marked);
  const [from, to] = [starts[first] - context, ends[last] + context];
  while (first > 0 && starts[first - 1] >= from) first--;
  while (last < ends.length - 1 && ends[last + 1] <= to) last++;

  const opening = first > 0 ? '… ' : '';
  const isEven = !UNEVEN.test(text.slice(starts[first], ends[last]));
  const upTo = (end: number): string => opening + text.slice(starts[first], end).replace(/\s+/g, ' ');
  const offset = (end: number): number => (isEven ? opening.length + end - starts[first] : countCodePoints(upTo(end)));
  const { start = -1, end = -1 } = marks.object ?? {};
  const showsObject = start >= first && end - 1 <= last && !marked.some((word) => word >= start && word < end);
  return {
    text: detached(upTo(ends[last]) + (last < ends.length - 1 ? ' …' : '')),
    ...spansOf(marks, (word) => [offset(starts[word]), offset(ends[word])]),
    ...(showsObject && { objectSpan: [offset(starts[start]), offset(ends[end - 1])] }),
  };
}
