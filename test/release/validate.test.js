import assert from 'node:assert/strict';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { validateRelease } from '../../dist/release/index.js';
import { saved } from '../support/lexicon.js';
import { scratch } from '../support/project.js';
import { release } from '../support/release.js';

describe('validating a release', () => {
  let sound;
  before(async () => (sound = await release()));

  it('accepts its folder and its archive', async () => {
    assert.deepEqual([await validateRelease(sound.folder), await validateRelease(sound.archive)], [[], []]);
  });

  const replace = (old, text) => (path) => writeFileSync(path, readFileSync(path, 'utf8').replace(old, text));
  const cases = [
    ['lexicon.tdl', replace('hand', 'band'), 'does not match its checksum in SHA256SUMS'],
    ['lexicon.tsv', replace('hand', 'band'), 'does not match its size and checksum in datapackage.json'],
    ['LICENSE', rmSync, 'is missing'],
    ['SHA256SUMS', rmSync, 'is missing'],
    ['SHA256SUMS', replace(/^./, ''), 'has no checksum and name on line 1'],
    ['notes.txt', (path) => writeFileSync(path, ''), 'is not listed'],
    ['CITATION.cff', replace('version: 1.0.0', 'version: 1.0.1'), 'has the version "1.0.1"'],
    ['datapackage.json', replace('{', ''), 'cannot be read'],
    ['lexicon.json', replace('"count":40', '"count":"40"'), '/entries/'],
  ];
  for (const [name, damage, expected] of cases) {
    it(`finds that ${name} ${expected}`, async () => {
      const copy = scratch();
      cpSync(sound.folder, copy, { recursive: true });
      damage(join(copy, name));
      const found = (await validateRelease(copy)).map(({ file, message }) => `${basename(file)} ${message}`);
      assert.ok(
        found.some((problem) => problem.startsWith(`${name} ${expected}`)),
        found.join('\n'),
      );
      await assert.rejects(release({ previous: copy, version: '2.0.0' }), { code: 'invalid-release' });
    });
  }

  it('refuses an archive that was cut short', async () => {
    const cut = saved('cut.tar.gz', readFileSync(sound.archive).subarray(0, 9000));
    await assert.rejects(validateRelease(cut), { code: 'damaged' });
  });
});
