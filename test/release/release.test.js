import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { load } from 'js-yaml';
import { withReferences } from '../../dist/lexicon/references.js';
import { HOSTILE, entry, lexiconOf, sampleLexicon, saved } from '../support/lexicon.js';
import { program, scratch, vpclex } from '../support/project.js';
import { release, textsIn } from '../support/release.js';

describe('vpclex release', () => {
  const flags = ['--version', '1.0.0', '--title', 'VPCs in tales', '--author', 'Family, Given', '--author', 'A Group'];
  const run = (out, env) =>
    vpclex(['release', ...flags, saved('lexicon.json', sampleLexicon()), '--license', 'mit', '--out', out], {
      env: { SOURCE_DATE_EPOCH: '1800000000', ...env },
    });
  const folder = join(scratch(), 'new', 'first');
  before(() => assert.equal(run(folder).status, 0));

  it('gives the same bytes again, in any place and time zone', () => {
    const again = scratch();
    assert.equal(run(again, { TZ: 'Pacific/Pago_Pago' }).status, 0);
    assert.deepEqual(textsIn(again), textsIn(folder));
    assert.deepEqual(readFileSync(`${again}.tar.gz`), readFileSync(`${folder}.tar.gz`));
  });

  it('writes an archive that tar unpacks and sha256sum accepts', function () {
    const cwd = scratch();
    assert.equal(spawnSync(program(this, 'tar'), ['-xzf', `${folder}.tar.gz`], { cwd }).status, 0);
    const unpacked = join(cwd, 'vpcs-in-tales-1.0.0');
    assert.deepEqual(textsIn(unpacked), textsIn(folder));
    const { status, stdout } = spawnSync(program(this, 'sha256sum'), ['-c', 'SHA256SUMS'], { cwd: unpacked });
    assert.equal(status, 0);
    assert.equal(String(stdout).match(/: OK/g).length, readdirSync(folder).length - 1);
  });

  it('says who made it, from what, and under which licence', () => {
    const texts = textsIn(folder);
    const { message, ...citation } = load(texts['CITATION.cff']);
    assert.match(message, /cite/);
    assert.deepEqual(citation, {
      'cff-version': '1.2.0',
      type: 'dataset',
      title: 'VPCs in tales',
      authors: [{ 'family-names': 'Family', 'given-names': 'Given' }, { name: 'A Group' }],
      version: '1.0.0',
      'date-released': '2027-01-15',
      license: 'MIT',
    });
    assert.match(texts.LICENSE, /Copyright \(c\) 2027 Family, Given; A Group\n\nPermission is hereby granted/);
    assert.match(texts['README.md'], /\| Entries \| 13 \|[^]*\| 1 file \| 54,321 \| `a{64}` \| not stated \|/);
    assert.match(texts['lexicon.tei.xml'], /A Group/);
  });

  it('credits the dictionaries whose definitions it quotes', async () => {
    const { folder } = await release({}, withReferences(sampleLexicon()));
    assert.match(textsIn(folder)['README.md'], /^- Open English WordNet.* under CC-BY-4\.0$/m);
  });

  it('is checked by validate', () => assert.equal(vpclex(['validate', folder, `${folder}.tar.gz`]).status, 0));

  it('overwrites neither the folder nor the archive', async () => {
    const { folder: out, archive } = await release();
    const before = textsIn(out);
    await assert.rejects(release({ out, version: '2.0.0' }), { code: 'exists', file: out });
    assert.deepEqual(textsIn(out), before);
    rmSync(out, { recursive: true });
    await assert.rejects(release({ out }), { code: 'exists', file: archive });
    assert.ok(!existsSync(out));
  });

  it('leaves nothing behind after a failure', async () => {
    const parent = scratch();
    const invalid = lexiconOf([{ ...entry('hand in', 'transitive'), count: -1 }]);
    await assert.rejects(release({ out: join(parent, 'a', 'b') }, invalid), { code: 'invalid-lexicon' });
    assert.deepEqual(readdirSync(parent), []);
  });

  it('leaves out entries below a threshold, unless a review accepts them', async () => {
    const review = saved('review.tsv', 'verb\tparticle\tframe\tdecision\npeer\tdown\tintransitive\taccept\n');
    const { lexicon } = await release({ review, minCount: 5, minConfidence: 0.85 });
    const weak = lexicon.entries.filter(({ count, confidence }) => count < 5 || confidence < 0.85);
    assert.deepEqual([weak.map(({ id }) => id), lexicon.header.settings.minCount], [['peer_down.intransitive'], 5]);
    const ids = lexicon.entries.map(({ id }) => id);
    assert.ok(ids.includes('find_out.clause'));

    const limits = ['--review', review, '--min-count', '5', '--min-confidence', '0.85'];
    const rendered = vpclex(['render', saved('lexicon.json', sampleLexicon()), '--to', 'json', ...limits]);
    const { entries, omitted } = JSON.parse(rendered.stdout);
    assert.deepEqual(
      entries.map(({ id }) => id),
      ids,
    );
    const reasons = ['end', 'rely'].map((verb) => omitted.find((key) => key.verb === verb).reason);
    assert.deepEqual(reasons, ['count', 'confidence']);
    await assert.rejects(release({ minConfidence: 85 }), { code: 'usage' });
  });

  it('applies review decisions', async () => {
    const review = saved('review.tsv', 'verb\tparticle\tframe\tdecision\nhand\tin\ttransitive\treject\n');
    const texts = textsIn((await release({ review })).folder);
    assert.doesNotMatch(texts['lexicon.tsv'], /hand_in/);
    assert.match(texts['README.md'], /rejected in review, and left out \| 1 \|/);
  });
});

describe('the metadata of a release', () => {
  const none = { title: undefined, authors: undefined, license: undefined };
  const fromFile = (text, options) => release({ ...none, metadata: saved('release.yaml', text), ...options });
  const YAML = 'title: Tales\nauthors:\n  - name: Family, Given\n    affiliation: Somewhere\nlicense: CC BY 4.0\n';

  it('is never invented', async () => {
    await assert.rejects(release({ authors: undefined }), { code: 'usage', message: /Give --author, or/ });
    await assert.rejects(fromFile('title: T\nauthors: [A]\n'), /release\.yaml: .*lacks the field "license"/);
    await assert.rejects(release({ license: 'CC-BY' }), /no SPDX licence identifier/);
    await assert.rejects(release({ version: '1.2' }), /as in 1\.2\.0/);
  });

  it('is checked against its schema', async () => {
    await assert.rejects(fromFile(`${YAML}licence: MIT\n`), /unknown field "licence"/);
    await assert.rejects(fromFile(`${YAML}doi: pending\n`), /\/doi: must match/);
    await assert.rejects(fromFile(`${YAML}title: Again\n`), /release\.yaml:6: is neither YAML nor JSON/);
  });

  it('may use aliases, but not to grow without end', async () => {
    const shared = `${YAML}corpora:\n  tales.txt: &free {license: CC0-1.0}\n  '*': *free\n`;
    assert.match(textsIn((await fromFile(shared)).folder)['README.md'], /CC0-1\.0/);
    const levels = Array.from({ length: 40 }, (_, level) => `&n${level + 1} [*n${level}, *n${level}]`);
    for (const keywords of [`[&n0 [word], ${levels}]`, '&self [*self]']) {
      await assert.rejects(fromFile(`${YAML}keywords: ${keywords}\n`), { code: 'too-large', message: /release\.yaml/ });
    }
  });

  it('may be pasted in', async () => {
    const { lexicon } = await release({ title: ' Tales ', doi: 'https://doi.org/10.1234/abc' });
    assert.deepEqual([lexicon.header.release.title, lexicon.header.release.doi], ['Tales', '10.1234/abc']);
    assert.equal((await fromFile(YAML.replace(' ', '\u00a0'))).lexicon.header.release.title, 'Tales');
    await assert.rejects(release({ authors: [' '] }), /authors\/0: must NOT have fewer than 1 characters, but is ""\./);
  });

  it('comes from YAML, and credits corpora', async () => {
    const { folder, warnings } = await fromFile(`${YAML}corpora:\n  tales.txt: {license: CC0-1.0}\n  other: {}\n`);
    const { title, licenses, contributors } = JSON.parse(textsIn(folder)['datapackage.json']);
    assert.deepEqual([title, licenses[0].name, contributors[0].organization], ['Tales', 'CC-BY-4.0', 'Somewhere']);
    assert.match(textsIn(folder)['README.md'], /\| tales\.txt .*\| CC0-1\.0 \|/);
    assert.match(warnings.join(), /credits "other"/);
  });

  it('comes from JSON with a licence of its own, which a flag overrules', async () => {
    const metadata = saved('release.json', { title: HOSTILE, authors: ['A'], license: 'Ours', licenseFile: 'terms' });
    writeFileSync(join(dirname(metadata), 'terms'), 'Ask us first.\n');
    const texts = textsIn((await release({ ...none, metadata })).folder);
    assert.equal(texts.LICENSE, 'Ask us first.\n');
    assert.equal(load(texts['CITATION.cff']).title, HOSTILE);
    assert.doesNotMatch(texts['README.md'], /(?<!\\)</);
    assert.match(textsIn((await release({ ...none, metadata, license: 'MIT' })).folder).LICENSE, /^MIT License/);
  });
});
