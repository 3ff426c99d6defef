import { idFieldOf, namedTextFields, noTextField, textFieldOf } from './records.js';

/** How a CSV or TSV file is laid out. */
export interface TableLayout {
  readonly delimiter: string;
  /** Whether quotes enclose cells. In most TSV they are only part of the text. */
  readonly quoted: boolean;
  /** The line of the first row of data. */
  readonly firstLine: number;
  readonly columns: number;
  /** Each column's name, or its number. */
  readonly fields: readonly string[];
  readonly textColumn: number;
  /** Its name, or its number from 1 where there is no header. */
  readonly textName: string;
  /** -1 if there is none. */
  readonly idColumn: number;
}

/** A title and notes may stand above the header. */
const MAX_HEADER_LINE = 10;
const ROWS_SAMPLED = 50;

/** A cell that is all in quotes, which are doubled inside it. */
const quotedCells = (delimiter: string): RegExp =>
  new RegExp(`(?<=^|[${delimiter}\n])"[^"]*(?:""[^"]*)*"(?=[${delimiter}\n]|$)`, 'g');

const namesIn = (line: string, delimiter: string): string[] =>
  (line.includes('"')
    ? line.replace(quotedCells(delimiter), (cell) => cell.slice(1, -1).replaceAll(delimiter, ' '))
    : line
  ).split(delimiter);

/** Tabs are quoted only if some cell needs it, and no cell opens a quote that it does not close. */
function quotesCells(sample: string, header: string, delimiter: string): boolean {
  if (delimiter !== '\t' || header.startsWith('"')) return true;
  const cells = sample.match(quotedCells(delimiter)) ?? [];
  const strays = sample.replace(quotedCells(delimiter), '').match(/[\t\n]"/g) ?? [];
  // The end of the sample may cut one cell short.
  return cells.filter((cell) => /["\t\n]/.test(cell.slice(1, -1))).length > strays.length && strays.length <= 1;
}

/** The cells of the first rows below a line, roughly: enough to tell what each column holds. */
function rowsBelow(sample: string, line: number, delimiter: string, quoted: boolean): string[][] {
  const body = sample.split('\n').slice(line).join('\n');
  const flat = quoted
    ? body.replace(quotedCells(delimiter), (cell) => cell.slice(1, -1).replaceAll(delimiter, ' ').replaceAll('\n', ' '))
    : body;
  return flat
    .split('\n', ROWS_SAMPLED)
    .filter((row) => row.trim() !== '')
    .map((row) => row.split(delimiter));
}

/** Accepts `id,type,post`; rejects `Exported on Monday, 3 May` and `Reviews,,`. */
const areNames = (cells: readonly string[]): boolean =>
  cells.length > 1 &&
  cells.filter((cell) => cell === '').length <= (cells.length > 2 && cells[0] === '' ? 1 : 0) &&
  cells.every((cell) => cell === '' || /^[\p{L}_#][^.?!:]*$|^[\w.]+$/u.test(cell)) &&
  cells.some((cell) => /\p{L}/u.test(cell));

interface Header {
  readonly delimiter: string;
  /** From 1. */
  readonly line: number;
  readonly names: readonly string[];
}

/** The first line that names a text column. A line is data, whatever it holds, if it has a header as wide above it. */
function headerOf(sample: string, delimiters: readonly string[], textField?: string): Header | undefined {
  const lines = sample.split('\n', MAX_HEADER_LINE);
  const headers = delimiters.flatMap((delimiter) => {
    const rows = lines.map((line) => namesIn(line, delimiter));
    const at = rows.findIndex((names) => names.length > 1 && namedTextFields(names, textField).length > 0);
    if (at < 0) return [];
    let top = at;
    while (top > 0 && rows[top - 1].length === rows[at].length) top--;
    const first = rows.findIndex((names, index) => index >= top && (index === at || areNames(names)));
    return [{ delimiter, line: first + 1, names: rows[first] }];
  });
  if (headers.length > 0) return headers.reduce((first, other) => (other.line < first.line ? other : first));
  const alone = lines.findIndex((line) => namedTextFields(namesIn(line, '\t'), textField).length > 0);
  // The one word may also be a title, above a header that names no text column.
  const isColumn = alone >= 0 && !delimiters.some((one) => areNames(namesIn(lines[alone + 1] ?? '', one)));
  return isColumn ? { delimiter: delimiters[0], line: alone + 1, names: namesIn(lines[alone], '\t') } : undefined;
}

/** Throws if no column is known to hold the text. A number for `textField` means that there is no header. */
export function layoutOf(sample: string, file: string, delimiters: readonly string[], textField?: string): TableLayout {
  const numbered = Number(textField) > 0;
  const header = numbered ? undefined : headerOf(sample, delimiters, textField);
  const [first] = sample.trimStart().split('\n', 1);
  const delimiter = header?.delimiter ?? delimiters.find((one) => namesIn(first, one).length > 1) ?? delimiters[0];
  const { line, names } = header ?? { line: 0, names: namesIn(first, delimiter) };
  const quoted = quotesCells(sample, header === undefined ? '' : sample.split('\n', line)[line - 1], delimiter);
  const rows = rowsBelow(sample, line, delimiter, quoted);
  const fields = numbered ? names.map((_, column) => String(column + 1)) : names;
  const textColumn = textFieldOf(fields, (column) => rows.map((row) => row[column] ?? ''), textField);
  if (textColumn < 0) throw noTextField(file, fields, textField, ', or give its number if there is no header');
  const textName = fields[textColumn].trim();
  return {
    delimiter,
    quoted,
    firstLine: line + 1,
    columns: names.length,
    fields,
    textColumn,
    textName,
    idColumn: idFieldOf(fields),
  };
}

/** Whether the content alone shows a table: a header such as `id,text` over rows as wide, unlike "Words, text, art". */
export function looksLikeTable(sample: string, delimiters: readonly string[], textField?: string): boolean {
  // Speech has a quote between its comma and the space. To seek a header in it slows a folder of small texts.
  const isHeaderLike = (line: string): boolean =>
    !/[,;|]["'”’]? |[.?!][”’]?$/.test(line) && delimiters.some((one) => line.includes(one));
  const top = sample.split('\n', MAX_HEADER_LINE).map(isHeaderLike);
  const header = top.includes(true) ? headerOf(sample, delimiters, textField) : undefined;
  if (header === undefined || header.names.length < 2 || !top[header.line - 1]) return false;
  const { delimiter, line, names } = header;
  const rows = rowsBelow(sample, line, delimiter, quotesCells(sample, sample.split('\n', line)[line - 1], delimiter));
  return 2 * rows.filter((row) => row.length === names.length).length > rows.length;
}
