import { type BreakRule, breakRuleFor } from './line-breaks.js';

/** Bounds the work and memory that one passage can cost. */
export const MAX_PARAGRAPH_LENGTH = 20_000;

/** Takes the bounds of a paragraph, which has no white space at either end. */
export type ParagraphSink = (start: number, end: number) => void;

/** How far before the limit a good place to cut is sought. */
const CUT_REACH = 4000;
const CUT_PLACES = [/^.*(?<!\b[A-Z][a-z]{0,3})[.?!]["'’”)]*\s(?=\s*["'‘“(]?[A-Z])/s, /^.*[.?!]\s/s, /^.*\n/s, /^.*\s/s];

/** Where to cut text that goes on past `limit`: after a sentence, a line or a word, in that order of choice. */
export function cutBefore(text: string, limit: number): number {
  const from = Math.max(0, limit - CUT_REACH);
  const tail = text.slice(from, limit);
  for (const place of CUT_PLACES) {
    const before = place.exec(tail);
    if (before !== null) return from + before[0].length;
  }
  return /[\ud800-\udbff]$/.test(tail) ? limit - 1 : limit;
}

/** Passes on a stretch of text, trimmed, as one paragraph or as several if it is too long. */
export function addParagraph(text: string, start: number, end: number, sink: ParagraphSink): void {
  while (start < end) {
    const cut = end - start > MAX_PARAGRAPH_LENGTH ? cutBefore(text, start + MAX_PARAGRAPH_LENGTH) : end;
    const rest = text.slice(start, cut).trimStart();
    if (rest !== '') sink(cut - rest.length, cut - rest.length + rest.trimEnd().length);
    start = cut;
  }
}

/** Finds the paragraphs of plain text between two indexes. Without `rule`, each block of lines gets the one that suits it. */
export function findParagraphs(text: string, from: number, to: number, sink: ParagraphSink, rule?: BreakRule): void {
  let lines: string[] = [];
  let starts: number[] = [];
  const endBlock = (end: number): void => {
    const endsParagraph = rule ?? breakRuleFor(lines);
    let first = 0;
    for (let at = 0; at < lines.length - 1; at++) {
      if (!endsParagraph(lines, at, first)) continue;
      addParagraph(text, starts[first], starts[at + 1], sink);
      first = at + 1;
    }
    addParagraph(text, starts[first], end, sink);
    lines = [];
    starts = [];
  };
  for (let start = from; start < to;) {
    const lineBreak = text.indexOf('\n', start);
    const end = lineBreak < 0 ? to : Math.min(lineBreak, to);
    const line = text.slice(start, end).trim();
    if (line !== '') {
      lines.push(line);
      starts.push(start);
    } else if (lines.length > 0) {
      endBlock(start);
    }
    start = end + 1;
  }
  if (lines.length > 0) endBlock(to);
}
