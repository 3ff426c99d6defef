import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { extract, formatTokens } from '../../dist/pipeline/index.js';
import { RENDER_FORMATS, lexiconFiles, renderLexicon } from '../../dist/render/index.js';
import { fileOf, folderOf, kinds, readCorpus } from '../support/corpus.js';
import {
  ANNOTATED_WRITERS,
  ENCODERS,
  LINE_ENDINGS,
  RAW_WRITERS,
  taggedSentence,
  writeFolder,
} from '../support/corpus-formats.js';
import { root, vpclex } from '../support/project.js';

const SENTENCES = [
  'The/DT young/JJ waiter/NN at/IN the/DT corner/NN café/NN handed/VBD in/RP his/PRP$ notice/NN ./.',
  'Her/PRP$ fiancé/NN put/VBD the/DT fire/NN out/RP with/IN a/DT blanket/NN ./.',
  'Our/PRP$ old/JJ van/NN broke/VBD down/RP near/IN the/DT bridge/NN ./.',
  'They/PRP relied/VBD on/IN a/DT neighbour/NN ./.',
  'The/DT crew/NN picked/VBD it/PRP up/RP ./.',
].map(taggedSentence);
const TEXTS = SENTENCES.map(({ words }) => words.join(' ').replace(' .', '.'));
const VPCS = ['hand in transitive', 'put out transitive', 'break down intransitive', 'pick up transitive'];

function identify(args, options) {
  const { status, stdout, stderr } = vpclex(['identify', '--jobs', '1', ...args], options);
  assert.equal(status, 0, stderr);
  return stdout.match(/.+/g).map((line) => JSON.parse(line));
}

const vpcOf = ({ verb, particle, valence }) => `${verb} ${particle} ${valence}`;

describe('identify', () => {
  it('finds the same VPCs in every format, encoding and line ending', () => {
    const contents = [
      ...Object.entries(RAW_WRITERS).map(([format, write]) => [format, write(TEXTS)]),
      ...Object.entries(ANNOTATED_WRITERS).map(([format, write]) => [format, write(SENTENCES)]),
    ];
    const files = {};
    for (const [format, content] of contents) {
      for (const [encoding, encode] of Object.entries(ENCODERS)) {
        for (const [ending, characters] of Object.entries(LINE_ENDINGS)) {
          files[`${format}, ${encoding}, ${ending}`] = encode(content.replaceAll('\n', characters));
        }
      }
    }
    const tokens = identify([folderOf(files), '--reannotate', '--strict']);
    for (const name of Object.keys(files)) {
      assert.deepEqual(tokens.filter(({ file }) => basename(file) === name).map(vpcOf), VPCS, name);
    }
  });

  it('gives spans in the file as it was given', () => {
    const folder = folderOf({
      'a.txt': '😀 Well.\r\n\r\nThe crew picked\r\nit up.\r\n',
      'b.html': '<html><p>😀 Tom &amp; Ann left. The <b>crew</b> <a href="#">picked</a> it <i>up</i>.</p>',
    });
    const words = identify([folder]).map(({ file, verbSpan, particleSpan }) => {
      const characters = [...readFileSync(file, 'utf8')];
      return [verbSpan, particleSpan].map((span) => characters.slice(...span).join('')).join(' ');
    });
    assert.deepEqual(words, ['picked up', 'picked up']);
  });

  it('reads compressed standard input', () => {
    assert.deepEqual(identify(['-'], { input: gzipSync(RAW_WRITERS.jsonl(TEXTS)) }).map(vpcOf), VPCS);
  });
});

describe('a corpus folder that holds results', () => {
  it('is read without them', async () => {
    const text = fileOf(RAW_WRITERS.paragraphs(TEXTS));
    const lexicon = await extract(text);
    const results = await lexiconFiles(lexicon);
    for (const to of RENDER_FORMATS) results[`entries-${to}`] = await renderLexicon(lexicon, { to });
    const tokens = identify([text]);
    for (const to of ['jsonl', 'tsv', 'kwic']) results[`tokens-${to}`] = await textOf(formatTokens(tokens, to));
    const { texts, warnings } = await readCorpus(writeFolder(dirname(text), results));
    assert.deepEqual(texts, TEXTS);
    assert.deepEqual(kinds(warnings), [['own-output', undefined, Object.keys(results).length]]);
  });

  it('is read without a patch, a ranking or a comparison, also where the shell names each file', async () => {
    const text = fileOf(RAW_WRITERS.paragraphs(TEXTS));
    const inside = (name) => join(dirname(text), name);
    const lexicon = join(inside('lexicon'), 'lexicon.json');
    for (const args of [
      ['extract', text, '--out', inside('lexicon'), '--jobs', '1'],
      ['patch', lexicon, '--grammar', join(root, 'examples/grammar'), '--out', inside('patch')],
      ['rank', text, '--out', inside('ranking.txt'), '--jobs', '1'],
      ['diff', lexicon, lexicon, '--out', inside('diff.md')],
    ]) {
      const { status, stderr } = vpclex(args);
      assert.equal(status, 0, stderr);
    }
    for (const inputs of [
      dirname(text),
      readdirSync(dirname(text))
        .filter((name) => name[0] !== '.')
        .map(inside),
    ]) {
      const { texts, warnings } = await readCorpus(inputs);
      assert.deepEqual([texts, warnings.map(({ kind }) => kind)], [TEXTS, ['own-output']]);
    }
  });
});
