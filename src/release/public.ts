import { win32 } from 'node:path';
import type { Entry, Example, Lexicon, Omitted, Release } from '../lexicon/index.js';

/** A name without the folders of anyone's machine. Windows's rules know both kinds of slash. A web address stays. */
const withoutFolders = (name: string): string => (/^https?:\/\//.test(name) ? name : win32.basename(name) || 'corpus');

function publicExample(example: Example): Example {
  return { ...example, corpus: withoutFolders(example.corpus), document: withoutFolders(example.document) };
}

/**
 * The lexicon as it may be published. Examples are its only fields that quote a corpus or name a document, and every
 * file of a release is made from what this returns. Decisions that matched nothing are working notes, and stay behind.
 */
export function publicLexicon(lexicon: Lexicon, release: Release, withExamples: boolean): Lexicon {
  const { formatVersion, header, entries, omitted, verbs } = lexicon;
  const publicKey = <Item extends Entry | Omitted>({ examples, ...item }: Item): Item =>
    (withExamples && examples ? { ...item, examples: examples.map(publicExample) } : item) as Item;
  const corpora = header.corpora.map((corpus) => ({ ...corpus, name: withoutFolders(corpus.name) }));
  return {
    formatVersion,
    header: { ...header, corpora, release },
    entries: entries.map(publicKey),
    omitted: omitted?.map(publicKey),
    verbs,
  };
}
