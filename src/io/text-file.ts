import { Readable } from 'node:stream';
import { VpclexError } from '../core/errors.js';
import { countLineBreaks } from '../core/position.js';
import { grouped } from '../core/terminal.js';
import { Bytes, chunksOf } from './bytes.js';
import { blamingDamage, compressionOf } from './compression.js';
import { checkEncoding, decode, normalised, withLine } from './decode.js';

/** Half of the longest string that Node can hold. */
export const MAX_MILLION_CHARACTERS = 250;

export function tooLong(file: string, millions: number): VpclexError {
  const problem = `has over ${grouped(millions)} million characters, too many to read at once.`;
  return new VpclexError('too-large', problem, { file, hint: 'Check that it is the right file.' });
}

/** The text of `readTextFile`, a piece at a time. */
export async function* textPieces(
  file: string,
  chunks: AsyncIterable<Buffer> = chunksOf(file),
  encoding?: string,
): AsyncGenerator<string> {
  await checkEncoding(encoding);
  const stored = new Bytes(chunks);
  const compression = compressionOf(await stored.peek(8));
  const bytes = compression
    ? new Bytes(blamingDamage(compression.expand(stored, file), compression.name, file))
    : stored;
  let line = 1;
  try {
    for await (const piece of decode(bytes, file, encoding)) {
      line += countLineBreaks(piece);
      yield normalised(piece);
    }
  } catch (error) {
    throw withLine(error, line);
  } finally {
    await bytes.close();
    await stored.close();
  }
}

async function wholeText(chunks: AsyncIterable<Buffer>, file: string, encoding?: string): Promise<string> {
  let text = '';
  for await (const piece of textPieces(file, chunks, encoding)) {
    text += piece;
    if (text.length > MAX_MILLION_CHARACTERS * 1e6) throw tooLong(file, MAX_MILLION_CHARACTERS);
  }
  return text;
}

/** A whole file, or `-`, expanded and decoded as a corpus is. Lines end in `\n`, and there are no byte-order marks. */
export function readTextFile(path: string, encoding?: string): Promise<string> {
  return wholeText(chunksOf(path), path, encoding);
}

/** Like `readTextFile`, for bytes that are already in memory. */
export function decodeText(bytes: Uint8Array, file: string): Promise<string> {
  return wholeText(Readable.from([Buffer.from(bytes)]), file);
}
