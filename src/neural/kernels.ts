import { readFileSync } from 'node:fs';

/** The SIMD loops in kernels/. Matrices are passed by address; strides are in bytes, and sizes in elements. */
// prettier-ignore
export interface Kernels {
  /** y = start + x·weights, for 16-bit weights laid out as `FixedDense` has them. */
  multiplyFixed(y: number, yStride: number, start: number, startStride: number, x: number, xStride: number,
    weights: number, scale: number, rows: number, inputs: number, outputs: number, scratch: number): void;
  /** y = start + x·weights. `xStep` parts the elements of a row, so swapping it with `xStride` transposes x. */
  multiplyFloat(y: number, yStride: number, start: number, startStride: number, x: number, xStride: number,
    xStep: number, weights: number, weightStride: number, rows: number, inputs: number, outputs: number): void;
  transpose(to: number, from: number, rows: number, columns: number): void;
  /** Replaces each feature by a row number of `bits` bits, which depends on its slot too. It takes four at a time. */
  hashRows(features: number, count: number, bits: number): void;
  sumFixedRows(out: number, table: number, scale: number, width: number, rows: number, count: number): void;
  sumFloatRows(out: number, table: number, width: number, rows: number, count: number): void;
  adagradRows(table: number, squares: number, width: number, rows: number, count: number, gradient: number,
    rate: number): void;
  /** The index of the first of the highest values. There must be from 4 to 64. */
  highest(values: number, count: number): number;
  rectify(values: number, count: number): void;
  copy(to: number, from: number, count: number): void;
  add(to: number, from: number, count: number): void;
  dropOut(values: number, count: number, share: number, seed: number): void;
  /** Scales a gradient by `gain`, and clears it wherever `rectify` or `dropOut` left a zero. */
  maskGradient(gradient: number, values: number, count: number, gain: number): void;
  /** One step of Adam with weight decay, which also clears the gradient. */
  adam(weights: number, gradient: number, mean: number, square: number, count: number, rate: number, keep: number): void;
  /** Leaves the activated gates in `gates`. */
  lstmStep(gates: number, lastCell: number, cell: number, state: number, width: number): void;
  /** Leaves the gates' gradient in `gates`, and the last cell's in `dCell`. */
  lstmStepBack(gates: number, lastCell: number, cell: number, dState: number, dCell: number, width: number): void;
}

/** Bytes in a float. */
export const FLOAT = 4;

const PAGE = 1 << 16;
const CACHE_LINE = 64;

// The part of the WebAssembly API that we use; TypeScript declares it only with the whole DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (limits: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

let compiled: object | undefined;

/** Memory that the kernels can address. It never grows, so views stay valid; untouched pages cost nothing. */
export class Arena {
  readonly kernels: Kernels;
  private readonly buffer: ArrayBuffer;
  private used = CACHE_LINE;

  constructor(megabytes: number) {
    compiled ??= new WebAssembly.Module(readFileSync(new URL('../kernels.wasm', import.meta.url)));
    const pages = Math.ceil((megabytes << 20) / PAGE);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    this.kernels = { ...new WebAssembly.Instance(compiled, { env: { memory } }).exports };
    this.buffer = memory.buffer;
  }

  private reserve(bytes: number): number {
    const address = this.used;
    this.used += Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
    return address;
  }

  floats(count: number): Float32Array {
    return new Float32Array(this.buffer, this.reserve(count * FLOAT), count);
  }

  integers(count: number): Int32Array {
    return new Int32Array(this.buffer, this.reserve(count * FLOAT), count);
  }

  /** The address of `count` zeroed floats that only the kernels touch. */
  address(count: number): number {
    return this.reserve(count * FLOAT);
  }

  /** The address of a copy of `data`. */
  store(data: ArrayBufferView): number {
    const address = this.reserve(data.byteLength);
    new Uint8Array(this.buffer).set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), address);
    return address;
  }
}
