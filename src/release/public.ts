/**
 * What a release may hold. Without examples, that is no string from the corpus but the lexicon's own words, and no name
 * for a corpus but the one that its publisher gave. Every file of a release is made from what `publicLexicon` returns.
 */
import { readFileSync } from 'node:fs';
import { win32 } from 'node:path';
import { packagePath } from '../core/package.js';
import { partitionBy } from '../core/partition.js';
import { counted } from '../core/terminal.js';
import { possibleForms } from '../english/irregular-verbs.js';
import { sha256 } from '../io/hash.js';
import type { CorpusRecord, Entry, Example, Lexicon, VerbUse } from '../lexicon/index.js';
import { type Collocate, INFLECTIONS } from '../lexicon/types.js';
import type { Edition } from './edition.js';
import type { CorpusCredit } from './metadata.js';

/** The fields of `T` that are published. An object needs a list of its own, so that what it gains later stays private. */
type Fields<T> = T extends readonly (infer Item)[]
  ? Fields<Item>
  : T extends object
    ? string extends keyof T
      ? { readonly '*': Fields<T[keyof T]> }
      : { readonly [Field in keyof T]?: Fields<NonNullable<T[Field]>> }
    : true;

const all = <const Name extends string>(...names: Name[]): Record<Name, true> =>
  Object.fromEntries(names.map((name) => [name, true])) as Record<Name, true>;

const KEY = all('verb', 'particle', 'frame', 'preposition');
const COLLOCATE = all('word', 'count', 'score', 'documents');
const FEATURES = { '*': true } as const;

/** A field goes out only if it is named here. Before you add one, ask whether the corpus can put a string into it. */
const PUBLIC: Fields<Lexicon> = {
  formatVersion: true,
  header: {
    generator: all('name', 'version', 'models'),
    corpora: all('name', 'bytes', 'sha256'),
    size: all('words', 'sentences', 'documents', 'skipped'),
    settings: all('method', 'frames', 'particles', 'directional', 'reannotate', 'minCount', 'minConfidence'),
    spread: all('unit', 'words'),
    dictionaries: all('id', 'title', 'license', 'url'),
    release: all('title', 'version', 'authors', 'license', 'date', 'doi'),
    audit: all('entries', 'judged', 'right', 'precision', 'interval'),
  },
  entries: {
    ...KEY,
    ...all('id', 'valence', 'count', 'spread', 'confidence', 'order', 'directional', 'review', 'definition', 'note'),
    counts: all('joined', 'split', 'pronouns', 'passive', 'directional', 'documents'),
    evidence: { tagger: FEATURES, chunker: FEATURES, 'chunk-grammar': FEATURES, parser: FEATURES, combined: FEATURES },
    ...all('repeats', 'unlisted'),
    objects: COLLOCATE,
    subjects: COLLOCATE,
    sketch: {
      ...all('tokens', 'sampled', 'passive', 'directional'),
      inflections: all(...INFLECTIONS),
      placement: all('object', 'split', 'joined'),
    },
    references: all('dictionary', 'id', 'definition', 'lemma'),
    examples: all('text', 'verbSpan', 'particleSpan', 'prepositionSpan', 'objectSpan', 'corpus', 'document', 'line'),
    senses: all('id', 'type', 'orthography', 'compkey', 'ocompkey', 'predicate', 'onset'),
  },
  omitted: { ...KEY, ...all('count', 'spread', 'repeats', 'confidence', 'reason') },
  verbs: { '*': { ...all('plain', 'noun', 'adjective'), forms: { '*': { '*': true } } } },
};

function pick(value: unknown, fields: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => pick(item, fields));
  if (typeof value !== 'object' || value === null) return value;
  const named = fields as Partial<Record<string, unknown>>;
  const kept = Object.entries(value).flatMap(([name, field]) => {
    const inner = Object.hasOwn(named, name) ? named[name] : named['*'];
    return inner === undefined || field === undefined ? [] : [[name, pick(field, inner)] as const];
  });
  return Object.fromEntries(kept);
}

/** The files that one credit of the metadata covers, as a release names them. */
export interface Source extends CorpusRecord {
  readonly credit: CorpusCredit;
  readonly files: readonly string[];
}

/** The name under which the metadata credits every file that it does not name. */
export const ALL_OTHERS = '*';

/** Windows's rules know both kinds of slash. */
const fileName = (path: string): string => win32.basename(path);

/** Of several files, the checksum is that of their sorted checksums. */
function checksumOf(files: readonly CorpusRecord[]): string {
  const lines = files.map((file) => `${file.sha256}\n`).sort();
  return files.length === 1 ? files[0].sha256 : sha256(lines.join(''));
}

export function sourcesOf(corpora: readonly CorpusRecord[], { credits }: Edition): Source[] {
  const creditedAs = ({ name }: CorpusRecord): string =>
    [name, fileName(name)].find((key) => credits.has(key)) ?? ALL_OTHERS;
  return [...partitionBy(corpora, creditedAs)].map(([key, files]) => {
    const credit = credits.get(key) ?? credits.get(ALL_OTHERS) ?? {};
    return {
      name: credit.title ?? (key === ALL_OTHERS ? counted(files.length, 'file') : fileName(key)),
      bytes: files.reduce((total, { bytes }) => total + bytes, 0),
      sha256: checksumOf(files),
      credit,
      files: files.map(({ name }) => fileName(name)),
    };
  });
}

/** A document's name may be a path, or a speaker's. So it becomes a number, unless it is a web address. */
function exampleNamer(sources: readonly Source[]): (example: Example) => Example {
  const names = new Map(sources.flatMap(({ name, files }) => files.map((file) => [file, name] as const)));
  const numbers = new Map<string, number>();
  return (example) => {
    const corpus = names.get(fileName(example.corpus)) ?? 'corpus';
    if (/^https?:\/\//.test(example.document)) return { ...example, corpus };
    const id = `${example.corpus}\n${example.document}`;
    if (!numbers.has(id)) numbers.set(id, numbers.size + 1);
    return { ...example, corpus, document: `document ${numbers.get(id)}` };
  };
}

/** "handed" and "took" are forms of their verbs; "hand@example.org", which a corpus may call one, is not. */
function ownForms(verb: string, use: VerbUse): VerbUse {
  const possible = possibleForms(verb);
  const byTag = Object.entries(use.forms).flatMap(([tag, counts]) => {
    const own = Object.entries(counts).filter(([form]) => possible.includes(form));
    return own.length > 0 ? [[tag, Object.fromEntries(own)] as const] : [];
  });
  return { ...use, forms: Object.fromEntries(byTag) };
}

const FEWEST_DOCUMENTS = 3;

let commonNouns: ReadonlySet<string> | undefined;

/** A common word seen in several documents gives nothing away. The list catches names that were written in lower case. */
export function isPublic({ word, documents, name }: Collocate): boolean {
  commonNouns ??= new Set(readFileSync(packagePath('dictionaries/common-nouns.txt'), 'utf8').split(/\s+/));
  return !name && documents >= FEWEST_DOCUMENTS && commonNouns.has(word);
}

/** The lexicon as it may be published, with examples or without. */
export function publicLexicon(lexicon: Lexicon, edition: Edition, withExamples: boolean): Lexicon {
  const { header, entries, omitted, verbs } = lexicon;
  const { title, version, authors, license, date, doi } = edition;
  const release = { title, version, authors: authors.map(({ name }) => name), license: license.id, date, doi };
  const sources = sourcesOf(header.corpora, edition);
  const named = exampleNamer(sources);
  const quoted = (entry: Entry): Entry => ({
    ...entry,
    objects: entry.objects?.filter(isPublic),
    subjects: entry.subjects?.filter(isPublic),
    examples: withExamples ? entry.examples?.map(named) : undefined,
  });
  const ownVerbs = new Set(entries.map(({ verb }) => verb));
  const ownWords = new Set([undefined, ...entries.flatMap(({ particle, preposition }) => [particle, preposition])]);
  const uses = Object.entries(verbs ?? {}).filter(([verb]) => ownVerbs.has(verb));
  const chosen: Lexicon = {
    ...lexicon,
    header: { ...header, corpora: sources, release },
    entries: entries.map(quoted),
    // A comparison needs these counts, to tell a key that fell below a threshold from one that never occurred.
    omitted: omitted?.filter(
      ({ verb, particle, preposition, reason }) =>
        reason !== 'rejected' && ownVerbs.has(verb) && ownWords.has(particle) && ownWords.has(preposition),
    ),
    verbs: verbs && Object.fromEntries(uses.map(([verb, use]) => [verb, ownForms(verb, use)])),
  };
  return pick(chosen, PUBLIC) as Lexicon;
}
