/** The rows of a comparison or a frequency list: which entries each stands for. */
import {
  type Frame,
  type Key,
  type Valence,
  compareKeys,
  compareText,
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
  /** The ids of its entries. */
  readonly keys: readonly string[];
}

const wordsOf = ({ verb, particle, preposition }: Words, by: Unit): Words => ({
  verb,
  ...(particle && { particle }),
  ...(preposition && (by !== 'pair' || !particle) && { preposition }),
});

function joinedRow(words: Words, entries: readonly Entry[]): Row {
  const frames = [...new Set(entries.map(({ frame }) => frame))];
  const id = headwordId({ ...words, frame: 'intransitive' });
  return { id, name: headword(words), ...words, frames, keys: entries.map((entry) => entry.id) };
}

/** Dictionaries write "pick sb/sth up", "to give up (sth)" and "look_after". */
const SLOTS = /\(.*?\)|\[.*?\]|\b(?:sb|sth|someone|somebody|something|somewhere|oneself|yourself)\b\.?|^\s*to\s|[/_]/g;

function listedWords(line: string): Words | undefined {
  const [verb, particle, ...rest] = line.toLowerCase().replace(SLOTS, ' ').match(/\S+/g) ?? [];
  return verb === undefined ? undefined : wordsOf({ verb, particle, preposition: rest.join(' ') }, 'headword');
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
  if (list === undefined) return rows;

  const listed = new Map(
    list.flatMap((line) => listedWords(line) ?? []).map((words) => [headword(wordsOf(words, by)), wordsOf(words, by)]),
  );
  const kept = rows.filter((row) => listed.has(headword(row)) || listed.has(row.verb));
  const found = new Set(kept.flatMap((row) => [headword(row), row.verb]));
  const zeros = [...listed].filter(([name]) => !found.has(name)).map(([, words]) => joinedRow(words, []));
  return [...kept, ...zeros].sort((a, b) => compareText(a.name, b.name));
}
