import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { fileOf, readContent, readCorpus } from '../../support/corpus.js';
import { parquetOf, xlsxOf } from '../../support/documents.js';

const TEXTS = ['They gave up, "for good".\n\nWe set off.', 'Kim handed it in; so did I.'];
const PASSAGES = ['They gave up, "for good".', 'We set off.', 'Kim handed it in; so did I.'];

describe('an XLSX file', () => {
  const rows = [['id', 'review', 'Comment'], ...TEXTS.map((text, index) => [`r${index}`, 5, text])];

  it('has its header and text column found as in CSV, and its rows for lines', async () => {
    const { texts, documents, passages } = await readContent(xlsxOf({ A: [['Reviews of May'], [], ...rows], B: [] }));
    assert.deepEqual([texts, documents], [PASSAGES, ['r0', 'r0', 'r1']]);
    assert.deepEqual(
      passages.map(({ place }) => place.line),
      [4, 4, 5],
    );
  });

  it('takes a column by name or number, and lists them if none holds text', async () => {
    const book = xlsxOf({
      A: [
        ['who', 'post'],
        ['Kim', TEXTS[1]],
      ],
    });
    await assert.rejects(readContent(book), { code: 'no-text-field', message: /only "who", "post"/ });
    assert.deepEqual((await readContent(book, { textField: 'post' })).texts, [TEXTS[1]]);
    assert.deepEqual((await readContent(xlsxOf({ A: [[1, TEXTS[1]]] }), { textField: '2' })).texts, [TEXTS[1]]);
  });

  it('is read sheet by sheet, with a warning for one that has no text', async () => {
    const book = xlsxOf({
      May: rows,
      Totals: [
        ['stars', 'n'],
        [5, 2],
      ],
      June: [['text'], ['Well, we woke up.']],
    });
    const { texts, passages, warnings } = await readCorpus(fileOf(book, 'a.xlsx'));
    assert.deepEqual(texts, [...PASSAGES, 'Well, we woke up.']);
    assert.match(passages[3].place.file, /a\.xlsx\/June$/);
    assert.deepEqual(
      warnings.map(({ kind, file }) => [kind, basename(file)]),
      [['no-text-field', 'Totals']],
    );
  });

  it('is refused if a few far cells would fill the memory', async () => {
    for (const far of ['<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>', '<row r="4000000000"/>']) {
      await assert.rejects(readContent(xlsxOf({ A: far })), { code: 'too-large', message: /million cells/ });
    }
  });
});

describe('a Parquet file', () => {
  it('has its text column found as in JSON Lines, and keeps long ids exact', async () => {
    const id = [2n ** 60n + 1n, 2n ** 60n + 2n, 3n];
    const columns = { id, review: [5, 4, 3], body: [...TEXTS, null], day: id.map(() => new Date(0)) };
    const { texts, documents } = await readContent(parquetOf(columns, { rowGroupSize: 1 }));
    assert.deepEqual([texts, documents], [PASSAGES, [id[0], id[0], id[1]].map(String)]);
  });

  it('takes a column by name, and lists them if none holds text', async () => {
    const table = parquetOf({ who: ['Kim'], post: [TEXTS[1]] });
    await assert.rejects(readContent(table), { code: 'no-text-field', message: /only "who", "post"/ });
    assert.deepEqual((await readContent(table, { textField: 'post' })).texts, [TEXTS[1]]);
  });
});
