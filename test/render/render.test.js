import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { RENDER_FORMATS, renderLexicon, writeLexicon } from '../../dist/render/index.js';
import { spreadsheetTsv } from '../../dist/render/tsv.js';
import { SEEDED, anyText, entry, example, lexiconOf, sampleLexicon, saved } from '../support/lexicon.js';
import { root, scratch, vpclex } from '../support/project.js';

describe('renderLexicon', () => {
  for (const to of RENDER_FORMATS) {
    it(`writes ${to} with no trace of a missing value, for a lexicon with no counts or no entries`, async () => {
      for (const lexicon of [lexiconOf([entry('amp up', 'transitive')]), lexiconOf([])]) {
        const text = (await renderLexicon(lexicon, { to })).replace(/<script type="module">.*/s, '');
        assert.doesNotMatch(text, /undefined|NaN|null|\[object/);
        assert.equal(/\bamp(\b|_)/.test(text), lexicon.entries.length > 0);
      }
    });
  }

  it('refuses an unknown format', () => {
    return assert.rejects(renderLexicon(sampleLexicon(), { to: 'pdf' }), {
      code: 'usage',
      message: /one of 'tdl', 'json'/,
    });
  });
});

describe('writeLexicon', () => {
  it('writes the five files, each TDL file for its own ERG', async () => {
    const folder = scratch();
    await writeLexicon(folder, sampleLexicon());
    assert.deepEqual(readdirSync(folder).sort(), [
      '.vpclex.json',
      'lexicon.erg-2025.tdl',
      'lexicon.json',
      'lexicon.tdl',
      'lexicon.tei.xml',
      'report.html',
    ]);
    assert.match(readFileSync(join(folder, 'lexicon.tdl'), 'utf8'), /:= v_particle_np_le/);
    assert.match(readFileSync(join(folder, 'lexicon.erg-2025.tdl'), 'utf8'), /:= v_p-np_le/);
  });

  it('loads no compiler, since the build has run them', () => {
    const script = `
      import { createRequire } from 'node:module';
      import { readLexicon } from './dist/lexicon/index.js';
      import { writeLexicon } from './dist/render/index.js';
      await writeLexicon(process.argv[1], await readLexicon(process.argv[2]));
      console.log(Object.keys(createRequire(import.meta.url).cache).join());`;
    const args = ['--input-type=module', '-e', script, scratch(), saved('lexicon.json', sampleLexicon())];
    const loaded = execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
    assert.match(loaded, /handlebars.runtime/);
    assert.doesNotMatch(loaded, /xmlbuilder2|ajv.dist.compile|handlebars.compiler/);
  });

  it('writes nothing of an invalid lexicon', async () => {
    const folder = join(scratch(), 'out');
    await assert.rejects(
      writeLexicon(folder, lexiconOf([entry('go on', 'intransitive', { count: 0.5 })])),
      /count: must be integer/,
    );
    assert.equal(existsSync(folder), false);
  });
});

describe('TSV', () => {
  it('has a row for each entry', async () => {
    const rows = parse(await renderLexicon(sampleLexicon(), { to: 'tsv' }), { delimiter: '\t', columns: true });
    const { verb, count, split, confidence, example } = rows[4];
    assert.deepEqual(
      [rows.length, verb, count, split, confidence, example],
      [13, 'hand', '12', '3', '0.98', 'She handed it in late.'],
    );
  });

  it('disarms formulas, and leaves numbers alone', () => {
    assert.equal(
      spreadsheetTsv([['=1+1', '\t@A1', '- Go on', -2.5, undefined, 'a-b']]),
      "'=1+1\t' @A1\t'- Go on\t-2.5\t\ta-b\n",
    );
  });

  it('keeps any text in its own cell and line', () => {
    const property = fc.property(anyText, (text) => {
      const table = spreadsheetTsv([[text, 'end']]);
      assert.match(table, /^\P{Cc}*\tend\n$/u);
      const [[cell, last]] = parse(table, { delimiter: '\t' });
      assert.doesNotMatch(cell, /^\s*[=+\-@]/);
      assert.equal(last, 'end');
    });
    fc.assert(property, SEEDED);
  });
});

describe("a user's template", () => {
  const counts = { joined: 1, split: 2, passive: 0, documents: 1 };
  const lexicon = lexiconOf([
    entry('amp up', 'transitive'),
    entry('go on', 'transitive', { count: 3, counts, confidence: 0.5, examples: [example('<b> «go» «on»')] }),
  ]);
  const render = (source, to = 'tdl') => renderLexicon(lexicon, { to, template: saved('mine.hbs', source) });
  const SENTENCES = '{{#each entries}}{{#each examples}}{{text}}{{/each}}{{/each}}';

  for (const to of RENDER_FORMATS) {
    it(`gets the common fields with --to ${to}, absent ones as nothing`, async () => {
      const source =
        '{{#each entries}}{{headword}}:{{preposition}}{{counts.joined}}{{counts.split}}:{{fixed confidence 2}};{{/each}}';
      assert.equal(await render(source, to), 'amp up::;go on:12:0.50;');
    });
  }

  it('escapes for HTML and XML only', async () => {
    const texts = await Promise.all(['tdl', 'html', 'tei'].map((to) => render(SENTENCES, to)));
    assert.deepEqual(texts, ['<b> go on', '&lt;b&gt; go on', '&lt;b&gt; go on']);
  });

  it('can mark the verb and particle', async () => {
    const parts = '{{#each (parts this)}}{{#if role}}*{{text}}*{{else}}{{text}}{{/if}}{{/each}}';
    assert.equal(await render(SENTENCES.replace('{{text}}', parts)), '<b> *go* *on*');
  });

  it('can be a copy of a shipped one', async () => {
    for (const [to, name] of [
      ['tdl', 'lexicon.tdl.hbs'],
      ['html', 'report.html.hbs'],
    ]) {
      assert.equal(await render(readFileSync(join(root, 'templates', name)), to), await renderLexicon(lexicon, { to }));
    }
  });

  for (const [source, message] of [
    ['{{#each entries}}\n{{vreb}}{{/each}}', /mine\.hbs:2: .*no field or helper "vreb"/],
    ['\n\n{{json entires}}', /mine\.hbs:3: .*"json" got a field that does not exist/],
    ['\n{{#each entires}}x{{/each}}', /mine\.hbs:2: .*"each" got a field that does not exist/],
    ['a\n{{#each entries}}\n{{/if}}', /mine\.hbs:2: .*each doesn't match if/],
    ['a\nb {{verb}', /mine\.hbs:2: .*Parse error/],
  ]) {
    it(`fails with ${message}`, () => assert.rejects(render(source), { name: 'VpclexError', message }));
  }
});

describe('vpclex render', () => {
  it('applies a review, warns of what matches nothing, and takes the format from --out', () => {
    const review = saved(
      'review.csv',
      'decision,verb,particle,frame\nreject,hand,in,transitive\nreject,go,on,intransitive\n',
    );
    const out = join(scratch(), 'entries.tsv');
    const { status, stderr } = vpclex([
      'render',
      saved('lexicon.json', sampleLexicon()),
      '--review',
      review,
      '--out',
      out,
    ]);
    assert.equal(status, 0);
    assert.match(stderr, /review\.csv:3: "reject" for go on \(intransitive\) matches nothing/);
    assert.match(readFileSync(out, 'utf8'), /^id\tverb.*\nboss_about/);
    assert.doesNotMatch(readFileSync(out, 'utf8'), /hand_in/);
  });

  it('takes the place of a copy of its own result, but of no other', () => {
    const file = saved('lexicon.json', sampleLexicon());
    const { stdout } = vpclex(['render', file, '--to', 'tdl']);
    const statuses = [stdout, `${stdout};`].map(
      (text) => vpclex(['render', file, '--out', saved('a.tdl', text)]).status,
    );
    assert.deepEqual(statuses, [0, 1]);
  });

  it('will not write over its input', () => {
    const file = saved('lexicon.json', sampleLexicon());
    assert.equal(vpclex(['render', file, '--to', 'tsv', '--out', file]).status, 2);
    assert.deepEqual(JSON.parse(readFileSync(file, 'utf8')), sampleLexicon());
  });
});
