import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { ANNOTATED_WRITERS, ARCHIVERS, COMPRESSORS, ENCODERS, RAW_WRITERS } from '../test/support/corpus-formats.js';
import { writeFolder } from '../test/support/corpus-formats.js';
import { DOCUMENT_WRITERS } from '../test/support/documents.js';
import { countWords, paragraphs, parsedSentences, textOfConllu } from './corpora.js';
import { extract, saved, scratch } from './scratch.js';

const SENTENCES_PER_FILE = 10;

/** Formats that scan or parse more than a line at a time, and so might slow down with size. */
const SCALED = ['markdown', 'srt', 'vtt', 'json', 'coca'];

const NOTES = {
  conllu: 'has tags and trees',
  cupt: 'has tags and trees',
  penn: 'has tags, and flat trees with few VPCs to write',
  rasp: 'has tags, and flat trees with few VPCs to write',
  bnc: 'an XML element for each word',
};

function sentenceOf(conllu) {
  const rows = conllu.split('\n').flatMap((line) => (/^\d/.test(line) ? [line.split('\t')] : []));
  const column = (index) => rows.map((row) => row[index]);
  return { words: column(1), tags: column(4), heads: column(6).map((head) => head - 1), relations: column(7) };
}

const isInstalled = (program) => spawnSync(program, ['--version']).error === undefined;

/** The same sentences in each format, encoding and kind of packing. */
export async function formats(report) {
  const parsed = parsedSentences(300_000);
  const texts = parsed.map(textOfConllu);
  const words = countWords(texts);
  const row = async (name, path) => report.row(name, await extract(path, ['--jobs', '1']), words, NOTES[name]);
  const fileRow = (name, content) => row(name, saved('corpus', content));

  const rates = {};
  for (const [name, write] of Object.entries(RAW_WRITERS)) rates[name] = await fileRow(name, write(texts));
  for (const name of SCALED) {
    const path = saved('corpus', RAW_WRITERS[name](Array(10).fill(texts).flat()));
    const rate = report.row(`${name}, ten times the size`, await extract(path, ['--jobs', '1']), 10 * words);
    report.target(`${name}: CPU a word, 10× to 1×`, rates[name] / rate, { most: 1.1 });
  }
  for (const [name, write] of Object.entries(DOCUMENT_WRITERS)) await fileRow(name, write(texts));
  const sentences = parsed.map(sentenceOf);
  for (const [name, write] of Object.entries(ANNOTATED_WRITERS)) await fileRow(name, write(sentences));

  const plain = RAW_WRITERS.paragraphs(texts);
  for (const name of ['UTF-16LE with a mark', 'Windows-1252']) await fileRow(name, ENCODERS[name](plain));
  for (const [name, compress] of Object.entries(COMPRESSORS)) {
    if (isInstalled(name)) await fileRow(name, compress(plain));
  }

  const files = {};
  for (let i = 0; i < texts.length; i += SENTENCES_PER_FILE) {
    files[`${i}.txt`] = RAW_WRITERS.paragraphs(texts.slice(i, i + SENTENCES_PER_FILE));
  }
  const folder = writeFolder(scratch('files'), files);
  await row(`a folder of ${Object.keys(files).length} files`, folder);
  for (const [name, archive] of Object.entries(ARCHIVERS)) {
    if (isInstalled(name)) await fileRow(`${name} of that folder`, archive(folder));
  }
  rmSync(folder, { recursive: true });
}

/** Each kind of document at two sizes, beside plain text. They are in memory whole, or a row group at a time. */
export async function documents(report) {
  const sizes = [100_000, 1_000_000].map((words) => paragraphs(words));
  for (const [name, write] of Object.entries({ text: RAW_WRITERS.paragraphs, ...DOCUMENT_WRITERS })) {
    const rates = [];
    for (const texts of sizes) {
      rates.push(report.row(name, await extract(saved('corpus', write(texts)), ['--jobs', '1']), countWords(texts)));
    }
    report.target(`${name}, time a word at 10 × the size`, rates[0] / rates[1], { most: 1 });
  }
}
