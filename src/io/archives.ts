import { crc32 } from 'node:zlib';
import { VpclexError } from '../core/errors.js';
import { feed } from './bytes.js';

export interface ArchiveEntry {
  readonly name: string;
  readonly chunks: AsyncIterable<Buffer>;
  /** How far into the archive the entry lies, where reading it does not pass through the archive's stream. */
  readonly position?: number;
}

const TAR_BLOCK = 512;

/** Where a tar file is cut between two members, only the missing block of zeros at its end shows it. */
async function* requiringEndBlock(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let tail = Buffer.alloc(0);
  for await (const chunk of chunks) {
    tail = Buffer.concat([tail, chunk.subarray(-TAR_BLOCK)]).subarray(-TAR_BLOCK);
    yield chunk;
  }
  if (tail.some((byte) => byte !== 0)) throw new Error('its end is missing');
}

export async function* tarEntries(chunks: AsyncIterable<Buffer>): AsyncGenerator<ArchiveEntry> {
  const { extract } = await import('tar-stream');
  for await (const entry of feed(requiringEndBlock(chunks), extract())) {
    if (entry.header.type === 'file') yield { name: entry.header.name, chunks: entry as AsyncIterable<Buffer> };
    else entry.resume();
  }
}

/** A zip file is read from its end, so one that is piped in or lies in another archive must fit in memory. */
const MAX_BUFFERED_ZIP_MEGABYTES = 256;

async function buffered(chunks: AsyncIterable<Buffer>, file: string): Promise<Buffer> {
  const all: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    all.push(chunk);
    size += chunk.length;
    if (size > MAX_BUFFERED_ZIP_MEGABYTES * 1e6) {
      throw new VpclexError('too-large', `is a piped or nested zip file of over ${MAX_BUFFERED_ZIP_MEGABYTES} MB.`, {
        file,
        hint: 'Save it as a file of its own, and name that.',
      });
    }
  }
  return Buffer.concat(all);
}

/** The library leaves checksums to its caller. */
async function* checked(open: () => Promise<AsyncIterable<Buffer>>, expected: number): AsyncGenerator<Buffer> {
  let checksum = 0;
  for await (const chunk of await open()) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== expected) throw new Error('wrong checksum');
}

/** `path` is for a zip file that lies on disk as it is. */
export async function* zipEntries(
  chunks: AsyncIterable<Buffer>,
  file: string,
  path?: string,
): AsyncGenerator<ArchiveEntry> {
  const { openPromise, fromBufferPromise, getFileNameLowLevel } = await import('yauzl');
  // In decoding names the library refuses `/a` and `../a`, which do no harm here, since nothing is written.
  const options = { decodeStrings: false };
  const zip = await (path === undefined
    ? fromBufferPromise(await buffered(chunks, file), options)
    : openPromise(path, options));
  for await (const entry of zip.eachEntry()) {
    const name = getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
    if (name.endsWith('/')) continue;
    if (!entry.canDecodeFileData()) {
      throw new VpclexError('unsupported-archive', 'is encrypted, or compressed by a method other than deflate.', {
        file: `${file}/${name}`,
        hint: 'Unpack the archive, and name the folder.',
      });
    }
    yield {
      name,
      chunks: checked(() => zip.openReadStreamPromise(entry), entry.crc32),
      position: entry.relativeOffsetOfLocalHeader,
    };
  }
}
