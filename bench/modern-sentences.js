// Short sentences of recent text, on which a patch is judged.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { compareText } from '../dist/core/key.js';
import { cleanSentence } from '../dist/grammar/patch/frames.js';
import { entryId, identify } from '../dist/index.js';
import { sha256 } from '../dist/io/hash.js';
import { DATA } from './corpora.js';

const WORDS = { least: 4, most: 8 };

const unpacked = (name) => gunzipSync(readFileSync(join(DATA, 'modern', name))).toString();
const records = (name) =>
  unpacked(name)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/**
 * The clean short sentences of one half, in the order of their hashes, each with the ids of its VPCs. The rules for
 * weak entries were tuned on the half `tuning`, and the figures in the docs are for `judging`.
 */
export async function modernSentences(half) {
  const texts = [
    ...records('podcasts.jsonl.gz'),
    ...records('chat.jsonl.gz'),
    ...parse(unpacked('graded-news.csv.gz'), { columns: true }),
  ].map(({ text }) => text);
  const clean = texts.flatMap((text) => text.split(/(?<=[.?!])\s+/)).map((it) => cleanSentence(it, WORDS.most));
  const sentences = [...new Set(clean)]
    .filter((text) => text?.split(' ').length >= WORDS.least)
    .map((text) => ({ text, hash: sha256(text), keys: [] }))
    .filter(({ hash }) => parseInt(hash.at(-1), 16) % 2 === (half === 'tuning' ? 0 : 1))
    .sort((a, b) => compareText(a.hash, b.hash));
  const documents = sentences.map(({ text }, index) => ({ id: String(index), text }));
  for await (const token of identify(documents, { jobs: 1 })) sentences[token.document].keys.push(entryId(token));
  return sentences.map(({ text, keys }) => ({ text, keys }));
}
