import { type Key, keyOf } from '../core/key.js';
import { KEEPS_GUESSES, type VerbType, verbTypeNamed } from '../tdl/index.js';
import { type Conjunction, type Term, termsAt, typesIn } from '../tdl/syntax.js';
import type { Located, Place } from './sources.js';

/** A type or a string. Quotes where a type belongs, or none where a string does, are a common silent mistake. */
export interface Atom {
  readonly text: string;
  readonly quoted: boolean;
}

/** A lexical entry of a grammar, with its addenda. */
export interface GrammarEntry extends Place {
  readonly id: string;
  readonly type: string;
  /** The ERG's type that `type` is or inherits from, if it is one that selects a particle or a preposition. */
  readonly verbType?: VerbType;
  readonly orthographyFeature?: 'STEM' | 'ORTH';
  readonly orthography: readonly string[];
  readonly compkey?: Atom;
  readonly ocompkey?: Atom;
  readonly predicate?: Atom;
  readonly onset?: string;
  /** Whether its onset is one that leaves the grammar's guesses at the word in place. */
  readonly keepsGuesses: boolean;
  readonly body: Conjunction;
}

/** Definitions by name. A later one replaces an earlier, and an addendum adds to it, as in the compilers. */
export function merged(definitions: Iterable<Located>): Map<string, Located> {
  const byId = new Map<string, Located>();
  for (const definition of definitions) {
    const earlier = definition.kind === 'addendum' ? byId.get(definition.id) : undefined;
    byId.set(definition.id, earlier ? { ...earlier, body: [...earlier.body, ...definition.body] } : definition);
  }
  return byId;
}

function atomOf(terms: readonly Term[]): Atom | undefined {
  for (const term of terms) {
    if (term.kind === 'type' || term.kind === 'string') return { text: term.text, quoted: term.kind === 'string' };
  }
  return undefined;
}

/** A list may be written `< "a" >` or `[ FIRST "a", REST < > ]`. */
function stringsAt(body: Conjunction, ...path: string[]): string[] | undefined {
  for (const term of termsAt(body, path)) {
    if (term.kind === 'list') return term.items.map((item) => atomOf(item)?.text ?? '');
  }
  const first = atomOf(termsAt(body, [...path, 'FIRST']));
  return first && [first.text, ...(stringsAt(body, ...path, 'REST') ?? [])];
}

export const hasOrthography = ({ body }: Located): boolean =>
  Boolean((stringsAt(body, 'ORTH') ?? stringsAt(body, 'STEM'))?.[0]);

interface Ancestry {
  readonly verbType: VerbType;
  /** What the user's own types between the entry and `verbType` say. */
  readonly inherited: Conjunction;
}

/** Breadth first, so that the nearest of the ERG's verb types is found. */
function ancestryOf(type: string, types: ReadonlyMap<string, Located>): Ancestry | undefined {
  const reached = new Map<string, Conjunction>([[type, []]]);
  for (const [name, inherited] of reached) {
    const verbType = verbTypeNamed(name);
    if (verbType) return { verbType, inherited };
    const body = types.get(name)?.body ?? [];
    const constraints = [...inherited, ...body.filter((term) => term.kind === 'structure')];
    for (const parent of typesIn(body)) if (!reached.has(parent)) reached.set(parent, constraints);
  }
  return undefined;
}

/** Reads definitions as lexical entries, given the grammar's types. */
export function entriesOf(definitions: Iterable<Located>, types: ReadonlyMap<string, Located>): GrammarEntry[] {
  const ancestries = new Map<string, Ancestry | undefined>();
  return Array.from(definitions, ({ id, file, line, body: own }) => {
    const names = typesIn(own);
    for (const name of names) if (!ancestries.has(name)) ancestries.set(name, ancestryOf(name, types));
    const type = names.find((name) => ancestries.get(name)) ?? names[0] ?? '';
    const ancestry = ancestries.get(type);
    const body = ancestry ? [...own, ...ancestry.inherited] : own;
    const [orth, stem] = [stringsAt(body, 'ORTH'), stringsAt(body, 'STEM')];
    const key = (...path: string[]): Atom | undefined => atomOf(termsAt(body, ['SYNSEM', 'LKEYS', ...path]));
    const onset = atomOf(termsAt(body, ['SYNSEM', 'PHON', 'ONSET']))?.text;
    return {
      id,
      file,
      line,
      type,
      verbType: ancestry?.verbType,
      orthographyFeature: orth ? 'ORTH' : stem && 'STEM',
      orthography: orth ?? stem ?? [],
      compkey: key('--COMPKEY'),
      ocompkey: key('--OCOMPKEY'),
      predicate: key('KEYREL', 'PRED'),
      onset: onset?.replace(KEEPS_GUESSES, ''),
      keepsGuesses: onset?.endsWith(KEEPS_GUESSES) ?? false,
      body,
    };
  });
}

/** The word as a corpus spells it, whichever way the grammar parts it at hyphens. */
export const wordOf = ({ orthography }: GrammarEntry): string =>
  orthography.join(' ').toLowerCase().replace(/ ?- /g, '-').trim();

export type WordClass = 'verb' | 'noun' | 'adjective';
const CLASS_PREFIXES: readonly [WordClass, RegExp][] = [
  ['verb', /^v[ac]?_/],
  ['noun', /^n_/],
  ['adjective', /^ad?j_/],
];

export const wordClassOf = ({ type, verbType }: GrammarEntry): WordClass | undefined =>
  verbType ? 'verb' : CLASS_PREFIXES.find(([, prefix]) => prefix.test(type))?.[0];

/** The type by which verbs select this entry, if it is a particle or an empty preposition. */
export function selectorOf(entry: GrammarEntry): string | undefined {
  const { predicate } = entry;
  return predicate?.quoted === false && predicate.text.endsWith('_sel_rel') ? predicate.text : undefined;
}

/** The words that a key names: `_out+of_p_sel_rel` is *out of*, and `to_or_with_p_rel` is *to* and *with*. */
export function selectedWords(key: Atom | undefined): string[] {
  const words = /^_?(.+?)_[pa](?:_[a-z]+)?_rel$/.exec(key?.text.toLowerCase() ?? '')?.[1];
  return words?.replaceAll('+', ' ').split('_or_') ?? [];
}

/** The keys of a lexicon that an entry stands for, by its orthography, its keys and its type, and never by its name. */
export function keysOf(entry: GrammarEntry): Key[] {
  const { verbType: type } = entry;
  const verb = wordOf(entry);
  if (type === undefined || verb === '') return [];
  // A few of the ERG's entries have their one key under the wrong feature, and so accept its word among all others.
  const onlyKey = type.particle && type.prepositionKey ? undefined : (entry.compkey ?? entry.ocompkey);
  const particles = type.particle ? selectedWords(entry.compkey ?? onlyKey) : [undefined];
  const prepositions = type.prepositionKey ? selectedWords(entry[type.prepositionKey] ?? onlyKey) : [type.preposition];
  return particles.flatMap((particle) =>
    prepositions.map((preposition) => keyOf({ verb, particle, frame: type.frame, preposition })),
  );
}
