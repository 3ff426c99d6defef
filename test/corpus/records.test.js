import assert from 'node:assert/strict';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describeWarning, mergeWarnings } from '../../dist/corpus/index.js';
import { kinds, readContent } from '../support/corpus.js';

const lines = (...all) => `${all.join('\n')}\n`;

describe('JSON Lines', () => {
  it('splits a record into paragraphs, placed in its own text', async () => {
    const { passages } = await readContent(lines('', JSON.stringify({ id: 'a', text: ' 😀 Go on.\r\n\r\nCome in.' })));
    assert.deepEqual(
      passages.map(({ place, text }) => [place.document, place.line, place.offset, text]),
      [
        ['a', 2, 1, '😀 Go on.'],
        ['a', 2, 13, 'Come in.'],
      ],
    );
  });

  it('makes each record with no id a document, however the file is cut', async () => {
    const { documents, batches } = await readContent('{"text": "We set off."}\n'.repeat(30_000));
    assert.ok(batches > 1);
    assert.ok(documents.every((document, index) => document.endsWith(`corpus:${index + 1}`)));
  });

  it('keeps numeric ids exactly', async () => {
    const ids = ['0', '1234567890123456781', '1234567890123456782'];
    assert.deepEqual((await readContent(lines(...ids.map((id) => `{"id": ${id}, "text": "Go on."}`)))).documents, ids);
  });

  it('reads the NaN that Python writes', async () => {
    assert.deepEqual((await readContent('{"score": NaN, "text": "NaN came up."}')).texts, ['NaN came up.']);
  });

  it('reads a record longer than a batch', async () => {
    const text = 'We set off. '.repeat(60_000).trim();
    assert.equal((await readContent(lines(JSON.stringify({ text })))).texts.join(' '), text);
  });

  it('takes the field that is named, and lists the fields if none fits', async () => {
    const content = '{"prose": "Go on.", "year": 1}';
    assert.deepEqual((await readContent(content, { textField: 'prose' })).texts, ['Go on.']);
    await assert.rejects(readContent(content), /no field called "text", only "prose", "year".*--text-field/);
  });

  it('passes over a field with a usual name that holds no text', async () => {
    const { texts } = await readContent('{"content": "post", "review": 4, "message": "We set off."}');
    assert.deepEqual(texts, ['We set off.']);
  });

  describe('with bad lines', () => {
    const content = lines('{"text": "We set off."}', '{"text": "cut', '{"text": null}').repeat(12_000);

    it('gives one warning for each kind, with its first line and a total over all batches', async () => {
      const { warnings, batches, texts } = await readContent(content);
      assert.ok(batches > 1);
      assert.equal(texts.length, 12_000);
      assert.deepEqual(kinds(warnings), [
        ['malformed-json', 2, 12_000],
        ['record-without-text', 3, 12_000],
      ]);
      assert.match(describeWarning(warnings[0]), /corpus:2: This record is not a JSON object\. Skipped 12,000 /);
    });

    it('stops at the first when strict', async () => {
      await assert.rejects(readContent(content, { strict: true }), { code: 'malformed-json', line: 2 });
    });
  });
});

describe('JSON', () => {
  const RECORDS = [{ id: 'a', tags: ['x]', { y: '"}' }], text: 'Go on.' }, { text: 'Come\nin.' }];
  const LAYOUTS = {
    'an array on one line': JSON.stringify(RECORDS),
    'an array over many lines': JSON.stringify(RECORDS, null, 2),
    'an array in a code fence, below a comment': `// a "note\n\`\`\`json\n${JSON.stringify(RECORDS)}\n\`\`\`\n`,
    'an array of strings': JSON.stringify(['Go on.', 'Come\nin.']),
    'an array in an object': JSON.stringify({ labels: ['yes'], meta: { year: 1 }, data: RECORDS }),
    'one object after another': RECORDS.map((record) => JSON.stringify(record, null, 2)).join('\n'),
  };
  for (const [name, content] of Object.entries(LAYOUTS)) {
    it(`reads ${name}`, async () => {
      const { format, texts, documents, warnings } = await readContent(content, { name: 'a.json' });
      assert.deepEqual([format, texts, warnings], ['json', ['Go on.', 'Come in.'], []]);
      assert.match(documents[1], /a\.json#2$/);
    });
  }

  it('gives back any strings, whatever other fields hold', async () => {
    const text = fc.string({ unit: fc.constantFrom('a', '"', '\\', '[', '}', ',', '😀'), minLength: 1 });
    const records = fc.array(fc.record({ other: fc.jsonValue(), text }), { minLength: 1 });
    const property = fc.asyncProperty(records, async (all) => {
      assert.deepEqual(
        (await readContent(JSON.stringify(all))).texts,
        all.map(({ text }) => text),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('numbers its records across batches', async () => {
    const { documents, batches } = await readContent(
      JSON.stringify({ data: Array(30_000).fill({ text: 'We set off.' }) }),
      { name: 'a.json' },
    );
    assert.deepEqual([batches > 1, documents.length], [true, 30_000]);
    assert.ok(documents.every((document, index) => document.endsWith(`#${index + 1}`)));
  });

  it('says where it is cut short', async () => {
    const { texts, warnings } = await readContent('[{"text": "Go on."},\n{"text": "Come');
    assert.deepEqual([texts, kinds(warnings)], [['Go on.'], [['truncated-file', 1, 1]]]);
  });

  it('lists the fields if none holds text', async () => {
    await assert.rejects(readContent('{\n  "name": "x",\n  "version": 1\n}'), /only "name", "version"/);
  });
});

describe('CSV and TSV', () => {
  const TABLES = {
    'a label in the first row that is a usual name': [
      'n,kind,words',
      '1,review,We all set off.',
      '2,reply,So we went on.',
    ],
    'a text in the first row that is a usual name': ['who,words', 'ann,Comment', 'bob,We all set off.'],
    'numbers under the only usual name': ['n,review,words', '1,5,We all set off.'],
    'labels under the only usual name': ['n,content,words', '1,post,We all set off.'],
  };
  for (const [name, rows] of Object.entries(TABLES)) {
    it(`lists the columns of a table with ${name}`, async () => {
      await assert.rejects(readContent(lines(...rows), { name: 'a.csv' }), /"words".*--text-field/);
    });
  }

  it('takes the column that holds text, and says which', async () => {
    const { texts, corpus } = await readContent(lines('n,review,Message', '1,5,We set off.'));
    assert.deepEqual([texts, corpus.formats], [['We set off.'], [{ format: 'csv', textField: 'Message', files: 1 }]]);
  });

  it('refuses a column of numbers, even where it is named', async () => {
    await assert.rejects(
      readContent(lines('1,Go on.'), { name: 'a.csv', textField: '1' }),
      /no running text in the field "1"/,
    );
  });

  it('gives back any text that a spreadsheet would save', async () => {
    const cell = fc.string({ unit: fc.constantFrom('a', ' ', '"', ',', ';', '\t', '\n', 'é'), maxLength: 12 });
    const table = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 5 });
    const property = fc.asyncProperty(table, fc.constantFrom(',', ';', '\t'), async (rows, delimiter) => {
      const content = stringify([['note', 'id', 'text'], ...rows.map(([note, text], id) => [note, id, text])], {
        delimiter,
      });
      const { passages, warnings } = await readContent(content, { name: 'table.csv' });
      const read = rows.map((_, id) => passages.filter(({ place }) => place.document === `${id}`));
      assert.deepEqual(warnings, []);
      assert.deepEqual(
        read.map((parts) => parts.flatMap(({ text }) => text.split(/\s+/))),
        rows.map(([, text]) => text.match(/\S+/g) ?? []),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('never cuts a batch inside a quoted cell', async () => {
    const rows = Array.from({ length: 8000 }, (_, id) => [id, '5" disk', 'He said "go",\n"so" we\n\nwent on.\n']);
    const body = rows.map(([id, note, text]) => `${id},${note},${stringify([[text]])}`);
    const { passages, batches, warnings } = await readContent(`id,note,text\n${body.join('')}`);
    assert.ok(batches > 1);
    assert.deepEqual([warnings, passages.length], [[], 16_000]);
    assert.ok(passages.every(({ place }) => place.line === 2 + 5 * Number(place.document)));
  });

  it('leaves quotes in the text of an unquoted TSV', async () => {
    const texts = ['"Go on," he said.', '"We set off', 'at dawn."', '"Stop."'];
    assert.deepEqual((await readContent(lines('id\ttext', ...texts.map((text) => `1\t${text}`)))).texts, texts);
  });

  it('skips only the row that is malformed', async () => {
    const content = lines(
      'id,text',
      'a,"Go on',
      'b,Come in.',
      'c,Well, go.',
      ',',
      'd,"Sit, now.",',
      'e,"Get up',
      'f,Out.',
    );
    const { documents, warnings } = await readContent(content, { name: 'table.csv' });
    assert.deepEqual(documents, ['b', 'd', 'f']);
    assert.deepEqual(kinds(warnings), [
      ['malformed-row', 4, 1],
      ['unclosed-quote', 2, 2],
    ]);
  });

  it('knows a table by the column that is named', async () => {
    assert.deepEqual((await readContent('year,prose\n1,Go on.\n', { textField: 'prose' })).texts, ['Go on.']);
  });

  it('takes a column by number where there is no header', async () => {
    const content = lines('1\tGo on.', '2\tCome in.');
    assert.deepEqual((await readContent(content, { name: 'a.tsv', textField: '2' })).texts, ['Go on.', 'Come in.']);
    await assert.rejects(readContent(content, { name: 'a.tsv' }), /--text-field, or give its number/);
  });
});

describe('warnings', () => {
  it('add up to the same in any order', () => {
    const warning = fc.record({
      kind: fc.constantFrom('a', 'b'),
      file: fc.constantFrom('x', 'y'),
      line: fc.nat(3),
      message: fc.constantFrom('One.', 'Two.'),
      count: fc.integer({ min: 1, max: 9 }),
    });
    const property = fc.property(fc.array(warning), fc.array(warning), (a, b) => {
      assert.deepEqual(mergeWarnings(mergeWarnings(a), mergeWarnings(b)), mergeWarnings(b.toReversed(), a));
    });
    fc.assert(property, { seed: 1 });
  });
});
