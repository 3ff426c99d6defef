import { createHash } from 'node:crypto';
import { compareText } from '../core/key.js';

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

export const sha256 = (content: Buffer): string => createHash('sha256').update(content).digest('hex');

export const inOrder = (files: Files): [string, Buffer][] => [...files].sort(([a], [b]) => compareText(a, b));

export function checksums(files: Files): string {
  return inOrder(files)
    .map(([name, content]) => `${sha256(content)}  ${name}\n`)
    .join('');
}
