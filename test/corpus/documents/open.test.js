import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { extract, identify } from '../../../dist/index.js';
import { collected } from '../../pipeline/corpora.js';
import { fileOf, folderOf, readContent, readCorpus } from '../../support/corpus.js';
import { DOCUMENT_WRITERS, docxOf, epubOf, wordRun, wordXml, zipOf } from '../../support/documents.js';
import { program, scratch } from '../../support/project.js';

const TEXTS = [
  'The baker’s apprentice handed in her notice, and then, with the whole street looking on, she walked out of the café for good.',
  '“We’ll sort it out,” they told Zoë & her brother.',
  'Prices went up by 3% < 5%; nobody cheered.',
  'They gave the piano away.',
];

async function findings(path) {
  const tokens = await collected(identify(path));
  const { words } = (await extract(path)).header.size;
  return { words, tokens: tokens.map(({ verb, particle, valence, sentence }) => [verb, particle, valence, sentence]) };
}

describe('the same text', () => {
  let plain;
  before(async () => (plain = await findings(fileOf(TEXTS.join('\n\n')))));

  for (const [format, write] of Object.entries(DOCUMENT_WRITERS)) {
    it(`gives the same tokens and word count as ${format}`, async () => {
      assert.ok(plain.tokens.length >= 3);
      assert.deepEqual(await findings(fileOf(write(TEXTS), `a.${format}`)), plain);
    });

    it(`is found in ${format} with no name, packed, or under the options of other files`, async () => {
      for (const content of [write(TEXTS), gzipSync(write(TEXTS)), zipOf({ inner: write(TEXTS) })]) {
        const { texts, warnings, format: found } = await readContent(content, { from: 'lines', encoding: 'macintosh' });
        assert.deepEqual({ texts, warnings, found }, { texts: TEXTS, warnings: [], found: format });
      }
    });

    it(`loses nothing as ${format} where it is cut into batches`, async () => {
      const many = Array.from({ length: 5000 }, (_, index) => `No. ${index}: ${TEXTS[index % TEXTS.length]}`);
      const { texts, batches } = await readContent(write(many));
      assert.ok(batches > 1);
      assert.deepEqual(texts, many);
    });

    it(`is refused as ${format} when it is cut short`, async () => {
      const content = write(TEXTS);
      const path = fileOf(content.subarray(0, content.length / 2), `a.${format}`);
      await assert.rejects(readCorpus(path), { code: 'damaged', file: path });
    });
  }

  for (const format of ['docx', 'epub']) {
    it(`gives the same passages as pandoc's ${format}`, async function () {
      const path = join(scratch(), `a.${format}`);
      const options = [
        '--from',
        'commonmark',
        '--metadata',
        'pagetitle=T',
        '--epub-title-page=false',
        '--output',
        path,
      ];
      const input = ['# Going on', ...TEXTS].join('\n\n');
      // Before version 3, pandoc cannot leave the title page out.
      const run = (args) => spawnSync(program(this, 'pandoc'), args, { input }).status;
      assert.equal(run(options) && run(options.toSpliced(4, 1)), 0);
      assert.deepEqual((await readCorpus(path)).texts, ['Going on', ...TEXTS]);
    });
  }
});

describe('a DOCX file', () => {
  it('reads as with its changes accepted, with notes after the body and no table of contents', async () => {
    const body = `<w:p><w:pPr><w:pStyle w:val="T"/></w:pPr>${wordRun('Setting out 1')}</w:p>
      <w:p>${wordRun('She han')}<w:r><w:rPr><w:b/></w:rPr><w:t>ded</w:t><w:br/><w:t>it</w:t></w:r>
      <w:r><w:footnoteReference w:id="2"/></w:r><w:del><w:r><w:delText> over</w:delText></w:r></w:del>
      <w:ins>${wordRun(' in.')}</w:ins><w:r><w:instrText>PAGE</w:instrText></w:r></w:p>
      <w:tbl><w:tr><w:tc><w:p>${wordRun('Give')}</w:p></w:tc><w:tc><w:p>${wordRun('up')}</w:p></w:tc></w:tr></w:tbl>`;
    const { texts, passages } = await readContent(
      docxOf(body, {
        'word/footnotes.xml': wordXml(
          'footnotes',
          `<w:footnote w:id="2"><w:p>${wordRun('Look it up.')}</w:p></w:footnote>`,
        ),
        'word/styles.xml': wordXml(
          'styles',
          '<w:style w:type="paragraph" w:styleId="T"><w:name w:val="toc 1"/></w:style>',
        ),
      }),
    );
    assert.deepEqual(texts, ['She handed it in.', 'Give', 'up', 'Look it up.']);
    assert.equal(passages[3].place.line, 4);
  });

  it('is refused if it unpacks to too much, whereas pictures do not count', async () => {
    const filler = Buffer.alloc(51e6, ' ');
    const body = `<w:p>${wordRun(TEXTS[3])}</w:p>`;
    await assert.rejects(readContent(docxOf(body, { 'word/styles.xml': filler })), {
      code: 'too-large',
      message: /50 MB/,
    });
    assert.deepEqual((await readContent(docxOf(body, { 'word/media/a.tiff': filler }))).texts, [TEXTS[3]]);
  });

  it('is told from slides, which are refused by name and passed over in a folder', async () => {
    const slides = zipOf({ '[Content_Types].xml': '<Types/>', 'ppt/slides/slide1.xml': '<p>They gave up.</p>' });
    await assert.rejects(readContent(slides), /kind that cannot be read\. Save it as DOCX/);
    const { texts, warnings } = await readCorpus(folderOf({ 'a.pptx': slides, 'b.txt': TEXTS[3] }));
    assert.deepEqual([texts, warnings.length], [[TEXTS[3]], 1]);
  });
});

describe('an EPUB file', () => {
  it('is read in the order of its spine, without note marks and page numbers', async () => {
    const first = '<p>They gave<a epub:type="noteref" href="#n">1</a> it <span role="doc-pagebreak">12</span>up.</p>';
    const book = epubOf([first, '<p>We <span epub:type="pagebreak"/>set <span>off</span>.</p>'], {
      'book/x.xhtml': '<p>No.</p>',
    });
    assert.deepEqual((await readContent(book)).texts, ['They gave it up.', 'We set off.']);
  });

  it('is refused if its text is locked, but not if only a font is', async () => {
    const locking = (name) =>
      epubOf(['<p>We set off.</p>'], { 'META-INF/encryption.xml': `<e><enc:CipherReference URI="${name}"/></e>` });
    await assert.rejects(readContent(locking('book/page%201.xhtml')), /locked against copying/);
    assert.deepEqual((await readContent(locking('book/font.otf'))).texts, ['We set off.']);
  });
});
