import { isUtf8 } from 'node:buffer';
import { VpclexError } from '../core/errors.js';
import type { Bytes } from './bytes.js';

const loadIconv = (): Promise<typeof import('iconv-lite')> => import('iconv-lite');

/** Throws unless `encoding` is one that can be read. */
export async function checkEncoding(encoding: string | undefined): Promise<void> {
  if (encoding === undefined || (await loadIconv()).encodingExists(encoding)) return;
  throw new VpclexError('usage', `There is no encoding called "${String(encoding)}".`, {
    hint: 'Try utf-8, utf-16, windows-1252, latin1 or macintosh.',
  });
}

/** UTF-16 or UTF-32, which show by a mark or by their zeros. A detector is not trusted further: it guesses wildly at English. */
async function wideEncodingOf(head: Buffer): Promise<string | undefined> {
  const hasMark = head[0] >= 0xfe && head[1] >= 0xfe;
  if (!hasMark && !(head.includes(0) && 3 * head.filter((byte) => byte === 0).length > head.length)) return undefined;
  const { analyse } = await import('chardet');
  return analyse(head).find(({ name }) => /^UTF-(16|32)/.test(name))?.name;
}

async function* decodeAs(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
  const decoder = (await loadIconv()).getDecoder(encoding);
  for await (const chunk of chunks) yield decoder.write(chunk);
  yield decoder.end() ?? '';
}

/** A curly quote, a dash or an accent in UTF-8, as Latin-1 shows it. No real Windows-1252 text has these pairs. */
const UTF8_TELLTALE = /\xe2\x80|\xc3[\x80-\xbf]/;

/** No sample settles the encoding: the first accent may come late, and `cat` joins files of both kinds. */
async function decodeUtf8OrWindows(bytes: Buffer): Promise<string> {
  if (isUtf8(bytes)) return bytes.toString();
  const { decode } = await loadIconv();
  const raw = bytes.toString('latin1');
  const parts = UTF8_TELLTALE.test(raw) ? raw.split(/(?<=\n)/) : [raw];
  const decoded = parts.map((part) => {
    const partBytes = Buffer.from(part, 'latin1');
    return UTF8_TELLTALE.test(part) || isUtf8(partBytes) ? partBytes.toString() : decode(partBytes, 'windows-1252');
  });
  return decoded.join('');
}

async function* decodeNarrow(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let held: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = held.length === 0 ? chunk : Buffer.concat([held, chunk]);
    // A character of several bytes may go on in the next chunk.
    const lead = bytes.subarray(-3).findLastIndex((byte) => byte >= 0xc0);
    const end = lead < 0 ? bytes.length : Math.max(0, bytes.length - 3) + lead;
    held = bytes.subarray(end);
    yield decodeUtf8OrWindows(bytes.subarray(0, end));
  }
  yield decodeUtf8OrWindows(held);
}

/** Makes the old Macintosh line end, a carriage return alone, a line feed. Offsets do not change. */
export const withLineFeeds = (text: string): string =>
  text.includes('\r') ? text.replace(/\r(?!\r?\n)/g, '\n') : text;

/** Drops carriage returns and byte-order marks from decoded text. */
export const normalised = (text: string): string => text.replaceAll('\r', '').replaceAll('\ufeff', '');

const HEAD_LENGTH = 1024;
const BINARY_MAGIC = /^(%PDF-|\{\\rtf|BZh\d1AY|PK\p{Cc}{2}|PAR1\p{Cc}|\p{Cc}ELF)/u;
const CONTROL = /[^\P{Cc}\t\n\v\f\r\x80-\x9f]/gu;

/** A few control characters are common in text: a crawl's stray bytes, a terminal's colours, DOS's end-of-file mark. */
function requireNotBinary(head: string, file: string): void {
  const controls = head.match(CONTROL)?.length ?? 0;
  if (!BINARY_MAGIC.test(head) && controls <= 2 + head.length / 20) return;
  throw new VpclexError('binary-file', 'is not a text file.', {
    file,
    hint: 'Save it as text, or pack text with gzip, xz, zstd, zip or tar.',
  });
}

/** A file's text, in pieces. It has no leading byte-order mark, and every line ends in `\n` or `\r\n`. */
export async function* decode(bytes: Bytes, file: string, encoding?: string): AsyncGenerator<string> {
  const head = await bytes.peek(HEAD_LENGTH);
  const known = encoding ?? (await wideEncodingOf(head));
  requireNotBinary(known === undefined ? head.toString('latin1') : (await loadIconv()).decode(head, known), file);
  let held = '';
  let atStart = true;
  for await (const piece of known === undefined ? decodeNarrow(bytes) : decodeAs(bytes, known)) {
    const text = held + (atStart && piece.startsWith('\ufeff') ? piece.slice(1) : piece);
    atStart &&= piece === '';
    // Carriage returns wait for the line feed that may follow.
    held = /\r*$/.exec(text.slice(-2))![0];
    yield withLineFeeds(text.slice(0, text.length - held.length));
  }
  yield withLineFeeds(held);
}
