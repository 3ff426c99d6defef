/** Writes the same sentences in every input format, encoding, line ending and packing. For tests and benchmarks. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import iconv from 'iconv-lite';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
const each = (items, write) => items.map(write).join('');

export const wrapped = (text, width) => text.replace(new RegExp(`(.{1,${width}}|\\S+)( |$)`, 'g'), '$1\n').trimEnd();

const table = (texts, delimiter) =>
  stringify([['id', 'text'], ...texts.map((text, index) => [`d${index}`, text])], { delimiter });

const clock = (seconds, mark) => new Date(1000 * seconds).toISOString().slice(11, 23).replace('.', mark);

/** Cues of two short lines, so that most sentences run over several. A pause follows each text. */
function subtitles(texts, mark, escape = (text) => text) {
  let number = 0;
  let time = 0;
  const cue = (lines) => `${++number}\n${clock(time, mark)} --> ${clock((time += 0.5), mark)}\n${escape(lines)}\n\n`;
  return each(texts, (text) => {
    time += 3;
    return each(wrapped(text, 30).match(/.+(\n.+)?/g), cue);
  });
}

/** Escapes what Markdown would take for markup, and sets the second word in bold. */
const markedDown = (text) =>
  text.replace(/[\\`*_[\]<&#~|{]|^[->+]|(?<=^\d+)[.)]/g, '\\$&').replace(/^(\S+ )([a-z]+) /, '$1**$2** ');

/** Each takes an array of sentences or paragraphs, and gives a file's text. */
export const RAW_WRITERS = {
  paragraphs: (texts) => each(texts, (text) => `${text}\n\n`),
  wrapped: (texts) => each(texts, (text) => `${wrapped(text, 40)}\n\n`),
  lines: (texts) => each(texts, (text) => `${text}\n`),
  jsonl: (texts) => each(texts, (text, index) => `${JSON.stringify({ id: `d${index}`, text })}\n`),
  json: (texts) =>
    `${JSON.stringify(
      texts.map((text, index) => ({ id: `d${index}`, text })),
      null,
      1,
    )}\n`,
  markdown: (texts) => `---\ntitle: Left out\n---\n\n${each(texts, (text) => `${markedDown(text)}\n\n`)}`,
  srt: (texts) => subtitles(texts, ','),
  vtt: (texts) => `WEBVTT\n\n${subtitles(texts, '.', escaped)}`,
  coca: (texts) => each(texts, (text, index) => `@@${index + 1} ${text}\n`),
  csv: (texts) => table(texts, ','),
  tsv: (texts) => table(texts, '\t'),
  html: (texts) =>
    `<!DOCTYPE html>\n<title>Left out</title>\n${each(texts, (text) => `<p>${escaped(text)}</p>\n`)}</html>\n`,
  tei: (texts) =>
    `<TEI xmlns="http://www.tei-c.org/ns/1.0">\n<teiHeader><title>Left out</title></teiHeader>\n<text><body>\n${each(
      texts,
      (text) => `<p>${escaped(text)}</p>\n`,
    )}</body></text></TEI>\n`,
};

/** A sentence for the writers below, from `word/TAG` pairs with Penn tags. */
export function taggedSentence(pairs) {
  const tokens = pairs.split(' ').map((pair) => /^(.+)\/(.+)$/.exec(pair));
  return { words: tokens.map((token) => token[1]), tags: tokens.map((token) => token[2]) };
}

/** By the start of the Penn tag: CLAWS5, CLAWS7 and the chunk. */
const OTHER_TAGS = [
  [/^VB/, 'VVD', 'VVD', 'B-VP'],
  [/^RP/, 'AVP', 'RP', 'B-PRT'],
  [/^(IN|TO)/, 'PRP', 'II', 'B-PP'],
  [/^DT/, 'AT0', 'AT', 'B-NP'],
  [/^PRP/, 'PNP', 'PPHS1', 'B-NP'],
  [/^RB/, 'AV0', 'RR', 'B-ADVP'],
  [/^\W/, 'PUN', '.', 'O'],
  [/^/, 'NN1', 'NN1', 'B-NP'],
];
const other = (tag, column) => OTHER_TAGS.find(([start]) => start.test(tag))[column];

const BRACKETS = { '(': '-LRB-', ')': '-RRB-' };
const unbracketed = (text) => text.replace(/[()]/g, (bracket) => BRACKETS[bracket]);

const joined = ({ words, tags }, write, separator = '') =>
  words.map((word, index) => write(word, tags[index], index)).join(separator);

function conllRows(sentence, ...more) {
  const { heads, relations } = sentence;
  const row = (word, tag, index) => {
    const arc = heads ? [heads[index] + 1, relations[index]] : index === 0 ? [0, 'root'] : [1, 'dep'];
    return `${[index + 1, word, '_', '_', tag, '_', ...arc, '_', '_', ...more].join('\t')}\n`;
  };
  return `${joined(sentence, row)}\n`;
}

function bncWord(word, tag) {
  if (other(tag, 1) === 'PUN') return `<c c5="PUN">${escaped(word)} </c>`;
  return `<w c5="${other(tag, 1)}" hw="${escaped(word.toLowerCase())}">${escaped(word)} </w>`;
}

function raspSentence(sentence) {
  const full = sentence.words.map((word, index) => `|${word}:${index + 1}_${other(sentence.tags[index], 2)}|`);
  const relations = each(full.slice(1), (word) => `(|ncmod| _ ${full[0]} ${word})\n`);
  return `(${joined(sentence, (word) => `|${word}|`, ' ')}) 1 ; (-5.0)\ngr-list: 1\n${relations}\n`;
}

const CUPT_HEADER = '# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE\n';
const lineEach = (write) => (sentences) => each(sentences, (sentence) => `${joined(sentence, write, ' ')}\n`);

/**
 * Each takes an array of `{words, tags}` with Penn tags, and gives a file's text. Trees and chunks are flat, and CLAWS
 * tags are rough. CoNLL-U and .cupt also take `heads` (from 0, and -1 for the root) and `relations`.
 */
export const ANNOTATED_WRITERS = {
  conllu: (sentences) => each(sentences, (sentence) => conllRows(sentence)),
  cupt: (sentences) => CUPT_HEADER + each(sentences, (sentence) => conllRows(sentence, '*')),
  penn: (sentences) =>
    each(
      sentences,
      (one) => `( (S ${joined(one, (word, tag) => `(${unbracketed(tag)} ${unbracketed(word)})`, ' ')}))\n`,
    ),
  slash: lineEach((word, tag) => `${word}/${tag}`),
  underscore: lineEach((word, tag) => `${word}_${tag}`),
  claws5: lineEach((word, tag) => `${word}_${other(tag, 1)}`),
  claws7: lineEach((word, tag) => `${word}_${other(tag, 2)}`),
  chunks: (sentences) =>
    each(sentences, (one) => `${joined(one, (word, tag) => `${word} ${tag} ${other(tag, 3)}\n`)}\n`),
  vertical: (sentences) =>
    `<text id="one">\n${each(sentences, (one) => `<s>\n${joined(one, (word, tag) => `${word}\t${tag}\n`)}</s>\n`)}</text>\n`,
  bnc: (sentences) =>
    `<bncDoc xml:id="A00"><teiHeader><title>Left out</title></teiHeader>\n<wtext type="FICTION">\n${each(
      sentences,
      (one, index) => `<s n="${index + 1}">${joined(one, bncWord)}</s>\n`,
    )}</wtext></bncDoc>\n`,
  rasp: (sentences) => each(sentences, raspSentence),
};

export const ENCODERS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE with a mark': (text) => iconv.encode(`\ufeff${text}`, 'utf-16le'),
  'UTF-16BE with a mark': (text) => iconv.encode(`\ufeff${text}`, 'utf-16be'),
  'UTF-16LE': (text) => iconv.encode(text, 'utf-16le'),
  'Windows-1252': (text) => iconv.encode(text, 'windows-1252'),
};

export const LINE_ENDINGS = { LF: '\n', CRLF: '\r\n', CR: '\r' };

/** Writes `{name: content}` into a folder. Names may hold subfolders. Returns the folder. */
export function writeFolder(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const run = (program, args, options) => execFileSync(program, args, { maxBuffer: 1 << 30, ...options });

/** Bytes to bytes. All but gzip need the program of the same name. */
export const COMPRESSORS = {
  gzip: (input) => gzipSync(input),
  xz: (input) => run('xz', ['-1', '-c'], { input }),
  zstd: (input) => run('zstd', ['-c'], { input }),
};

/** A folder's content to bytes. Each needs the program of the same name. */
export const ARCHIVERS = {
  tar: (folder) => run('tar', ['-cf', '-', '.'], { cwd: folder }),
  zip: (folder) => run('zip', ['-qr', '-', '.'], { cwd: folder }),
};
