import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { Bytes } from '../../dist/io/bytes.js';
import { decode } from '../../dist/io/decode.js';
import { decodeText, readTextFile } from '../../dist/io/text-file.js';
import { ENCODERS } from '../support/corpus-formats.js';
import { fileOf, readContent } from '../support/corpus.js';
import fc from 'fast-check';
import iconv from 'iconv-lite';

const windows = ENCODERS['Windows-1252'];

describe('decoding', () => {
  it('reads Windows-1252 whose first accent comes late', async () => {
    const { texts } = await readContent(windows(`${'We set off.\n\n'.repeat(60_000)}“Café…” she said.`));
    assert.equal(texts.at(-1), '“Café…” she said.');
  });

  it('reads Windows-1252 whose only accent is its last byte', async () => {
    assert.equal(await decodeText(windows('We met at the café'), 'a'), 'We met at the café');
  });

  it('reads the same text in each encoding, wherever its first accent lies', async () => {
    for (const start of ['', 'a', 'We set off. '.repeat(30_000)]) {
      for (const end of ['“Go on.”', 'é, 5 €', 'Île-de-France and São Tomé', 'Poblacht na hÉireann', 'Go on now.']) {
        for (const encoding of ['utf-8', 'windows-1252', 'utf-16le', 'utf-16be']) {
          assert.ok((await decodeText(iconv.encode(start + end, encoding), 'a')) === start + end, `${end} ${encoding}`);
        }
      }
    }
  });

  const LINE = 'She’d given up the café.\n';
  const UNREADABLE = {
    'UTF-8 that goes on in Windows-1252': [Buffer.concat([Buffer.from(LINE.repeat(20_000)), windows(LINE)]), 20_001],
    'Windows-1252 that goes on in UTF-8': [Buffer.concat([windows(LINE.repeat(2)), Buffer.from(LINE)]), 3],
    'UTF-8 that is cut in a character': [Buffer.from('Café.\nCafé').subarray(0, -1), 2],
    'a stray byte after a replacement character': [Buffer.from('41efbfbd0a'.repeat(20) + '9f', 'hex'), 21],
    'ASCII that goes on in UTF-16': [
      Buffer.concat([Buffer.from('We set off.\n'.repeat(100)), Buffer.from(`\ufeff${LINE}`, 'utf16le')]),
      101,
    ],
    Macintosh: [iconv.encode('Well.\nShe didn’t give up.', 'macintosh'), 2],
    GBK: [iconv.encode('She didn’t give up.', 'gbk'), 1],
    'Shift JIS': [iconv.encode('“Give up.”', 'shiftjis'), 1],
  };
  for (const [name, [bytes, line]] of Object.entries(UNREADABLE)) {
    it(`refuses ${name}, and names the line and the flag`, async () => {
      const expected = { code: 'unknown-encoding', line, message: /--encoding/ };
      await assert.rejects(readContent(bytes), expected);
      await assert.rejects(decodeText(bytes, 'a'), expected);
    });
  }

  it('reads past a stray byte where UTF-8 is named', async () => {
    const bytes = Buffer.concat([Buffer.from('She’d gone '), Buffer.of(0x9f)]);
    assert.deepEqual((await readContent(bytes, { encoding: 'utf-8' })).texts, ['She’d gone \ufffd']);
  });

  it('gives the same text however the bytes arrive', async () => {
    const text = fc.string({ unit: fc.constantFrom('a', 'é', '’', '😀', '\r', '\n', '\r\n'), maxLength: 20 });
    const encoder = fc.constantFrom('UTF-8', 'UTF-8 with a mark', 'UTF-16LE with a mark', 'UTF-16BE with a mark');
    const property = fc.asyncProperty(text, encoder, fc.integer({ min: 1, max: 5 }), async (tail, encoding, size) => {
      const content = 'a'.repeat(1030) + tail;
      const bytes = ENCODERS[encoding](content);
      const chunks = Array.from({ length: bytes.length / size + 1 }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      const pieces = await Readable.from(decode(new Bytes(Readable.from(chunks)), 'a')).toArray();
      assert.equal(pieces.join(''), content.replace(/\r(?!\r?\n)/g, '\n'));
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('uses the encoding that is named', async () => {
    const { texts } = await readContent(iconv.encode('“Go on.”', 'macintosh'), { encoding: 'macintosh' });
    assert.deepEqual(texts, ['“Go on.”']);
    await assert.rejects(readContent('Go on.', { encoding: 'runes' }), { code: 'usage' });
  });

  const BINARIES = {
    'an image': Buffer.from('89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489', 'hex'),
    RTF: '{\\rtf1\\ansi We set off.}',
    zeros: Buffer.alloc(5000),
    noise: gzipSync(Array.from({ length: 3000 }, (_, index) => index * index).join()).subarray(20),
  };
  for (const [name, content] of Object.entries(BINARIES)) {
    it(`refuses ${name}`, async () => {
      await assert.rejects(readContent(content), { code: 'binary-file', message: /corpus: is not a text file/ });
    });
  }

  it('reads text with a stray control character', async () => {
    assert.deepEqual((await readContent('We\0 set off.\x1a')).texts, ['We\0 set off.\x1a']);
  });
});

describe('readTextFile', () => {
  it('expands and decodes, and evens out line ends', async () => {
    const path = fileOf(gzipSync(ENCODERS['UTF-16LE with a mark']('a\r\nb\r\ufeffé\n')));
    assert.equal(await readTextFile(path), 'a\nb\né\n');
  });

  it('names a file that is missing', async () => {
    await assert.rejects(readTextFile('no-such.tsv'), { name: 'VpclexError', message: /^no-such\.tsv: no such file/ });
  });
});
