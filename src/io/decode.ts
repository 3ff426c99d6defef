import { isUtf8 } from 'node:buffer';
import { StringDecoder } from 'node:string_decoder';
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

/** The first bytes that are not plain ASCII: a high one, however late, or the zeros with which UTF-16 begins. */
const TELLING = { atStart: /^[^]{0,28}\0[^]?\0|[\x80-\xff]/, later: /[\x80-\xff]/ };
/** Enough to tell Unicode by. */
const SAMPLE_LENGTH = 32;
/** Below this, the detector sees UTF-16 in any text with a stray zero. */
const MIN_CONFIDENCE = 50;
const WINDOWS = 'windows-1252';

/** The detector costs more than reading a small file does, and most files' samples are the same few quotes and accents. */
const verdicts = new Map<string, string>();
const MAX_VERDICTS = 1000;

/** Only a verdict of Unicode is taken: among other encodings the detector guesses wildly at English. */
async function encodingOf(ahead: Buffer, atStart: boolean): Promise<string> {
  const sample = ahead.toString('latin1', 0, SAMPLE_LENGTH).replace(/^([\x80-\xff]+)[^\0]*$/, '$1');
  const unicode = atStart ? 'UTF' : 'UTF-8';
  const key = `${unicode} ${sample}`;
  if (!verdicts.has(key)) {
    const matches = (await import('chardet')).analyse(Buffer.from(sample, 'latin1'));
    const match = matches.find(({ name, confidence }) => name.startsWith(unicode) && confidence >= MIN_CONFIDENCE);
    if (verdicts.size === MAX_VERDICTS) verdicts.clear();
    verdicts.set(key, match?.name ?? WINDOWS);
  }
  return verdicts.get(key)!;
}

interface Decoder {
  write(bytes: Buffer): string;
  end(): string | undefined;
}

const decoderOf = async (encoding: string): Promise<Decoder> =>
  encoding === 'UTF-8' ? new StringDecoder() : (await loadIconv()).getDecoder(encoding);

/**
 * Nearly any bytes are valid Windows-1252, and no detector knows the Macintosh's encoding. So besides the bytes that it
 * lacks, this matches how it shows Unicode (*â€™*, *Ã©*) and other encodings' quotes (*didnÕt*, *ÒGo*).
 */
const NOT_WINDOWS = /[\x80-\x9f\ufffd]|â€|Ã[\xa1-\xbf]|ÿþ|(?:Õ|¡¯)[stm]\b|(?:Ò|¡°)[A-Z][a-z]/;

/** Where `text`, as decoded from `bytes`, shows that they are not in the encoding that was detected; or -1. */
function faultIn(text: string, bytes: Buffer, encoding: string | undefined): number {
  if (encoding === WINDOWS) return text.search(NOT_WINDOWS);
  if (encoding !== 'UTF-8' || isUtf8(bytes)) return -1;
  const again = Buffer.from(text);
  const valid = bytes.findIndex((byte, at) => byte !== again[at]);
  return bytes.toString('utf8', 0, valid).length;
}

/** `chunk`, and the rest of a UTF-8 character that it ends in. */
async function completed(chunk: Buffer, bytes: Bytes): Promise<Buffer> {
  const rest = (await bytes.peek(3)).toString('latin1').search(/[^\x80-\xbf]|$/);
  return rest === 0 ? chunk : Buffer.concat([chunk, await bytes.take(rest)]);
}

const UNREADABLE = 'unknown-encoding';

function unreadable(file: string): VpclexError {
  return new VpclexError(UNREADABLE, 'is not wholly in one of UTF-8, UTF-16 and Windows-1252.', {
    file,
    hint: 'Name its encoding, as in --encoding macintosh. To read past stray bytes in UTF-8, give --encoding utf-8.',
  });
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
  const controls = head.replaceAll('\x1b[', '').match(CONTROL)?.length ?? 0;
  if (!BINARY_MAGIC.test(head) && controls <= 2 + head.length / 20) return;
  throw new VpclexError('binary-file', 'is not a text file.', {
    file,
    hint: 'Save it as text, or pack text with gzip, xz, zstd, zip or tar. If it is text, name its --encoding.',
  });
}

/** ASCII reads the same in UTF-8 and Windows-1252, so the encoding is detected, once, where it ends. */
async function* piecesOf(bytes: Bytes, file: string, named?: string): AsyncGenerator<string> {
  let decoder = named === undefined ? undefined : ((await loadIconv()).getDecoder(named) as Decoder);
  let detected: string | undefined;
  let atStart = true;
  // This puts the whole head in the first chunk.
  await bytes.peek(HEAD_LENGTH);
  for await (const part of bytes) {
    const chunk = await completed(part, bytes);
    const ascii = decoder === undefined ? chunk.toString('latin1') : '';
    const at = ascii.search(atStart ? TELLING.atStart : TELLING.later);
    if (at >= 0) {
      const sample = Buffer.concat([chunk.subarray(at, at + SAMPLE_LENGTH), await bytes.peek(SAMPLE_LENGTH)]);
      detected = await encodingOf(sample, atStart && at === 0);
      decoder = await decoderOf(detected);
    }
    const text = decoder?.write(chunk) ?? ascii;
    if (atStart) requireNotBinary(text.slice(0, HEAD_LENGTH), file);
    atStart = false;
    const fault = faultIn(text, chunk, detected);
    yield fault < 0 ? text : text.slice(0, fault);
    if (fault >= 0) throw unreadable(file);
  }
  yield decoder?.end() ?? '';
}

/** `decode` counts no lines. It yields all the text before a byte that it cannot read, so its caller can add the line. */
export function withLine(error: unknown, line: number): unknown {
  if (!(error instanceof VpclexError) || error.code !== UNREADABLE) return error;
  return new VpclexError(error.code, error.problem, { file: error.file, line, hint: error.hint });
}

/** A file's text, in pieces. It has no leading byte-order mark, and every line ends in `\n` or `\r\n`. */
export async function* decode(bytes: Bytes, file: string, encoding?: string): AsyncGenerator<string> {
  let held = '';
  let atStart = true;
  for await (const piece of piecesOf(bytes, file, encoding)) {
    const text = held + (atStart && piece.startsWith('\ufeff') ? piece.slice(1) : piece);
    atStart &&= piece === '';
    // Carriage returns wait for the line feed that may follow.
    held = /\r*$/.exec(text.slice(-2))![0];
    yield withLineFeeds(text.slice(0, text.length - held.length));
  }
  yield withLineFeeds(held);
}
