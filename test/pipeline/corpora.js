import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, scratch } from '../support/project.js';

const EXAMPLES = join(root, 'examples/corpus');

export const examplePaths = () =>
  readdirSync(EXAMPLES)
    .sort()
    .map((name) => join(EXAMPLES, name));

export function saved(name, content, folder = scratch()) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** The example corpus, with filler that costs nothing to analyse: enough batches that workers are started. */
export function manyBatches() {
  const paragraphs = examplePaths().flatMap((path) => readFileSync(path, 'utf8').split('\n\n'));
  const filler = ' '.repeat(Math.ceil(2_000_000 / paragraphs.length));
  return paragraphs.join(`\n${filler}\n\n`);
}

export const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

export async function collected(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}
