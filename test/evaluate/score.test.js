import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { score } from '../../dist/evaluate/score.js';
import { program, scratch, sharedData } from '../support/project.js';
import fc from 'fast-check';

const guess = (verb, valence, confidence = 1) => ({ verb, particle: 'up', valence, confidence });
const attempt = (vpcs, tokens, unsure = []) => ({ vpcs, tokens, unsure });

describe('scoring', () => {
  const attempts = [
    attempt([guess('give', 'transitive')], [guess('give', 'transitive', 0.95)]),
    attempt([guess('end', null)], [guess('end', 'intransitive', 0.95)]),
    attempt([guess('turn', 'intransitive')], [guess('turn', 'transitive', 0.55)]),
    attempt([guess('pick', 'transitive')], []),
    attempt([], [guess('walk', 'intransitive', 0.75)], ['up']),
  ];
  const entries = attempts.flatMap(({ tokens }) => tokens);
  const scores = score(attempts, entries);

  it('ignores a guess on an unsure word, except in the strict figure', () => {
    assert.deepEqual([scores.token.precision, scores.token.recall], [1, 3 / 4]);
    assert.equal(scores.tokenStrict.precision, 3 / 4);
    assert.equal(scores.types.any.precision, 1);
  });

  it('takes any valence for an open one', () => {
    assert.equal(scores.tokenValence.precision, 2 / 3);
    assert.deepEqual(scores.types.transitive, { precision: 0.5, recall: 0.5, f: 0.5, gold: 2 });
  });

  it('measures the gap between confidence and accuracy', () => {
    assert.ok(Math.abs(scores.calibration.tokens - (0.05 + 0.05 + 0.55) / 3) < 1e-9);
    assert.ok(Math.abs(scores.calibration.entries - (0.05 + 0.55) / 2) < 1e-9);
  });

  it('keeps to some pairs on request', () => {
    const { tokenValence } = score(attempts, entries, (pair) => pair === 'give up' || pair === 'pick up');
    assert.deepEqual(tokenValence, { precision: 1, recall: 0.5, f: 2 / 3, gold: 2 });
  });

  it('gives the figures of the reference scorer', function () {
    const scorer = [program(this, 'python3'), sharedData(this, '../tools/score')];
    const particle = fc.constantFrom('up', 'out');
    const list = (...valences) => {
      const item = fc.record({ verb: fc.nat(1).map(String), particle, valence: fc.constantFrom(...valences) });
      return fc.array(item, { maxLength: 3 });
    };
    const tokens = list('intransitive', 'transitive');
    const arbitrary = fc.record({ vpcs: list('intransitive', 'transitive', null), tokens, unsure: fc.array(particle) });
    // Three records at a time share their verbs, so that types are neither all rare nor all attested.
    const random = fc.sample(arbitrary, { numRuns: 600, seed: 1 }).map((record, id) => {
      const named = (item) => ({ ...item, verb: `${item.verb}-${Math.floor(id / 3)}`, document: id, confidence: 1 });
      return { id, vpcs: record.vpcs.map(named), tokens: record.tokens.map(named), unsure: record.unsure };
    });
    const found = random.flatMap((record) => record.tokens);
    const lexicon = { entries: found.filter((_, index) => index % 4 > 0) };
    const folder = scratch();
    const files = [random, found, [lexicon]].map((lines, index) => {
      writeFileSync(join(folder, `${index}.json`), lines.map((each) => JSON.stringify(each)).join('\n'));
      return join(folder, `${index}.json`);
    });
    const expected = JSON.parse(execFileSync(scorer[0], [scorer[1], ...files, '--json']));

    const { token, tokenStrict, tokenValence, types } = score(random, lexicon.entries);
    const ours = { token, 'token strict': tokenStrict, 'token+valence': tokenValence };
    for (const [entryType, figures] of Object.entries(types)) ours[`type ${entryType}`] = figures;
    for (const [name, figures] of Object.entries(ours)) {
      const rounded = (values) => Object.values(values).map((value) => value.toFixed(9));
      assert.deepEqual(rounded(figures), rounded(expected[name]), name);
    }
  });
});
