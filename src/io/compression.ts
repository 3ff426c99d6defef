import { Readable, pipeline } from 'node:stream';
import { VpclexError } from '../core/errors.js';

export interface Compression {
  readonly name: string;
  /** Matches the first bytes, written in hexadecimal. */
  readonly magic: RegExp;
  expand(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer>;
}

const asBuffer = ({ buffer, byteOffset, length }: Uint8Array): Buffer => Buffer.from(buffer, byteOffset, length);

/** Feeds `chunks` to a stream. A failure on either side surfaces where that stream is read. */
export function feed<Sink>(chunks: AsyncIterable<Buffer>, sink: Sink): Sink {
  pipeline(Readable.from(chunks, { objectMode: false }), sink as NodeJS.WritableStream, () => undefined);
  return sink;
}

async function* gunzip(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const { createGunzip } = await import('node:zlib');
  yield* feed(chunks, createGunzip({ chunkSize: 1 << 18 }));
}

async function* unxz(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const { XzReadableStream } = (await import('xz-decompress')).default;
  const compressed = Readable.toWeb(Readable.from(chunks, { objectMode: false })) as ReadableStream<Uint8Array>;
  for await (const chunk of new XzReadableStream(compressed)) yield asBuffer(chunk);
}

/** The decoder expands all that it is given at once, and four bytes can stand for 128 kB. */
const ZSTD_STEP = 4096;

async function* unzstd(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const { Decompress } = await import('fzstd');
  const expanded: Buffer[] = [];
  const decoder = new Decompress((chunk) => expanded.push(asBuffer(chunk)));
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += ZSTD_STEP) {
      decoder.push(chunk.subarray(at, at + ZSTD_STEP));
      yield* expanded.splice(0);
    }
  }
  decoder.push(new Uint8Array(), true);
  yield* expanded;
}

const COMPRESSIONS: readonly Compression[] = [
  { name: 'gzip', magic: /^1f8b/, expand: gunzip },
  { name: 'xz', magic: /^fd377a585a00/, expand: unxz },
  { name: 'zstd', magic: /^(28b52ffd|5.2a4d18)/, expand: unzstd },
];

export function compressionOf(head: Buffer): Compression | undefined {
  const hex = head.toString('hex', 0, 6);
  return COMPRESSIONS.find(({ magic }) => magic.test(hex));
}

/** Passes `items` on, and words any failure of the library that unpacks them as damage to `file`. */
export async function* blamingDamage<Item>(
  items: AsyncIterable<Item>,
  kind: string,
  file: string,
): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch (cause) {
    if (cause instanceof VpclexError) throw cause;
    throw new VpclexError('damaged-archive', `is a truncated or damaged ${kind} file (${(cause as Error).message}).`, {
      file,
      hint: 'Copy or download it again.',
      cause,
    });
  }
}
