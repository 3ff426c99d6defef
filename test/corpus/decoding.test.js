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

  it('reads files of both encodings that have been joined', async () => {
    const line = 'She’d given up the café.\n';
    assert.equal(
      await decodeText(Buffer.concat([Buffer.from(line), windows(line), Buffer.from(line)]), 'a'),
      line.repeat(3),
    );
  });

  it('keeps to UTF-8 in spite of a stray byte', async () => {
    assert.equal(
      await decodeText(Buffer.concat([Buffer.of(0x9f), Buffer.from(' She’d gone')]), 'a'),
      '\ufffd She’d gone',
    );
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
    'a PDF': '%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\n',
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
