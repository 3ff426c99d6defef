import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { countWords, paragraphs } from './corpora.js';
import { vpclex } from './measure.js';

const folder = mkdtempSync(join(tmpdir(), 'vpclex-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));

export const scratch = (name) => join(folder, name);

export function saved(name, content) {
  writeFileSync(scratch(name), content);
  return scratch(name);
}

/** A plain text file of about `size` words, and their exact number. */
export function rawCorpus(size) {
  const texts = paragraphs(size);
  return { path: saved(`raw-${size}.txt`, texts.join('\n\n')), words: countWords(texts) };
}

export const oneSentence = () => saved('one.txt', 'Kim handed the essay in.\n');

/** Corpus to lexicon, with all five files written. */
export function extract(path, flags = [], options = {}) {
  return vpclex(['extract', path, '--out', scratch('lexicon'), '--force', ...flags], options);
}
