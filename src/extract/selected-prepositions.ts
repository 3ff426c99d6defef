/** The shipped table of the prepositions that verbs and VPCs select. */
import { readFileSync } from 'node:fs';
import { packagePath } from '../package.js';
import type { Key } from './token.js';

export const PREPOSITIONS_FILE = 'models/prepositions.tsv';

/** One line of the table. */
export const selectionLine = ({ verb, particle = '', preposition, frame }: Key): string =>
  `${verb}\t${particle}\t${preposition}\t${frame}`;

let lines: ReadonlySet<string> | undefined;

export function isKnownSelection(key: Key): boolean {
  lines ??= new Set(readFileSync(packagePath(PREPOSITIONS_FILE), 'utf8').split(/\r?\n/));
  return lines.has(selectionLine(key));
}
