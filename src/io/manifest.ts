/**
 * People edit a lexicon's and a patch's files, and many of those have no room for a checksum of their own. So a hidden
 * file in their folder says what was written there. Without it nothing is lost: the files then count as edited.
 */
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { OutputKind } from './output-kind.js';

export const MANIFEST = '.vpclex.json';

/** What one run wrote. */
export interface Written {
  readonly kind: OutputKind;
  /** The SHA-256 of each file, by its path from the manifest's folder. */
  readonly files: Readonly<Record<string, string>>;
  /** The ids of the keys that a review had decided on. */
  readonly decisions?: readonly string[];
  /** The names of the review files. */
  readonly reviews?: readonly string[];
}

const isWritten = (item: Partial<Written> | null): item is Written =>
  typeof item?.kind === 'string' &&
  item.files instanceof Object &&
  [item.decisions ?? [], item.reviews ?? []].every(Array.isArray);

/** The runs whose files lie in a folder. A manifest that is missing or damaged vouches for nothing. */
export function readManifest(folder: string): Written[] {
  try {
    return (JSON.parse(readFileSync(join(folder, MANIFEST), 'utf8')) as Written[]).filter(isWritten);
  } catch {
    return [];
  }
}

/** Adds a run, and forgets the files that it replaced or that are gone. The caller holds the folder's lock. */
export function addToManifest(folder: string, written: Written): void {
  const remains = ([name]: [string, string]): boolean =>
    !Object.hasOwn(written.files, name) && existsSync(join(folder, name));
  const earlier = readManifest(folder)
    .map((run) => ({ ...run, files: Object.fromEntries(Object.entries(run.files).filter(remains)) }))
    .filter(({ files }) => Object.keys(files).length > 0);
  const draft = join(folder, `${MANIFEST}.${process.pid}.part`);
  try {
    writeFileSync(draft, `${JSON.stringify([...earlier, written], null, 1)}\n`, { flag: 'wx' });
    renameSync(draft, join(folder, MANIFEST));
  } catch {
    // In a shared folder it may be another user's. The result is in place, and the next run will ask for --force.
    rmSync(draft, { force: true });
  }
}
