import assert from 'node:assert/strict';
import { appendFileSync, cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadModels, SHIPPED_MODELS } from '../../dist/identify/models.js';
import { networkShape } from '../../dist/identify/network/network.js';
import { count, extract, identifyText } from '../../dist/index.js';
import { root, scratch } from '../support/project.js';

function copyOfShipped() {
  const folder = join(scratch(), 'models');
  cpSync(SHIPPED_MODELS, folder, { recursive: true });
  return folder;
}

describe('the model id', () => {
  it('changes with any file of the folder but its README', () => {
    const folder = copyOfShipped();
    appendFileSync(join(folder, 'README.md'), 'More.\n');
    assert.equal(loadModels(folder).id, loadModels().id);
    const ids = new Set([loadModels().id]);
    for (const name of ['frames.tsv', 'ratios.bin', 'exemplars/parser.json', 'new.tsv']) {
      appendFileSync(join(folder, name), '\n\n\n\n');
      assert.ok(!ids.has(loadModels(folder).id), name);
      ids.add(loadModels(folder).id);
    }
  });

  it('keeps apart shards that were counted under different frames tables', async () => {
    const model = copyOfShipped();
    appendFileSync(join(model, 'frames.tsv'), 'zhuzh\tup\twith\tpp\n');
    const shards = scratch();
    writeFileSync(join(shards, 'a.shard'), (await count(join(root, 'examples/corpus/news.txt'))).shard);
    writeFileSync(join(shards, 'b.shard'), (await count(join(root, 'examples/corpus/story.txt'), { model })).shard);
    await assert.rejects(extract(join(shards, '*.shard')), { code: 'shard-mismatch', message: /with models/ });
  });
});

describe("a model's description", () => {
  /** The shipped models as one file, with one part described otherwise. */
  function described(name, changes) {
    const model = loadModels().language.with(loadModels().tokens);
    model.describe(name, { ...model.parts.get(name), ...changes });
    const file = join(scratch(), 'my.model');
    writeFileSync(file, model.serialise());
    return file;
  }
  const text = 'She handed the form in.';

  it('is written and read back', async () => {
    const model = described('tagger', {});
    assert.deepEqual(networkShape(loadModels(model).tokens), networkShape(loadModels().tokens));
    assert.deepEqual(await identifyText(text, { model }), await identifyText(text));
  });

  for (const [name, changes, message] of [
    ['tagger', { features: 'tagger-99' }, /tagger has the feature set "tagger-99"/],
    ['network', { features: 'network-99' }, /network has the feature set "network-99"/],
    ['parser', { width: 32 }, /"parser.table" has \d+ bytes, where its description calls for/],
    ['chunker', { classes: 11 }, /chunker has a set of 11 classes/],
    ['network', { stateWidth: 32 }, /"lstm1.forward.input" has \d+ bytes/],
    ['network', { outputs: { link: 1, mood: 3 } }, /network has an output "mood"/],
  ]) {
    it(`is refused with ${JSON.stringify(changes)} for the ${name}`, () =>
      assert.rejects(identifyText(text, { model: described(name, changes) }), { code: 'bad-model', message }));
  }

  it('is looked for only in a folder of models', () =>
    assert.rejects(identifyText(text, { model: scratch() }), { code: 'bad-model', message: /no language.bin/ }));
});
