/** Results often get saved inside the corpus's folder. They quote its sentences, which must not be counted again. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type OutputKind, outputKindOfFile } from '../../io/output-kind.js';
import type { Notify } from '../warnings.js';

export const isShardFile = (path: string): boolean => outputKindOfFile(path) === 'shard';

/** The files by which a folder is known to hold results. */
export const TELLING_NAMES = ['CITATION.cff', 'lexicon.json', 'report.md', 'gaps.tsv'];

/**
 * Matches the names of a folder's results, where some of them, such as a test suite, look like any text. `kinds` has
 * those of the telling names that the folder holds.
 */
export function ownNames(kinds: ReadonlyMap<string, OutputKind | undefined>): RegExp | undefined {
  const holds = (name: string, kind: OutputKind): boolean => kinds.get(name) === kind;
  // A release has a folder to itself. A patch may lie among the corpus's own files.
  if (kinds.has('CITATION.cff') && holds('lexicon.json', 'lexicon')) return /^/;
  if (holds('report.md', 'patch') || holds('gaps.tsv', 'patch'))
    return /^testsuite(\.txt)?$|\.(tdl|mtr|smi)$|-irregs\.tab$/;
  return holds('lexicon.json', 'lexicon') ? /^(lexicon\.(tsv|tei\.xml|(.*\.)?tdl)|report\.html)$/ : undefined;
}

export function ownNamesIn(folder: string, names: readonly string[]): RegExp | undefined {
  const telling = TELLING_NAMES.filter((name) => names.includes(name) && statSync(join(folder, name)).isFile());
  return ownNames(new Map(telling.map((name) => [name, outputKindOfFile(join(folder, name))])));
}

export function notifyOwnOutput(notify: Notify, file: string): void {
  notify('own-output', file, 'Left out, since it is a result of vpclex and no part of the corpus.');
}
