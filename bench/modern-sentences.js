// Short sentences of recent text, on which a patch is judged.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { cleanSentence } from '../dist/grammar/patch/frames.js';
import { entryId, identify } from '../dist/index.js';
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
    .map((text) => ({ text, hash: createHash('sha256').update(text).digest(), keys: [] }))
    .filter(({ hash }) => hash[31] % 2 === (half === 'tuning' ? 0 : 1))
    .sort((a, b) => a.hash.compare(b.hash));
  const documents = sentences.map(({ text }, index) => ({ id: String(index), text }));
  for await (const token of identify(documents, { jobs: 1 })) sentences[token.document].keys.push(entryId(token));
  return sentences.map(({ text, keys }) => ({ text, keys }));
}
