import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { VpclexError } from '../core/errors.js';
import { sha256 } from '../io/hash.js';
import { fileError } from '../io/write.js';
import { fromFormat1, type TensorRow } from './format-1.js';

/*
 * A model file is a line `vpclex-model <format version> <SHA-256 of the rest>`, a line of JSON that describes the parts
 * and lists the tensors, and then the tensors' bytes, little-endian.
 */
const MAGIC = 'vpclex-model';
const FORMAT_VERSION = 2;
const HEAD_BYTES = 200;
const REMAKE = 'Give a file that `vpclex train` wrote.';

/** What a model says of one of its parts, such as the tagger. Each kind of part adds the sizes of its layers. */
export interface Part {
  /** The name of the feature set that it was trained on. Any change to the features needs a new name. */
  readonly features: string;
}

interface Contents {
  readonly parts: Record<string, Part>;
  readonly tensors: readonly TensorRow[];
}

export interface Tensor {
  readonly data: Uint8Array;
  /** What one step of a fixed-point value is worth. */
  readonly scale: number;
}

export const bytesOf = (view: ArrayBufferView): Uint8Array =>
  new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

const headOf = (bytes: Buffer): string[] => bytes.toString('latin1', 0, HEAD_BYTES).split('\n')[0].split(' ');

/** The checksum that a model file states, which costs no more than its first line, or else the SHA-256 of any file. */
export function checksumOf(file: string): string {
  const head = Buffer.alloc(HEAD_BYTES);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, head);
  } finally {
    closeSync(descriptor);
  }
  const [magic, , checksum] = headOf(head);
  return magic === MAGIC && checksum !== undefined ? checksum : sha256(readFileSync(file));
}

function readShared(file: string): SharedArrayBuffer {
  try {
    const bytes = readFileSync(file);
    const shared = new SharedArrayBuffer(bytes.length);
    bytes.copy(new Uint8Array(shared));
    return shared;
  } catch (error) {
    throw fileError(error, file);
  }
}

/** Named tensors and texts, with a description of the parts that they make up. */
export class Model {
  constructor(
    private readonly parts = new Map<string, Part>(),
    private readonly tensors = new Map<string, Tensor>(),
    readonly file?: string,
    /** The whole file, in memory that threads can share. */
    readonly bytes?: SharedArrayBuffer,
  ) {}

  /** `checked` is another thread's `bytes` of this file. */
  static read(file: string, checked?: SharedArrayBuffer): Model {
    const bytes = Buffer.from(checked ?? readShared(file));
    const body = bytes.indexOf('\n') + 1;
    const [magic, version, checksum] = headOf(bytes);
    if (magic !== MAGIC) throw new VpclexError('bad-model', 'This is not a vpclex model.', { file, hint: REMAKE });
    if (Number(version) > FORMAT_VERSION) {
      throw new VpclexError('bad-model', 'This model is in a later format.', { file, hint: 'Upgrade vpclex.' });
    }
    if (checked === undefined && sha256(bytes.subarray(body)) !== checksum) {
      throw new VpclexError('bad-model', 'This model is damaged.', { file, hint: 'Copy or train it again.' });
    }
    let at = bytes.indexOf('\n', body) + 1;
    const stated: unknown = JSON.parse(bytes.toString('utf8', body, at));
    const contents = Array.isArray(stated) ? fromFormat1(stated as TensorRow[]) : (stated as Contents);
    const tensors = new Map<string, Tensor>();
    for (const [name, size, scale] of contents.tensors) {
      tensors.set(name, { data: bytes.subarray(at, (at += size)), scale });
    }
    return new Model(new Map(Object.entries(contents.parts)), tensors, file, bytes.buffer);
  }

  get megabytes(): number {
    return [...this.tensors.values()].reduce((sum, { data }) => sum + data.length, 0) / 2 ** 20;
  }

  hasPart(name: string): boolean {
    return this.parts.has(name);
  }

  /** The description of a part, whose feature set must be one of those that the caller can compute. */
  part<Described extends Part>(name: string, featureSets: readonly Described['features'][]): Described {
    const part = this.parts.get(name);
    if (part === undefined) {
      throw new VpclexError('bad-model', `This model has no ${name}.`, { file: this.file, hint: REMAKE });
    }
    if (!featureSets.includes(part.features)) throw this.unknown(name, `the feature set "${part.features}"`);
    return part as Described;
  }

  /** The error for a part that has something which this version of vpclex lacks. */
  unknown(part: string, what: string): VpclexError {
    return new VpclexError('bad-model', `This model's ${part} has ${what}, which this vpclex does not know.`, {
      file: this.file,
      hint: 'Upgrade vpclex, or train the model again.',
    });
  }

  describe(name: string, part: Part): void {
    this.parts.set(name, part);
  }

  /** Drops one part, with its tensors. */
  delete(part: string): void {
    this.parts.delete(part);
    for (const name of this.tensors.keys()) if (name.startsWith(`${part}.`)) this.tensors.delete(name);
  }

  hasTensor(name: string): boolean {
    return this.tensors.has(name);
  }

  tensor(name: string, bytes?: number): Tensor {
    const tensor = this.tensors.get(name);
    if (tensor && (bytes === undefined || tensor.data.length === bytes)) return tensor;
    const problem = tensor
      ? `This model's "${name}" has ${tensor.data.length} bytes, where its description calls for ${bytes}.`
      : `This model has no "${name}".`;
    throw new VpclexError('bad-model', problem, { file: this.file, hint: REMAKE });
  }

  /** A copy of a tensor's bytes, aligned for any typed array. */
  buffer(name: string): ArrayBuffer {
    return new Uint8Array(this.tensor(name).data).buffer;
  }

  text(name: string): string {
    return Buffer.from(this.buffer(name)).toString();
  }

  set(name: string, data: ArrayBufferView | string, scale = 1): void {
    this.tensors.set(name, { data: typeof data === 'string' ? Buffer.from(data) : bytesOf(data), scale });
  }

  /** A copy, with the parts and tensors of `other` too. */
  with(other = new Model()): Model {
    return new Model(new Map([...this.parts, ...other.parts]), new Map([...this.tensors, ...other.tensors]));
  }

  serialise(): Uint8Array {
    const tensors = [...this.tensors].map(([name, { data, scale }]): TensorRow => [name, data.length, scale]);
    const contents: Contents = { parts: Object.fromEntries(this.parts), tensors };
    const data = [...this.tensors.values()].map((tensor) => tensor.data);
    const body = Buffer.concat([Buffer.from(`${JSON.stringify(contents)}\n`), ...data]);
    return Buffer.concat([Buffer.from(`${MAGIC} ${FORMAT_VERSION} ${sha256(body)}\n`), body]);
  }
}
