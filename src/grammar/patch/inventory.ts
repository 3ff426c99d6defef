import { type Key, entryId } from '../../core/key.js';
import type { Entry } from '../../lexicon/index.js';
import { verbTypeNamed } from '../../tdl/index.js';
import { termsAt, typesIn } from '../../tdl/syntax.js';
import {
  type GrammarEntry,
  type WordClass,
  keysOf,
  selectedWords,
  selectorOf,
  wordClassOf,
  wordOf,
} from '../entries.js';
import type { Grammar } from '../grammar.js';

/** A grammar's entries, looked up by what they parse. */
export class Inventory {
  private readonly byKey = new Map<string, GrammarEntry[]>();
  private readonly words = new Set<string>();
  private readonly spellings = new Set<string>();
  private readonly plainVerbs = new Set<string>();
  private readonly selectors = new Set<string>();
  private readonly shifting = new Set<string | undefined>();

  constructor({ entries, types }: Grammar) {
    const shifts = shiftsWords(types);
    for (const entry of entries) {
      const wordClass = wordClassOf(entry);
      const word = wordOf(entry);
      if (entry.predicate?.quoted === false) this.selectors.add(entry.predicate.text);
      if (shifts && selectorOf(entry) && entry.type.startsWith('pp_')) this.shifting.add(word);
      if (wordClass) this.words.add(`${wordClass} ${word}`);
      if (!entry.keepsGuesses) this.spellings.add(word);
      if (wordClass === 'verb' && !(entry.keepsGuesses || entry.compkey || entry.ocompkey)) this.plainVerbs.add(word);
      for (const key of parsedKeys(entry)) this.byKey.set(entryId(key), [...this.withKey(key), entry]);
    }
  }

  has(wordClass: WordClass, word: string): boolean {
    return this.words.has(`${wordClass} ${word}`);
  }

  /** Whether an entry of any class turns off the guesses at this spelling. */
  lists(word: string): boolean {
    return this.spellings.has(word);
  }

  /** Whether no form of the verb is ever guessed at. ACE does guess beside an entry whose particle is absent. */
  neverGuesses(verb: string): boolean {
    return this.plainVerbs.has(verb);
  }

  canSelect(selector: string): boolean {
    return this.selectors.has(selector);
  }

  /**
   * Whether the rule for heavy objects takes this particle for a whole PP, and so moves it before any object. The ERG
   * of 2025 then accepts "threw away it", though it rejects "gave up it".
   */
  shifts(particle: string | undefined): boolean {
    return this.shifting.has(particle);
  }

  /** The grammar's entries that do the work of a lexicon's entry. */
  covering(entry: Entry): GrammarEntry[] {
    const found = this.withKey(entry);
    // "Give Kim back the key" does not cover "give it back", but it does cover its like from another grammar.
    const types = entry.senses?.map((sense) => verbTypeNamed(sense.type));
    if (types?.every((type) => type?.use === 'nearest'))
      return found.filter(({ verbType }) => types.includes(verbType));
    return found.filter(({ verbType }) => verbType?.use !== 'nearest');
  }

  /** Those of an imported entry's senses whose type the grammar lacks for these words. */
  missingSenses(entry: Entry): Entry['senses'] {
    const present = this.withKey(entry).map(({ verbType }) => verbType);
    return entry.senses?.filter(({ type }) => !present.includes(verbTypeNamed(type)));
  }

  /** The two valences of a VPC share a predicate. Of several, the shortest is the main sense. */
  sharedPredicate(key: Key): string | undefined {
    if (key.frame !== 'intransitive' && key.frame !== 'transitive') return undefined;
    const frame = key.frame === 'transitive' ? 'intransitive' : 'transitive';
    return this.withKey({ ...key, frame })
      .filter(({ verbType, predicate }) => verbType?.frame === frame && verbType.use !== 'nearest' && predicate?.quoted)
      .map(({ predicate }) => predicate!.text)
      .sort((a, b) => a.length - b.length)[0];
  }

  private withKey(key: Key): GrammarEntry[] {
    return this.byKey.get(entryId(key)) ?? [];
  }
}

/** Until 2016 the rule moved only phrases. A complement stays in its place if its SUBJ is an `*anti_list*`. */
function shiftsWords(types: Grammar['types']): boolean {
  const rule = types.get('head_second_comp_phrase');
  if (rule === undefined || !types.has('*anti_list*')) return false;
  return !typesIn(termsAt(rule.body, ['NH-DTR', 'SYNSEM'])).includes('nonlex_synsem');
}

function parsedKeys(entry: GrammarEntry): Key[] {
  const { verbType, compkey } = entry;
  // With quotes, or with `_up_p_rel` for `_up_p_sel_rel`, an entry never parses.
  if (compkey?.quoted || (verbType?.particle && compkey?.text === `_${selectedWords(compkey)[0]}_p_rel`)) return [];
  return keysOf(entry).flatMap((key): Key[] => {
    if (verbType?.optional) return [key, { verb: key.verb, particle: key.particle, frame: 'intransitive' }];
    // To the grammar "out of" may be one preposition, where the corpus shows a particle and a preposition.
    if (key.particle === undefined && key.preposition === 'out of')
      return [key, { ...key, particle: 'out', preposition: 'of' }];
    return [key];
  });
}
