import { Cursor, countLineBreaks } from '../../core/position.js';
import type { Paragraph } from '../../core/sentence.js';
import { type Format, type Report, type Section, hasExtension } from '../format.js';
import { addRecord } from './records.js';
import { type TableLayout, layoutOf, looksLikeTable } from './table-layout.js';

interface QuotedCell {
  readonly open: number;
  /** The length of the text, if the quote is never closed. */
  readonly close: number;
  /** Whether it runs over a line break without ending as a cell should, and so would swallow the rows below. */
  readonly stray: boolean;
}

/** Only a quote at the start of a cell opens one, and a doubled quote does not close it. */
function quotedCellsOf(text: string, { delimiter, quoted }: TableLayout): QuotedCell[] {
  const cells: QuotedCell[] = [];
  for (let open = quoted ? text.indexOf('"') : -1; open >= 0; open = text.indexOf('"', open + 1)) {
    if (open > 0 && text[open - 1] !== delimiter && text[open - 1] !== '\n') continue;
    let close = text.indexOf('"', open + 1);
    while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
    const endsCell = close >= 0 && `${delimiter}\r\n`.includes(text.charAt(close + 1));
    const stray = !endsCell && (close < 0 || text.slice(open, close).includes('\n'));
    cells.push({ open, close: close < 0 ? text.length : close, stray });
    if (!stray) open = close;
  }
  return cells;
}

function lastRowStart(text: string, layout: TableLayout): number {
  let lineBreak = text.lastIndexOf('\n');
  for (const { open, close, stray } of quotedCellsOf(text, layout).reverse()) {
    // A quote that is still open here may yet be closed further on.
    const encloses = open < lineBreak && lineBreak < close && (!stray || close === text.length);
    if (encloses) lineBreak = text.lastIndexOf('\n', open);
  }
  return lineBreak + 1;
}

/** The text without its stray quotes, and the lines on which they stood. */
function withoutStrayQuotes({ text, line, state }: Section<TableLayout>): { text: string; strayLines: Set<number> } {
  const strays = quotedCellsOf(text, state).flatMap(({ open, stray }) => (stray ? [open] : []));
  const cursor = new Cursor(text, line, 0);
  const parts = [-1, ...strays].map((stray, index) => text.slice(stray + 1, strays[index]));
  return { text: parts.join(' '), strayLines: new Set(strays.map((stray) => cursor.moveTo(stray).line)) };
}

const isBlank = (cell: string): boolean => cell.trim() === '';

async function readRows(section: Section<TableLayout>, report: Report): Promise<Paragraph[]> {
  const { parse } = await import('csv-parse/sync');
  const { file } = section;
  const { delimiter, quoted, firstLine, columns, textColumn, idColumn } = section.state;
  const { text, strayLines } = withoutStrayQuotes(section);
  const rows = parse(text, {
    delimiter,
    quote: quoted,
    record_delimiter: ['\r\r\n', '\r\n', '\n'],
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_error: true,
  });
  const paragraphs: Paragraph[] = [];
  let nextLine = section.line;
  for (const cells of rows) {
    const line = nextLine;
    nextLine += cells.reduce((count, cell) => count + countLineBreaks(cell), 1);
    if (line < firstLine || cells.every(isBlank)) continue;
    if (strayLines.has(line)) {
      report({ kind: 'unclosed-quote', line, message: 'A quote in this row is never closed.' });
    } else if (cells.length <= textColumn || !cells.slice(columns).every(isBlank)) {
      report({
        kind: 'malformed-row',
        line,
        message: `This row should have ${columns} cells, but has ${cells.length}.`,
      });
    } else {
      const fields =
        section.marks && Object.fromEntries(section.state.fields.map((name, column) => [name, cells[column]]));
      addRecord(cells[textColumn], file, cells[idColumn]?.trim() || `${file}:${line}`, line, paragraphs, fields);
    }
  }
  return paragraphs;
}

/** Spreadsheets write semicolons where the comma is the decimal mark. */
const CSV_DELIMITERS = [',', ';', '|'];

function tableFormat(name: string, delimiters: readonly string[]): Format<TableLayout> {
  // A file's extension often names the wrong delimiter.
  const candidates = [...new Set([...delimiters, '\t', ...CSV_DELIMITERS])];
  return {
    name,
    verbatim: true,
    detect: (sample, file, options) =>
      hasExtension(file, name) || looksLikeTable(sample, delimiters, options?.textField),
    start: (sample, file, { textField }) => layoutOf(sample, file, candidates, textField),
    textField: ({ textName }) => textName,
    cut: lastRowStart,
    read: readRows,
  };
}

export const tsv = tableFormat('tsv', ['\t']);
export const csv = tableFormat('csv', CSV_DELIMITERS);
