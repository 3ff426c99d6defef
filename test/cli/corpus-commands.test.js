import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { globSync } from 'tinyglobby';
import { filesIn, manyBatches, saved } from '../pipeline/corpora.js';
import { root, scratch, vpclex } from '../support/project.js';

const SENTENCE = 'Kim handed in the essay.\n';

const started = (args) => spawn(process.execPath, [join(root, 'bin/run.js'), ...args]);

function assertFails({ status, stdout, stderr }, code, message) {
  assert.deepEqual([status, stdout], [code, '']);
  assert.match(stderr, message);
  assert.doesNotMatch(stderr, /\n\s+at /);
}

describe('the commands that read corpora', () => {
  it('write five files beside a short summary', () => {
    const cwd = dirname(saved('news.txt', SENTENCE));
    const { status, stdout, stderr } = vpclex(['extract', 'news.txt'], { cwd });
    assert.deepEqual([status, stdout, globSync('news-lexicon/*', { cwd }).length], [0, '', 5]);
    assert.match(
      stderr,
      /^Read as: +text\nCorpus: +5 words, 1 sentence, 1 document\nLexicon: +1 entry .*\nWrote: +news-lexicon/,
    );
  });

  it('pass a shard from standard output to standard input', () => {
    const out = scratch();
    const { stdout: input } = vpclex(['count', '-'], { input: SENTENCE });
    assert.equal(vpclex(['extract', '-', '--out', out], { input }).status, 0);
    assert.match(filesIn(out)['lexicon.json'], /hand_in\.transitive/);
  });

  it('read a pipe twice for the chunk grammar', () => {
    const { stdout } = vpclex(['identify', '-', '--method', 'chunk-grammar'], { input: 'Kim handed it in.\n' });
    assert.equal(JSON.parse(stdout).verb, 'hand');
  });

  it('exit with 2 on wrong usage', () => {
    assertFails(vpclex(['extract']), 2, /corpus/);
    assertFails(vpclex(['identify', 'a.txt', '--min-confidence', '50']), 2, /from 0 to 1/);
    assertFails(vpclex(['count', 'a.txt', '--job', '2']), 2, /--job/);
  });

  it('exit with 1 on a missing file, and keep its control characters off the terminal', () => {
    assertFails(vpclex(['identify', 'a\u001bc.txt']), 1, /^Error: a\\u001bc\.txt: no such file/);
  });

  it('never write over the corpus', () => {
    const path = saved('c.txt', SENTENCE);
    assertFails(vpclex(['identify', dirname(path), '--out', path]), 2, /is an input/);
    assert.equal(readFileSync(path, 'utf8'), SENTENCE);
  });

  it('leave earlier output whole when the corpus turns out to be truncated', () => {
    const corpus = saved('c.txt.gz', gzipSync(manyBatches()).subarray(0, -100));
    const out = saved('tokens.jsonl', 'earlier');
    assertFails(vpclex(['identify', corpus, '--out', out, '--force', '--jobs', '2']), 1, /c\.txt\.gz: is a truncated/);
    assert.deepEqual(filesIn(dirname(out)), { 'tokens.jsonl': 'earlier' });
  });

  it('leave earlier output whole on Ctrl-C', async () => {
    const out = saved('tokens.jsonl', 'earlier');
    const run = started(['identify', '-', '--out', out, '--force', '--jobs', '2']);
    // A pipe holds little, so the run is well under way once this has been taken.
    await new Promise((done) => run.stdin.write(manyBatches(), done));
    run.kill('SIGINT');
    assert.deepEqual(await once(run, 'exit'), [null, 'SIGINT']);
    assert.deepEqual(filesIn(dirname(out)), { 'tokens.jsonl': 'earlier' });
  });

  it('stop quietly when their reader has had enough', async () => {
    const run = started(['identify', saved('c.txt', `${SENTENCE}\n`.repeat(20_000)), '--jobs', '1']);
    await once(run.stdout, 'data');
    run.stdout.destroy();
    assert.deepEqual(await Promise.all([text(run.stderr), once(run, 'exit')]), ['', [0, null]]);
  });
});
