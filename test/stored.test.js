/** What users stored with an earlier release opens whole. */
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { loadModels } from '../dist/identify/models.js';
import {
  applyReview,
  count,
  extract,
  identifyText,
  rank,
  readLexicon,
  renderLexicon,
  train,
  validateFile,
  validateRelease,
  writeRelease,
} from '../dist/index.js';
import { root, scratch } from './support/project.js';

const fixture = (name) => join(root, 'test/fixtures/0.1.0', name);
const json = (name) => JSON.parse(readFileSync(fixture(name), 'utf8'));
const expected = json('expected.json');
const text = readFileSync(fixture('corpus.txt'), 'utf8');

function saved(name, content) {
  const file = join(scratch(), name);
  writeFileSync(file, content);
  return file;
}

/** Every stored value is still in its place. A migration may add fields. */
function assertKept(actual, stored, path = '') {
  if (typeof stored !== 'object' || stored === null) return assert.equal(actual, stored, path);
  if (Array.isArray(stored)) assert.equal(actual?.length, stored.length, `${path}/length`);
  for (const [name, value] of Object.entries(stored)) {
    if (name !== 'formatVersion') assertKept(actual?.[name], value, `${path}/${name}`);
  }
}

describe('what vpclex 0.1.0 stored', () => {
  let model;
  before(() => (model = saved('old.model', brotliDecompressSync(readFileSync(fixture('model.br'))))));

  describe('a lexicon', () => {
    it('is valid, and keeps every value', async () => {
      assert.deepEqual((await validateFile(fixture('lexicon.json'))).findings, []);
      assertKept(await readLexicon(fixture('lexicon.json')), json('lexicon.json'));
    });

    for (const to of ['tdl', 'tei', 'tsv', 'html', 'json']) {
      it(`renders as ${to}`, async () => {
        const rendering = await renderLexicon(await readLexicon(fixture('lexicon.json')), { to });
        for (const verb of ['hand', 'rely', 'zhuzh']) assert.ok(rendering.includes(verb), verb);
      });
    }
  });

  describe('a shard', () => {
    const lineOf = ({ id, count, counts: { joined, split, passive }, examples }) =>
      [id, count, joined, split, passive, ...examples.map(({ text }) => text).sort()].join(' ');

    async function assertWhole(shard, name, options) {
      const { header, entries } = await extract(shard, { minConfidence: 0, ...options });
      assertKept({ ...header, entries: entries.map(lineOf) }, expected.shards[name]);
    }

    it('that lacks the directional tokens is refused for --directional', () =>
      assert.rejects(extract(fixture('default.shard'), { directional: true }), { message: /no directional tokens/ }));

    for (const name of Object.keys(expected.shards)) {
      it(`gives all its counts and examples: ${name}`, () => assertWhole(fixture(`${name}.shard`), name));
    }

    it('opens with the model that it was counted with', () =>
      assertWhole(fixture('own-model.shard'), 'own-model', { model }));

    it('loses nothing when it is written again', async () =>
      assertWhole(saved('again.shard', (await count(fixture('frames-all.shard'))).shard), 'frames-all'));

    it('is ranked', async () => {
      const { verbs } = await rank(fixture('frames-all.shard'), { plain: true });
      assert.deepEqual(
        verbs.map(({ verb, particles, count }) => [verb, ...particles, count].join(' ')).sort(),
        expected.ranking,
      );
    });
  });

  it('a review file has every decision applied', async () => {
    const { lexicon, warnings } = await applyReview(
      await extract(fixture('default.shard'), { minConfidence: 0 }),
      fixture('review.tsv'),
    );
    assert.deepEqual(
      lexicon.entries.filter(({ review }) => review).map(({ id, review }) => `${id} ${review}`),
      ['crack_down_on.pp added', 'hand_in.transitive accepted', 'zhuzh_up.transitive added'],
    );
    assert.deepEqual(
      lexicon.omitted.map(({ verb, reason }) => `${verb} ${reason}`),
      ['turn rejected'],
    );
    assert.match(warnings.join(), /review.tsv:6: "reject" for sleep in/);
  });

  describe('a release', () => {
    for (const name of ['release', 'release.tar.gz']) {
      it(`is sound, and can be followed by another: ${name}`, async () => {
        assert.deepEqual(await validateRelease(fixture(name)), []);
        const lexicon = await readLexicon(fixture('lexicon.json'));
        const { folder } = await writeRelease(
          { ...lexicon, entries: lexicon.entries.filter(({ verb }) => verb !== 'zhuzh') },
          {
            version: '2.0.0',
            title: 'Next',
            authors: ['A Group'],
            license: 'CC-BY-4.0',
            previous: fixture(name),
            out: join(scratch(), 'next'),
          },
        );
        assert.match(readFileSync(join(folder, 'CHANGELOG.md'), 'utf8'), /zhuzh up/);
      });
    }

    it('keeps every value of its lexicon', async () =>
      assertKept(await readLexicon(fixture('release')), json('release/lexicon.json')));
  });

  describe('a model', () => {
    const tokensBy = async (model) =>
      (await identifyText(text, { model })).map(({ verb, particle, valence, order }) =>
        [verb, particle, valence, order].join(' '),
      );

    it('splits, tags, chunks and parses as it did', () => {
      const { annotator } = loadModels(model);
      const place = { file: '', document: '', line: 1, offset: 0 };
      const syntax = text
        .trim()
        .split('\n\n')
        .flatMap((text) => annotator.sentences({ place, text }))
        .map((sentence) => annotator.parse(annotator.chunk(sentence)))
        .map(({ words, tags, chunks, tree }) =>
          words.map((word, i) => [word, tags[i], chunks[i], tree.heads[i], tree.relations[i]].join('/')).join(' '),
        );
      assert.deepEqual(syntax, expected.syntax);
    });

    it('finds the tokens that it found', async () => assert.deepEqual(await tokensBy(model), expected.tokens));

    it("finds them once it is written in today's format", async () => {
      const copy = loadModels(model).tokens.serialise();
      assert.deepEqual(await tokensBy(saved('new.model', copy)), expected.tokens);
    });

    it('can be trained further', async () => {
      const record = {
        text: 'Kim picked it up again.',
        vpcs: [{ verb: 'pick', particle: 'up', valence: 'transitive' }],
      };
      const trained = await train(saved('gold.jsonl', JSON.stringify(record)), { model, epochs: 1 });
      assert.ok((await tokensBy(saved('new.model', trained.model))).includes('pick up transitive split'));
    });
  });
});
