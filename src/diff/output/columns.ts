import { keyName } from '../../core/key.js';
import { grouped } from '../../core/terminal.js';
import type { Diff, DiffEntry } from '../diff.js';
import type { Frequency } from '../frequencies.js';
import type { Source } from '../sources.js';
import type { Table, TableEntry } from '../table.js';

export interface Heading {
  readonly text: string;
  readonly numeric: boolean;
}

export interface Column<Row> extends Heading {
  readonly cell: (row: Row) => string;
}

/** A table in words and rounded figures, ready for any format that people read. */
export interface Listing {
  readonly headings: readonly Heading[];
  readonly rows: readonly (readonly string[])[];
}

export const wordColumn = <Row>(text: string, cell: (row: Row) => string): Column<Row> => ({
  text,
  numeric: false,
  cell,
});
export const figureColumn = <Row>(text: string, cell: (row: Row) => string): Column<Row> => ({
  text,
  numeric: true,
  cell,
});

export function listing<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): Listing {
  return {
    headings: columns.map(({ text, numeric }) => ({ text, numeric })),
    rows: rows.map((row) => columns.map(({ cell }) => cell(row))),
  };
}

const whole = (value?: number): string => (value === undefined ? '' : grouped(Math.round(value)));
const rounded = (value?: number): string => (value === undefined || value >= 100 ? whole(value) : value.toFixed(1));
const signed = (value?: number): string => (value === undefined ? '' : `${value > 0 ? '+' : ''}${value.toFixed(1)}`);

/** A count, in brackets where its tokens made no entry. Without counts, whether there is an entry. */
function countText({ status, count }: Frequency): string {
  if (count === undefined) return status === 'entry' ? 'yes' : 'no';
  return status === 'omitted' ? `(${grouped(count)})` : grouped(count);
}

export const nameColumn = wordColumn<DiffEntry | TableEntry>('VPC', keyName);

export function countColumn(side: 'a' | 'b'): Column<DiffEntry> {
  return figureColumn(side.toUpperCase(), (entry) => countText(entry[side]));
}

export function detailText({ details, valence, frame }: DiffEntry): string {
  const words = details.map((detail) => detail.replace('-valence', ` ${valence}`).replace('-frame', ` frame ${frame}`));
  return words.join(', ');
}

function sideColumns(side: 'a' | 'b', { spread }: Source): Column<DiffEntry>[] {
  const letter = side.toUpperCase();
  return [
    countColumn(side),
    figureColumn(`${letter}/M`, (entry) => rounded(entry[side].perMillion)),
    spread === 'block'
      ? figureColumn(`${letter} DP`, (entry) => entry[side].dispersion?.toFixed(2) ?? '')
      : figureColumn(`${letter} docs`, (entry) => whole(entry[side].documents)),
  ];
}

export const logLikelihoodColumn = figureColumn<{ logLikelihood?: number }>('G²', (row) => rounded(row.logLikelihood));
const logRatioColumn = figureColumn<{ logRatio?: number }>('log ratio', (row) => signed(row.logRatio));

/** The figures behind a verdict, or just what each lexicon has where there are no verdicts. */
export function frequencyColumns({ a, b, comparison }: Diff): Column<DiffEntry>[] {
  if (!comparison) return [nameColumn, countColumn('a'), countColumn('b')];
  return [nameColumn, ...sideColumns('a', a), ...sideColumns('b', b), logLikelihoodColumn, logRatioColumn];
}

export function tableColumns({ lexicons, comparison }: Table): Column<TableEntry>[] {
  const corpora = lexicons.flatMap(({ name, words }, index) => {
    const count = figureColumn<TableEntry>(name, ({ frequencies }) => countText(frequencies[index]));
    const rate = figureColumn<TableEntry>('/M', ({ frequencies }) => rounded(frequencies[index].perMillion));
    return words === undefined ? [count] : [count, rate];
  });
  const typical = wordColumn<TableEntry>('typical of', ({ typicalOf = '' }) => typicalOf);
  return [nameColumn, ...corpora, ...(comparison ? [typical] : [])];
}
