import { idFieldOf, noTextField, textFieldOf } from './fields.js';

/** How a CSV or TSV file is laid out. */
export interface TableLayout {
  readonly delimiter: string;
  /** Whether quotes enclose cells. In most TSV they are only part of the text. */
  readonly quoted: boolean;
  /** The line of the first row of data. */
  readonly firstLine: number;
  readonly columns: number;
  readonly textColumn: number;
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
  line.replace(quotedCells(delimiter), (cell) => cell.slice(1, -1).replaceAll(delimiter, ' ')).split(delimiter);

/** Tabs are quoted only if some cell needs it, and no cell opens a quote that it does not close. */
function quotesCells(sample: string, header: string, delimiter: string): boolean {
  if (delimiter !== '\t' || header.startsWith('"')) return true;
  const cells = sample.match(quotedCells(delimiter)) ?? [];
  const strays = sample.replace(quotedCells(delimiter), '').match(/[\t\n]"/g) ?? [];
  // The end of the sample may cut one cell short.
  return cells.filter((cell) => /["\t\n]/.test(cell.slice(1, -1))).length > strays.length && strays.length <= 1;
}

/** The layout under a header that names the text column. Of several such lines, the widest is the header. */
function headedLayout(sample: string, delimiters: readonly string[], textField?: string): TableLayout | undefined {
  const layouts = sample.split('\n', MAX_HEADER_LINE).flatMap((line, index) =>
    delimiters.flatMap((delimiter) => {
      const names = namesIn(line, delimiter);
      const textColumn = textFieldOf(names, textField);
      if (textColumn < 0) return [];
      const quoted = quotesCells(sample, line, delimiter);
      return [
        { delimiter, quoted, firstLine: index + 2, columns: names.length, textColumn, idColumn: idFieldOf(names) },
      ];
    }),
  );
  return layouts.find(({ columns }) => columns > 1) ?? layouts[0];
}

/** Throws if no column is known to hold the text. A number for `textField` means that there is no header. */
export function layoutOf(sample: string, file: string, delimiters: readonly string[], textField?: string): TableLayout {
  const headed = Number(textField) > 0 ? undefined : headedLayout(sample, delimiters, textField);
  if (headed !== undefined) return headed;
  const [first] = sample.trimStart().split('\n', 1);
  const delimiter = delimiters.find((candidate) => namesIn(first, candidate).length > 1) ?? delimiters[0];
  const names = namesIn(first, delimiter);
  const textColumn = Number(textField) - 1;
  if (!(textColumn in names)) throw noTextField(file, names, textField, ', or give its number if there is no header');
  const quoted = quotesCells(sample, '', delimiter);
  return { delimiter, quoted, firstLine: 1, columns: names.length, textColumn, idColumn: -1 };
}

/** Whether the content alone shows a table: a header such as `id,text` over rows as wide, unlike "Words, text, art". */
export function looksLikeTable(sample: string, delimiters: readonly string[], textField?: string): boolean {
  const isHeaderLike = (line: string): boolean =>
    !/[,;|] |[.?!]$/.test(line) && delimiters.some((one) => line.includes(one));
  const top = sample.split('\n', MAX_HEADER_LINE).map(isHeaderLike);
  const layout = top.includes(true) ? headedLayout(sample, delimiters, textField) : undefined;
  if (layout === undefined || layout.columns < 2 || !top[layout.firstLine - 2]) return false;
  const { delimiter, quoted, firstLine, columns } = layout;
  const lines = sample.split('\n');
  const body = lines.slice(firstLine - 1).join('\n');
  const rows = (quoted ? body.replace(quotedCells(delimiter), '') : body).split('\n', ROWS_SAMPLED);
  const widths = rows.filter((row) => row.trim() !== '').map((row) => row.split(delimiter).length);
  return 2 * widths.filter((width) => width === columns).length > widths.length;
}
