import { type Arena, FLOAT, type Kernels } from './kernels.js';
import type { Model } from './model.js';

/** Rows of weights that features select and add up. Its width is a multiple of 32. */
export interface Table {
  sum(out: number, rows: number, count: number): void;
}

/** A fully connected layer. It has a multiple of 8 inputs and of 16 outputs. */
export interface Dense {
  /** y = bias + x·weights, for each of `rows` packed rows. */
  apply(y: number, x: number, rows: number): void;
  /** y += x·weights, for one row. */
  accumulate(y: number, x: number): void;
}

/** Where a network gets its layers, so that one forward pass serves both stored and trainable weights. */
export interface Layers<T extends Table = Table, D extends Dense = Dense> {
  readonly arena: Arena;
  table(name: string, rows: number, width: number): T;
  dense(name: string, inputs: number, outputs: number): D;
}

/** Where `FixedDense` keeps a weight: blocks of 16 outputs, with inputs paired for the dot-product instruction. */
export function fixedIndex(input: number, output: number, inputs: number): number {
  return (output >> 4) * inputs * 16 + (input >> 1) * 32 + (output & 15) * 2 + (input & 1);
}

/** Room for the largest input of a layer, in 16-bit values. */
const SCRATCH = 1 << 16;

class FixedTable implements Table {
  constructor(
    private readonly kernels: Kernels,
    private readonly weights: number,
    private readonly scale: number,
    private readonly width: number,
  ) {}

  sum(out: number, rows: number, count: number): void {
    this.kernels.sumFixedRows(out, this.weights, this.scale, this.width, rows, count);
  }
}

class FixedDense implements Dense {
  constructor(
    private readonly kernels: Kernels,
    private readonly weights: number,
    private readonly scale: number,
    private readonly bias: number,
    private readonly inputs: number,
    private readonly outputs: number,
    private readonly scratch: number,
  ) {}

  apply(y: number, x: number, rows: number): void {
    this.multiply(y, this.bias, x, rows);
  }

  accumulate(y: number, x: number): void {
    this.multiply(y, y, x, 1);
  }

  private multiply(y: number, start: number, x: number, rows: number): void {
    const { kernels, weights, scale, inputs, outputs, scratch } = this;
    kernels.multiplyFixed(
      y,
      outputs * FLOAT,
      start,
      0,
      x,
      inputs * FLOAT,
      weights,
      scale,
      rows,
      inputs,
      outputs,
      scratch,
    );
  }
}

/** A model's layers in fixed point: 8 bits a weight in tables, and 16 in dense layers. */
export function storedLayers(model: Model, arena: Arena): Layers {
  const scratch = arena.address(SCRATCH / 2);
  return {
    arena,
    table(name, rows, width) {
      const { data, scale } = model.tensor(name, rows * width);
      return new FixedTable(arena.kernels, arena.store(data), scale, width);
    },
    dense(name, inputs, outputs) {
      const { data, scale } = model.tensor(name, inputs * outputs * 2);
      const bias = arena.store(model.tensor(`${name}.bias`, outputs * FLOAT).data);
      return new FixedDense(arena.kernels, arena.store(data), scale, bias, inputs, outputs, scratch);
    },
  };
}
