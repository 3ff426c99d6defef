import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { VpclexError } from '../core/errors.js';
import { readTextFile } from '../io/text-file.js';
import type { Lexicon } from './types.js';
import { checkLexicon } from './validate.js';

/** The lexicon that a path means: the file itself, or the one in a folder that `extract` or `release` wrote. */
export function lexiconPath(path: string): string {
  return existsSync(path) && statSync(path).isDirectory() ? join(path, 'lexicon.json') : path;
}

/** Parses a lexicon's file without checking it. */
export async function readLexiconData(file: string): Promise<unknown> {
  const text = await readTextFile(file);
  if (!/^\s*[{[]/.test(text)) {
    throw new VpclexError('invalid-lexicon', text.trim() === '' ? 'is empty.' : 'is not JSON.', {
      file,
      hint: 'Name the lexicon.json that "vpclex extract" or "vpclex import" wrote.',
    });
  }
  try {
    return JSON.parse(text);
  } catch (cause) {
    const [problem, position] = (cause as Error).message.split(/(?: in JSON)? at position /);
    const line = position === undefined ? undefined : text.slice(0, parseInt(position)).split('\n').length;
    throw new VpclexError(
      'invalid-lexicon',
      `is not valid JSON: ${problem.replace(/, (\.\.\.)?"(.*)"(\.\.\.)? is not valid JSON$/s, ' near $2').replace(/\s+/g, ' ')}.`,
      {
        file,
        line,
        hint: 'Mend it, or write it again if it was cut short.',
        cause,
      },
    );
  }
}

/** Reads and checks a lexicon. `path` is its file, its folder, or `-` for standard input. */
export async function readLexicon(path: string): Promise<Lexicon> {
  const file = lexiconPath(path);
  return checkLexicon(await readLexiconData(file), file);
}
