/** The shipped table of the frames that particular verbs and VPCs are known to take. */
import { readFileSync } from 'node:fs';
import type { Key } from '../../core/key.js';
import { packagePath } from '../../core/package.js';

export const FRAMES_FILE = 'models/frames.tsv';

/** One line of the table. The frame `transitive` there stands for the joined order. */
export const frameLine = ({ verb, particle = '', preposition = '', frame }: Key): string =>
  `${verb}\t${particle}\t${preposition}\t${frame}`;

let lines: ReadonlySet<string> | undefined;

/** For training, which replaces the file. */
export function forgetKnownFrames(): void {
  lines = undefined;
}

export function isKnownFrame(key: Key): boolean {
  lines ??= new Set(readFileSync(packagePath(FRAMES_FILE), 'utf8').split(/\r?\n/));
  return lines.has(frameLine(key));
}
