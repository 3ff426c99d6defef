/** Zstandard, by the reference library, which verifies checksums. */
import { VpclexError } from '../core/errors.js';
import { Bytes, feed } from './bytes.js';

const FRAME_MAGIC = 0xfd2fb528;
const SKIPPABLE_MAGIC = 0x184d2a50;
const SINGLE_SEGMENT = 0x20;
const HAS_CHECKSUM = 0x04;
const REPEATED_BYTE = 1;
/** A block is never longer, packed or unpacked. */
const BLOCK_LENGTH = 1 << 17;

/** How far back the data may refer. 1.875 GiB is the widest window that fits in the WebAssembly build's memory. */
const WIDEST_WINDOW = { bytes: 1.875 * 2 ** 30, descriptor: 0xa7 };

interface ZstdFrame {
  readonly header: Buffer;
  /** Whether its window is wider than `WIDEST_WINDOW`, as `--long=31` makes it. */
  readonly wide: boolean;
  readonly blocks: AsyncIterable<Buffer>;
}

async function exactly(bytes: Bytes, length: number): Promise<Buffer> {
  const taken = await bytes.take(length);
  if (taken.length < length) throw new Error('its end is missing');
  return taken;
}

async function* blocksOf(bytes: Bytes, flags: number): AsyncGenerator<Buffer> {
  for (let last = false; !last;) {
    const header = await exactly(bytes, 3);
    const fields = header.readUIntLE(0, 3);
    last = (fields & 1) === 1;
    const length = ((fields >> 1) & 3) === REPEATED_BYTE ? 1 : fields >> 3;
    if (length > BLOCK_LENGTH) throw new Error('a block is too long');
    yield header;
    yield exactly(bytes, length + (last && flags & HAS_CHECKSUM ? 4 : 0));
  }
}

/** The frames of a file (RFC 8878). Each needs a decoder that suits its window, and must be read before the next. */
async function* framesOf(bytes: Bytes, file: string): AsyncGenerator<ZstdFrame> {
  while ((await bytes.peek(1)).length > 0) {
    const start = await exactly(bytes, 5);
    if (start.readUInt32LE() >>> 4 === SKIPPABLE_MAGIC >>> 4) {
      let left = start[4] + 256 * (await exactly(bytes, 3)).readUIntLE(0, 3);
      while (left > 0) left -= (await exactly(bytes, Math.min(left, BLOCK_LENGTH))).length;
      continue;
    }
    if (start.readUInt32LE() !== FRAME_MAGIC) throw new Error('something else follows its data');
    const flags = start[4];
    const single = (flags & SINGLE_SEGMENT) !== 0;
    const window = await exactly(bytes, single ? 0 : 1);
    const dictionary = await exactly(bytes, [0, 1, 2, 4][flags & 3]);
    const size = await exactly(bytes, [single ? 1 : 0, 2, 4, 8][flags >> 6]);
    if (dictionary.some((byte) => byte !== 0)) {
      const hint = 'Unpack it with zstd -d -D DICTIONARY.';
      throw new VpclexError('unsupported-archive', 'was compressed with a separate dictionary.', { file, hint });
    }
    // A frame of a single segment has its whole size for a window.
    const wide = single
      ? size.reduceRight((sum, byte) => 256 * sum + byte, 0) > WIDEST_WINDOW.bytes
      : window[0] > WIDEST_WINDOW.descriptor;
    yield { header: Buffer.concat([start, window, dictionary, size]), wide, blocks: blocksOf(bytes, flags) };
  }
}

async function* chunksOf(header: Buffer, blocks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  yield header;
  yield* blocks;
}

/** The header with the widest window that fits. If the data does refer further back, decoding fails. */
function narrowed(header: Buffer): Buffer {
  const rest = header.subarray(header[4] & SINGLE_SEGMENT ? 5 : 6);
  return Buffer.from([...header.subarray(0, 4), header[4] & ~SINGLE_SEGMENT, WIDEST_WINDOW.descriptor, ...rest]);
}

interface Library {
  readonly memory: { readonly buffer: ArrayBuffer };
  malloc(length: number): number;
  ZSTD_createDCtx(): number;
  ZSTD_decompressStream(context: number, output: number, input: number): number;
}

declare const WebAssembly: { Instance: new (module: unknown, imports: unknown) => { exports: Library } };

let compiled: Promise<unknown> | undefined;

/** The package's own wrapper ignores the library's errors, so only its compiled module is used. */
async function compile(): Promise<unknown> {
  const { ZSTDDecoder } = await import('zstddec/stream');
  const wrapper = new ZSTDDecoder();
  const start = wrapper._init.bind(wrapper);
  let module: unknown;
  wrapper._init = (result: { module: unknown }) => {
    ({ module } = result);
    start(result);
  };
  await wrapper.init();
  return module;
}

/** The widest window that the library accepts unless told otherwise. */
const DEFAULT_WINDOW_LIMIT = 2 ** 27 + 1;
/** The decoding context is no longer than this many 32-bit words. */
const CONTEXT_WORDS = 1 << 15;
const WRONG_CHECKSUM = -22;

/** A decoder with a memory of its own, which is freed with it. */
class Decoder {
  private readonly library: Library;
  private readonly context: number;
  /** Two of the library's buffer records, each an address, a length and a position; then the buffers. */
  private readonly records: number;

  constructor(module: unknown) {
    const imports = { env: { emscripten_notify_memory_growth: () => undefined } };
    this.library = new WebAssembly.Instance(module, imports).exports;
    this.context = this.library.ZSTD_createDCtx();
    this.records = this.library.malloc(24 + 3 * BLOCK_LENGTH);
    // This build does not export the function that sets the limit. Its version is pinned, and a test covers this.
    const fields = this.words(this.context, CONTEXT_WORDS);
    fields[fields.indexOf(DEFAULT_WINDOW_LIMIT)] = WIDEST_WINDOW.bytes;
  }

  *decode(chunk: Buffer): Generator<Buffer> {
    const { library, context, records } = this;
    const output = records + 24;
    const input = output + BLOCK_LENGTH;
    new Uint8Array(library.memory.buffer).set(chunk, input);
    this.words(records, 3).set([input, chunk.length, 0]);
    for (let more = chunk.length > 0; more;) {
      this.words(records + 12, 3).set([output, BLOCK_LENGTH, 0]);
      const result = library.ZSTD_decompressStream(context, records + 12, records);
      if (result < 0) throw new Error(result === WRONG_CHECKSUM ? 'wrong checksum' : `zstd error ${-result}`);
      const [, , read, , , written] = this.words(records, 6);
      more = read < chunk.length || (result > 0 && written === BLOCK_LENGTH);
      if (written > 0) yield Buffer.from(library.memory.buffer.slice(output, output + written));
    }
  }

  private words(address: number, count: number): Uint32Array {
    return new Uint32Array(this.library.memory.buffer, address, count);
  }
}

/** Node has its own build of the library from version 22.15, and only that one has room for any window. */
interface NodeZstd {
  readonly createZstdDecompress?: (options: object) => AsyncIterable<Buffer>;
  readonly constants: { readonly ZSTD_d_windowLogMax: number };
}

function tooWide(file: string, cause: unknown): VpclexError {
  return new VpclexError('unsupported-archive', 'has a 2 GiB zstd window, which this Node.js cannot read to the end.', {
    file,
    hint: 'Use Node.js 22.15 or later, or pipe it in: zstd -dc --long=31 FILE | vpclex extract -',
    cause,
  });
}

export async function* unzstd(chunks: AsyncIterable<Buffer>, file: string): AsyncGenerator<Buffer> {
  const { createZstdDecompress, constants } = (await import('node:zlib')) as unknown as NodeZstd;
  const decoder = new Decoder(await (compiled ??= compile()));
  for await (const { header, wide, blocks } of framesOf(new Bytes(chunks), file)) {
    if (wide && createZstdDecompress !== undefined) {
      const options = { chunkSize: BLOCK_LENGTH, params: { [constants.ZSTD_d_windowLogMax]: 31 } };
      yield* feed(chunksOf(header, blocks), createZstdDecompress(options));
      continue;
    }
    let length = 0;
    for await (const chunk of chunksOf(wide ? narrowed(header) : header, blocks)) {
      try {
        for (const expanded of decoder.decode(chunk)) {
          length += expanded.length;
          yield expanded;
        }
      } catch (error) {
        throw wide && length + BLOCK_LENGTH > WIDEST_WINDOW.bytes ? tooWide(file, error) : error;
      }
    }
  }
}
