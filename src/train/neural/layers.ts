import { Arena, FLOAT, type Kernels } from '../../neural/kernels.js';
import { type Dense, fixedIndex, type Layers, type Table } from '../../neural/layers.js';
import type { Model } from '../../neural/model.js';
import type { Random } from '../../stats/random.js';

const largest = (values: Float32Array): number => values.reduce((top, value) => Math.max(top, Math.abs(value)), 1e-9);

/** Stores rows as 8-bit values, as `storedLayers` reads them. */
export function saveTable(model: Model, name: string, weights: Float32Array): void {
  const scale = largest(weights) / 127;
  model.set(name, new Int8Array(weights.map((weight) => Math.round(weight / scale))), scale);
}

/** Learns by Adagrad, a row at a time, since most rows are seldom used. */
export class FloatTable implements Table {
  readonly weights: Float32Array;
  private readonly squares: Float32Array;
  private readonly kernels: Kernels;

  constructor(
    arena: Arena,
    rows: number,
    private readonly width: number,
  ) {
    this.kernels = arena.kernels;
    this.weights = arena.floats(rows * width);
    // Starting from 1 keeps a row from learning too much from its first few examples.
    this.squares = arena.floats(rows).fill(1);
  }

  sum(out: number, rows: number, count: number): void {
    this.kernels.sumFloatRows(out, this.weights.byteOffset, this.width, rows, count);
  }

  learn(gradient: number, rows: number, count: number, rate: number): void {
    const { weights, squares, width } = this;
    this.kernels.adagradRows(weights.byteOffset, squares.byteOffset, width, rows, count, gradient, rate);
  }

  save(model: Model, name: string): void {
    saveTable(model, name, this.weights);
  }

  load(model: Model, name: string): void {
    const { scale } = model.tensor(name);
    new Int8Array(model.buffer(name)).forEach((value, i) => (this.weights[i] = value * scale));
  }
}

/** Small enough that a row's 32-bit sum cannot overflow. */
const DENSE_STEPS = 4095;

/** Gathers gradients over a batch, and learns by Adam. */
export class FloatDense implements Dense {
  /** A row for each input, then the bias. */
  readonly weights: Float32Array;
  readonly gradient: Float32Array;
  private readonly kernels: Kernels;
  private readonly transposed: number;
  private readonly mean: number;
  private readonly square: number;
  private readonly zeros: number;
  private readonly biasOffset: number;
  private stale = true;

  constructor(
    arena: Arena,
    private readonly inputs: number,
    private readonly outputs: number,
  ) {
    const size = (inputs + 1) * outputs;
    this.kernels = arena.kernels;
    this.weights = arena.floats(size);
    this.gradient = arena.floats(size);
    [this.transposed, this.mean, this.square] = [0, 1, 2].map(() => arena.address(size));
    this.zeros = arena.address(inputs);
    this.biasOffset = inputs * outputs * FLOAT;
  }

  apply(y: number, x: number, rows: number): void {
    this.multiply(y, this.weights.byteOffset + this.biasOffset, x, rows);
  }

  accumulate(y: number, x: number): void {
    this.multiply(y, y, x, 1);
  }

  private multiply(y: number, start: number, x: number, rows: number): void {
    const { inputs, outputs, weights } = this;
    const stride = outputs * FLOAT;
    this.kernels.multiplyFloat(
      y,
      stride,
      start,
      0,
      x,
      inputs * FLOAT,
      FLOAT,
      weights.byteOffset,
      stride,
      rows,
      inputs,
      outputs,
    );
  }

  /** Passes the gradient back to the input, replacing or adding to what `dx` holds. */
  passBack(dx: number, dy: number, rows: number, mode: 'replace' | 'add'): void {
    const { kernels, inputs, outputs, transposed } = this;
    if (this.stale) kernels.transpose(transposed, this.weights.byteOffset, inputs, outputs);
    this.stale = false;
    const stride = inputs * FLOAT;
    const start = mode === 'add' ? dx : this.zeros;
    const startStride = mode === 'add' ? stride : 0;
    kernels.multiplyFloat(
      dx,
      stride,
      start,
      startStride,
      dy,
      outputs * FLOAT,
      FLOAT,
      transposed,
      stride,
      rows,
      outputs,
      inputs,
    );
  }

  /** Adds to the weights' gradient. */
  gather(dy: number, x: number, rows: number, xStride = this.inputs * FLOAT): void {
    const { kernels, inputs, outputs } = this;
    const stride = outputs * FLOAT;
    const weights = this.gradient.byteOffset;
    kernels.multiplyFloat(weights, stride, weights, stride, x, FLOAT, xStride, dy, stride, inputs, rows, outputs);
    for (let row = 0; row < rows; row++) kernels.add(weights + this.biasOffset, dy + row * stride, outputs);
  }

  update(rate: number, decay: number): void {
    const { weights, gradient, mean, square } = this;
    this.kernels.adam(weights.byteOffset, gradient.byteOffset, mean, square, weights.length, rate, 1 - rate * decay);
    this.stale = true;
  }

  save(model: Model, name: string): void {
    const { inputs, outputs } = this;
    const weights = this.weights.subarray(0, inputs * outputs);
    const scale = largest(weights) / DENSE_STEPS;
    const fixed = new Int16Array(weights.length);
    weights.forEach((weight, i) => (fixed[this.place(i)] = Math.round(weight / scale)));
    model.set(name, fixed, scale);
    model.set(`${name}.bias`, this.weights.slice(weights.length));
  }

  load(model: Model, name: string): void {
    const { scale } = model.tensor(name, this.inputs * this.outputs * 2);
    const fixed = new Int16Array(model.buffer(name));
    for (let i = 0; i < fixed.length; i++) this.weights[i] = fixed[this.place(i)] * scale;
    this.weights.set(new Float32Array(model.buffer(`${name}.bias`)), fixed.length);
  }

  private place(index: number): number {
    return fixedIndex(Math.floor(index / this.outputs), index % this.outputs, this.inputs);
  }
}

const ARENA_MEGABYTES = 256;

/** Hands out layers to be trained, and remembers them for updating and saving. */
export class TrainableLayers implements Layers<FloatTable, FloatDense> {
  private readonly tables = new Map<string, FloatTable>();
  private readonly denses = new Map<string, FloatDense>();

  constructor(
    private readonly random: Random,
    readonly arena = new Arena(ARENA_MEGABYTES),
  ) {}

  table(name: string, rows: number, width: number): FloatTable {
    const table = new FloatTable(this.arena, rows, width);
    for (let i = 0; i < table.weights.length; i++) table.weights[i] = (this.random() - 0.5) * 0.01;
    this.tables.set(name, table);
    return table;
  }

  dense(name: string, inputs: number, outputs: number): FloatDense {
    const dense = new FloatDense(this.arena, inputs, outputs);
    for (let i = 0; i < inputs * outputs; i++) dense.weights[i] = (this.random() * 2 - 1) * Math.sqrt(2 / inputs);
    this.denses.set(name, dense);
    return dense;
  }

  update(rate: number, decay = 0): void {
    for (const dense of this.denses.values()) dense.update(rate, decay);
  }

  save(model: Model): void {
    for (const [name, layer] of [...this.tables, ...this.denses]) layer.save(model, name);
  }

  load(model: Model): void {
    for (const [name, layer] of [...this.tables, ...this.denses]) layer.load(model, name);
  }
}
