import { FLOAT, type Kernels } from './kernels.js';
import type { Dense, Layers, Table } from './layers.js';

/** One direction of a layer. */
export interface Pass<D extends Dense> {
  readonly input: D;
  readonly recurrent: D;
  /** A row for each word. */
  readonly gates: number;
}

/** One bidirectional LSTM layer. Each row of `states` and `cells` holds the forward half, then the backward one. */
export class Lstm<D extends Dense = Dense> {
  readonly passes: readonly Pass<D>[];
  readonly states: number;
  readonly cells: number;
  /** The cell before the first word. */
  readonly zeros: number;
  private readonly kernels: Kernels;

  constructor(
    layers: Layers<Table, D>,
    name: string,
    private readonly inputs: number,
    readonly width: number,
    maxLength: number,
  ) {
    const { arena } = layers;
    this.kernels = arena.kernels;
    this.passes = ['forward', 'backward'].map((direction) => ({
      input: layers.dense(`${name}.${direction}.input`, inputs, 4 * width),
      recurrent: layers.dense(`${name}.${direction}.recurrent`, width, 4 * width),
      gates: arena.address(maxLength * 4 * width),
    }));
    this.states = arena.address(maxLength * 2 * width);
    this.cells = arena.address(maxLength * 2 * width);
    this.zeros = arena.address(width);
  }

  /** Works out the states of words `first` to `last`; neither pass need go on beyond those. */
  run(x: number, length: number, first = 0, last = length - 1): void {
    this.pass(0, x, 0, last + 1);
    this.pass(1, x, first, length - first);
  }

  private pass(direction: 0 | 1, x: number, start: number, count: number): void {
    const { kernels, width, states, cells } = this;
    const { input, recurrent, gates } = this.passes[direction];
    const size = width * FLOAT;
    const step = direction === 0 ? 1 : -1;
    input.apply(gates + start * 4 * size, x + start * this.inputs * FLOAT, count);
    for (let i = 0, word = direction === 0 ? start : start + count - 1; i < count; i++, word += step) {
      const at = (2 * word + direction) * size;
      const before = at - 2 * step * size;
      if (i > 0) recurrent.accumulate(gates + word * 4 * size, states + before);
      kernels.lstmStep(gates + word * 4 * size, i > 0 ? cells + before : this.zeros, cells + at, states + at, width);
    }
  }
}
