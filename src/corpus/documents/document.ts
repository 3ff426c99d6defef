/** What the readers of documents share. */
import { VpclexError } from '../../core/errors.js';
import type { Member } from '../files/unpack.js';
import type { Report } from '../format.js';
import { html } from '../raw/markup.js';
import type { Notify } from '../warnings.js';

/** A document, or a sheet of one, in the simpler format that it is read as. */
export interface Text {
  readonly name?: string;
  readonly pieces: Iterable<string> | AsyncIterable<string>;
}

/** For a PDF, and for any document that does not lie on disk as it is. They are held in memory whole. */
const MOST_MEGABYTES = 500;

export function tooLarge(file: string, problem: string, hint = 'Split it, or save its text alone.'): VpclexError {
  return new VpclexError('too-large', problem, { file, hint });
}

/** For a sound file that gives no text. In a folder or an archive, it is passed over with a warning. */
export function unreadable(file: string, problem: string, hint: string): VpclexError {
  return new VpclexError('binary-file', problem, { file, hint });
}

export async function wholeFile({ bytes, file }: Member): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > MOST_MEGABYTES * 1e6) throw tooLarge(file, `is over ${MOST_MEGABYTES} MB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export const oneLine = (text: string): string => text.replace(/[\n\r\u2029]\s*/g, ' ');

/** A page's running text, a paragraph a line. */
export async function paragraphsOfHtml(text: string, file: string, notify: Notify): Promise<Text> {
  const state = await html.start(text.slice(0, 1 << 16), file, {});
  const report: Report = ({ kind, message }) => notify(kind, file, message);
  const paragraphs = await html.read({ file, line: 1, offset: 0, text, state }, report);
  return { pieces: [Array.from(paragraphs, (paragraph) => `${oneLine(paragraph.text)}\n`).join('')] };
}

/** A line for each row, in pieces large enough to be worth passing on. */
export function* lines<Row>(rows: Iterable<Row>, lineOf: (row: Row) => string): Generator<string> {
  let piece = '';
  for (const row of rows) {
    piece += `${lineOf(row)}\n`;
    if (piece.length < 1 << 16) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}
