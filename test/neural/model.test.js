import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import fc from 'fast-check';

import { Model } from '../../dist/neural/model.js';
import { scratch } from '../support/project.js';

function saved(bytes) {
  const file = join(scratch(), 'my.model');
  writeFileSync(file, bytes);
  return file;
}

describe('Model', () => {
  it('reads back what it wrote', () => {
    const tensors = fc.dictionary(
      fc.string(),
      fc.tuple(fc.uint8Array(), fc.double({ min: 0.001, max: 9, noNaN: true })),
    );
    const property = fc.property(tensors, (given) => {
      const model = new Model();
      for (const [name, [data, scale]] of Object.entries(given)) model.set(name, data, scale);
      const read = Model.read(saved(model.serialise()));
      for (const [name, [data, scale]] of Object.entries(given)) {
        assert.deepEqual([[...read.tensor(name).data], read.tensor(name).scale], [[...data], scale]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  const model = new Model();
  model.set('greeting', 'hello');
  const faults = {
    'not a vpclex model': 'Just some text.\n',
    damaged: model.serialise().subarray(0, -1),
    'later format': Buffer.from(model.serialise()).toString().replace(' 2 ', ' 3 '),
  };
  for (const [cause, bytes] of Object.entries(faults)) {
    it(`names the file and the cause: ${cause}`, () => {
      assert.throws(() => Model.read(saved(bytes)), { code: 'bad-model', message: new RegExp(`my.model: .*${cause}`) });
    });
  }
});
