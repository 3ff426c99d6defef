import { isAscii, isUtf8 } from 'node:buffer';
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

const SAMPLE_LENGTH = 1024;
/** Below this, the detector sees UTF-16 in any text with a stray zero. */
const MIN_CONFIDENCE = 50;

/** The length of `bytes` without a UTF-8 character that may go on after them. */
function wholeLength(bytes: Buffer): number {
  const lead = bytes.subarray(-3).findLastIndex((byte) => byte >= 0xc0);
  return lead < 0 ? bytes.length : Math.max(0, bytes.length - 3) + lead;
}

/** The detector is trusted to know Unicode. Among other encodings it guesses wildly at English. */
async function encodingOf(sample: Buffer): Promise<string> {
  // Detection costs as much as reading a small file does, and most files are UTF-8.
  const whole = sample.length < SAMPLE_LENGTH ? sample : sample.subarray(0, wholeLength(sample));
  if (isUtf8(whole) && !sample.includes(0)) return 'UTF-8';
  const matches = (await import('chardet')).analyse(sample);
  return (
    matches.find(({ name, confidence }) => name.startsWith('UTF') && confidence >= MIN_CONFIDENCE)?.name ??
    'windows-1252'
  );
}

async function* decodeAs(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
  const decoder = (await loadIconv()).getDecoder(encoding);
  for await (const chunk of chunks) yield decoder.write(chunk);
  yield decoder.end() ?? '';
}

const UNREADABLE = 'unknown-encoding';

/** Bytes that Windows-1252 lacks, and how it shows UTF-8 (*â€™*) and the quotes of the Macintosh and GBK (*didnÕt*). */
const NOT_WINDOWS =
  /[\x80-\x9f\ufffd]|â€|Ã[\xa1-\xbf]|(?:n|\b[Ii]t|\bI)(?:Õ|¡¯)[stm]\b|(?<!\p{L})(?:Ò|¡°)\p{Lu}\p{Ll}/u;

async function* decodeWindows(chunks: AsyncIterable<Buffer>, file: string): AsyncGenerator<string> {
  for await (const text of decodeAs(chunks, 'windows-1252')) {
    const fault = text.search(NOT_WINDOWS);
    yield fault < 0 ? text : text.slice(0, fault);
    if (fault < 0) continue;
    const hint = 'Name its encoding, as in --encoding macintosh, or save it in one encoding throughout.';
    throw new VpclexError(UNREADABLE, 'is not wholly in UTF-8, UTF-16 or Windows-1252.', { file, hint });
  }
}

function* checkedUtf8(bytes: Buffer, file: string): Generator<string> {
  const text = bytes.toString();
  if (isUtf8(bytes)) {
    yield text;
    return;
  }
  const again = Buffer.from(text);
  yield bytes.toString(
    'utf8',
    0,
    Math.max(
      0,
      bytes.findIndex((byte, at) => byte !== again[at]),
    ),
  );
  const hint = 'Save it in one encoding, or give --encoding utf-8 to read past such bytes.';
  throw new VpclexError(UNREADABLE, 'begins as UTF-8, but has a byte here that is not.', { file, hint });
}

async function* decodeUtf8(chunks: AsyncIterable<Buffer>, file: string): AsyncGenerator<string> {
  let held: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = held.length === 0 ? chunk : Buffer.concat([held, chunk]);
    held = bytes.subarray(wholeLength(bytes));
    yield* checkedUtf8(bytes.subarray(0, bytes.length - held.length), file);
  }
  yield* checkedUtf8(held, file);
}

/** Makes the old Macintosh line end, a carriage return alone, a line feed. Offsets do not change. */
export const withLineFeeds = (text: string): string =>
  text.includes('\r') ? text.replace(/\r(?!\r?\n)/g, '\n') : text;

/** Drops carriage returns and byte-order marks from decoded text. */
export const normalised = (text: string): string => text.replaceAll('\r', '').replaceAll('\ufeff', '');

const BINARY_MAGIC = /^(%PDF-|\{\\rtf|BZh\d1AY|PK\p{Cc}{2}|PAR1\p{Cc}|\p{Cc}ELF)/u;
const CONTROL = /[^\P{Cc}\t\n\v\f\r\x80-\x9f]/gu;

/** A few control characters are common in text: a crawl's stray bytes, a terminal's colours, DOS's end-of-file mark. */
function requireNotBinary(head: string, file: string): void {
  const controls = head.replaceAll('\x1b[', '').match(CONTROL)?.length ?? 0;
  if (!BINARY_MAGIC.test(head) && controls <= 2 + head.length / 20) return;
  throw new VpclexError('binary-file', 'is not a text file.', {
    file,
    hint: 'Save it as text, or pack text with gzip, xz, zstd, zip or tar. If it is text, name its --encoding.',
  });
}

/** ASCII reads the same in UTF-8 and Windows-1252, so the encoding is found at the first other byte, however late. */
async function* decodeUnnamed(bytes: Bytes, file: string): AsyncGenerator<string> {
  for await (const chunk of bytes) {
    // The word that holds that byte may show a wrong encoding, so it is kept whole.
    const end = isAscii(chunk) ? chunk.length : Math.max(0, chunk.findIndex((byte) => byte > 0x7f) - 4);
    yield chunk.toString('latin1', 0, end);
    if (end === chunk.length) continue;
    bytes.putBack(chunk.subarray(end));
    const encoding = await encodingOf(await bytes.peek(SAMPLE_LENGTH));
    yield* encoding === 'UTF-8' ? decodeUtf8(bytes, file) : decodeWindows(bytes, file);
    return;
  }
}

/** `decode` counts no lines. It yields all the text before a byte that it cannot read, so its caller can add the line. */
export function withLine(error: unknown, line: number): unknown {
  if (!(error instanceof VpclexError) || error.code !== UNREADABLE) return error;
  return new VpclexError(error.code, error.problem, { file: error.file, line, hint: error.hint });
}

/** A file's text, in pieces. It has no leading byte-order mark, and every line ends in `\n` or `\r\n`. */
export async function* decode(bytes: Bytes, file: string, encoding?: string): AsyncGenerator<string> {
  const head = await bytes.peek(SAMPLE_LENGTH);
  const known = encoding ?? /^UTF-(16|32).*/.exec(await encodingOf(head))?.[0];
  requireNotBinary(known === undefined ? head.toString('latin1') : (await loadIconv()).decode(head, known), file);
  let held = '';
  let atStart = true;
  for await (const piece of known === undefined ? decodeUnnamed(bytes, file) : decodeAs(bytes, known)) {
    const text = held + (atStart && piece.startsWith('\ufeff') ? piece.slice(1) : piece);
    atStart &&= piece === '';
    // Carriage returns wait for the line feed that may follow.
    held = /\r*$/.exec(text.slice(-2))![0];
    yield withLineFeeds(text.slice(0, text.length - held.length));
  }
  yield withLineFeeds(held);
}
