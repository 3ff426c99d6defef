import assert from 'node:assert/strict';
import fc from 'fast-check';
import { compareKeys, entryId, keyName } from '../../dist/core/key.js';
import { SEEDED, anyKey, key } from '../support/lexicon.js';

describe('keys', () => {
  for (const [words, frame, id] of [
    ['hand in', 'transitive', 'hand_in.transitive'],
    ['put up with', 'pp', 'put_up_with.pp'],
    ['rely _ on', 'pp', 'rely__on.pp'],
    ['e-mail back', 'intransitive', 'e-mail_back.intransitive'],
    ["o'erleap up", 'transitive', 'oU0027erleap_up.transitive'],
    ['86 out', 'transitive', 'U00386_out.transitive'],
  ]) {
    it(`gives ${words} the id ${id}`, () => assert.equal(entryId(key(words, frame)), id));
  }

  it('gives different keys different xml:ids', () => {
    const property = fc.property(fc.uniqueArray(anyKey, { selector: JSON.stringify, minLength: 50 }), (keys) => {
      const ids = keys.map(entryId);
      assert.equal(new Set(ids).size, keys.length);
      for (const id of ids) assert.match(id, /^[A-Za-z][\w.-]*$/);
    });
    fc.assert(property, { ...SEEDED, numRuns: 40 });
  });

  it('orders keys by their words, and then by frame', () => {
    const keys = [
      key('put up with', 'pp'),
      key('put up', 'transitive'),
      key('put up', 'clause'),
      key('put _ to', 'np-pp'),
    ];
    assert.deepEqual(keys.sort(compareKeys).map(keyName), [
      'put to (np-pp)',
      'put up (clause)',
      'put up (transitive)',
      'put up with (pp)',
    ]);
  });
});
