/** The tables that describe one lexicon: its VPCs by frequency, and word order by the object's length. */
import { VpclexError } from '../core/errors.js';
import { checkOptions } from '../core/options.js';
import { firstFew } from '../core/terminal.js';
import { type Lexicon, OBJECT_LENGTHS, type Placement } from '../lexicon/types.js';
import { Frequencies, type Frequency } from './frequencies.js';
import type { Unit } from './options.js';
import { ROW_RULES, type Row, type RowOptions, rowsOf } from './rows.js';

export interface FrequencyRow extends Row, Frequency {
  /** Rows of the same count share a rank. */
  readonly rank: number;
  readonly count: number;
  /** The share of all the lexicon's tokens that the entries of this row and those above it have. */
  readonly coverage: number;
}

export interface FrequencyList {
  readonly words: number;
  /** Of all entries, listed or not. */
  readonly tokens: number;
  readonly by: Unit;
  readonly warnings: readonly string[];
  /** Commonest first. */
  readonly entries: readonly FrequencyRow[];
}

const NAMES_SHOWN = 5;

const unsoughtWarning = (names: readonly string[]): string =>
  `The 0 of ${firstFew(names, NAMES_SHOWN)} says nothing: ` +
  'a verb with no particle is counted only by extract --frames all, and an unusual particle only with --particles.';

/** A lexicon's VPCs by frequency. */
export function frequencyList(lexicon: Lexicon, options: RowOptions = {}): FrequencyList {
  checkOptions(options, ROW_RULES);
  const frequencies = new Frequencies(lexicon);
  const { words } = frequencies;
  if (words === 0)
    throw new VpclexError('usage', 'This lexicon has no counts.', { hint: 'Name one that "vpclex extract" wrote.' });
  const tokens = lexicon.entries.reduce((sum, { count = 0 }) => sum + count, 0);
  const rows = rowsOf([lexicon], options).map((row) => {
    const sample = frequencies.sample(row.keys);
    return { ...row, ...frequencies.frequency(row.keys, sample), count: sample.count };
  });
  const unsought = rows.filter((row) => row.count === 0 && !frequencies.sought(row)).map(({ name }) => name);
  const warnings = unsought.length > 0 ? [unsoughtWarning(unsought)] : [];
  let [rank, covered] = [0, 0];
  const entries = rows
    .sort((a, b) => b.count - a.count)
    .map((row, index): FrequencyRow => {
      if (row.count !== rows[index - 1]?.count) rank = index + 1;
      if (row.status === 'entry') covered += row.count;
      return { rank, ...row, coverage: covered / (tokens || 1) };
    });
  return { words, tokens, by: options.by ?? 'entry', warnings, entries };
}

export interface PlacementTable {
  readonly tokens: number;
  /** `share` is that of the split order, and is absent where there are no tokens. */
  readonly entries: readonly (Placement & { readonly share?: number })[];
}

/** Word order by the object's length, over all entries or the listed ones. */
export function placementTable(lexicon: Lexicon, options: Pick<RowOptions, 'list'> = {}): PlacementTable {
  checkOptions(options, { list: ROW_RULES.list });
  if (lexicon.entries.length > 0 && !lexicon.entries.some(({ sketch }) => sketch)) {
    throw new VpclexError('usage', 'This lexicon has no sketches.', { hint: 'Make it again from its corpus.' });
  }
  const chosen = new Set(rowsOf([lexicon], options).flatMap(({ keys }) => keys));
  const all = lexicon.entries.flatMap(({ id, sketch }) => (chosen.has(id) ? (sketch?.placement ?? []) : []));
  const entries = OBJECT_LENGTHS.map((object) => {
    const sum = (order: 'split' | 'joined'): number =>
      all.reduce((total, row) => total + (row.object === object ? row[order] : 0), 0);
    const [split, joined] = [sum('split'), sum('joined')];
    return { object, split, joined, share: split + joined > 0 ? split / (split + joined) : undefined };
  });
  return { tokens: entries.reduce((sum, { split, joined }) => sum + split + joined, 0), entries };
}
