import { stringify } from 'csv-stringify/sync';
import { printable } from '../core/terminal.js';
import type { Entry, Lexicon } from '../lexicon/types.js';

type Cell = string | number | undefined;

/**
 * A table with one row a line, which `cut` and a spreadsheet read alike. Text that would be taken for a formula gets a
 * leading apostrophe; numbers are left alone, so that negative ones stay numbers.
 */
export function spreadsheetTsv(rows: readonly (readonly Cell[])[]): string {
  const string = (text: string): string =>
    printable(text.replace(/[\t\n\r]+/g, ' ')).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
  return stringify(rows as Cell[][], { delimiter: '\t', cast: { string } });
}

const COLUMNS: Readonly<Record<string, (entry: Entry) => Cell>> = {
  id: (entry) => entry.id,
  verb: (entry) => entry.verb,
  particle: (entry) => entry.particle,
  preposition: (entry) => entry.preposition,
  frame: (entry) => entry.frame,
  valence: (entry) => entry.valence,
  count: (entry) => entry.count,
  joined: (entry) => entry.counts?.joined,
  split: (entry) => entry.counts?.split,
  passive: (entry) => entry.counts?.passive,
  documents: (entry) => entry.counts?.documents,
  confidence: (entry) => entry.confidence,
  order: (entry) => entry.order,
  directional: (entry) => entry.directional && 'yes',
  review: (entry) => entry.review,
  example: (entry) => entry.examples?.[0]?.text,
  objects: (entry) => entry.objects?.map(({ word }) => word).join(', '),
  subjects: (entry) => entry.subjects?.map(({ word }) => word).join(', '),
  references: (entry) => entry.references?.map(({ id }) => id).join(' '),
  unlisted: (entry) => entry.unlisted && 'yes',
};

const ROWS_A_PIECE = 200;

export function* renderTsv({ entries }: Lexicon): Iterable<string> {
  const cells = Object.values(COLUMNS);
  yield spreadsheetTsv([Object.keys(COLUMNS)]);
  for (let at = 0; at < entries.length; at += ROWS_A_PIECE) {
    yield spreadsheetTsv(entries.slice(at, at + ROWS_A_PIECE).map((entry) => cells.map((cell) => cell(entry))));
  }
}
