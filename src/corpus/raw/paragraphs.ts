import { withLineFeeds } from '../files/decode.js';
import { Cursor } from '../position.js';
import type { Paragraph } from '../sentence.js';
import { endsParagraph, isLineByLine } from './line-breaks.js';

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

/** Finds the paragraphs of plain text between two indexes. */
export function findParagraphs(text: string, from: number, to: number, lineByLine: boolean, sink: ParagraphSink): void {
  let start = from;
  let previous: string | undefined;
  let line = '';
  for (let at = from; at < to;) {
    const lineBreak = text.indexOf('\n', at);
    const end = lineBreak < 0 || lineBreak > to ? to : lineBreak;
    const next = text.slice(at, end).trim();
    if (line === '' || next === '' || lineByLine || endsParagraph(previous, line, next)) {
      if (line !== '') addParagraph(text, start, at, sink);
      start = at;
      previous = undefined;
    } else {
      previous = line;
    }
    line = next;
    at = end + 1;
  }
  addParagraph(text, start, to, sink);
}

/** The paragraphs of a record that is a document of its own. All stand on the record's `line`. */
export function addRecord(given: string, file: string, document: string, line: number, paragraphs: Paragraph[]): void {
  const text = withLineFeeds(given);
  const cursor = new Cursor(text, line, 0);
  findParagraphs(text, 0, text.length, text.includes('\n') && isLineByLine(text), (start, end) => {
    const place = { file, document, line, offset: cursor.moveTo(start).offset };
    paragraphs.push({ place, text: text.slice(start, end), oneLine: true });
  });
}
