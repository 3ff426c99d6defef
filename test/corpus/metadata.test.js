import assert from 'node:assert/strict';
import { join } from 'node:path';
import { extract, identify } from '../../dist/index.js';
import { writeFolder } from '../support/corpus-formats.js';
import { scratch } from '../support/project.js';

/** Writes the files, and gives a function from a name to its path. */
function folderOf(files) {
  const folder = scratch();
  writeFolder(folder, files);
  return (name) => join(folder, name);
}

async function valuesOf(field, corpus, options) {
  const values = [];
  for await (const { metadata } of identify(corpus, { keep: [field], ...options })) values.push(metadata[field]);
  return values;
}

const TEXT = 'They gave up.';

describe('metadata', () => {
  const words = ['They\tPRP\tthey', 'gave\tVBD\tgive', 'up\tRP\tup', '.\t.\t.'].join('\n');
  for (const [name, content, field, values] of [
    ['a.csv', `Who,text\nKim,${TEXT}\n,${TEXT}\n`, 'who', ['Kim', null]],
    ['a.md', `---\ndate: 2019-03-04\n---\n\n${TEXT}\n`, 'year', ['2019']],
    [
      'a.xml',
      `<?xml version="1.0"?><c><doc who="A &amp; B"><p>${TEXT}</p></doc><doc who="C"><p>${TEXT}</p></doc></c>`,
      'who',
      ['A & B', 'C'],
    ],
    [
      'a.vrt',
      ['x', 'y'].map((genre) => `<text genre="${genre}">\n<s>\n${words}\n</s>\n</text>\n`).join(''),
      'text.genre',
      ['x', 'y'],
    ],
    ['news/a.txt', TEXT, 'folder', ['news']],
  ]) {
    it(`comes from ${name}`, async () => {
      assert.deepEqual(await valuesOf(field, folderOf({ [name]: content })(name)), values);
    });
  }

  it('names the fields that there are, and refuses too many groups', async () => {
    await assert.rejects(extract([{ show: 'a', text: TEXT }], { groupBy: 'genre' }), /"genre".*"show"/);
    const many = Array.from({ length: 1001 }, (_, n) => ({ n, text: 'It is so.' }));
    await assert.rejects(extract(many, { groupBy: 'n' }), /more than 1,000 values/);
  });
});

describe('a table of metadata', () => {
  const TURNS = ['Kim', 'Sam'].map((speaker, id) => JSON.stringify({ id, speaker, text: TEXT })).join('\n');
  const TEXTS = { 'c/a.txt': TEXT, 'c/b.txt': TEXT };
  for (const [by, corpus, table] of [
    ['file', TEXTS, 'title,Filename,Text type\n"One, two",a.txt,x\nThree,c\\b.txt,y\n'],
    ['id, for a file', TEXTS, 'Our corpus\n\nid;text_type\r\nB;y\r\n;\r\nA;x\r\n'],
    ['id, for a record', { 'c/a.jsonl': TURNS }, 'file\tid\ttext type\na.jsonl\t0\tx\na.jsonl\t1\ty\n'],
    ['any field', { 'c/a.jsonl': TURNS }, 'speaker,text_type\nSam,y\nKim,x\n'],
    ['first line', { 'c/a.txt': `${TEXT}\n\n${TEXT}\n` }, 'first_line,text_type\n3.0,y\n1,x\n'],
    ['file and first line', TEXTS, 'file,first_line,text_type\na,1,x\nb,1,y\n'],
  ]) {
    it(`finds its rows by ${by}, and is not read as text`, async () => {
      const path = folderOf({ ...corpus, 'c/table.csv': table });
      const options = { metadata: path('c/table.csv'), onWarning: assert.fail };
      assert.deepEqual(await valuesOf('text_type', path('c'), options), ['x', 'y']);
    });
  }

  it('cuts a file into documents, dated by their names', async () => {
    const table = 'first_line\tdocument\n1\t1901-03-04-first\n3\t1901-12-03-second\n7\t1905-third\n';
    const path = folderOf({ 'all.txt': `${TEXT}\n\n`.repeat(4), 'table.tsv': table });
    const { header, entries } = await extract(path('all.txt'), { metadata: path('table.tsv'), groupBy: 'year' });
    const groups = header.groups.map(({ name, words, documents }) => `${name} ${words} ${documents}`);
    assert.deepEqual(groups, ['1901 9 2', '1905 3 1']);
    assert.deepEqual([entries[0].groups, entries[0].counts.documents], [{ 1901: 3, 1905: 1 }, 3]);
  });

  it('warns of a text that has no row', async () => {
    const path = folderOf({ ...TEXTS, 'table.csv': 'file,genre\na,x\n' });
    const warnings = [];
    await valuesOf('genre', path('c'), { metadata: path('table.csv'), onWarning: (text) => warnings.push(text) });
    assert.match(warnings.join(), /b\.txt:1: This text has no row in/);
  });

  for (const [table, message] of [
    ['file,genre\nz,x\n', /has no row for any text/],
    ['file,genre\na,x\na.TXT,x\nA,y\n', /:4: an earlier row has the same file/],
    ['file,genre\na,x,y\n', /:2: this row should have 2 cells/],
    ['first_line,genre\n1,x\n', /:2: .* not of which file/],
    ['file,first_line,genre\na,one,x\n', /:2: "one" is no line number/],
    ['a,x\nb,y\n', /has no heading/],
  ]) {
    it(`is refused with ${message}`, async () => {
      const path = folderOf({ ...TEXTS, 'table.csv': table });
      await assert.rejects(valuesOf('genre', path('c'), { metadata: path('table.csv') }), message);
    });
  }
});
