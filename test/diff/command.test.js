import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diffLexicons, readNamedLexicons, renderDiff, tabulateLexicons } from '../../dist/diff/index.js';
import { countedLexicon, times } from '../support/counted.js';
import { lexiconOf, saved } from '../support/lexicon.js';
import { scratch, vpclex } from '../support/project.js';

const WORDS = times(10, 10_000);
const tales = countedLexicon(WORDS, { 'sit down/intransitive': times(10, 9), 'set out/transitive': [1] });
const talks = countedLexicon(WORDS, {
  'sit down/intransitive': [1],
  'set out/transitive': times(10, 5),
  'set out/intransitive': [2],
});

describe('vpclex diff', () => {
  const [a, b] = [saved('tales.json', tales), saved('talks.json', talks)];

  it('answers both questions, and fails only on what the gate names', () => {
    const { status, stdout } = vpclex(['diff', a, b, '--fail-on', 'removed']);
    assert.equal(status, 0);
    assert.match(stdout, /\(statistical\)\n1 more in A, 1 more in B/);
    assert.match(
      stdout,
      /More in tales \(1\)\n.*\n +sit down \(intransitive\) +90 +900 +10 +1 +10\.0 +1 +115 +\+6\.5 +\+3\.8 to \+17\.3\n/,
    );
    assert.match(stdout, /\(exact\)\n1 added/);
    assert.match(stdout, /set out \(intransitive\) +0 +2 +gained intransitive/);
    assert.equal(vpclex(['diff', a, b, '--fail-on', 'any']).status, 3);
  });

  it('writes its result even when the gate fails, in the format that the name asks for', () => {
    const out = join(scratch(), 'diff.json');
    assert.equal(vpclex(['diff', b, a, '--fail-on', 'removed', '--out', out]).status, 3);
    const { verb, particle, valence, change, verdict } = JSON.parse(readFileSync(out, 'utf8')).entries[0];
    assert.deepEqual(
      [verb, particle, valence, change, verdict],
      ['sit', 'down', 'intransitive', 'changed', 'more-in-b'],
    );
  });

  it('colours a terminal', () => {
    assert.ok(vpclex(['diff', a, b], { env: { FORCE_COLOR: '1' } }).stdout.includes('\u001b[34m'));
  });

  it('makes a table of three, which has no gate', () => {
    const c = saved('empty.json', countedLexicon(WORDS, {}));
    assert.match(
      vpclex(['diff', a, b, c]).stdout,
      /Typical of talks \(1\)\n.*\n +set out \(transitive\) +1 +10\.0 +50 +500 +0/,
    );
    assert.equal(vpclex(['diff', a, b, c, '--fail-on', 'any']).status, 2);
  });

  it('tells apart lexicons of one name', async () => {
    const names = (await readNamedLexicons([a, a])).map(({ name }) => name);
    assert.deepEqual(names, ['tales (1)', 'tales (2)']);
  });
});

describe('the outputs of a comparison', () => {
  const hostile = countedLexicon(WORDS, { '=1+1|<b>*x* up/transitive': times(10, 9) });
  const lexicons = [
    { name: '\u001b[2J<i>', lexicon: hostile },
    { name: 'talks', lexicon: talks },
  ];
  const render = (to) => renderDiff(diffLexicons(...lexicons), lexicons, { to });

  it('keep text from acting on a terminal, in Markdown and in a spreadsheet', async () => {
    assert.ok((await render('text')).startsWith('A: \\u001b[2J<i>'));
    assert.ok((await render('markdown')).includes('| =1+1\\|\\<b\\>\\*x\\* up (transitive) | 90 |'));
    assert.match(await render('tsv'), /\n'=1\+1/);
  });

  it('give every entry a row of TSV', async () => {
    const [head, ...rows] = (await render('tsv'))
      .slice(0, -1)
      .split('\n')
      .map((line) => line.split('\t'));
    assert.deepEqual(
      rows.map(({ length }) => length),
      times(4, head.length),
    );
    assert.deepEqual(
      ['verb', 'b.count', 'verdict'].map((name) => rows[1][head.indexOf(name)]),
      ['set', '50', 'more-in-b'],
    );
  });

  for (const [name, lexicon] of Object.entries({ counted: countedLexicon(WORDS, {}), uncounted: lexiconOf([]) })) {
    it(`hold no undefined figure for empty ${name} lexicons`, async () => {
      const empty = ['a', 'b', 'c'].map((name) => ({ name, lexicon }));
      for (const result of [diffLexicons(empty[0], empty[1]), tabulateLexicons(empty)]) {
        assert.deepEqual(JSON.parse(await renderDiff(result, empty, { to: 'json' })).entries, []);
        for (const to of ['text', 'tsv', 'markdown', 'html']) {
          const shown = (await renderDiff(result, empty, { to })).replace(/<script type="module">[^]*/, '');
          assert.doesNotMatch(shown, /undefined|NaN|Infinity/);
        }
      }
    });
  }
});
