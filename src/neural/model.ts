import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { VpclexError } from '../core/errors.js';
import { packagePath } from '../core/package.js';
import { fileError } from '../io/write.js';

/*
 * A model file is a line `vpclex-model <format version> <SHA-256 of the rest>`, a line of JSON that lists the tensors
 * as [name, bytes, scale], and then their bytes, little-endian.
 */
const MAGIC = 'vpclex-model';
const FORMAT_VERSION = 1;
const REMAKE = 'Give a file that `vpclex train` wrote.';

export interface Tensor {
  readonly data: Uint8Array;
  /** What one step of a fixed-point value is worth. */
  readonly scale: number;
}

export const bytesOf = (view: ArrayBufferView): Uint8Array =>
  new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

const sha256 = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

const shipped = new Map<string, Model>();

/** Named tensors and texts. */
export class Model {
  constructor(
    private readonly tensors = new Map<string, Tensor>(),
    readonly file?: string,
    readonly checksum = '',
  ) {}

  /** A model that comes with vpclex, read once. */
  static shipped(relative: string): Model {
    if (!shipped.has(relative)) shipped.set(relative, Model.read(packagePath(relative)));
    return shipped.get(relative)!;
  }

  /** For training, which replaces the files. */
  static forgetShipped(): void {
    shipped.clear();
  }

  static read(file: string): Model {
    let bytes: Buffer;
    try {
      bytes = readFileSync(file);
    } catch (error) {
      throw fileError(error, file);
    }
    const body = bytes.indexOf('\n') + 1;
    const [magic, version, checksum] = bytes.toString('latin1', 0, Math.min(body - 1, 200)).split(' ');
    if (magic !== MAGIC) throw new VpclexError('bad-model', 'This is not a vpclex model.', { file, hint: REMAKE });
    if (Number(version) !== FORMAT_VERSION) {
      throw new VpclexError('bad-model', 'This model is in a later format.', { file, hint: 'Upgrade vpclex.' });
    }
    if (sha256(bytes.subarray(body)) !== checksum) {
      throw new VpclexError('bad-model', 'This model is damaged.', { file, hint: 'Copy or train it again.' });
    }
    let at = bytes.indexOf('\n', body) + 1;
    const tensors = new Map<string, Tensor>();
    for (const [name, size, scale] of JSON.parse(bytes.toString('utf8', body, at)) as [string, number, number][]) {
      tensors.set(name, { data: bytes.subarray(at, (at += size)), scale });
    }
    return new Model(tensors, file, checksum);
  }

  has(name: string): boolean {
    return this.tensors.has(name);
  }

  /** Drops the tensors of one part. */
  delete(part: string): void {
    for (const name of this.tensors.keys()) if (name.startsWith(`${part}.`)) this.tensors.delete(name);
  }

  tensor(name: string, bytes?: number): Tensor {
    const tensor = this.tensors.get(name);
    if (tensor && (bytes === undefined || tensor.data.length === bytes)) return tensor;
    throw new VpclexError('bad-model', `This model has no fitting "${name}".`, { file: this.file, hint: REMAKE });
  }

  /** A copy of a tensor's bytes, aligned for any typed array. */
  buffer(name: string): ArrayBuffer {
    return new Uint8Array(this.tensor(name).data).buffer;
  }

  text(name: string): string {
    return new TextDecoder().decode(this.tensor(name).data);
  }

  set(name: string, data: ArrayBufferView | string, scale = 1): void {
    this.tensors.set(name, { data: typeof data === 'string' ? Buffer.from(data) : bytesOf(data), scale });
  }

  /** A copy, with the tensors of `other` too. */
  with(other = new Model()): Model {
    return new Model(new Map([...this.tensors, ...other.tensors]));
  }

  serialise(): Uint8Array {
    const index = [...this.tensors].map(([name, { data, scale }]) => [name, data.length, scale]);
    const data = [...this.tensors.values()].map((tensor) => tensor.data);
    const body = Buffer.concat([Buffer.from(`${JSON.stringify(index)}\n`), ...data]);
    return Buffer.concat([Buffer.from(`${MAGIC} ${FORMAT_VERSION} ${sha256(body)}\n`), body]);
  }
}
