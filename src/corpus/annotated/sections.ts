/** What the annotated formats share in cutting a file into sections. */
import type { Sentence } from '../../core/sentence.js';
import type { Format, Problem, Report } from '../format.js';

/** No real sentence is this long, and the steps that convert a tree take time with the square of its length. */
export const MAX_SENTENCE_WORDS = 2000;

export const tooLong = (line: number): Problem => ({
  kind: 'long-sentence',
  line,
  message: `A sentence has more than ${MAX_SENTENCE_WORDS} words; check that the file marks where sentences end.`,
});

/** The index after the last blank line, or 0. */
export function afterBlankLine(text: string): number {
  const at = text.lastIndexOf('\n\n');
  return at < 0 ? afterLastMatch(text, /\n[ \t]+\n/g) : at + 2;
}

/** The index at which the last match of a global pattern ends, or 0. */
export function afterLastMatch(text: string, pattern: RegExp): number {
  let end = 0;
  for (const match of text.matchAll(pattern)) end = match.index + match[0].length;
  return end;
}

/** The end of the line that holds index `at`. */
export function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : end;
}

/** Gives the line of each index of `text`, which must be asked for in rising order. */
export function lineCounter(text: string, firstLine: number): (at: number) => number {
  let line = firstLine;
  let nextBreak = text.indexOf('\n');
  return (at) => {
    for (; nextBreak >= 0 && nextBreak < at; nextBreak = text.indexOf('\n', nextBreak + 1)) line++;
    return line;
  };
}

/** Whether there are items, and at least this share of them pass. */
export const mostly = <Item>(items: readonly Item[], test: (item: Item) => boolean, share = 0.8): boolean =>
  items.length > 0 && items.filter(test).length >= share * items.length;

/** A format whose sentences can be had without waiting. */
export interface AnnotatedFormat<State = unknown> extends Format<State> {
  start(...parameters: Parameters<Format['start']>): State;
  read(...parameters: Parameters<Format<State>['read']>): Iterable<Sentence>;
}

const SAMPLE_LENGTH = 1 << 16;

/** The sentences of a whole file's text, whose lines end in `\n`. Malformed ones are left out. */
export function readSentences<State>(
  format: AnnotatedFormat<State>,
  text: string,
  file = 'text',
  report: Report = () => undefined,
): Sentence[] {
  const state = format.start(text.slice(0, SAMPLE_LENGTH), file, {});
  return [...format.read({ file, line: 1, offset: 0, text, state }, report)];
}
