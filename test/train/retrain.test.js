import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadModels, modelFilesIn, SHIPPED_MODELS } from '../../dist/identify/models.js';
import { Dictionary, Listing } from '../../dist/identify/network/dictionary.js';
import { extract } from '../../dist/index.js';
import { retrain } from '../../dist/train/retrain.js';
import { scratch, vpclex } from '../support/project.js';
import { trainingData } from '../support/training-data.js';

describe('train --data', function () {
  this.timeout(300_000);
  let data, out, shippedId, written;

  before(async () => {
    [data, out, shippedId] = [trainingData(), join(scratch(), 'models'), loadModels().id];
    written = await retrain(data, { out, labels: join(data, 'labels'), epochs: 2 });
  });

  it('writes every model anew, and leaves the shipped ones alone', () => {
    const names = modelFilesIn(SHIPPED_MODELS).filter((name) => name !== 'README.md');
    assert.deepEqual(
      written.toSorted(),
      names.map((name) => join(out, name)),
    );
    for (const name of names) assert.ok(!readFileSync(join(out, name)).equals(loadModels().read(name)), name);
    assert.equal(loadModels().id, shippedId);
  });

  it('makes models that have learnt the data', async () => {
    const { header, entries } = await extract(join(data, 'corpora'), { model: out });
    assert.equal(header.generator.models, loadModels(out).id);
    assert.deepEqual(
      entries.map(({ verb, particle, valence, count }) => `${verb} ${particle} ${valence} ${count}`),
      [
        'hand in transitive 30',
        'pass out intransitive 5',
        'pick up transitive 30',
        'show up intransitive 5',
        'sort out transitive 30',
      ],
    );
  });

  it('keeps the word vectors of the shipped language model', () => {
    const [before, after] = [loadModels(), loadModels(out)].map(({ language, annotator }) => {
      const { row } = annotator.vocabulary.word('letter');
      return [...new Int8Array(language.buffer('vocabulary.vectors'), row * 96, 96)];
    });
    const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
    assert.ok(dot(before, after) / Math.sqrt(dot(before, before) * dot(after, after)) > 0.999);
  });

  it('reads TDL by its syntax, and takes verbs only from the lists of verbs', () => {
    const { tokens, language } = loadModels(out);
    assert.equal(Dictionary.of(tokens).listing('rely', 'on'), Listing.ErgPrepositional);
    assert.equal(Dictionary.of(tokens).listing('commented', 'on'), 0);
    const { verbs } = JSON.parse(language.text('lemmas'));
    assert.deepEqual(
      [verbs.includes('show'), verbs.includes('non-verb'), verbs.includes('commented')],
      [true, false, false],
    );
  });

  it('completes a new folder with the shipped files for the steps left out', () => {
    const folder = join(scratch(), 'models');
    const { status, stderr } = vpclex(['train', '--data', data, '--step', 'ratios', '--out', folder]);
    assert.equal(status, 0, stderr);
    const differing = modelFilesIn(SHIPPED_MODELS).filter(
      (name) => !readFileSync(join(folder, name)).equals(loadModels().read(name)),
    );
    assert.deepEqual(differing, ['ratios.bin']);
  });

  it('leaves withheld verbs out of the token model', async () => {
    const folder = join(scratch(), 'models');
    const listing = async (withhold) => {
      await retrain(data, { out: folder, labels: join(data, 'labels'), steps: ['tokens'], epochs: 1, withhold });
      return Dictionary.of(loadModels(folder).tokens).listing('rely', 'on');
    };
    assert.deepEqual([await listing([]), await listing(['rely'])], [Listing.ErgPrepositional, 0]);
  });

  it('refuses a folder that holds something else', async () => {
    const folder = scratch();
    writeFileSync(join(folder, 'thesis.txt'), '');
    await assert.rejects(retrain(data, { out: folder }), { code: 'usage', message: /not models/ });
  });
});
