import { randomUUID } from 'node:crypto';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Batch } from '../corpus/index.js';

/** Keeps batches on disk, for a second pass over a pipe. Its file has no name, so no ending can leave it behind. */
export class Spool {
  private readonly lengths: number[] = [];

  private constructor(private readonly file: FileHandle) {}

  static async open(): Promise<Spool> {
    const path = join(tmpdir(), `vpclex-${randomUUID()}`);
    const file = await open(path, 'wx+', 0o600);
    await rm(path);
    return new Spool(file);
  }

  async *record(batches: AsyncIterable<Batch>): AsyncGenerator<Batch> {
    for await (const batch of batches) {
      const bytes = serialize(batch);
      await this.file.appendFile(bytes);
      this.lengths.push(bytes.length);
      yield batch;
    }
  }

  async *replay(): AsyncGenerator<Batch> {
    let position = 0;
    for (const length of this.lengths) {
      const { buffer } = await this.file.read(Buffer.alloc(length), 0, length, position);
      position += length;
      yield deserialize(buffer) as Batch;
    }
  }

  close(): Promise<void> {
    return this.file.close();
  }
}
