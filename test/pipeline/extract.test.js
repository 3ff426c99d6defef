import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultFolder } from '../../dist/pipeline/destination.js';
import { count, extract, identify } from '../../dist/pipeline/index.js';
import { scratch } from '../support/project.js';
import { collected, examplePaths, filesIn, manyBatches, saved } from './corpora.js';

const HAND_IN = 'Kim handed in the essay. Sam handed it in too.\n';
const GIVE_UP = 'They gave up the search.\n';

describe('extract', () => {
  it('counts documents exactly, and records the corpus without its path', async () => {
    const records = [HAND_IN, GIVE_UP, HAND_IN].map((text, id) => `${JSON.stringify({ id: `d${id}`, text })}\n`);
    const { header, entries } = await extract(saved('c.jsonl', records.join('')));
    const { count, counts } = entries.find(({ id }) => id === 'hand_in.transitive');
    assert.deepEqual([count, counts.joined, counts.split, counts.documents], [4, 2, 2, 2]);
    assert.deepEqual(header.size, { words: 25, sentences: 5, documents: 3, skipped: 0 });
    assert.equal(header.corpora[0].name, 'c.jsonl');
  });

  it('keeps the counts of what falls below a threshold', async () => {
    const { entries, omitted } = await extract(saved('c.txt', HAND_IN + GIVE_UP), { minCount: 2 });
    assert.deepEqual(
      entries.map(({ id }) => id),
      ['hand_in.transitive'],
    );
    assert.ok(omitted.some(({ verb, count, reason }) => verb === 'give' && count === 1 && reason === 'count'));
  });

  it('applies a review', async () => {
    const review = saved('review.tsv', 'verb\tparticle\tframe\tdecision\ngive\tup\ttransitive\treject\n');
    const { entries } = await extract(saved('c.txt', HAND_IN + GIVE_UP), { review });
    assert.deepEqual(
      entries.map(({ id }) => id),
      ['hand_in.transitive'],
    );
  });

  it('skips a malformed record with a warning and a total, unless strict', async () => {
    const path = saved('c.jsonl', `${JSON.stringify({ text: HAND_IN })}\n{"text": \n{"text": \n`);
    const warnings = [];
    const { header } = await extract(path, { onWarning: (warning) => warnings.push(warning) });
    assert.deepEqual([header.size.skipped, warnings.length], [2, 1]);
    await assert.rejects(extract(path, { strict: true }), { name: 'VpclexError', line: 2 });
  });

  it('warns of files that are copies of each other', async () => {
    const warnings = [];
    await extract([saved('a.txt', HAND_IN), saved('b.txt', HAND_IN)], { onWarning: (one) => warnings.push(one) });
    assert.match(warnings.join(), /^a\.txt and b\.txt are the same text/);
  });

  it('refuses a corpus with no words', async () => {
    await assert.rejects(extract(saved('c.txt', '. . .\n')), { code: 'no-text' });
  });

  it('refuses options that make no sense', async () => {
    const path = saved('c.txt', HAND_IN);
    for (const options of [
      { jobs: 0 },
      { minCount: 0.5 },
      { minConfidence: 50 },
      { method: 'x' },
      { particles: ['a b'] },
    ]) {
      await assert.rejects(extract(path, options), { code: 'usage' });
    }
  });

  it('names its folder after the corpus', () => {
    const names = ['news.txt', 'news.txt.gz', 'news.tar.xz', 'news'].map((name) => defaultFolder([saved(name, '')]));
    assert.deepEqual(new Set(names), new Set(['news-lexicon']));
    assert.equal(defaultFolder(['-']), 'corpus-lexicon');
  });

  it('replaces a lexicon of the same text, and one of other text only by force', async () => {
    const out = scratch();
    await extract(saved('c.txt', HAND_IN), { out });
    await extract(saved('c.txt', HAND_IN), { out, minCount: 2 });
    const earlier = filesIn(out);
    for (const text of [GIVE_UP, HAND_IN.replace('Kim', 'Pat')]) {
      await assert.rejects(extract(saved('c.txt', text), { out }), { code: 'output-exists', message: /--force/ });
    }
    assert.deepEqual(filesIn(out), earlier);
    await extract(saved('c.txt', GIVE_UP), { out, force: true });
    assert.match(filesIn(out)['lexicon.json'], /give_up/);
  });

  it("leaves a grammar's own lexicon.tdl alone", async () => {
    const out = join(saved('lexicon.tdl', 'mine'), '..');
    await assert.rejects(extract(saved('c.txt', HAND_IN), { out }), { code: 'output-exists' });
    assert.deepEqual(filesIn(out), { 'lexicon.tdl': 'mine' });
  });
});

describe('jobs', () => {
  let large;
  before(() => (large = saved('large.txt', manyBatches())));

  it('do not change a byte of the output', async () => {
    const [one, two] = [scratch(), scratch()];
    const { entries, header } = await extract(large, { out: one, jobs: 1 });
    await extract(large, { out: two, jobs: 2 });
    assert.deepEqual(filesIn(two), filesIn(one));
    assert.ok(entries.length > 20);
    assert.deepEqual(new Set([header.size.documents, ...entries.map(({ counts }) => counts.documents)]), new Set([1]));
  });

  it('do not change the tokens or their order, in two passes either', async () => {
    const tokens = (jobs) => collected(identify(large, { jobs, method: 'chunk-grammar' }));
    const one = await tokens(1);
    assert.ok(one.length > 20);
    assert.deepEqual(await tokens(2), one);
  });

  it("pass on a worker's error whole", async () => {
    const path = saved('c.jsonl', `${`{"text": "Yes."${' '.repeat(20_000)}}\n`.repeat(100)}{"text": \n`);
    await assert.rejects(extract(path, { jobs: 2, strict: true }), { name: 'VpclexError', file: path, line: 101 });
  });
});

describe('shards', () => {
  const shardOf = async (inputs, options) => saved('part.shard', (await count(inputs, options)).shard);
  let whole, shards;
  before(async () => {
    whole = await extract(examplePaths());
    shards = await Promise.all(examplePaths().map((path) => shardOf(path)));
  });

  it('give the lexicon of one run, in any order', async () => {
    for (const order of [shards, shards.toReversed(), [...shards.slice(1), shards[0]]]) {
      assert.equal(JSON.stringify(await extract(order)), JSON.stringify(whole));
    }
  });

  it('mix with corpora, join by cat, and merge into one', async () => {
    assert.deepEqual(await extract([examplePaths()[0], ...shards.slice(1)]), whole);
    assert.deepEqual(await extract(saved('all', shards.map((path) => readFileSync(path)).join(''))), whole);
    assert.equal((await count(shards)).shard, (await count(examplePaths())).shard);
  });

  it('are refused twice, or beside their own corpus', async () => {
    const copy = join(scratch(), 'copy');
    copyFileSync(shards[0], copy);
    await assert.rejects(extract([shards[0], shards[0]]), { code: 'counted-twice' });
    await assert.rejects(extract([shards[0], copy]), { code: 'counted-twice' });
    await assert.rejects(extract([shards[0], examplePaths()[0]]), { code: 'counted-twice' });
  });

  it('lend their settings to a run, and are refused where the run has others', async () => {
    const tagged = await shardOf(saved('c.txt', HAND_IN), { method: 'tagger' });
    assert.equal((await extract(tagged)).header.settings.method, 'tagger');
    await assert.rejects(extract(tagged, { method: 'parser' }), { code: 'shard-mismatch' });
    await assert.rejects(extract([tagged, shards[0]]), { code: 'shard-mismatch' });
    await assert.rejects(extract([saved('c.txt', GIVE_UP), tagged]), { code: 'shard-mismatch' });
  });

  it('have no tokens, and cannot be made by the chunk grammar', async () => {
    await assert.rejects(collected(identify(shards[0])), { code: 'usage' });
    await assert.rejects(count(examplePaths(), { method: 'chunk-grammar' }), { code: 'usage' });
  });
});
