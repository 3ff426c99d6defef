import { basename } from 'node:path';
import { entryId, keyName } from '../../core/key.js';
import { type Conjunction, constraintsOf } from '../../tdl/syntax.js';
import { type GrammarEntry, entriesOf, keysOf, selectedWords, wordClassOf, wordOf } from '../entries.js';
import { isEntry } from '../grammar.js';
import type { Located, Place } from '../sources.js';
import { type Mistake, error, warning } from './mistakes.js';

/** A mistake on one definition. */
export type Clash = readonly [Place & { readonly id: string }, Mistake];

const placeOf = ({ file, line }: Place): string => `${basename(file)}:${line}`;

/** Types and instances have a set of names each. */
const scopedName = (definition: Located): string =>
  `${definition.role === 'instance' || isEntry(definition) ? 'instance' : 'type'} ${definition.id}`;

/** An override may respell a word, but one that selects another particle under the old name is a slip. */
function sameParticle(...definitions: [Located, Located]): boolean {
  const [a, b] = entriesOf(definitions, new Map()).map(({ compkey }) => selectedWords(compkey).at(0));
  return a === undefined || b === undefined || a === b;
}

/**
 * Compilers only warn of a name that is used again, and drop the earlier definition. A grammar does that on purpose
 * when it loads a file of variants, so a `loaded` file may replace what other files define.
 */
export function* reusedNames(own: readonly Located[], others: readonly Located[], loaded: boolean): Iterable<Clash> {
  const defining = ({ kind }: Located): boolean => kind === 'definition';
  const first = new Map(others.filter(defining).map((definition) => [scopedName(definition), definition]));
  for (const definition of own.filter(defining)) {
    const earlier = first.get(scopedName(definition));
    const overrides = earlier && loaded && earlier.file !== definition.file && sameParticle(earlier, definition);
    if (earlier === undefined || overrides) first.set(scopedName(definition), definition);
    else
      yield [
        definition,
        error('id-in-use', `is already defined at ${placeOf(earlier)}, and replaces that. Rename it.`),
      ];
  }
}

const USUAL_PATHS = [
  ...['ORTH', 'STEM', 'SYNSEM.PHON.ONSET', 'SYNSEM.LOCAL.CAT.VAL.COMPS.REST.FIRST.LOCAL.CAT.VAL.SUBJ'],
  ...['--COMPKEY', '--OCOMPKEY', 'KEYREL.PRED'].map((key) => `SYNSEM.LKEYS.${key}`),
];

/** What an entry says beyond its words, its keys and its onset: agreement, say, or a genre. */
const extrasOf = (body: Conjunction): string[] =>
  constraintsOf(body)
    .filter((constraint) => !USUAL_PATHS.includes(constraint.split(' ')[0]))
    .sort();

/** Equal for two entries that parse alike and mean the same. */
function signatureOf(entry: GrammarEntry): string {
  const { verbType, orthography, compkey, ocompkey, predicate, body } = entry;
  return JSON.stringify(verbType ? [verbType.name, orthography, compkey, ocompkey, predicate, extrasOf(body)] : body);
}

/** An entry with constraints of its own is taken to differ from the others on purpose. */
const parsedKeys = (entry: GrammarEntry): ReturnType<typeof keysOf> =>
  entry.verbType?.use === 'nearest' || extrasOf(entry.body).length > 0 ? [] : keysOf(entry);

/** Entries that an earlier one makes needless, and so double its readings. */
export function* duplicates(own: readonly GrammarEntry[], others: readonly GrammarEntry[]): Iterable<Clash> {
  const words = new Set(own.map(wordOf));
  const seen = new Map<string, GrammarEntry>();
  const remember = (entry: GrammarEntry): void => {
    for (const name of [signatureOf(entry), ...parsedKeys(entry).map(entryId)])
      if (!seen.has(name)) seen.set(name, entry);
  };
  const replaced = new Set(own.map(({ id }) => id));
  for (const entry of others) if (words.has(wordOf(entry)) && !replaced.has(entry.id)) remember(entry);
  for (const entry of own) {
    const twin = seen.get(signatureOf(entry));
    const key = parsedKeys(entry).find((it) => seen.has(entryId(it)));
    const earlier = twin ?? (key && seen.get(entryId(key)));
    if (earlier) {
      const other = `"${earlier.id}" (${placeOf(earlier)})`;
      yield twin
        ? [entry, error('duplicate', `is the same entry as ${other}, which doubles every reading. Remove it.`)]
        : [entry, warning('overlap', `is a second reading of ${keyName(key!)}, beside ${other}.`)];
    }
    remember(entry);
  }
}

/** The first real entry for a word turns off the unknown-word entries that parsed it until then. */
export function* unprotectedVerbs(own: readonly GrammarEntry[], others: readonly GrammarEntry[]): Iterable<Clash> {
  const safe = [...others, ...own.filter((entry) => !entry.verbType)];
  const verbs = new Set(safe.filter((entry) => wordClassOf(entry) === 'verb').map(wordOf));
  for (const entry of own) {
    const [verb] = wordOf(entry).split(' ');
    if (!entry.verbType || entry.keepsGuesses || verb === '' || verbs.has(wordOf(entry)) || verbs.has(verb)) continue;
    verbs.add(verb);
    const harm = `is the first entry for "${verb}", so its other uses stop parsing as an unknown word.`;
    yield [entry, warning('unknown-verb', `${harm} Add a plain entry for the verb.`)];
  }
}
