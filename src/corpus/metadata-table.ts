/** Reads the table of `--metadata`: a row for each file, record or speaker, or for each document within a file. */
import { VpclexError } from '../core/errors.js';
import type { Fields } from '../core/sentence.js';
import { type TableRow, findHeading, requireOnce, rowsBelow } from '../core/table.js';
import { readTextFile } from '../io/text-file.js';
import { type MetadataTable, type Part, pathKey } from './metadata.js';
import { simplified } from './raw/records.js';

const CODE = 'bad-metadata';
const FIRST_LINE = ['firstline'];
const FILE = ['file', 'filename', 'path'];
const ID = ['document', 'id', 'docid', 'documentid', 'textid'];

/** A spreadsheet may write 1529 as `1,529`, `1529,0` or `1.529E+03`. */
const numberIn = (cell: string): number =>
  Number(/^\d{1,3}([,.'\s]\d{3})+$/.test(cell) ? cell.replace(/\D/g, '') : cell.replace(',', '.'));

interface Row extends TableRow {
  readonly fields: Fields;
}

function partsOf(
  rows: readonly Row[],
  columns: Record<'line' | 'file' | 'id', number>,
  file: string,
  onlyFile?: string,
): Map<string, Part[]> {
  const parts = new Map<string, Part[]>();
  const seen = new Set<string>();
  for (const { cells, fields, line: row } of rows) {
    const given = cells[columns.line] ?? '';
    const line = numberIn(given);
    const isLine = Number.isInteger(line) && line > 0;
    const path = pathKey(cells[columns.file] || (onlyFile ?? ''));
    if (path === '') {
      const hint = 'Name it in a column "file".';
      throw new VpclexError(CODE, 'this row gives a first line, but not of which file.', { file, line: row, hint });
    }
    if (!isLine || seen.has(`${line} ${path}`)) {
      const problem = isLine ? `a second document begins at line ${line}.` : `"${given}" is no line number.`;
      throw new VpclexError(CODE, problem, { file, line: row, hint: 'Give each its own first_line, counted from 1.' });
    }
    seen.add(`${line} ${path}`);
    if (!parts.has(path)) parts.set(path, []);
    parts.get(path)!.push({ line, fields, name: cells[columns.id] || undefined });
  }
  for (const ofFile of parts.values()) ofFile.sort((a, b) => a.line - b.line);
  return parts;
}

/** The rows by their cell in one column, or else the first row that contradicts an earlier one. */
function indexBy(rows: readonly Row[], keyOf: (row: Row) => string): Map<string, Fields> | Row {
  const index = new Map<string, Fields>();
  for (const row of rows) {
    const key = keyOf(row);
    if (JSON.stringify(index.get(key) ?? row.fields) !== JSON.stringify(row.fields)) return row;
    if (key !== '') index.set(key, row.fields);
  }
  return index;
}

/**
 * `chosen` are the fields that the user has named, which help to tell the heading from a title. `onlyFile` is the
 * corpus's file, if it has just one.
 */
export async function readMetadataTable(
  file: string,
  chosen: readonly string[],
  onlyFile?: string,
): Promise<MetadataTable> {
  const text = await readTextFile(file);
  const known = [...FIRST_LINE, ...FILE, ...ID, 'date', ...chosen.map((name) => simplified(name.split(':')[0]))];
  const heading = findHeading(text, (names) => names.some((name) => known.includes(simplified(name))));
  if (heading === undefined) {
    const hint = 'Name its columns in the first row, such as: file, year, genre.';
    throw new VpclexError(CODE, 'has no heading that names a file, an id or a field that is asked for.', {
      file,
      hint,
    });
  }
  const { names } = heading;
  requireOnce(names.filter(Boolean), heading, file, CODE);
  const rows = rowsBelow(text, heading, file, CODE).map((row): Row => {
    if (row.cells.slice(names.length).some(Boolean)) {
      const problem = `this row should have ${names.length} cells, but has ${row.cells.length}.`;
      throw new VpclexError(CODE, problem, { file, line: row.line, hint: 'Quote a cell that holds the separator.' });
    }
    return { ...row, fields: Object.fromEntries(names.map((name, column) => [name, row.cells[column]])) };
  });
  const columnOf = (wanted: readonly string[]): number => names.findIndex((name) => wanted.includes(simplified(name)));
  const columns = { line: columnOf(FIRST_LINE), file: columnOf(FILE), id: columnOf(ID) };
  if (columns.line >= 0) return { file, keys: [], parts: partsOf(rows, columns, file, onlyFile) };

  const candidates = [...new Set([columns.id, columns.file, names.findIndex(Boolean)])].filter((column) => column >= 0);
  const indexes = candidates.map((column) => {
    const kind = column === columns.id ? 'id' : column === columns.file ? 'file' : 'field';
    const keyOf = ({ cells: { [column]: cell = '' } }: Row): string =>
      kind === 'field' ? cell.normalize() : pathKey(cell);
    return { kind, column: names[column], rows: indexBy(rows, keyOf) } as const;
  });
  const keys = indexes.flatMap(({ rows, ...key }) => (rows instanceof Map ? { ...key, rows } : []));
  const [{ column, rows: clash }] = indexes;
  if (!(clash instanceof Map) && keys.every(({ kind }) => kind === 'field')) {
    const problem = `an earlier row has the same ${column}, "${clash.cells[names.indexOf(column)]}".`;
    throw new VpclexError(CODE, problem, { file, line: clash.line, hint: 'Keep one row for each.' });
  }
  return { file, keys };
}
