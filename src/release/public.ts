import { win32 } from 'node:path';
import { counted } from '../core/terminal.js';
import type { CorpusRecord, Entry, Example, Lexicon, Omitted } from '../lexicon/index.js';
import { sha256 } from './contents.js';
import type { Edition } from './edition.js';

/** A few files are corpora, which provenance must name. Many are documents, whose names may be their authors'. */
const MOST_NAMED_FILES = 10;

/** A name without the folders of anyone's machine. Windows's rules know both kinds of slash. A web address stays. */
const withoutFolders = (name: string): string => (/^https?:\/\//.test(name) ? name : win32.basename(name) || 'corpus');

function publicExample(example: Example): Example {
  return { ...example, corpus: withoutFolders(example.corpus), document: withoutFolders(example.document) };
}

/** One record for the files that the metadata does not name, where they are many. */
function summedUp(corpora: readonly CorpusRecord[], { credits }: Edition): readonly CorpusRecord[] {
  const files = corpora.filter(({ name }) => !credits.has(name));
  if (files.length <= MOST_NAMED_FILES) return corpora;
  const checksums = files.map((file) => `${file.sha256}\n`).sort();
  const sum = {
    name: counted(files.length, 'file'),
    bytes: files.reduce((total, { bytes }) => total + bytes, 0),
    sha256: sha256(Buffer.from(checksums.join(''))),
  };
  return [...corpora.filter(({ name }) => credits.has(name)), sum];
}

/**
 * The lexicon as it may be published: every file of a release is made from what this returns. Decisions that matched
 * nothing are working notes, and stay behind.
 */
export function publicLexicon(lexicon: Lexicon, edition: Edition, withExamples: boolean): Lexicon {
  const { formatVersion, header, entries, omitted, verbs } = lexicon;
  const { title, version, authors, license, date, doi } = edition;
  const release = { title, version, authors: authors.map(({ name }) => name), license: license.id, date, doi };
  const corpora = header.corpora.map((corpus) => ({ ...corpus, name: withoutFolders(corpus.name) }));
  const publicKey = <Item extends Entry | Omitted>({ examples, ...item }: Item): Item =>
    (withExamples && examples ? { ...item, examples: examples.map(publicExample) } : item) as Item;
  return {
    formatVersion,
    header: { ...header, corpora: withExamples ? corpora : summedUp(corpora, edition), release },
    entries: entries.map(publicKey),
    omitted: omitted?.map(publicKey),
    verbs,
  };
}
