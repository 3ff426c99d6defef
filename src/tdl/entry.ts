import { type Frame, type Key, headword, keyName } from '../core/key.js';
import { counted } from '../core/terminal.js';
import type { Entry, Sense } from '../lexicon/index.js';
import { type Dialect, selector } from './dialect.js';
import { onsetOf } from './onset.js';
import { VERB_TYPES, type VerbType, verbTypeNamed } from './verb-types.js';

/** A lexical entry as `templates/entry.tdl.hbs` takes it. Absent values are null, since templates are strict. */
export interface TdlEntry {
  readonly id: string;
  readonly type: string;
  readonly orthographyFeature: Dialect['orthography'];
  readonly orthography: readonly string[];
  readonly compkey: string | null;
  readonly ocompkey: string | null;
  readonly predicate: string;
  /** Set for a name, which has this in place of a predicate. */
  readonly carg?: string;
  /** Keeps the rule for heavy objects from putting the particle first. */
  readonly unshifted?: true;
  readonly onset: string | null;
}

/** An entry short of its identifier, and why the grammar cannot load or use it, if so. */
export interface Draft {
  readonly entry: Omit<TdlEntry, 'id'>;
  readonly obstacle?: string;
}

const FRAME_CODES: Readonly<Record<Frame, string>> = {
  intransitive: 'intr',
  transitive: 'tr',
  pp: 'pp',
  'np-pp': 'np-pp',
  clause: 'cp',
  gerund: 'prp',
  infinitive: 'inf',
  predicate: 'prd',
};

export const hasObject = ({ frame }: Key): boolean => frame === 'transitive' || frame === 'np-pp';

/** `hand in tr`, from which `identifierPool` makes `hand_in_tr_vpc`. */
export const identifierStem = (key: Key): string => `${headword(key)} ${FRAME_CODES[key.frame]}`;

/** The strings of `STEM` or `ORTH`. One hyphenated string would never match the grammar's tokens. */
export function orthographyOf(word: string, { hyphen }: Dialect): string[] {
  if (/^[^\s-]+$/.test(word)) return [word];
  return word.split(hyphen === 'apart' ? /\s+|(-)/ : /\s+|(?<=-)/).filter(Boolean);
}

/** Underscores part a predicate's fields, so none may stand inside one. */
const predicateField = (words: string, { year }: Dialect): string =>
  words.replace(year === '2005' ? /[\s_-]+/g : /[\s_]+/g, '+');

/** `_glam_v_up_rel`; with no sense, a word's plain predicate: `_glam_v_1_rel`, or `_glam_v_rel` in 2005. */
export function predicateOf(lemma: string, category: string, senses: readonly string[], dialect: Dialect): string {
  const old = dialect.year === '2005';
  const sense = senses.map((word) => predicateField(word, dialect)).join(old ? '+' : '-') || (old ? '' : '1');
  return `_${[predicateField(lemma, dialect), category, sense].filter(Boolean).join('_')}_rel`;
}

/** Generation finds the empty words in the sense. *Pass it on to Kim* left its preposition out of it until after 2007. */
function senseWords({ particle, preposition, frame }: Key, { year }: Dialect): string[] {
  const bare = particle !== undefined && frame === 'np-pp' && year !== '2025';
  return [particle, bare ? undefined : preposition].filter((word) => word !== undefined);
}

/** An entry that selects nothing. */
export function plainEntry(word: string, type: string, predicate: string, dialect: Dialect): Draft['entry'] {
  return {
    type,
    orthographyFeature: dialect.orthography,
    orthography: orthographyOf(word, dialect),
    compkey: null,
    ocompkey: null,
    predicate,
    onset: dialect.onset ? onsetOf(word) : null,
  };
}

function writtenType({ particle, frame, preposition, order }: Entry): VerbType | undefined {
  return VERB_TYPES.find(
    (type) =>
      type.use === 'written' &&
      type.frame === frame &&
      type.particle === (particle !== undefined) &&
      (type.preposition ?? preposition) === preposition &&
      (type.splitOnly ?? false) === (frame === 'transitive' && order === 'split-only'),
  );
}

function obstacleTo(key: Key, type: VerbType | undefined, dialect: Dialect, sense?: Sense): string | undefined {
  if (type === undefined || dialect.typeName(type) === undefined) {
    if (sense) return `this grammar has no type like ${sense.type}`;
    if (key.particle === undefined || key.frame !== 'np-pp') return `this grammar has no type ${type?.name}`;
    return `this grammar has no type for a particle, an object and "${key.preposition}"`;
  }
  if (key.particle !== undefined && !dialect.particles.has(key.particle)) {
    return `this grammar cannot select the particle "${key.particle}"`;
  }
  // A grammar's own entry may take the preposition in its ordinary sense, which needs no selectable twin.
  const selected = type.prepositionKey !== undefined && (sense?.[type.prepositionKey]?.endsWith('_sel_rel') ?? true);
  if (selected && !dialect.prepositions.has(key.preposition!)) {
    return `this grammar cannot select the preposition "${key.preposition}"`;
  }
  return undefined;
}

/** The entry in a grammar's dialect. With `sense`, it keeps the type, keys and predicate that it was imported with. */
export function draftOf(entry: Entry, dialect: Dialect, sense?: Sense): Draft {
  const { verb, particle, preposition } = entry;
  const type = sense ? verbTypeNamed(sense.type) : writtenType(entry);
  const name = (type && (dialect.typeName(type) ?? type.name)) ?? sense?.type ?? 'no-such-type';
  const predicate = sense?.predicate ?? predicateOf(verb, 'v', senseWords(entry, dialect), dialect);
  const keys: { compkey?: string; ocompkey?: string } = {};
  if (particle !== undefined) keys.compkey = dialect.particles.get(particle) ?? selector(particle);
  if (preposition !== undefined && type?.prepositionKey) {
    const feature = type.prepositionKey;
    keys[feature] = sense?.[feature] ?? dialect.prepositions.get(preposition) ?? selector(preposition);
  }
  return {
    entry: { ...plainEntry(verb, name, predicate, dialect), ...keys },
    obstacle: obstacleTo(entry, type, dialect, sense),
  };
}

/** One draft, or one for each sense of an imported entry. */
export const draftsOf = (entry: Entry, dialect: Dialect): Draft[] =>
  entry.senses?.map((sense) => draftOf(entry, dialect, sense)) ?? [draftOf(entry, dialect)];

/** The comment lines above an entry: what it is, its count and confidence, and an example. */
export function commentsOn(entry: Entry): string[] {
  const facts = [
    entry.count !== undefined && counted(entry.count, 'token', 'tokens'),
    entry.confidence !== undefined && `confidence ${entry.confidence.toFixed(2)}`,
    entry.order,
    entry.directional && 'directional',
    entry.review && `${entry.review} in review`,
  ].filter(Boolean);
  const title = facts.length > 0 ? `${keyName(entry)}: ${facts.join(', ')}` : keyName(entry);
  const example = entry.examples?.[0];
  return example ? [title, `Example: ${example.text}`] : [title];
}
