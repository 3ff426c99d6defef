import { VpclexError } from '../core/errors.js';
import { checkOptions } from '../core/options.js';
import type { Lexicon } from '../lexicon/index.js';
import { Frequencies, type Frequency } from './frequencies.js';
import type { Unit } from './options.js';
import { ROW_RULES, type Row, type RowOptions, rowsOf } from './rows.js';

export interface FrequencyRow extends Row, Omit<Frequency, 'status' | 'reason'> {
  /** Rows of the same count share a rank. */
  readonly rank: number;
  readonly count: number;
  /** The share of all the lexicon's tokens that this row and those above it have. */
  readonly coverage: number;
}

export interface FrequencyList {
  readonly words: number;
  /** Of all entries, listed or not. */
  readonly tokens: number;
  readonly by: Unit;
  /** Commonest first. */
  readonly entries: readonly FrequencyRow[];
}

/** A lexicon's VPCs by frequency. */
export function frequencyList(lexicon: Lexicon, options: RowOptions = {}): FrequencyList {
  checkOptions(options, ROW_RULES);
  const frequencies = new Frequencies(lexicon);
  const { words } = frequencies;
  if (words === 0)
    throw new VpclexError('usage', 'This lexicon has no counts.', { hint: 'Name one that "vpclex extract" wrote.' });
  const tokens = lexicon.entries.reduce((sum, { count = 0 }) => sum + count, 0);
  const rows = rowsOf([lexicon], options).map((row) => {
    const {
      count = 0,
      repeats,
      perMillion,
      documents,
      dispersion,
    } = frequencies.frequency(row.keys, frequencies.sample(row.keys));
    return { ...row, count, repeats, perMillion, documents, dispersion };
  });
  let [rank, covered] = [0, 0];
  const entries = rows
    .sort((a, b) => b.count - a.count)
    .map((row, index): FrequencyRow => {
      if (row.count !== rows[index - 1]?.count) rank = index + 1;
      covered += row.count;
      return { rank, ...row, coverage: covered / (tokens || 1) };
    });
  return { words, tokens, by: options.by ?? 'entry', entries };
}
