import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readKeyLabels, scoreKeys } from '../../dist/evaluate/keys.js';
import { UseLabels } from '../../dist/evaluate/uses.js';
import { loadModels } from '../../dist/identify/models.js';
import { extract } from '../../dist/index.js';
import { fitLogistic, predict } from '../../dist/stats/logistic.js';
import { scratch, vpclex } from '../support/project.js';

function saved(text, name = 'keys.tsv') {
  const file = join(scratch(), name);
  writeFileSync(file, text);
  return file;
}

const KEYS = `verb\tparticle\tvalence\tlabel
put\tup\tintransitive\ttrue
hand\tin\ttransitive\ttrue
zhuzh\tup\ttransitive\ttrue
peer\tdown\tintransitive\tfree
`;

describe('labelled keys', () => {
  it('score a lexicon by valence, and pass over entries with no label', async () => {
    const key = (verb, particle, frame, confidence) => ({ verb, particle, frame, confidence });
    const entries = [
      { ...key('put', 'up', 'pp', 0.95), preposition: 'with' },
      key('peer', 'down', 'intransitive', 0.55),
      key('give', 'up', 'transitive', 0.95),
    ];
    const scores = scoreKeys(
      { entries, omitted: [key('hand', 'in', 'transitive', 0.4)] },
      await readKeyLabels(saved(KEYS)),
    );
    assert.deepEqual([scores.precision, scores.recall, scores.entries], [1 / 2, 1 / 3, { true: 1, free: 1, wrong: 0 }]);
    assert.equal(scores.calibration.toFixed(3), ((0.05 + 0.55 + 0.6) / 3).toFixed(3));
  });

  it('are the same as a spreadsheet saves them', async () => {
    const resaved = `Sample\r\n${KEYS.toUpperCase().replaceAll('\t', ';').replaceAll('\n', '\r\n;;;\r\n')}`;
    assert.deepEqual(await readKeyLabels(saved(resaved)), await readKeyLabels(saved(KEYS)));
  });

  it('keep their columns beside a note that has commas and line breaks', async () => {
    const noted = KEYS.trimEnd()
      .split('\n')
      .map((row) => `"a; b,\tc",${row.replaceAll('\t', ',')}`);
    noted[0] = noted[0].replace(/".*"/, 'note');
    noted[1] = noted[1].replace('c"', 'c\nd"');
    assert.deepEqual(await readKeyLabels(saved(noted.join('\n'))), await readKeyLabels(saved(KEYS)));
  });

  it('name the line of a fault', async () => {
    await assert.rejects(readKeyLabels(saved(`${KEYS}go\tup\tintransitive\tmaybe\n`)), { line: 6, message: /"maybe"/ });
    await assert.rejects(readKeyLabels(saved(`${KEYS}hand\tin\ttransitive\twrong\n`)), { message: /second label/ });
  });

  it('are taken by evaluate --keys', async () => {
    const out = scratch();
    await extract(saved('Kim handed the essay in. The keeper peered down.', 'a.txt'), { out });
    const { stdout, stderr } = vpclex(['evaluate', out, '--keys', saved(KEYS)]);
    assert.match(stdout, /Precision 1.000, recall 0.333/, stderr);
  });
});

describe('labelled uses', () => {
  it('find their words by line and code point, and note those that do not', () => {
    const place = { file: 'data/a.txt', document: 'a', line: 3, offset: 100 };
    const [sentence] = loadModels().annotator.sentences({ place, text: 'The 🎈\nwent up.' });
    const labels = [106, 105].map((verb) => ({ file: 'a.txt', line: 4, verb, particle: 111, label: 'DI' }));
    const uses = new UseLabels(labels);
    assert.deepEqual(uses.in(sentence), [{ verbIndex: 2, particleIndex: 3, label: 'DI' }]);
    assert.deepEqual([...uses.unmatched], [labels[1]]);
  });
});

describe('logistic regression', () => {
  it('finds the rates that made its data', () => {
    const group = (x, rate) =>
      Array.from({ length: 1000 }, (_, i) => ({ features: { bias: 1, x }, outcome: i < 1000 * rate }));
    const weights = fitLogistic([...group(0, 0.2), ...group(1, 0.9)]);
    assert.deepEqual(
      [0, 1].map((x) => predict(weights, { bias: 1, x }).toFixed(2)),
      ['0.20', '0.90'],
    );
  });
});
