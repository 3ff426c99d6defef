import { constants, inflateSync } from 'node:zlib';
import { getDocumentProxy } from 'unpdf';
import { counted, grouped } from '../../core/terminal.js';
import type { Notify } from '../warnings.js';
import { type Text, lines, oneLine, tooLarge, unreadable } from './document.js';
import { PARAGRAPH_BREAK } from './formats.js';
import { type Line, type Run, linesOf, paragraphsByPage } from './pdf-layout.js';

const MOST_PAGES = 20_000;
const MOST_MEGABYTES = 500;

/** The size of a stream once it is inflated as often as it can be, or more than `limit`. */
function inflatedSize(stream: Buffer, limit: number): number {
  let size = 0;
  try {
    for (let data = stream; size <= limit; size += data.length) {
      data = inflateSync(data, { maxOutputLength: limit - size + 1, finishFlush: constants.Z_SYNC_FLUSH });
      if (data.length === 0) break;
    }
  } catch (error) {
    if (error instanceof RangeError) return Infinity;
  }
  return size;
}

/** The library inflates without limit. It leaves pictures packed, so they do not count. */
function requireModestStreams(data: Buffer, file: string): void {
  let left = MOST_MEGABYTES * 1e6;
  for (let at = data.indexOf('stream'); at >= 0; at = data.indexOf('stream', at + 1)) {
    const before = data.toString('latin1', Math.max(0, at - 500), at);
    if (!before.trimEnd().endsWith('>>') || /\/Subtype\s*\/Image\b(?![^]*endobj)/.test(before)) continue;
    left -= inflatedSize(
      data.subarray(at + 'stream\n'.length + Number(data[at + 6] === 13 && data[at + 7] === 10)),
      left,
    );
    if (left < 0) throw tooLarge(file, `unpacks to over ${MOST_MEGABYTES} MB, without its pictures.`);
  }
}

async function pagesOf(data: Buffer, file: string): Promise<Line[][]> {
  requireModestStreams(data, file);
  // Left to itself the library prints warnings, and passes over what it cannot parse.
  const options = { verbosity: 0, stopAtErrors: true };
  const pdf = await getDocumentProxy(new Uint8Array(data), options).catch((error: Error) => {
    if (error.name !== 'PasswordException') throw error;
    throw unreadable(file, 'is a PDF that needs a password.', 'Save a copy without one.');
  });
  try {
    if (pdf.numPages > MOST_PAGES) throw tooLarge(file, `has over ${grouped(MOST_PAGES)} pages.`);
    const pages: Line[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const [[a, b, c, d, e, f], { items }] = [page.getViewport({ scale: 1 }).transform, await page.getTextContent()];
      const runs = items.flatMap((item): Run[] => {
        if (!('str' in item)) return [];
        const [, , slant, rise, x, y] = item.transform as number[];
        const size = Math.hypot(slant, rise);
        return [{ text: oneLine(item.str), x: a * x + c * y + e, y: b * x + d * y + f, width: item.width, size }];
      });
      pages.push(linesOf(runs));
      page.cleanup();
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** The text layer, a page a line. A paragraph belongs to the page on which it begins. */
export async function readPdf(data: Buffer, file: string, notify: Notify): Promise<Text> {
  const pages = await pagesOf(data, file);
  const { paragraphs, blank } = paragraphsByPage(pages);
  const hint = 'Give it one with a program for text recognition (OCR), such as ocrmypdf.';
  if (blank === pages.length) throw unreadable(file, 'is a PDF with no text layer, as a scan is.', hint);
  // A book has a few blank pages and plates.
  if (blank > pages.length / 4) {
    notify(
      'scanned-pages',
      file,
      `There is no text layer on ${grouped(blank)} of its ${counted(pages.length, 'page')}. ${hint}`,
    );
  }
  return { pieces: lines(paragraphs, (page) => page.join(PARAGRAPH_BREAK)) };
}
