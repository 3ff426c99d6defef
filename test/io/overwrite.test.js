import assert from 'node:assert/strict';
import { appendFileSync, cpSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { applyReview, extract, planPatch, readGrammar, writeLexicon, writePatch } from '../../dist/index.js';
import { MANIFEST } from '../../dist/io/manifest.js';
import { outputKindOf } from '../../dist/io/output-kind.js';
import { checkFile, writeFile } from '../../dist/io/write.js';
import { filesIn, saved } from '../pipeline/corpora.js';
import { root, scratch } from '../support/project.js';

const TEXT = 'Kim handed in the essay. They gave up the search. We put off the trip.\n';
const SHARD = 'vpclex-shard 1 ';
const REJECT = 'reject\tgive\tup\ttransitive\n';
const ACCEPT = 'accept\thand\tin\ttransitive\n';

const reviewOf = (rows, name = 'review.tsv') => saved(name, `decision\tverb\tparticle\tframe\n${rows}`);

async function assertKept(folder, run, message) {
  const before = filesIn(folder);
  await assert.rejects(run(), { code: 'output-exists', message });
  assert.deepEqual(filesIn(folder), before);
}

describe('replacing a file', () => {
  it('takes an empty one, or one of the same kind', async () => {
    const path = saved('out', '');
    for (const text of [`${SHARD}a`, `${SHARD}b`]) await writeFile(path, text, { kind: 'shard' });
    assert.equal(readFileSync(path, 'utf8'), `${SHARD}b`);
  });

  it('refuses one of another kind', async () => {
    const path = saved('out', SHARD);
    await assertKept(dirname(path), () => writeFile(path, 'x', { kind: 'tokens' }), /is a shard, not a list of tokens/);
  });

  it("takes no user's data for a result", () => {
    for (const text of [
      'decision\tverb\tparticle\tframe\nadd\tzhuzh\tup\ttransitive\n',
      'verb\tparticle\tframe\tvalence\tdecision\n',
      '{"text":"They gave up.","vpcs":[{"verb":"give","valence":"intransitive","verbSpan":[5,9]}]}\n',
      '{"document":"a","text":"They gave up."}\n',
      '# Patch for my jeans\n\nSew it on.\n',
      ';;; The lexicon of my grammar\n',
      '<!doctype html>\n<title>Made with vpclex </title>\n',
    ]) {
      assert.equal(outputKindOf(text), undefined, text);
    }
  });

  it('knows a rendering in a format of any shape, until it is edited', async () => {
    const path = join(scratch(), 'list.md');
    for (const text of ['- give up\n', '- hand in\n']) await writeFile(path, text, { kind: 'lexicon' });
    await assertKept(dirname(path), () => writeFile(path, 'x', { kind: 'patch' }), /is part of a lexicon, not a patch/);
    appendFileSync(path, '- my own\n');
    await assertKept(dirname(path), () => writeFile(path, 'x', { kind: 'lexicon' }), /has been edited/);
  });

  it('keeps what came during the run, even when forced', async () => {
    const path = join(scratch(), 'out');
    const options = { kind: 'shard', force: true };
    const snapshot = checkFile(path, options);
    writeFileSync(path, `${SHARD}theirs`);
    await assert.rejects(writeFile(path, `${SHARD}ours`, { ...options, snapshot }), { code: 'output-changed' });
    assert.deepEqual(filesIn(dirname(path)), { out: `${SHARD}theirs` });
  });

  it("waits for another run's lock, but not for that of one that was killed", async () => {
    const lock = saved('.vpclex.lock', '');
    const folder = dirname(lock);
    const writing = writeFile(join(folder, 'out'), SHARD, { kind: 'shard' });
    assert.equal(await Promise.race([writing, new Promise((done) => setTimeout(done, 100, 'waits'))]), 'waits');
    utimesSync(lock, 0, 0);
    await writing;
    assert.deepEqual(filesIn(folder), { out: SHARD });
  });
});

describe('replacing a lexicon', () => {
  const corpus = saved('c.txt', TEXT);
  let out;
  beforeEach(() => (out = scratch()));

  it('keeps an edit to any of its files, unless forced', async () => {
    const lexicon = await extract(corpus, { out });
    for (const name of Object.keys(filesIn(out)).filter((name) => name !== MANIFEST)) {
      appendFileSync(join(out, name), '\n');
      await assertKept(out, () => extract(corpus, { out }), new RegExp(`${name}: has been edited`));
      await assertKept(out, () => writeLexicon(out, lexicon), /has been edited/);
      await writeLexicon(out, lexicon, { force: true });
    }
  });

  it('takes files that nothing vouches for as edited', async () => {
    await extract(corpus, { out });
    for (const damaged of ['[{"kind":', '{}', '[null, {"kind": "lexicon"}]', undefined]) {
      if (damaged) writeFileSync(join(out, MANIFEST), damaged);
      else rmSync(join(out, MANIFEST));
      await assertKept(out, () => extract(corpus, { out }), /may hold edits or decisions/);
    }
  });

  it('keeps the files that 0.1.0 wrote, but knows its shards for shards', async () => {
    const stored = join(root, 'test/fixtures/0.1.0');
    for (const name of ['lexicon.json', 'lexicon.tdl', 'lexicon.tei.xml', 'report.html']) {
      const folder = dirname(saved(name, readFileSync(join(stored, 'release', name))));
      await assertKept(folder, () => extract(corpus, { out: folder }), /may hold edits or decisions/);
    }
    await writeFile(saved('out', readFileSync(join(stored, 'default.shard'))), SHARD, { kind: 'shard' });
  });

  it("works inside the corpus's own folder", async () => {
    const folder = dirname(saved('c.txt', TEXT));
    const first = await extract(folder, { out: folder });
    assert.deepEqual(await extract(folder, { out: folder }), first);
  });

  it('works in a folder that was moved, or lost a file', async () => {
    await extract(corpus, { out });
    const moved = join(scratch(), 'moved');
    cpSync(out, moved, { recursive: true });
    rmSync(join(moved, 'lexicon.tdl'));
    await extract(corpus, { out: moved });
    assert.deepEqual(filesIn(moved), filesIn(out));
  });

  it('keeps its decisions from a run with no review, or with an unrelated one', async () => {
    await extract(corpus, { out, review: reviewOf(REJECT) });
    const message = /1 review decision that this run would lose \(give_up\.transitive\)\. Give --review review\.tsv/;
    await assertKept(out, () => extract(corpus, { out }), message);
    await assertKept(out, async () => writeLexicon(out, await extract(corpus)), message);
    await assertKept(out, () => extract(corpus, { out, review: reviewOf(ACCEPT, 'other.tsv') }), message);
  });

  it('lets a later version of the review withdraw a decision', async () => {
    for (const review of [
      reviewOf(REJECT),
      reviewOf(ACCEPT, 'review (1).tsv'),
      reviewOf(ACCEPT + REJECT, 'second.tsv'),
      reviewOf(ACCEPT, 'third.tsv'),
      reviewOf('', 'fourth.tsv'),
      undefined,
    ]) {
      await extract(corpus, { out, review });
    }
    assert.doesNotMatch(filesIn(out)['lexicon.json'], /"(accepted|rejected)"/);
  });

  it('lets one of two runs at once succeed, and keeps its result whole', async () => {
    const runs = await Promise.allSettled([1, 2].map((minCount) => extract(corpus, { out, minCount })));
    const [won, lost] = runs.toSorted((a, b) => a.status.localeCompare(b.status));
    assert.deepEqual([won.status, lost.reason?.code], ['fulfilled', 'output-changed']);
    const alone = scratch();
    await writeLexicon(alone, won.value);
    assert.deepEqual(filesIn(out), filesIn(alone));
  });
});

describe('replacing a patch', () => {
  let lexicon, grammar;
  before(async () => {
    lexicon = await extract(saved('c.txt', TEXT));
    grammar = await readGrammar(join(root, 'examples/grammar'));
  });

  it('keeps an edit to any of its files', async () => {
    const [patch, out] = [planPatch(lexicon, grammar), scratch()];
    for (const path of await writePatch(patch, out)) {
      appendFileSync(path, 'mine\n');
      await assert.rejects(writePatch(patch, out), { code: 'output-exists', file: path });
      await writePatch(patch, out, { force: true });
    }
  });

  it('keeps its decisions', async () => {
    const reviewed = await applyReview(lexicon, reviewOf('reject\tput\toff\ttransitive\n'));
    const out = scratch();
    await writePatch(planPatch(reviewed.lexicon, grammar), out);
    await assert.rejects(writePatch(planPatch(lexicon, grammar), out), /would lose \(put_off\.transitive\)/);
  });
});
