import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { outputFormat, requireName } from '../../dist/cli/output-format.js';
import { outputKindOfFile } from '../../dist/io/output-kind.js';
import { filesIn, saved } from '../pipeline/corpora.js';
import { root, scratch, vpclex } from '../support/project.js';

const MINE = 'Notes that took me a year.\n';
const LEXICON = join(root, 'output/example');
const GRAMMAR = join(root, 'examples/grammar');
const CREDITS = ['--version', '1.0.0', '--title', 'T', '--author', 'A', '--license', 'MIT'];

describe('the output of each command', function () {
  this.timeout(180_000);
  const corpus = saved('c.txt', 'Kim handed in the essay. They gave up.\n');
  const vpc = { verb: 'give', particle: 'up', valence: 'intransitive', verbSpan: [5, 9], particleSpan: [10, 12] };
  const gold = saved('gold.jsonl', `${JSON.stringify({ text: 'They gave up.', vpcs: [vpc] })}\n`);

  /** `file` is one that the command writes in a folder; `names` are those of its formats, where it writes one file. */
  const COMMANDS = {
    count: { args: [corpus], kind: 'shard', names: ['a.shard'] },
    diff: { args: [LEXICON, LEXICON], kind: 'diff', names: ['a.txt', 'a.json', 'a.tsv', 'a.md', 'a.html'] },
    evaluate: { args: [gold], kind: 'evaluation', names: ['a.txt', 'a.json'] },
    extract: { args: [corpus], file: 'report.html' },
    frequencies: { args: [LEXICON], kind: 'frequencies', names: ['a.txt', 'a.tsv'] },
    identify: { args: [corpus], kind: 'tokens', names: ['a.txt', 'a.jsonl', 'a.tsv'] },
    import: { args: [GRAMMAR], kind: 'lexicon', names: ['a.json'] },
    patch: { args: [LEXICON, '--grammar', GRAMMAR], file: 'report.md' },
    placement: { args: [LEXICON], kind: 'placement', names: ['a.txt', 'a.tsv'] },
    rank: { args: [corpus], kind: 'ranking', names: ['a.txt', 'a.jsonl', 'a.tsv'] },
    release: { args: [LEXICON, ...CREDITS], file: 'README.md', never: true },
    render: { args: [LEXICON], kind: 'lexicon', names: ['a.tdl', 'a.json', 'a.xml', 'a.tsv', 'a.html'] },
    train: { args: [gold, '--epochs', '1'], kind: 'model', names: ['a.model'] },
  };

  it('is tested here for every command that has --out', () => {
    const { commands } = JSON.parse(readFileSync(join(root, 'oclif.manifest.json'), 'utf8'));
    const writers = Object.keys(commands).filter((name) => commands[name].flags.out);
    assert.deepEqual(writers.sort(), Object.keys(COMMANDS));
  });

  for (const [command, { args, kind, file, names = [], never }] of Object.entries(COMMANDS)) {
    const run = (out, ...flags) => vpclex([command, ...args, '--out', out, ...flags]);

    it(`${command} leaves a user's file alone${never ? '' : ', unless forced'}`, () => {
      const path = saved(file ?? names[0], MINE);
      const out = file ? dirname(path) : path;
      const { status, stderr } = run(out);
      assert.deepEqual([status, filesIn(dirname(path))], [1, { [file ?? names[0]]: MINE }], stderr);
      if (never) return;
      assert.match(stderr, /^Error: .*exists, and is not .* that vpclex wrote\. .*--force\.$/m);
      assert.equal(run(out, '--force').status, 0);
      assert.notEqual(readFileSync(path, 'utf8'), MINE);
      if (names.length < 2) assert.equal(run(out).status, 0);
    });

    if (names.length < 2) continue;
    it(`${command} takes each format from the name, and knows the result for its own`, () => {
      const folder = scratch();
      for (const name of names) {
        assert.equal(run(join(folder, name)).status, 0);
        assert.equal(outputKindOfFile(join(folder, name)), kind, name);
      }
      const files = filesIn(folder);
      assert.equal(new Set(names.map((name) => files[name])).size, names.length);
      if (files['a.tsv']) assert.match(files['a.tsv'], /^\w+\t\w+\t/);
    });
  }

  it('is not a text whose place the shell gave it', () => {
    const first = saved('a.txt', MINE);
    const { status } = vpclex(['identify', '--out', first, saved('b.txt', MINE, dirname(first))]);
    assert.deepEqual([status, readFileSync(first, 'utf8')], [1, MINE]);
  });

  it('is not written under the name of a format that the command lacks', () => {
    const out = join(scratch(), 'entries.csv');
    const { status, stderr } = vpclex(['render', LEXICON, '--out', out]);
    assert.deepEqual([status, existsSync(out)], [2, false]);
    assert.match(stderr, /cannot write a \.csv file\. End the name in one of \.tdl, /);
  });

  it('leaves no lock or draft behind', () => {
    const folder = scratch();
    vpclex(['count', corpus, '--out', join(folder, 'a.shard')]);
    assert.deepEqual(readdirSync(folder), ['a.shard']);
  });
});

describe('the format of a name', () => {
  const format = (out, to) => outputFormat({ out, to }, ['jsonl', 'tsv', 'kwic']);

  it('follows the ending in any case, unless --to says otherwise', () => {
    assert.deepEqual([format('A.TSV'), format('a.txt'), format('a.json', 'tsv')], ['tsv', 'kwic', 'tsv']);
  });

  it('is the default where the name says nothing', () => {
    for (const out of [undefined, '-', '/dev/stdout', 'run.2024', 'tmp.Xa81kLq0Pz']) assert.equal(format(out), 'jsonl');
  });

  it('is refused where the command has no such format', () => {
    for (const out of ['a.csv', 'a.json', 'a.out']) assert.throws(() => format(out), { code: 'usage' });
    for (const out of ['a.tsv.gz', 'a.xlsx']) assert.throws(() => format(out, 'tsv'), { code: 'usage' });
    assert.throws(() => requireName('counts.tsv', '.shard'), /End the name in \.shard/);
    requireName('january.counts', '.shard');
  });
});
