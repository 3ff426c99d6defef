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
    const { width, states, cells, zeros, passes } = this.lstm;
    const size = width * FLOAT;
    const dStates = this.dStates.byteOffset;
    passes.forEach(({ input, recurrent, gates }, direction) => {
      const step = direction === 0 ? 1 : -1;
      this.dCell.fill(0);
      for (let i = length - 1, word = direction === 0 ? length - 1 : 0; i >= 0; i--, word -= step) {
        const at = (2 * word + direction) * size;
        const before = at - 2 * step * size;
        const own = gates + word * 4 * size;
        this.arena.kernels.lstmStepBack(
          own,
          i > 0 ? cells + before : zeros,
          cells + at,
          dStates + at,
          this.dCell.byteOffset,
          width,
        );
        if (i > 0) recurrent.passBack(dStates + before, own, 1, 'add');
      }
      // Each word's gates were fed by its neighbour's state.
      if (direction === 0) recurrent.gather(gates + 4 * size, states, length - 1, 2 * size);
      else recurrent.gather(gates, states + 3 * size, length - 1, 2 * size);
      input.gather(gates, x, length);
      input.passBack(dx, gates, length, direction === 0 ? 'replace' : 'add');
    });
  }
}
