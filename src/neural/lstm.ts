import { FLOAT, type Kernels } from './kernels.js';
import type { Dense, Layers, Table } from './layers.js';

/** One bidirectional LSTM layer. Each row of `states` holds the forward state, then the backward one. */
export class Lstm<D extends Dense = Dense> {
  readonly input: D;
  readonly recurrent: readonly [D, D];
  readonly states: number;
  readonly cells: number;
  readonly gates: number;
  /** The cell before the first word. */
  readonly zeros: number;
  private readonly kernels: Kernels;

  constructor(
    layers: Layers<Table, D>,
    name: string,
    inputs: number,
    readonly width: number,
    maxLength: number,
  ) {
    const { arena } = layers;
    this.kernels = arena.kernels;
    this.input = layers.dense(`${name}.input`, inputs, 8 * width);
    this.recurrent = [
      layers.dense(`${name}.forward`, width, 4 * width),
      layers.dense(`${name}.backward`, width, 4 * width),
    ];
    this.states = arena.address(maxLength * 2 * width);
    this.cells = arena.address(maxLength * 2 * width);
    this.gates = arena.address(maxLength * 8 * width);
    this.zeros = arena.address(width);
  }

  run(x: number, length: number): void {
    const { kernels, width, states, cells, gates } = this;
    const size = width * FLOAT;
    this.input.apply(gates, x, length);
    for (let direction = 0; direction < 2; direction++) {
      const step = direction === 0 ? 2 * size : -2 * size;
      let at = direction === 0 ? 0 : (2 * length - 1) * size;
      for (let i = 0; i < length; i++, at += step) {
        if (i > 0) this.recurrent[direction].accumulate(gates + 4 * at, states + at - step);
        kernels.lstmStep(gates + 4 * at, i > 0 ? cells + at - step : this.zeros, cells + at, states + at, width);
      }
    }
  }
}
