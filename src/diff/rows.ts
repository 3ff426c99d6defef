/** The rows of a comparison or a frequency list: which entries each stands for. */
import {
  type Frame,
  type Key,
  type Valence,
  PARTICLES,
  compareKeys,
  compareText,
  entryId,
  headword,
  headwordId,
  keyName,
  keyOf,
} from '../core/key.js';
import { type Rules, STRINGS, oneOf } from '../core/options.js';
import type { Entry, Lexicon } from '../lexicon/index.js';
import { UNITS, type Unit } from './options.js';

export interface RowOptions {
  /** The default is `entry`. */
  readonly by?: Unit;
  /** Only these headwords, such as `pick up`, even where they have no tokens. A bare verb stands for all its VPCs. */
  readonly list?: readonly string[];
}

export const ROW_RULES: Rules<RowOptions> = { by: oneOf(UNITS), list: STRINGS };

type Words = Omit<Key, 'frame'>;

export interface Row extends Words {
  readonly id: string;
  readonly name: string;
  /** Absent where the row joins frames, or is a listed VPC with no entry. */
  readonly frame?: Frame;
  readonly valence?: Valence;
  readonly frames?: readonly Frame[];
  /** The ids of its entries or, for a listed VPC that has none, of its omitted keys. */
  readonly keys: readonly string[];
}

export const wordsOf = ({ verb, particle, preposition }: Words, by: Unit): Words => ({
  verb,
  ...(particle && { particle }),
  ...(preposition && (by !== 'pair' || !particle) && { preposition }),
});

function joinedRow(words: Words, keys: readonly Key[]): Row {
  const frames = [...new Set(keys.map(({ frame }) => frame))];
  const id = headwordId(words);
  return { id, name: headword(words), ...words, frames, keys: [...new Set(keys.map(entryId))] };
}

/** Dictionaries write "pick sb/sth up", "to give up (sth)" and "look_after". */
const SLOTS = /\(.*?\)|\[.*?\]|\b(?:sb|sth|someone|somebody|something|somewhere|oneself|yourself)\b\.?|^\s*to\s|[/_]/g;

function listedWords(line: string, particles: ReadonlySet<string>): Words | undefined {
  const [verb, ...rest] = line.toLowerCase().replace(SLOTS, ' ').match(/\S+/g) ?? [];
  const particle = particles.has(rest[0]) ? rest.shift() : undefined;
  return verb === undefined ? undefined : { verb, particle, preposition: rest.join(' ') };
}

function listedRows(rows: readonly Row[], lexicons: readonly Lexicon[], list: readonly string[], by: Unit): Row[] {
  const particles = new Set([PARTICLES, ...lexicons.map(({ header }) => header.settings?.particles ?? [])].flat());
  const listed = list.flatMap((line) => listedWords(line, particles) ?? []).map((words) => wordsOf(words, by));
  const missing = new Map(listed.map((words) => [headword(words), { words, omitted: [] as Key[] }]));
  const kept = rows.filter((row) => missing.has(headword(row)) || missing.has(row.verb));
  for (const name of kept.flatMap((row) => [headword(row), row.verb])) missing.delete(name);
  // To show 0 for *walk up* would be false, where it has tokens but no entry.
  for (const key of lexicons.flatMap(({ omitted = [] }) => omitted)) {
    missing.get(headword(wordsOf(key, by)))?.omitted.push(key);
  }
  const others = [...missing.values()].map(({ words, omitted }) => joinedRow(words, omitted));
  return [...kept, ...others].sort((a, b) => compareText(a.name, b.name));
}

/** The rows for the entries of any of these lexicons, in the order of a lexicon. */
export function rowsOf(lexicons: readonly Lexicon[], { by = 'entry', list }: RowOptions): Row[] {
  const byId = new Map<string, Entry>();
  for (const lexicon of lexicons) for (const entry of lexicon.entries) byId.set(entry.id, entry);
  const joined = new Map<string, Entry[]>();
  for (const entry of [...byId.values()].sort(compareKeys)) {
    const name = by === 'entry' ? entry.id : headword(wordsOf(entry, by));
    joined.set(name, [...(joined.get(name) ?? []), entry]);
  }
  const rows = [...joined.values()].map((entries): Row => {
    const [entry] = entries;
    if (by !== 'entry') return joinedRow(wordsOf(entry, by), entries);
    return { id: entry.id, name: keyName(entry), ...keyOf(entry), valence: entry.valence, keys: [entry.id] };
  });
  return list === undefined ? rows : listedRows(rows, lexicons, list, by);
}
