import type { Format, Report, Section } from '../format.js';
import { countLineBreaks } from '../position.js';
import type { Paragraph } from '../sentence.js';
import { documentOf, hasExtension } from './fields.js';
import { addRecord } from './paragraphs.js';
import { type TableLayout, layoutOf, looksLikeTable } from './table-layout.js';

/** The start of the last row that begins outside a quoted cell. Only a quote at the start of a cell opens one. */
function lastRowStart(text: string, { delimiter, quoted }: TableLayout): number {
  const cells: [open: number, close: number][] = [];
  for (let at = quoted ? text.indexOf('"') : -1; at >= 0; at = text.indexOf('"', at + 1)) {
    if (at > 0 && text[at - 1] !== delimiter && text[at - 1] !== '\n') continue;
    const open = at;
    do at = text.indexOf('"', at + 1);
    while (at >= 0 && text[at + 1] === '"' && ++at);
    cells.push([open, at < 0 ? text.length : at]);
    if (at < 0) break;
  }
  let lineBreak = text.lastIndexOf('\n');
  for (const [open, close] of cells.reverse()) {
    if (lineBreak > close) break;
    if (lineBreak > open) lineBreak = text.lastIndexOf('\n', open);
  }
  return lineBreak + 1;
}

async function readRows(section: Section<TableLayout>, report: Report): Promise<Paragraph[]> {
  const { parse } = await import('csv-parse/sync');
  const { file, text } = section;
  const { delimiter, quoted, firstLine, columns, textColumn, idColumn } = section.state;
  let unclosed = false;
  const rows = parse(text, {
    delimiter,
    quote: quoted,
    record_delimiter: ['\r\r\n', '\r\n', '\n'],
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_error: true,
    on_skip: () => void (unclosed = true),
  });
  const paragraphs: Paragraph[] = [];
  let line = section.line;
  for (const cells of rows) {
    if (line >= firstLine && cells.some((cell) => cell.trim() !== '')) {
      if (cells.length > textColumn && cells.slice(columns).every((cell) => cell.trim() === '')) {
        addRecord(cells[textColumn], file, documentOf(cells[idColumn]?.trim(), file, line), line, paragraphs);
      } else {
        report({
          kind: 'malformed-row',
          line,
          message: `This row should have ${columns} cells, but has ${cells.length}.`,
        });
      }
    }
    line += cells.reduce((count, cell) => count + countLineBreaks(cell), 1);
  }
  if (unclosed)
    report({ kind: 'unclosed-quote', line, message: 'A quote in this row is open to the end of the file.' });
  return paragraphs;
}

function tableFormat(name: string, delimiters: readonly string[]): Format<TableLayout> {
  return {
    name,
    verbatim: true,
    detect: (sample, file) => hasExtension(file, name) || looksLikeTable(sample, delimiters),
    start: (sample, file, { textField }) => layoutOf(sample, file, delimiters, textField),
    cut: lastRowStart,
    read: readRows,
  };
}

export const tsv = tableFormat('tsv', ['\t']);

/** Spreadsheets write semicolons where the comma is the decimal mark. */
export const csv = tableFormat('csv', [',', ';', '|']);
