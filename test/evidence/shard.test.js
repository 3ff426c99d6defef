import assert from 'node:assert/strict';
import fc from 'fast-check';
import { evidenceOf } from '../../dist/evidence/index.js';
import { ShardSum } from '../../dist/evidence/shard-sum.js';
import { decodeShard, encodeShard } from '../../dist/evidence/shard.js';
import { analysis, tallyOf } from './analyses.js';

const PLACE = { file: 'a.shard', line: 1 };
const RECIPE = { version: '1.0.0', models: 'abc', method: 'combined', frames: 'vpc', particles: ['in'] };

/** Each corpus is `name=checksum`. */
const shard = (corpora = ['a=1'], recipe = {}) => ({
  recipe: { ...RECIPE, ...recipe },
  corpora: corpora.map((corpus) => ({ name: corpus.split('=')[0], bytes: 1, sha256: corpus.split('=')[1] })),
  tally: tallyOf([analysis('Kim handed/VBD in/RP a hand/NN 😀')]),
});

function sum(...shards) {
  const all = new ShardSum();
  shards.forEach((one, i) => all.add(one, `${i}.shard`));
  return all.total();
}

describe('shards', () => {
  const line = encodeShard(shard());

  it('are one line of ASCII that gives back the same evidence', () => {
    assert.match(line, /^vpclex-shard 2 [0-9a-f]{64} [\w+/=]+\n$/);
    const decoded = decodeShard(line, PLACE);
    assert.equal(encodeShard(decoded), line);
    assert.deepEqual(evidenceOf(decoded.tally).keys, evidenceOf(shard().tally).keys);
    assert.deepEqual(evidenceOf(decoded.tally).verbUses(['hand']), evidenceOf(shard().tally).verbUses(['hand']));
  });

  it('are refused when cut short or changed anywhere', () => {
    const refused = { name: 'VpclexError', message: /^a\.shard:1: is a (damaged|shard of format)/ };
    const property = fc.property(fc.nat(line.length - 2), (at) => {
      assert.throws(() => decodeShard(line.slice(0, at), PLACE), refused);
      const changed = line.slice(0, at) + (line[at] === 'A' ? 'B' : 'A') + line.slice(at + 1);
      assert.throws(() => decodeShard(changed, PLACE), refused);
    });
    fc.assert(property, { seed: 1 });
  });

  it('are refused when of a later format', () => {
    assert.throws(() => decodeShard(line.replace(' 2 ', ' 3 '), PLACE), { code: 'shard-version' });
  });

  for (const [recipe, wording] of [
    [{ version: '2.0.0' }, 'vpclex 2.0.0'],
    [{ models: 'xyz' }, 'models xyz'],
    [{ method: 'tagger' }, '--method tagger'],
    [{ frames: 'all' }, '--frames all'],
    [{ particles: ['in', 'round'] }, '--particles round'],
    [{ lacksDirectional: true }, 'no directional tokens'],
    [{ reannotate: true }, '--reannotate'],
  ]) {
    it(`do not add up if only one has ${wording}`, () => {
      const message = new RegExp(`^1.shard: was counted with ${wording}, but 0.shard has`);
      assert.throws(() => sum(shard(), shard(['b=2'], recipe)), { code: 'shard-mismatch', message });
    });
  }

  for (const [what, a, b] of [
    ['the same shard twice', ['a=1', 'b=2'], ['a=1', 'b=2']],
    ['a file that both hold', ['a=1', 'b=2'], ['b=2', 'c=3']],
    ['a renamed copy', ['a=1', 'b=2'], ['copy=1']],
  ]) {
    it(`refuse ${what}, in either order`, () => {
      assert.throws(() => sum(shard(a), shard(b)), { code: 'counted-twice' });
      assert.throws(() => sum(shard(b), shard(a)), { code: 'counted-twice' });
    });
  }

  it('add up where two files of a large corpus only happen to be alike', () => {
    const { corpora, tally } = sum(shard(['d=1', 'c=3']), shard(['a=1', 'b=2']));
    assert.deepEqual([corpora.map(({ name }) => name).join(''), tally.sentences], ['abcd', 2]);
  });
});
