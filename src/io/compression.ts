import { VpclexError } from '../core/errors.js';
import { feed } from './bytes.js';

export interface Compression {
  readonly name: string;
  /** Matches the first bytes, written in hexadecimal. */
  readonly magic: RegExp;
  expand(chunks: AsyncIterable<Buffer>, file: string): AsyncIterable<Buffer>;
}

async function* gunzip(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const { createGunzip } = await import('node:zlib');
  yield* feed(chunks, createGunzip({ chunkSize: 1 << 18 }));
}

/** The xz decoder expands all that it is given at once, and a byte can stand for thousands. */
const XZ_STEP = 1 << 14;

/** How the decoder reports liblzma's LZMA_MEMLIMIT_ERROR. Its limit of 256 MiB cannot be raised. */
const XZ_MEMORY_LIMIT = /lzma_ret 6$/;

async function* unxz(chunks: AsyncIterable<Buffer>, file: string): AsyncGenerator<Buffer> {
  const decoder = await (await import('compress-utils/xz/decompress')).createDecompressStream();
  const asBuffer = ({ buffer, byteOffset, length }: Uint8Array): Buffer => Buffer.from(buffer, byteOffset, length);
  try {
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length; at += XZ_STEP)
        yield asBuffer(decoder.write(chunk.subarray(at, at + XZ_STEP)));
    }
    yield asBuffer(decoder.finish());
  } catch (cause) {
    if (!XZ_MEMORY_LIMIT.test(String(cause))) throw cause;
    const hint = 'Unpack it, or pipe it in: xz -dc FILE | vpclex extract -';
    throw new VpclexError('unsupported-archive', 'has an xz dictionary of 256 MiB or more.', { file, hint, cause });
  } finally {
    decoder.destroy();
  }
}

async function* unzstd(chunks: AsyncIterable<Buffer>, file: string): AsyncGenerator<Buffer> {
  yield* (await import('./zstd.js')).unzstd(chunks, file);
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
