import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Learner } from '../../dist/entries/learner.js';
import { program, scratch } from '../support/project.js';
import fc from 'fast-check';

const exemplar = (features, positive) => ({ features, positives: Number(positive), total: 1 });

/** Skewed counts, a constant and a real number, with a class that depends on them and on noise. */
function sample(size, seed) {
  const count = fc.nat(1000).map((n) => Math.floor(300 / (n + 1) ** 0.8));
  const row = fc.tuple(count, count, fc.nat(3), fc.integer({ min: -4000, max: 9000 }), fc.nat(9));
  return fc
    .sample(fc.noBias(row), { numRuns: size, seed })
    .map(([a, b, c, d, noise]) => exemplar([a, b, c, 7, d / 1000], noise === 0 || 2 * a + c + d / 4000 > b + 4));
}

function runTimbl(timbl, training, test) {
  const cwd = scratch();
  const write = (name, rows) =>
    writeFileSync(join(cwd, name), rows.map((row) => `${row.features},${row.positives ? 'yes' : 'no'}\n`).join(''));
  const read = (name) => readFileSync(join(cwd, name), 'utf8').trim().split('\n');
  write('train', training);
  write('test', test);
  execFileSync(timbl, '-f train -t test -o out -W weights -mN -w1 -k1'.split(' '), { cwd, stdio: 'ignore' });
  const weights = read('weights');
  const first = weights.indexOf('# gr') + 2;
  return {
    predictions: read('out').map((line) => line.endsWith(',yes')),
    weights: weights.slice(first, first + training[0].features.length).map((line) => Number(line.split(/\s+/)[1]) || 0),
  };
}

describe('the memory-based learner', () => {
  for (const size of [15, 200, 1500]) {
    it(`has the weights and predictions of timbl, ties aside, from ${size} exemplars`, function () {
      const [training, test] = [sample(size, size), sample(400, size + 1)];
      const expected = runTimbl(program(this, 'timbl'), training, test);
      const learner = new Learner(training);

      learner.weights.forEach((weight, index) => assert.ok(Math.abs(weight - expected.weights[index]) < 1e-9));
      const untied = [...test.keys()].filter((index) => {
        const { positives, total } = learner.neighbourhood(test[index].features);
        return 2 * positives !== total;
      });
      assert.ok(untied.length > 380);
      assert.deepEqual(
        untied.map((index) => learner.predict(test[index].features)),
        untied.map((index) => expected.predictions[index]),
      );
    });
  }

  it('weighs a feature that decides the class as 1, and one that says nothing as 0', () => {
    const rows = [exemplar([0, 0], false), exemplar([0, 1], false), exemplar([5, 0], true), exemplar([5, 1], true)];
    assert.deepEqual(new Learner(rows).weights, [1, 0]);
  });

  it('breaks a tie by the next distance', () => {
    const rows = [
      exemplar([0], true),
      exemplar([0], false),
      exemplar([1], true),
      exemplar([9], false),
      exemplar([9], false),
    ];
    assert.equal(new Learner(rows).predict([0]), true);
  });

  it('widens a neighbourhood by whole distances until it holds enough exemplars', () => {
    const rows = [10, 1, 4, 2, 3].map((value) => ({ features: [value], positives: value > 2 ? 2 : 0, total: 2 }));
    assert.deepEqual(new Learner(rows).neighbourhood([3]), { positives: 2, total: 2 });
    assert.deepEqual(new Learner(rows, 3).neighbourhood([3]), { positives: 4, total: 6 });
    assert.deepEqual(new Learner(rows, 99).neighbourhood([3]), { positives: 6, total: 10 });
  });
});
