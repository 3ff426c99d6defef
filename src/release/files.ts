/** The files of a release, and the folder or archive that holds them. */
import { createReadStream, statSync } from 'node:fs';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { extract, pack } from 'tar-stream';
import { VpclexError } from '../core/errors.js';
import { compareText } from '../core/key.js';
import { sha256 } from '../io/hash.js';

/** A release's files, by name. */
export type Files = ReadonlyMap<string, Buffer>;

/** What a release holds, in the order in which its README lists it. Only the changelog may be absent. */
export const CONTENTS = {
  'lexicon.json': { type: 'application/json', about: 'The whole lexicon. The other renderings are made from it.' },
  'lexicon.schema.json': { type: 'application/schema+json', about: 'The JSON Schema that describes its fields.' },
  'lexicon.tsv': { type: 'text/tab-separated-values', about: 'One row an entry, for spreadsheets.' },
  'lexicon.tei.xml': { type: 'application/tei+xml', about: 'TEI Lex-0.' },
  'lexicon.tdl': { type: 'text/plain', about: 'TDL for the English Resource Grammar of 2005.' },
  'lexicon.erg-2007.tdl': { type: 'text/plain', about: 'TDL for the English Resource Grammar of 2007.' },
  'lexicon.erg-2025.tdl': { type: 'text/plain', about: 'TDL for the English Resource Grammar of 2025.' },
  'report.html': { type: 'text/html', about: 'A page for searching the entries, which works offline.' },
  'README.md': { type: 'text/markdown', about: 'This file.' },
  'CHANGELOG.md': { type: 'text/markdown', about: 'What changed from one version to the next.' },
  LICENSE: { type: 'text/plain', about: 'The licence.' },
  'CITATION.cff': { type: 'application/yaml', about: 'How to cite this release, in the Citation File Format.' },
  'datapackage.json': { type: 'application/json', about: 'The release as a Frictionless data package.' },
  SHA256SUMS: { type: 'text/plain', about: 'Checksums, for "sha256sum -c SHA256SUMS".' },
} as const;

export type FileName = keyof typeof CONTENTS;

export function fileNames(withChangelog: boolean): FileName[] {
  return (Object.keys(CONTENTS) as FileName[]).filter((name) => withChangelog || name !== 'CHANGELOG.md');
}

export const inOrder = (files: Files): [string, Buffer][] => [...files].sort(([a], [b]) => compareText(a, b));

export function checksums(files: Files): string {
  return inOrder(files)
    .map(([name, content]) => `${sha256(content)}  ${name}\n`)
    .join('');
}

export const ARCHIVE_ENDING = '.tar.gz';

/** A release of 20,000 entries with examples is under a tenth of this. */
const MOST_BYTES = 2 ** 31;

/** Where a gzip header names the system that wrote it, and the value for "unknown" (RFC 1952). */
const GZIP_SYSTEM = { offset: 9, unknown: 255 };

/** The files under one folder, with nothing in the bytes that depends on who packed them, or where. */
export async function archiveOf(folder: string, files: Files, mtime: Date): Promise<Buffer> {
  const tar = pack();
  for (const [name, content] of inOrder(files)) tar.entry({ name: `${folder}/${name}`, mode: 0o644, mtime }, content);
  tar.finalize();
  const archive = await buffer(Readable.from(tar).pipe(createGzip()));
  archive[GZIP_SYSTEM.offset] = GZIP_SYSTEM.unknown;
  return archive;
}

function sizeGuard(file: string): (size: number) => void {
  let bytes = 0;
  return (size) => {
    bytes += size;
    if (bytes > MOST_BYTES) throw new VpclexError('too-large', 'holds over 2 GB, and so is no release.', { file });
  };
}

async function readArchive(file: string): Promise<Files> {
  const files = new Map<string, Buffer>();
  const [tar, count] = [extract(), sizeGuard(file)];
  const collect = async (): Promise<void> => {
    for await (const member of tar) {
      const { name, type, size = 0 } = member.header;
      count(size);
      const content = await buffer(member);
      if (type === 'file') files.set(name.replace(/^(\.\/)?[^/]*\//, ''), content);
    }
  };
  await Promise.all([collect(), pipeline(createReadStream(file), createGunzip(), tar)]).catch((cause: Error) => {
    if (cause instanceof VpclexError || 'syscall' in cause) throw cause;
    throw new VpclexError('damaged', `is damaged: ${cause.message}.`, { file, hint: 'Fetch it again.', cause });
  });
  return files;
}

async function readFolder(folder: string): Promise<Files> {
  const files = new Map<string, Buffer>();
  const count = sizeGuard(folder);
  for (const name of await readdir(folder)) {
    const status = statSync(join(folder, name), { throwIfNoEntry: false });
    if (!status?.isFile()) continue;
    count(status.size);
    files.set(name, await readFile(join(folder, name)));
  }
  return files;
}

/** The files of a release's folder or archive. */
export function readRelease(path: string): Promise<Files> {
  return statSync(path).isDirectory() ? readFolder(path) : readArchive(path);
}
