/** Small tables with named columns, as a spreadsheet saves them. */
import { CsvError, parse } from 'csv-parse/sync';
import { VpclexError } from './errors.js';

export interface TableRow {
  readonly cells: readonly string[];
  readonly line: number;
}

export interface Heading {
  /** As `columnName` spells them. */
  readonly names: readonly string[];
  readonly separator: string;
  readonly line: number;
}

export const SEPARATORS = ['\t', ';', ',', '|'];

/** `First line` and `first_line` are one name. */
export const columnName = (cell: string): string =>
  cell
    .replace(/["\u200b]/g, '')
    .trim()
    .toLowerCase()
    .replace(/\s+/g, '_');

/** The first line that names the wanted columns. Whatever stands above it is a title. */
export function findHeading(text: string, isWanted: (names: readonly string[]) => boolean): Heading | undefined {
  for (const [index, line] of text.split('\n').entries()) {
    const headings = SEPARATORS.map((separator) => ({ names: line.split(separator).map(columnName), separator }));
    const [widest] = headings.filter(({ names }) => isWanted(names)).sort((a, b) => b.names.length - a.names.length);
    if (widest) return { ...widest, line: index + 1 };
  }
  return undefined;
}

/** The rows below a heading, less those that are empty or repeat it. A fault in the quotes has the error code `code`. */
export function rowsBelow(
  text: string,
  { names, separator, line: top }: Heading,
  file: string,
  code: string,
): TableRow[] {
  const rows: TableRow[] = [];
  let line = top + 1;
  try {
    parse(text.split('\n').slice(top).join('\n'), {
      delimiter: separator,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: separator !== '\t',
      on_record(record, { lines }) {
        const cells = record.map((cell) => cell.trim());
        const isHeading = names.length > 0 && names.every((name, column) => name === columnName(cells[column] ?? ''));
        if (cells.some(Boolean) && !isHeading) rows.push({ cells, line });
        line = top + 1 + lines;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new VpclexError(code, 'a quotation mark opens a cell and is never closed.', { file, line, cause: error });
  }
  return rows;
}

/** Throws if one of `columns` stands twice in the heading, since either might be meant. */
export function requireOnce(columns: readonly string[], { names, line }: Heading, file: string, code: string): void {
  const twice = columns.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (twice) throw new VpclexError(code, `two columns are named "${twice}".`, { file, line, hint: 'Rename one.' });
}
