import { VpclexError } from '../core/errors.js';
import { DIALECTS, type Dialect, type Erg, type VerbType, selector } from '../tdl/index.js';
import { termsAt, typesIn } from '../tdl/syntax.js';
import { type GrammarEntry, selectorOf, wordOf } from './entries.js';
import type { Located } from './sources.js';

/** Since July 2006 a type's name has fields for category and complements: `v_np_le`, `n_-_c_le`, `aj_-_i_le`. */
const MODERN_NAME = /^(?:aj|av)_|_-_|^v_(?:p|np|np\*)_le$|^v_[^_]*-|^v_pp_e_le$/;

const countOf = (entries: readonly GrammarEntry[], test: (entry: GrammarEntry) => boolean): number =>
  entries.reduce((count, entry) => count + Number(test(entry)), 0);

/** Goes by most of the entries, so that a few mistakes do not change the answer. */
function ergOf(entries: readonly GrammarEntry[]): Erg {
  const stems = countOf(entries, (entry) => entry.orthographyFeature === 'STEM');
  if (stems <= countOf(entries, (entry) => entry.orthographyFeature === 'ORTH')) return '2025';
  const verbs = entries.filter((entry) => entry.verbType);
  if (verbs.length === 0) return entries.some((entry) => MODERN_NAME.test(entry.type)) ? '2007' : '2005';
  return countOf(verbs, (entry) => entry.type === entry.verbType?.name2005) > verbs.length / 2 ? '2005' : '2007';
}

/** The ERG changed its tokens at hyphens twice, at other times than its names, so the entries know best. */
function hyphenOf(entries: readonly GrammarEntry[]): Dialect['hyphen'] | undefined {
  const having = (shape: RegExp): number =>
    countOf(entries, ({ orthography }) => orthography.slice(0, -1).some((part) => shape.test(part)));
  const lead = having(/^-$/) - having(/.-$/);
  return lead === 0 ? undefined : lead > 0 ? 'apart' : 'attached';
}

const takesObject = ({ type, body }: GrammarEntry): boolean =>
  type.startsWith('p_') &&
  !typesIn(termsAt(body, ['SYNSEM', 'LOCAL', 'CAT', 'VAL', 'COMPS', 'FIRST'])).includes('unexpressed');

function selectors(entries: readonly GrammarEntry[]): Map<string, string> {
  const found = new Map<string, string>();
  for (const entry of entries) {
    const word = wordOf(entry);
    if (found.get(word) !== selector(word)) found.set(word, selectorOf(entry)!);
  }
  return found;
}

/** Throws where the entries are of an ERG too old to be read. */
export function refuseOldKeys(entries: readonly GrammarEntry[]): void {
  const old = entries.filter((entry) => termsAt(entry.body, ['SYNSEM', 'LOCAL', 'KEYS', 'KEY']).length > 0);
  if (old.length <= entries.length / 2) return;
  throw new VpclexError(
    'old-grammar',
    'These entries keep their keys in SYNSEM.LOCAL.KEYS, as the ERG did until 2002.',
    {
      file: old[0].file,
      line: old[0].line,
      hint: 'vpclex reads the ERG from December 2003 on.',
    },
  );
}

/** What a grammar's own entries and types show of its dialect. Its era's usual values fill the gaps. */
export function learnDialect(
  entries: readonly GrammarEntry[],
  types?: ReadonlyMap<string, Located>,
  version = '',
): Dialect {
  refuseOldKeys(entries);
  const usual = DIALECTS[ergOf(entries)];
  const inUse = new Set(entries.map((entry) => entry.type));
  const typeName = (type: VerbType): string | undefined => {
    const names = [usual.typeName(type), type.name, type.name2005];
    if (types) return names.find((name) => name !== undefined && types.has(name));
    return usual.typeName(type) ?? (usual.year !== '2005' && inUse.has(type.name) ? type.name : undefined);
  };
  const selectable = entries.filter(selectorOf);
  return {
    ...usual,
    // Since 2020 a hyphen is a token of its own, whatever old entries a lexicon may still hold.
    hyphen: /\(20[2-9]\d\)/.test(version) ? 'apart' : (hyphenOf(entries) ?? usual.hyphen),
    // Only the ERG of 2003 has no onsets, and it has the names of 2005.
    onset: usual.year !== '2005' || entries.some((entry) => entry.onset !== undefined),
    typeName,
    ...((types !== undefined || selectable.length > 0) && {
      particles: selectors(selectable),
      prepositions: selectors(selectable.filter(takesObject)),
    }),
  };
}
