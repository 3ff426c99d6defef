import { readFileSync } from 'node:fs';
import { type Key, headword } from '../core/key.js';
import { packagePath } from '../core/package.js';
import type { DictionaryCredit, Entry, Lexicon, Reference } from './types.js';

const CREDITS: readonly DictionaryCredit[] = [
  {
    id: 'oewn',
    title: 'Open English WordNet, derived from Princeton WordNet',
    license: 'CC-BY-4.0',
    url: 'https://en-word.net/',
  },
  { id: 'propbank', title: 'PropBank', license: 'CC-BY-SA-4.0', url: 'https://propbank.github.io/' },
];

let senses: Map<string, Reference[]> | undefined;

function readSenses(): Map<string, Reference[]> {
  const byLemma = new Map<string, Reference[]>();
  for (const line of readFileSync(packagePath('dictionaries/senses.tsv'), 'utf8').trimEnd().split(/\r?\n/)) {
    const [lemma, dictionary, id, definition] = line.split('\t');
    const reference = { dictionary, id, ...(definition && { definition }) } as Reference;
    byLemma.set(lemma, [...(byLemma.get(lemma) ?? []), reference]);
  }
  return byLemma;
}

/** *Put up with* has senses of its own. *Hand over to* has none, and gets those of *hand over*. */
function referencesOf(key: Key): Reference[] {
  senses ??= readSenses();
  const own = senses.get(headword(key));
  if (own !== undefined || key.particle === undefined) return own ?? [];
  const lemma = headword({ verb: key.verb, particle: key.particle });
  return (senses.get(lemma) ?? []).map((reference) => ({ ...reference, lemma }));
}

/** Points each entry at the senses that dictionaries give for its words, and marks those that they lack. */
export function withReferences(lexicon: Lexicon): Lexicon {
  const entries = lexicon.entries.map((entry): Entry => {
    if (entry.references) return entry;
    const references = referencesOf(entry);
    return { ...entry, references, ...(references.length === 0 && { unlisted: true }) };
  });
  return { ...lexicon, header: { ...lexicon.header, dictionaries: CREDITS }, entries };
}
