import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { VpclexError } from '../core/errors.js';
import { textPieces } from '../io/text-file.js';
import { compactor, dropStatistics } from './compact.js';
import { BatchParser } from './parse.js';
import type { Lexicon } from './types.js';
import { checkLexicon } from './validate.js';

/** The lexicon that a path means: the file itself, or the one in a folder that `extract` or `release` wrote. */
export function lexiconPath(path: string): string {
  return existsSync(path) && statSync(path).isDirectory() ? join(path, 'lexicon.json') : path;
}

/** Parses a lexicon's file without checking it. */
export async function readLexiconData(file: string, onItem = compactor()): Promise<unknown> {
  const refusal = (problem: string): VpclexError =>
    new VpclexError('invalid-lexicon', problem, {
      file,
      hint: 'Name the lexicon.json that "vpclex extract" or "vpclex import" wrote.',
    });
  const parser = new BatchParser(file, onItem);
  let first: string | undefined;
  for await (const piece of textPieces(file)) {
    first ??= /\S/.exec(piece)?.[0];
    if (first !== undefined && !'{['.includes(first)) throw refusal('is not JSON.');
    parser.write(piece);
  }
  if (first === undefined) throw refusal('is empty.');
  return parser.end();
}

/** Reads and checks a lexicon. `path` is its file, its folder, or `-` for standard input. */
export async function readLexicon(path: string): Promise<Lexicon> {
  const file = lexiconPath(path);
  return checkLexicon(await readLexiconData(file), file);
}

/** The same in half the memory, for work that needs only the keys, their counts and their examples. */
export async function readLeanLexicon(path: string): Promise<Lexicon> {
  const [file, compact] = [lexiconPath(path), compactor()];
  const data = await readLexiconData(file, (item) => {
    dropStatistics(item);
    compact(item);
  });
  return checkLexicon(data, file);
}
