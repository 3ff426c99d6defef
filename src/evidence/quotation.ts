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

/** A copy that stands alone. A slice of a string keeps the whole alive in V8, and here the whole is a batch. */
export const detached = (text: string): string => Buffer.from(text).toString();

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

  const upTo = (end: number): string => (first > 0 ? '… ' : '') + text.slice(starts[first], end).replace(/\s+/g, ' ');
  const { start = -1, end = -1 } = marks.object ?? {};
  const showsObject = start >= first && end - 1 <= last && !marked.some((word) => word >= start && word < end);
  return {
    text: detached(upTo(ends[last]) + (last < ends.length - 1 ? ' …' : '')),
    ...spansOf(marks, (word) => [countCodePoints(upTo(starts[word])), countCodePoints(upTo(ends[word]))]),
    ...(showsObject && { objectSpan: [countCodePoints(upTo(starts[start])), countCodePoints(upTo(ends[end - 1]))] }),
  };
}
