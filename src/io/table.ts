import { VpclexError } from '../core/errors.js';
import { type TableRow, findHeading, requireOnce, rowsBelow } from '../core/table.js';
import { readTextFile } from './text-file.js';

/** The rows of a table that must have these columns, with just their cells, in the order of `columns`. */
export async function readColumns(file: string, columns: readonly string[], code = 'bad-table'): Promise<TableRow[]> {
  const text = await readTextFile(file);
  const heading = findHeading(text, (names) => columns.every((name) => names.includes(name)));
  if (heading === undefined) {
    throw new VpclexError(code, 'has no row of headings.', { file, hint: `It needs ${columns.join(', ')}.` });
  }
  requireOnce(columns, heading, file, code);
  const places = columns.map((name) => heading.names.indexOf(name));
  return rowsBelow(text, heading, file, code).map(({ cells, line }) => ({
    cells: places.map((place) => cells[place] ?? ''),
    line,
  }));
}
