import { VpclexError } from '../core/errors.js';
import { checkOptions } from '../core/options.js';
import { type Lexicon, OBJECT_LENGTHS, type Placement } from '../lexicon/types.js';
import { ROW_RULES, type RowOptions, rowsOf } from './rows.js';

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
