import { type Dialect, onsetOf, orthographyOf } from '../../tdl/index.js';
import { type Atom, type GrammarEntry, selectedWords, selectorOf, wordClassOf, wordOf } from '../entries.js';

/** An error stops the grammar from compiling, or changes what it parses for the worse. */
export interface Mistake {
  readonly severity: 'error' | 'warning';
  readonly code: string;
  readonly message: string;
}

export const error = (code: string, message: string): Mistake => ({ severity: 'error', code, message });
export const warning = (code: string, message: string): Mistake => ({ severity: 'warning', code, message });

/** The grammar that an entry is to be loaded into. */
export interface Target {
  readonly dialect: Dialect;
  /** Undefined where the type files are absent and nothing else tells. */
  readonly defines: (type: string) => boolean | undefined;
  /** The types by which some particle entry is selected. */
  readonly selectors: ReadonlySet<string>;
}

type Mistakes = Generator<Mistake, void, void>;

/** `_e` in a type's name marks a preposition with no meaning of its own, which only a `_sel_rel` type selects. */
const EMPTY_PREPOSITION = /[_-]e[\d_-]/;

function* checkType({ type, verbType }: GrammarEntry, { dialect, defines }: Target): Mistakes {
  if (type === '') return yield error('unknown-type', 'names no lexical type.');
  if (defines(type)) return;
  const name = verbType && dialect.typeName(verbType);
  if (name === type) return;
  if (name !== undefined) yield error('unknown-type', `has the type ${type}, which is ${name} in this grammar.`);
  else if (verbType || defines(type) === false)
    yield error('unknown-type', `has the type ${type}, which this grammar lacks.`);
}

function* checkOrthography(entry: GrammarEntry, { dialect }: Target): Mistakes {
  const { orthographyFeature: feature, orthography, verbType } = entry;
  if (feature === undefined || orthography.length === 0) {
    return yield error('no-orthography', `has no list of strings in ${dialect.orthography}, so it matches no word.`);
  }
  if (feature !== dialect.orthography) {
    yield error(
      'wrong-orthography',
      `has ${feature} where this grammar has ${dialect.orthography}, so it never parses.`,
    );
  }
  const [, ...laterWords] = wordOf(entry).split(' ');
  const last = laterWords.at(-1) ?? '';
  if (verbType?.particle && (dialect.particles.has(last) || selectedWords(entry.compkey).includes(last))) {
    return yield error(
      'particle-in-orthography',
      `has its particle in ${feature}, so it never parses. Leave only the verb.`,
    );
  }
  const parts = orthographyOf(wordOf(entry), dialect);
  if (wordClassOf(entry) === 'verb' && parts.join('\n') !== orthography.join('\n').toLowerCase()) {
    const wanted = parts.map((part) => JSON.stringify(part)).join(', ');
    yield error('wrong-tokens', `is not parted as this grammar's tokens are, so it never parses. Write < ${wanted} >.`);
  }
}

function* checkKey(feature: string, key: Atom, selected: boolean, target: Target): Mistakes {
  const { dialect, defines, selectors } = target;
  const { text, quoted } = key;
  if (quoted) return yield error('quoted-key', `has its ${feature} in quotes, so it never parses. Remove them.`);
  if (selectors.has(text) && defines(text) !== false) return;
  const right = dialect.particles.get(selectedWords(key)[0]);
  const advice =
    right === undefined || right === text ? '"vpclex patch" writes what a new particle needs.' : `Write ${right}.`;
  if (selected && /_[pa]_rel$/.test(text)) {
    yield error('unselected-key', `has ${feature} ${text}, which is no selected form, so it never parses. ${advice}`);
  } else if (defines(text) === false) {
    yield error('undefined-key', `has ${feature} ${text}, which is not defined, so it never parses. ${advice}`);
  } else if (/^_.*_sel_rel$/.test(text)) {
    yield error('undefined-key', `has ${feature} ${text}, which no particle entry has, so it never parses. ${advice}`);
  }
}

function* checkKeys(entry: GrammarEntry, target: Target): Mistakes {
  const type = entry.verbType;
  for (const field of ['compkey', 'ocompkey'] as const) {
    const feature = `--${field.toUpperCase()}`;
    const particle = field === 'compkey' && type?.particle === true;
    const selected = particle || (type?.prepositionKey === field && EMPTY_PREPOSITION.test(type.name));
    const key = entry[field];
    if (key) yield* checkKey(feature, key, selected, target);
    else if (selected)
      yield error('no-key', `has no ${feature}, so it accepts any ${particle ? 'particle' : 'preposition'}.`);
  }
}

function* checkPredicate(entry: GrammarEntry, { defines }: Target): Mistakes {
  const { predicate, verbType } = entry;
  if (predicate === undefined) {
    if (verbType?.use === 'written') yield error('no-predicate', 'has no KEYREL.PRED, so it adds no predicate.');
  } else if (!predicate.quoted) {
    const defined = defines(predicate.text);
    if (defined === false && selectorOf(entry)) {
      yield error('undefined-key', `has the PRED ${predicate.text}, which no type file defines.`);
    } else if (defined === false || (defined === undefined && verbType)) {
      yield error(
        'unquoted-predicate',
        `has its PRED without quotes, so the output lacks it. Write "${predicate.text}".`,
      );
    }
  } else if (verbType?.particle && !/^_[^_\s]+_v_[^_\s]+_rel$/.test(predicate.text)) {
    yield warning(
      'odd-predicate',
      `has the PRED "${predicate.text}". Generation needs the form "_verb_v_particle_rel".`,
    );
  }
}

function* checkOnset(entry: GrammarEntry, { dialect }: Target): Mistakes {
  if (!dialect.onset || entry.orthography.length === 0) return;
  const expected = onsetOf(wordOf(entry));
  if (entry.onset === undefined) {
    // Other types, those of punctuation and clitics above all, may state the onset themselves.
    const open = entry.verbType !== undefined || (wordClassOf(entry) !== undefined && entry.predicate?.quoted === true);
    if (open) yield error('no-onset', `has no PHON.ONSET, which doubles every reading. Add PHON.ONSET ${expected}.`);
  } else if (entry.verbType && entry.onset !== expected) {
    yield warning(
      'wrong-onset',
      `has PHON.ONSET ${entry.onset}, but "${wordOf(entry)}" seems to be said with ${expected}.`,
    );
  }
}

const CHECKS = [checkType, checkOrthography, checkKeys, checkPredicate, checkOnset];

/** What is wrong with an entry taken alone. Each message goes on from the entry's name. */
export const mistakesIn = (entry: GrammarEntry, target: Target): Mistake[] =>
  CHECKS.flatMap((check) => [...check(entry, target)]);
