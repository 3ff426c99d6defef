import assert from 'node:assert/strict';

import { Arena } from '../../dist/neural/kernels.js';
import { storedLayers } from '../../dist/neural/layers.js';
import { Lstm } from '../../dist/neural/lstm.js';
import { Model } from '../../dist/neural/model.js';
import { seeded } from '../../dist/stats/random.js';
import { TrainableLayers } from '../../dist/train/neural/layers.js';
import { LstmTrainer } from '../../dist/train/neural/lstm.js';

const noise = (arena, count, random) => {
  const values = arena.floats(count);
  values.forEach((_, i) => (values[i] = 2 * random() - 1));
  return values;
};

function assertClose(actual, expected, tolerance) {
  assert.equal(actual.length, expected.length);
  expected.forEach((value, i) =>
    assert.ok(Math.abs(actual[i] - value) < tolerance, `${i}: ${actual[i]} is not ${value}`),
  );
}

describe('layers', () => {
  for (const rows of [1, 2, 5]) {
    it(`multiply ${rows} rows as plain loops do, trainable and stored alike`, () => {
      const random = seeded(rows);
      const [inputs, outputs] = [24, 48];
      const layers = new TrainableLayers(random);
      const dense = layers.dense('d', inputs, outputs);
      dense.weights.fill(0.25, inputs * outputs);
      const x = noise(layers.arena, rows * inputs, random);
      const y = layers.arena.floats(rows * outputs);
      const expected = Array.from(y, (_, at) => {
        const [row, column] = [Math.floor(at / outputs), at % outputs];
        return x
          .subarray(row * inputs, (row + 1) * inputs)
          .reduce((sum, value, i) => sum + value * dense.weights[i * outputs + column], 0.25);
      });
      dense.apply(y.byteOffset, x.byteOffset, rows);
      assertClose(y, expected, 1e-5);

      const model = new Model();
      layers.save(model);
      y.fill(0);
      storedLayers(model, layers.arena).dense('d', inputs, outputs).apply(y.byteOffset, x.byteOffset, rows);
      assertClose(y, expected, 3e-3);
    });
  }

  it('add up the chosen rows of a stored table', () => {
    const model = new Model();
    model.set(
      't',
      Int8Array.from({ length: 3 * 32 }, (_, i) => i - 40),
      0.5,
    );
    const arena = new Arena(1);
    const [rows, out] = [arena.integers(2), arena.floats(32)];
    rows.set([0, 2]);
    storedLayers(model, arena).table('t', 3, 32).sum(out.byteOffset, rows.byteOffset, 2);
    assert.deepEqual(
      [...out],
      Array.from({ length: 32 }, (_, i) => (2 * i - 16) / 2),
    );
  });
});

describe('Lstm', () => {
  const [inputs, width, length] = [16, 16, 5];

  function setUp() {
    const random = seeded(7);
    const layers = new TrainableLayers(random);
    const lstm = new Lstm(layers, 'l', inputs, width, length);
    const x = noise(layers.arena, length * inputs, random);
    const states = new Float32Array(x.buffer, lstm.states, length * 2 * width);
    return { random, arena: layers.arena, lstm, x, states };
  }

  it('has the gradients that finite differences give', () => {
    const { random, arena, lstm, x, states } = setUp();
    const slopes = noise(arena, states.length, random);
    const loss = () => {
      lstm.run(x.byteOffset, length);
      return states.reduce((sum, value, i) => sum + value * slopes[i], 0);
    };
    const trainer = new LstmTrainer(arena, lstm, length);
    const dx = arena.floats(x.length);
    loss();
    trainer.dStates.set(slopes);
    trainer.passBack(dx.byteOffset, x.byteOffset, length);

    const denses = lstm.passes.flatMap(({ input, recurrent }) => [input, recurrent]);
    const checks = [[x, dx], ...denses.map(({ weights, gradient }) => [weights, gradient])];
    for (const [values, gradient] of checks) {
      for (let i = 0; i < Math.min(values.length, width * 4 * width); i += 7) {
        const value = values[i];
        const [above, below] = [0.01, -0.01].map((step) => ((values[i] = value + step), loss()));
        values[i] = value;
        assertClose([gradient[i]], [(above - below) / 0.02], 3e-3);
      }
    }
  });

  it('gives the same states for a few words as for all', () => {
    const { lstm, x, states } = setUp();
    lstm.run(x.byteOffset, length);
    const middle = states.slice(2 * width, 6 * width);
    states.fill(0);
    lstm.run(x.byteOffset, length, 1, 2);
    assert.deepEqual(states.slice(2 * width, 6 * width), middle);
  });
});
