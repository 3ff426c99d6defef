import assert from 'node:assert/strict';
import { deflateSync } from 'node:zlib';
import { folderOf, readContent, readCorpus } from '../../support/corpus.js';
import { pdfLine, pdfOf } from '../../support/documents.js';

const column = (lines, options, top = 100) => lines.map((text, index) => pdfLine(text, top + 12 * index, options));
const textsOf = async (...pages) => (await readContent(pdfOf(pages))).texts;

describe('a PDF file', () => {
  it('has its sentences joined across pages, past heads, page numbers and footnotes', async () => {
    const margins = (number) => [pdfLine(`${number} Journal of Verbs`, 30), pdfLine(`Page ${number} of 2`, 780)];
    const first = [
      ...column(['When the term was over at last, and all', 'the marks were in, the teacher handed']),
      pdfLine('1', 108, { x: 272, size: 6 }),
      pdfLine('1 Look it up.', 700, { size: 8 }),
    ];
    const { texts, passages } = await readContent(
      pdfOf([
        [...margins(1), ...first],
        [...column(['the essays back to the class, and left.']), pdfLine('We set off.', 130), ...margins(2)],
      ]),
    );
    assert.deepEqual(texts, [
      'When the term was over at last, and all the marks were in, the teacher handed the essays back to the class, and left.',
      '1 Look it up.',
      'We set off.',
    ]);
    assert.deepEqual(
      passages.map(({ place }) => place.line),
      [1, 1, 2],
    );
  });

  it('has its columns read one after the other', async () => {
    const page = [
      ...column(['After a long day the', 'crew at last gave']),
      ...column(['the search up and', 'went home.'], { x: 320 }),
    ];
    assert.deepEqual(await textsOf(page), ['After a long day the crew at last gave the search up and went home.']);
  });

  it('has paragraphs ended by a larger heading, a short line or an indent', async () => {
    const page = [
      pdfLine('Giving up', 88, { size: 14 }),
      ...column([
        'In the morning they went to call on',
        'Kim, who had not got up.',
        'So they walked about in the garden.',
      ]),
      pdfLine('Then it came on to rain, and so', 136, { x: 74 }),
      pdfLine('they left.', 148),
    ];
    assert.deepEqual(await textsOf(page), [
      'Giving up',
      'In the morning they went to call on Kim, who had not got up.',
      'So they walked about in the garden.',
      'Then it came on to rain, and so they left.',
    ]);
  });

  it('loses the hyphen of a broken word, and keeps that of a compound', async () => {
    const page = column([
      'A far-off clerk hand-',
      'ed in news of a break-',
      'in at some quite far-',
      'off place in Anglo-',
      'Saxon times.',
    ]);
    assert.deepEqual(await textsOf(page), [
      'A far-off clerk handed in news of a break-in at some quite far-off place in Anglo-Saxon times.',
    ]);
  });

  it('is refused if it is a scan, stamped or not, and passed over in a folder', async () => {
    const stamped = [1, 2, 3].map((number) => [pdfLine('Scanned at the library', 20), pdfLine(String(number), 780)]);
    for (const pages of [[[]], stamped]) await assert.rejects(textsOf(...pages), /no text layer, as a scan is\. .*OCR/);
    const { texts, warnings } = await readCorpus(folderOf({ 'a.pdf': pdfOf([[]]), 'b.txt': 'We set off.' }));
    assert.deepEqual(texts, ['We set off.']);
    assert.match(warnings[0].message, /no text layer/);
  });

  it('gets a warning if many of its pages are scans', async () => {
    const { warnings } = await readContent(pdfOf([column(['We set off.']), [], []]));
    assert.match(warnings[0].message, /no text layer on 2 of its 3 pages/);
  });

  it('is refused if it unpacks to too much', async () => {
    const stream = deflateSync(deflateSync(Buffer.alloc(130e6), { level: 1 }));
    await assert.rejects(textsOf(...Array(4).fill(stream)), { code: 'too-large', message: /500 MB/ });
  });
});
