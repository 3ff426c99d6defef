// The inputs of the benchmark, all made from the reference data.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readSamples, textOf } from '../dist/evaluate/samples.js';
import { OWN_LABELS } from '../dist/train/labels/index.js';
import { projectPath } from './measure.js';

export const DATA = process.env.VPCLEX_BENCH_DATA ?? projectPath('../shared/data');

/** Shrinks every input, to try the benchmark itself. */
export const SCALE = Number(process.env.VPCLEX_BENCH_SCALE ?? 1);

const GENRES = ['dialogue', 'fiction', 'meetings', 'news', 'nonfiction', 'speeches'];

const unpacked = (path) => gunzipSync(readFileSync(join(DATA, path))).toString();

/** Every rate counts words so, spaCy's too. */
export function countWords(texts) {
  return texts.reduce((sum, text) => sum + (text.match(/\S+/g)?.length ?? 0), 0);
}

/** Evenly spaced items with about `words` words in all, so that every genre has its share. */
function spaced(items, words, textIn = (item) => item) {
  const share = Math.min(1, (words * SCALE) / countWords(items.map(textIn)));
  return items.filter((_, i) => Math.floor(i * share) !== Math.floor((i + 1) * share));
}

let allParagraphs;

/** Paragraphs of the six corpora, which have 20.6 million words. */
export function paragraphs(words = 21e6) {
  allParagraphs ??= GENRES.flatMap((genre) => unpacked(`corpora/${genre}.txt.gz`).split('\n').filter(Boolean));
  return spaced(allParagraphs, words);
}

/** The test sample of recent text, from which no model has learnt. It has 1.9 million words. */
export async function unseenParagraphs() {
  const sample = (await readSamples(OWN_LABELS)).find(({ name }) => name === 'modern-test');
  const passages = await textOf(DATA, sample);
  return spaced(
    passages.map(({ text }) => text.replace(/\s+/g, ' ')),
    2e6,
  );
}

export const textOfConllu = (sentence) => /^# text = (.*)/m.exec(sentence)[1];

/** Parsed sentences from the same corpora, each as CoNLL-U. There are 3.3 million words. */
export function parsedSentences(words = 4e6) {
  const all = GENRES.flatMap((genre) => unpacked(`silver/${genre}.conllu.gz`).trim().split('\n\n'));
  return spaced(all, words, textOfConllu);
}

const SYLLABLES = [...'bdfgklmnprstvz'].flatMap((onset) => [...'aeiou'].map((vowel) => onset + vowel));

/** A word that English lacks, and a different one for each number. */
export function coinedWord(number) {
  let word = '';
  for (let rest = number + SYLLABLES.length; rest > 0; rest = Math.floor(rest / SYLLABLES.length)) {
    word += SYLLABLES[rest % SYLLABLES.length];
  }
  return `${word}nk`;
}

const WORDS_PER_DOCUMENT = 200;

/**
 * JSON Lines of `words` words, made as it is read. The corpora's text goes round and round, in documents of 200 words.
 * So that the vocabulary never stops growing, each document has two new nouns, every fifth a new verb, and every
 * fiftieth a new VPC: at 200 million words, 2 million nouns, 200,000 verbs and 20,000 entries.
 */
export function* growingCorpus(words) {
  const source = paragraphs();
  let pending = [];
  let lines = '';
  for (let id = 0, next = 0; id < words / WORDS_PER_DOCUMENT; id++) {
    const verb = id % 5 === 0 ? `${coinedWord(3 * id + 2)}ed` : 'moved';
    const object = `the ${coinedWord(3 * id + 1)}${id % 50 === 0 ? ' up' : ''}`;
    const coined = `The ${coinedWord(3 * id)} had ${verb} ${object}.`;
    const wanted = WORDS_PER_DOCUMENT - countWords([coined]);
    while (pending.length < wanted) pending = pending.concat(source[next++ % source.length].match(/\S+/g) ?? []);
    lines += `${JSON.stringify({ id: `d${id}`, text: `${coined}\n\n${pending.splice(0, wanted).join(' ')}` })}\n`;
    if (lines.length < 1 << 18) continue;
    yield lines;
    lines = '';
  }
  yield lines;
}
