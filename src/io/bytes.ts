import { createHash } from 'node:crypto';
import { createReadStream, readFileSync } from 'node:fs';
import { Readable, pipeline } from 'node:stream';
import { fileError } from './write.js';

/** A stream of bytes that can be left and taken up again: leaving a loop over it does not close it. */
export class Bytes implements AsyncIterable<Buffer> {
  /** How many have come in so far. */
  length = 0;
  private readonly chunks: AsyncIterator<Buffer>;
  private peeked?: Buffer;
  /** Asking a chain of finished generators again is a good part of what a small file costs. */
  private ended = false;

  constructor(chunks: AsyncIterable<Buffer>) {
    this.chunks = chunks[Symbol.asyncIterator]();
  }

  /** The next `length` bytes, or as many as there are, without consuming them. */
  async peek(length: number): Promise<Buffer> {
    const chunks = this.peeked === undefined ? [] : [this.peeked];
    for (let total = this.peeked?.length ?? 0; total < length;) {
      const next = await this.next();
      if (next.done) break;
      chunks.push(next.value);
      total += next.value.length;
    }
    this.peeked = chunks.length > 1 ? Buffer.concat(chunks) : chunks[0];
    return this.peeked?.subarray(0, length) ?? Buffer.alloc(0);
  }

  /** Consumes the next `length` bytes, or as many as there are. */
  async take(length: number): Promise<Buffer> {
    const taken = await this.peek(length);
    this.peeked = this.peeked?.subarray(length);
    return taken;
  }

  async skipRest(): Promise<void> {
    this.peeked = undefined;
    while (!(await this.next()).done);
  }

  async close(): Promise<void> {
    await this.chunks.return?.();
  }

  private async next(): Promise<IteratorResult<Buffer>> {
    if (this.ended) return { done: true, value: undefined };
    const next = await this.chunks.next();
    if (next.done) this.ended = true;
    else this.length += next.value.length;
    return next;
  }

  [Symbol.asyncIterator](): AsyncIterator<Buffer> {
    return {
      next: async () => {
        const value = this.peeked;
        this.peeked = undefined;
        return value === undefined ? this.next() : { value };
      },
    };
  }
}

/** Feeds `chunks` to a stream. A failure on either side surfaces where that stream is read. */
export function feed<Sink>(chunks: AsyncIterable<Buffer>, sink: Sink): Sink {
  pipeline(Readable.from(chunks, { objectMode: false }), sink as NodeJS.WritableStream, () => undefined);
  return sink;
}

export const STANDARD_INPUT = '-';

const CHUNK_SIZE = 1 << 18;

/** The content of a file or of standard input. `size` is for a regular file. */
export async function* chunksOf(path: string, size?: number): AsyncGenerator<Buffer> {
  try {
    if (path === STANDARD_INPUT) yield* process.stdin;
    // A stream costs more to set up than a small file does to read.
    else if (size !== undefined && size <= CHUNK_SIZE) yield readFileSync(path);
    else yield* createReadStream(path, { highWaterMark: CHUNK_SIZE });
  } catch (error) {
    throw fileError(error, path);
  }
}

/** Counts and hashes the bytes that pass through it. */
export class Meter {
  bytes = 0;
  private readonly hash = createHash('sha256');

  async *measure(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      this.bytes += chunk.length;
      this.hash.update(chunk);
      yield chunk;
    }
  }

  sha256(): string {
    return this.hash.digest('hex');
  }
}
