import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Readable } from 'node:stream';
import { crc32, gzipSync } from 'node:zlib';
import { compressionOf } from '../../dist/io/compression.js';
import { fileOf, folderOf, readContent, readCorpus } from '../support/corpus.js';
import { ARCHIVERS, COMPRESSORS } from '../support/corpus-formats.js';
import { program } from '../support/project.js';

const BINARY = Buffer.alloc(100);
const LONG = Array.from({ length: 30_000 }, (_, index) => `We set off ${index * index}.`);
const packedBy = (name, flags, input) => execFileSync(name, [...flags, '-c'], { input, maxBuffer: 1 << 26 });
const counts = (warnings) => Object.fromEntries(warnings.map(({ kind, count }) => [kind, count]));
const source = (name, bytes) => ({
  name,
  bytes: bytes.length,
  sha256: createHash('sha256').update(bytes).digest('hex'),
});

describe('folders and patterns', () => {
  const FILES = { 'b.txt': 'Two.', 'a/z.txt': 'One.', 'c [1].md': 'Three.' };

  it('reads a folder in order, each file a document, in one batch', async () => {
    const folder = folderOf(FILES);
    const { texts, documents, batches, corpus } = await readCorpus(folder);
    assert.deepEqual([texts, batches], [['One.', 'Two.', 'Three.'], 1]);
    assert.deepEqual(
      documents.map((document) => relative(folder, document)),
      ['a/z.txt', 'b.txt', 'c [1].md'],
    );
    assert.deepEqual(corpus.sources[1], source(join(folder, 'b.txt'), Buffer.from('Two.')));
    assert.deepEqual([corpus.bytesRead, corpus.totalBytes], [14, 14]);
  });

  it('expands patterns, but takes the name of a file as it is', async () => {
    const folder = folderOf(FILES);
    const read = async (input) => (await readCorpus(join(folder, input))).texts;
    assert.deepEqual(await read('**/*.txt'), ['One.', 'Two.']);
    assert.deepEqual(await read('[ab]*'), ['One.', 'Two.']);
    assert.deepEqual(await read('c [1].md'), ['Three.']);
    await assert.rejects(read('*.xml'), /\*\.xml: matches no file/);
    await assert.rejects(read('d.txt'), /d\.txt: no such file/);
  });

  it('leaves out what is no corpus, and says so', async () => {
    const junk = {
      '.git/config': 'No.',
      '.notes': 'No.',
      'a.png': BINARY,
      'empty.txt': '\n',
      'index.csv': 'file,year\n',
    };
    const { texts, warnings, corpus } = await readCorpus(folderOf({ ...junk, 'text.txt': 'Yes.' }));
    assert.deepEqual([texts, corpus.sources.length], [['Yes.'], 1]);
    assert.deepEqual(counts(warnings), { 'binary-file': 1, 'empty-file': 1, 'hidden-file': 2, 'no-text-field': 1 });
  });

  it('reads a file once, however it is reached', async () => {
    const folder = folderOf({ 'a.txt': 'One.' });
    symlinkSync(folder, join(folder, 'loop'));
    const { texts, warnings } = await readCorpus([folder, join(folder, 'a.txt')]);
    assert.deepEqual([texts, counts(warnings)], [['One.'], { 'repeated-file': 2 }]);
  });

  it('fails on a file that cannot be read', async () => {
    const folder = folderOf({ 'a.txt': 'One.' });
    symlinkSync('gone', join(folder, 'b.txt'));
    await assert.rejects(readCorpus(folder), /b\.txt: no such file/);
  });

  it('takes shards from a folder of shards, but not from a folder of text', async () => {
    const shards = { _SUCCESS: '', 'part-0': 'vpclex-shard 1\n' };
    assert.equal((await readCorpus(folderOf(shards))).format, 'shard');
    assert.equal((await readCorpus(folderOf({ ...shards, 'z.txt': 'One.' }))).format, 'text');
  });

  const SHARDS = { 'a.shard': 'vpclex-shard 1\n', 'b.shard.gz': gzipSync('vpclex-shard 1\n') };

  it('takes the shards, and not the notes beside them', async () => {
    const folder = folderOf({ ...SHARDS, 'README.md': 'We set up a job.', 'job.log': 'It broke down.' });
    for (const input of [folder, join(folder, '*')]) {
      const { corpus, warnings } = await readCorpus(input);
      assert.deepEqual(
        [corpus.formats, counts(warnings)],
        [[{ format: 'shard', files: 2 }], { 'note-among-shards': 2 }],
      );
    }
  });

  it('refuses a folder whose shards cannot have come from its text', async () => {
    await assert.rejects(
      readCorpus(folderOf({ ...SHARDS, 'about.txt': 'One.' })),
      /both shards and.*about\.txt.*\*\.shard/,
    );
  });

  it('refuses an empty shard, and when strict any empty file among shards', async () => {
    await assert.rejects(
      readCorpus(folderOf({ ...SHARDS, 'c.shard': '' })),
      /c\.shard: is empty, as the shard of a failed job/,
    );
    const parts = folderOf({ ...SHARDS, _SUCCESS: '', 'part-1': '' });
    assert.equal((await readCorpus(parts)).format, 'shard');
    await assert.rejects(readCorpus(parts, { strict: true }), /part-1: is empty/);
    assert.equal((await readCorpus(folderOf({ ...SHARDS, _SUCCESS: '' }), { strict: true })).format, 'shard');
  });

  it('fails on a corpus with no text, and says why', async () => {
    await assert.rejects(readContent(' \n'), { code: 'no-text' });
    await assert.rejects(readCorpus(folderOf({})), { code: 'no-text' });
    await assert.rejects(readCorpus(folderOf({ 'a.png': BINARY })), /no readable text.*a\.png: Left out/);
  });
});

describe('compressed files', () => {
  for (const [name, compress] of Object.entries(COMPRESSORS)) {
    it(`reads ${name}, in several streams too, and refuses it truncated`, async function () {
      program(this, name);
      const bytes = Buffer.concat([compress(`${LONG.join('\n')}\n`), compress('The end.')]);
      const path = fileOf(bytes);
      const { texts, corpus } = await readCorpus(path);
      assert.deepEqual(texts, [...LONG, 'The end.']);
      assert.deepEqual(corpus.sources, [source(path, bytes)]);
      for (const length of [8, bytes.length >> 1, bytes.length - 3]) {
        const folder = folderOf({ 'a.txt': 'One.', cut: bytes.subarray(0, length) });
        await assert.rejects(readCorpus(folder), { code: 'damaged-archive', message: /cut: is a truncated/ });
      }
    });
  }

  it('refuses layers past the limit', async () => {
    const packed = (layers) => (layers === 0 ? 'Go on.' : gzipSync(packed(layers - 1)));
    assert.deepEqual((await readContent(packed(6))).texts, ['Go on.']);
    await assert.rejects(readContent(packed(7)), { code: 'too-deep' });
  });

  it('reads xz with any check or filter, with padding, and inside xz', async function () {
    program(this, 'xz');
    for (const flags of [['--check=sha256'], ['--check=none'], ['--delta', '--lzma2']]) {
      assert.deepEqual((await readContent(packedBy('xz', flags, 'Go on.'))).texts, ['Go on.']);
    }
    const { xz } = COMPRESSORS;
    assert.deepEqual((await readContent(Buffer.concat([xz('Go '), Buffer.alloc(8), xz('on.')]))).texts, ['Go on.']);
    assert.deepEqual((await readContent(xz(xz('Go on.')))).texts, ['Go on.']);
    await assert.rejects(readContent(xz(Buffer.alloc(1e6))), { code: 'binary-file' });
  });

  it('does not call xz damaged whose dictionary is past the limit', async function () {
    program(this, 'xz');
    const bytes = packedBy('xz', ['-T1'], 'Go on.');
    // Packing with such a dictionary takes gigabytes, so the block's header is made to claim one of 256 MiB.
    bytes[16] = 32;
    bytes.writeUInt32LE(crc32(bytes.subarray(12, 20)), 20);
    await assert.rejects(readContent(bytes), { code: 'unsupported-archive', message: /256 MiB.*xz -dc/ });
  });

  for (const [name, fromEnd] of [
    ['zstd', 1],
    ['xz', 26],
    ['gzip', 6],
  ]) {
    it(`refuses ${name} whose checksum is wrong`, async function () {
      program(this, name);
      const bytes = COMPRESSORS[name]('Go on.');
      bytes[bytes.length - fromEnd] ^= 1;
      await assert.rejects(readContent(bytes), { code: 'damaged-archive' });
    });
  }

  it('reads zstd with any window, and passes over frames that hold no data', async function () {
    program(this, 'zstd');
    const skippable = Buffer.from('502a4d1802000000ffff', 'hex');
    for (const window of [10, 27, 30, 31]) {
      const frame = packedBy('zstd', [`--long=${window}`], `${LONG.join('\n')}\n`);
      assert.deepEqual((await readContent(Buffer.concat([skippable, frame, frame]))).texts, [...LONG, ...LONG]);
    }
  });

  it('reads zstd that refers back by more than 128 MiB', async function () {
    program(this, 'zstd');
    const noise = createHash('shake256', { outputLength: 1 << 18 })
      .update('seed')
      .digest();
    const plain = Buffer.concat([noise, Buffer.alloc(140e6), noise]);
    const packed = packedBy('zstd', ['-1', '--long=31'], plain);
    assert.ok(packed.length < 1.5 * noise.length);
    let at = 0;
    for await (const chunk of compressionOf(packed).expand(Readable.from([packed]), 'far.zst')) {
      assert.ok(chunk.equals(plain.subarray(at, (at += chunk.length))));
    }
    assert.equal(at, plain.length);
  });
});

describe('archives', () => {
  for (const [name, archive] of Object.entries(ARCHIVERS)) {
    it(`reads the members of ${name} as it would a folder`, async function () {
      program(this, name);
      const inner = archive(folderOf({ 'deep.txt': 'Two.' }));
      const files = { 'a/b.txt.gz': gzipSync('One.'), inner, '._b.txt': 'No.', 'c.png': Buffer.alloc(1e6), empty: '' };
      for (const bytes of [archive(folderOf(files)), gzipSync(archive(folderOf(files)))]) {
        const path = fileOf(bytes);
        const { passages, warnings, corpus } = await readCorpus(path);
        assert.deepEqual(passages.map(({ place, text }) => [relative(path, place.document), text]).sort(), [
          ['a/b.txt.gz', 'One.'],
          ['inner/deep.txt', 'Two.'],
        ]);
        assert.deepEqual(counts(warnings), { 'binary-file': 1, 'empty-file': 1, 'hidden-file': 1 });
        assert.deepEqual(corpus.sources, [source(path, bytes)]);
      }
    });

    it(`refuses a truncated ${name}`, async function () {
      program(this, name);
      const bytes = archive(folderOf({ 'a.txt': LONG.join('\n') }));
      await assert.rejects(readContent(bytes.subarray(0, bytes.length >> 1)), { code: 'damaged-archive' });
      await assert.rejects(readContent(gzipSync(bytes).subarray(0, -4)), { code: 'damaged-archive' });
    });
  }

  /** An archive whose members come in the order given. */
  const tarOf = (files) =>
    execFileSync('tar', ['-cf', '-', ...Object.keys(files)], { cwd: folderOf(files), maxBuffer: 1 << 26 });
  const bothOrders = (files) => [files, Object.fromEntries(Object.entries(files).reverse())].map(tarOf);

  it('takes the shards, and not the notes beside them, whichever comes first', async function () {
    program(this, 'tar');
    for (const bytes of bothOrders({ 'README.md': 'We set up a job.', 'parts/notes-0': 'vpclex-shard 1\n' })) {
      const { corpus, warnings } = await readContent(bytes);
      assert.deepEqual(
        [corpus.formats, counts(warnings)],
        [[{ format: 'shard', files: 1 }], { 'note-among-shards': 1 }],
      );
    }
  });

  it('leaves out a patch and a release, but not files of the same names elsewhere', async function () {
    program(this, 'tar');
    const files = {
      'patch/testsuite.txt': 'No.',
      'patch/testsuite/item': 'No.',
      'release/README.md': 'No.',
      'patch/mine.txt': 'One.',
      'testsuite.txt': 'Two.',
      'README.md': 'Three.',
      'release/CITATION.cff': 'No.',
      'release/lexicon.json': '{"formatVersion": 1, "header": {}}',
      'patch/gaps.tsv': 'verb\tparticle\tpreposition\tframe\tcount\tconfidence\taction\tids\n',
    };
    const [forwards, backwards] = bothOrders(files);
    const { texts, warnings } = await readContent(forwards);
    assert.deepEqual([texts, counts(warnings)], [['One.', 'Two.', 'Three.'], { 'own-output': 6 }]);
    assert.deepEqual((await readContent(backwards)).texts, ['Three.', 'Two.', 'One.']);
  });

  it('keeps the order around a member that is too long to read ahead', async function () {
    program(this, 'tar');
    const long = `Two.${'\n'.repeat(9e6)}Three.`;
    const { texts } = await readContent(tarOf({ a: 'One.', b: long, c: 'Four.' }));
    assert.deepEqual(texts, ['One.', 'Two.', 'Three.', 'Four.']);
  });

  it('refuses a tar file cut between two members', async function () {
    program(this, 'tar');
    const bytes = ARCHIVERS.tar(folderOf({ a: 'One.', b: 'Two.' }));
    await assert.rejects(readContent(bytes.subarray(0, 3 * 512)), { code: 'damaged-archive' });
  });

  it('reads zip members whose names point outside the archive', async function () {
    program(this, 'zip');
    const zip = ARCHIVERS.zip(folderOf({ 'XXXa.txt': 'One.', 'Yb.txt': 'Two.' })).toString('latin1');
    const path = fileOf(Buffer.from(zip.replaceAll('XXXa', '../a').replaceAll('Yb.txt', '/b.txt'), 'latin1'));
    assert.deepEqual((await readCorpus(path)).documents.sort(), [`${path}/a.txt`, `${path}/b.txt`]);
  });

  it('refuses a zip member whose checksum is wrong', async function () {
    program(this, 'zip');
    const bytes = ARCHIVERS.zip(folderOf({ a: 'One.' }));
    bytes[bytes.indexOf('PK\x01\x02') + 16] ^= 1;
    await assert.rejects(readContent(bytes), /damaged zip file \(wrong checksum\)/);
  });

  it('does not take a word processor’s file for an archive of text', async function () {
    program(this, 'zip');
    const bytes = ARCHIVERS.zip(folderOf({ 'content.xml': '<a>One.</a>' }));
    await assert.rejects(readContent(bytes, { name: 'essay.odt' }), { code: 'binary-file' });
  });
});
