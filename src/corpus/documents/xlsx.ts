import readWorkbook from 'read-excel-file/universal';
import { type Text, lines, tooLarge } from './document.js';
import { CELL_BREAK } from './formats.js';
import { type Parts, repacked } from './package.js';

const MOST_ROWS = 2 ** 20;
const MOST_MILLION_CELLS = 50;

const ROW_OR_CELL = /<(?:\w+:)?(?:row|c)\s(?:[^<>]*\s)?r=["']([A-Z]*)(\d+)[^<>]*>/g;

/** The library fills in every cell up to the last with a value, and one value far out can make that billions. */
function cellsIn(sheet: string): number {
  let [rows, columns] = [0, 0];
  for (const [tag, letters, digits] of sheet.matchAll(ROW_OR_CELL)) {
    if (Number(digits) > MOST_ROWS) return Infinity;
    if (letters === '' || tag.endsWith('/>')) continue;
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0),
    );
  }
  return rows * columns;
}

function csvCell(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.replace('T00:00:00.000Z', '') ?? '';
  if (typeof value !== 'string') return value === null ? '' : JSON.stringify(value);
  const text = value.replace(/\r*\n|\r/g, CELL_BREAK);
  return /[",;|\t\u2028]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Each sheet that holds anything, as CSV with all its columns. */
export async function readXlsx(parts: Parts, file: string): Promise<Text[]> {
  let cells = 0;
  for (const part of parts.values()) cells += cellsIn(part.toString('latin1'));
  if (cells > MOST_MILLION_CELLS * 1e6) {
    throw tooLarge(
      file,
      `spans over ${MOST_MILLION_CELLS} million cells.`,
      'Clear its stray cells, or save it as CSV.',
    );
  }
  const workbook = await readWorkbook(await repacked(parts), { trim: false });
  const sheets = workbook.filter(({ data }) => data.length > 0);
  if (sheets.length === 0) return [{ pieces: [] }];
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    pieces: lines(data, (row) => row.map(csvCell).join(',')),
  }));
}
