import { type Arena, FLOAT } from '../../neural/kernels.js';
import type { Lstm } from '../../neural/lstm.js';
import type { FloatDense } from './layers.js';

/** Backpropagation through time for one layer. */
export class LstmTrainer {
  /** The gradient of the layer's states, which the caller fills. */
  readonly dStates: Float32Array;
  private readonly dCell: Float32Array;

  constructor(
    private readonly arena: Arena,
    private readonly lstm: Lstm<FloatDense>,
    maxLength: number,
  ) {
    this.dStates = arena.floats(maxLength * 2 * lstm.width);
    this.dCell = arena.floats(lstm.width);
  }

  /** Follows `lstm.run(x, length)`, and leaves the gradient of `x` in `dx`. */
  passBack(dx: number, x: number, length: number): void {
    const { width, states, cells, gates, zeros, input, recurrent } = this.lstm;
    const size = width * FLOAT;
    const dStates = this.dStates.byteOffset;
    for (let direction = 0; direction < 2; direction++) {
      const step = direction === 0 ? 2 * size : -2 * size;
      let at = direction === 0 ? (2 * length - 2) * size : size;
      this.dCell.fill(0);
      for (let i = length - 1; i >= 0; i--, at -= step) {
        const lastCell = i > 0 ? cells + at - step : zeros;
        this.arena.kernels.lstmStepBack(
          gates + 4 * at,
          lastCell,
          cells + at,
          dStates + at,
          this.dCell.byteOffset,
          width,
        );
        if (i > 0) recurrent[direction].passBack(dStates + at - step, gates + 4 * at, 1, 'add');
      }
    }
    recurrent[0].gather(gates + 8 * size, states, length - 1, 2);
    recurrent[1].gather(gates + 4 * size, states + 3 * size, length - 1, 2);
    input.gather(gates, x, length);
    input.passBack(dx, gates, length, 'replace');
  }
}
