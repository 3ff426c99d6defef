import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { checkStep } from '../../dist/release/history.js';
import { entry, lexiconOf, saved } from '../support/lexicon.js';
import { scratch } from '../support/project.js';
import { release, textsIn } from '../support/release.js';

describe('the version of a release', () => {
  const cases = [
    ['1.2.3', 'changed', '1.2.4'],
    ['1.2.3', 'changed', '3.0.0'],
    ['1.2.3', 'same', '1.2.3', '1.2.4'],
    ['1.10.0', 'same', '1.9.0', '1.10.1'],
    ['1.2.3', 'added', '1.2.4', '1.3.0'],
    ['1.2.3', 'added', '1.3.0'],
    ['1.2.3', 'removed', '1.3.0', '2.0.0'],
    ['1.2.3', 'removed', '2.0.0-rc.1'],
    ['2.0.0-rc.1', 'removed', '2.0.0'],
    ['0.2.0', 'removed', '0.2.1', '0.3.0'],
  ];
  for (const [previous, change, version, needed] of cases) {
    it(`${needed ? 'cannot' : 'can'} go from ${previous} to ${version} with an entry ${change}`, () => {
      const check = () => checkStep(previous, version, [{ change }]);
      if (needed) assert.throws(check, { hint: `Use --version ${needed}.` });
      else assert.doesNotThrow(check);
    });
  }

  it('is checked against the previous release, whose changelog is kept', async () => {
    const [takeOff, takeOffCoat] = [entry('take off', 'intransitive'), entry('take off', 'transitive')];
    const first = await release({}, lexiconOf([takeOff]));
    const second = await release({ version: '1.1.0', previous: first.folder }, lexiconOf([takeOff, takeOffCoat]));
    const options = { previous: second.archive, out: join(scratch(), 'third') };
    await assert.rejects(release({ ...options, version: '1.2.0' }, lexiconOf([])), /2 entries were removed/);
    assert.ok(!existsSync(options.out));
    const third = await release({ ...options, version: '2.0.0' }, lexiconOf([]));
    assert.match(
      textsIn(third.folder)['CHANGELOG.md'],
      /^# Changelog\n\n## 2\.0\.0[^]+### Removed\n\n- take off \(intransitive\)[^#]+\n\n## 1\.1\.0[^]+\(transitive\): gained valence\n$/,
    );
  });

  it('cannot be checked against a lexicon that is no release', async () => {
    const { warnings } = await release({ previous: saved('lexicon.json', lexiconOf([])) });
    assert.match(warnings.join(), /version number is not checked/);
  });
});
