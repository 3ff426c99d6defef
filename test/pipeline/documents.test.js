import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { count, extract, identify, rank } from '../../dist/index.js';
import { root, scratch } from '../support/project.js';

const paragraphs = readFileSync(join(root, 'examples/corpus/story.txt'), 'utf8').split('\n\n');
const DOCUMENTS = paragraphs.map((text, i) => ({ id: `part-${i}`, text, year: 1900 + i }));

async function* oneByOne(documents) {
  yield* documents;
}

async function collected(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

function saved(name, text) {
  const file = join(scratch(), name);
  writeFileSync(file, text);
  return file;
}

describe('documents in memory', () => {
  const file = saved('documents', DOCUMENTS.map((document) => `${JSON.stringify(document)}\n`).join(''));

  it('are named by their id or their place, with spans in their own text', async () => {
    const documents = [
      { id: 'a', text: '😀 Wait.\r\n\r\nKim handed it in.' },
      { text: '' },
      { text: 'We gave up.' },
      { id: 0, text: 'It broke down.' },
    ];
    const tokens = await collected(identify(documents));
    assert.deepEqual(
      tokens.map(({ document, line }) => [document, line]),
      [
        ['a', 1],
        ['documents:3', 3],
        ['0', 4],
      ],
    );
    assert.deepEqual(
      tokens.map(({ line, verbSpan }) => [...documents[line - 1].text].slice(...verbSpan).join('')),
      ['handed', 'gave', 'broke'],
    );
  });

  for (const method of ['combined', 'chunk-grammar']) {
    it(`give the lexicon of a file of the same records, by the method ${method}`, async () => {
      const expected = await extract(file, { method });
      assert.ok(expected.entries.length > 5);
      for (const documents of [DOCUMENTS, oneByOne(DOCUMENTS), DOCUMENTS.values()]) {
        assert.deepEqual(await extract(documents, { method }), expected);
      }
    });
  }

  it('give its shard and its ranking', async () => {
    assert.deepEqual(await count(DOCUMENTS), await count(file));
    assert.deepEqual(await rank(DOCUMENTS), await rank(file));
  });

  it('give the same in workers, with progress up to their size', async () => {
    const filler = 'The committee has seen the report, and it will vote next week. '.repeat(300);
    const documents = Array.from({ length: 80 }, (_, id) => ({ id, text: `${filler}Kim handed it in.` }));
    let last;
    const counted = await count(documents, { jobs: 2, onProgress: (progress) => (last = progress) });
    assert.deepEqual(counted, await count(oneByOne(documents), { jobs: 1 }));
    assert.equal(counted.size.documents, 80);
    assert.deepEqual([last.bytes, last.totalBytes], Array(2).fill(80 * documents[0].text.length));
  });

  it('are taken as they are needed, and their source is closed when the caller stops', async () => {
    let closed = false;
    async function* endless() {
      try {
        for (;;) yield { text: `Kim handed it in. ${'It was a long report. '.repeat(50)}` };
      } finally {
        closed = true;
      }
    }
    const tokens = identify(endless(), { jobs: 1 });
    assert.equal((await tokens.next()).value.verb, 'hand');
    await tokens.return();
    assert.ok(closed);
  });

  it("pass on their source's own failure", async () => {
    const failure = new Error('The database went away.');
    async function* failing() {
      yield DOCUMENTS[0];
      throw failure;
    }
    await assert.rejects(extract(failing()), (error) => error === failure);
  });

  it('have no tokens and no lexicon if they have no text', async () => {
    for (const documents of [[], [{ text: ' ' }]]) {
      assert.deepEqual(await collected(identify(documents)), []);
      await assert.rejects(extract(documents), { code: 'no-text' });
    }
  });

  for (const [name, inputs, message, options] of [
    ['a document with no text', [{ text: 'Fine.' }, { body: 'Oh.' }], /documents:2: .*no string called "text"/],
    ['null', [null], /documents:1: /],
    ['a string from an iterable', new Set(['We gave up.']), /no string called "text"/],
    ['an id that is an object', [{ id: {}, text: 'Fine.' }], /"id" is \{\}/],
    ['a field that JSON cannot hold', [{ text: 'Fine.', size: 1n }], /JSON cannot hold/],
    ['a document outside an array', { text: 'Fine.' }, /must be paths or documents/],
    ['paths among documents', ['news.txt', { text: 'Fine.' }], /must be paths or documents/],
    ['nothing', undefined, /must be paths or documents/],
    ['a format', DOCUMENTS, /"from" is for files/, { from: 'conllu' }],
  ]) {
    it(`refuse ${name}`, () => assert.rejects(extract(inputs, options), { code: 'usage', message }));
  }
});
