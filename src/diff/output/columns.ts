import { grouped } from '../../core/terminal.js';
import type { Diff, DiffEntry } from '../diff.js';
import type { Frequency } from '../frequencies.js';
import type { Unit } from '../options.js';
import type { Source } from '../sources.js';
import type { Table, TableEntry } from '../table.js';

export interface Heading {
  readonly text: string;
  readonly numeric: boolean;
  /** What the column means, for the page to explain. */
  readonly about?: string;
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

export const explained = <Row>(column: Column<Row>, about: string): Column<Row> => ({ ...column, about });

export function listing<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): Listing {
  return {
    headings: columns.map(({ text, numeric, about }) => ({ text, numeric, about })),
    rows: rows.map((row) => columns.map(({ cell }) => cell(row))),
  };
}

export const whole = (value?: number): string => (value === undefined ? '' : grouped(Math.round(value)));
export const rounded = (value?: number): string =>
  value === undefined || value >= 100 ? whole(value) : value.toFixed(1);
const signed = (value?: number): string => (value === undefined ? '' : `${value > 0 ? '+' : ''}${value.toFixed(1)}`);

/** A count, in brackets where its tokens made no entry. Without counts, whether there is an entry. */
export function countText({ status, count }: Pick<Frequency, 'status' | 'count'>): string {
  if (count === undefined) return status === 'entry' ? 'yes' : 'no';
  return status === 'omitted' ? `(${grouped(count)})` : grouped(count);
}

const IN_BRACKETS = 'Those in brackets made no entry.';

export const nameColumn = wordColumn<{ name: string }>('VPC', ({ name }) => name);

export function countColumn(side: 'a' | 'b'): Column<DiffEntry> {
  const letter = side.toUpperCase();
  return explained(
    figureColumn(letter, (entry) => countText(entry[side])),
    `Tokens in ${letter}. ${IN_BRACKETS}`,
  );
}

export function detailText({ details, valence, frame }: DiffEntry): string {
  const words = details.map((detail) =>
    detail.replace('-valence', ` ${valence ?? 'a valence'}`).replace('-frame', frame ? ` frame ${frame}` : ' a frame'),
  );
  return words.join(', ');
}

function sideColumns(side: 'a' | 'b', { spread }: Source, by: Unit): Column<DiffEntry>[] {
  const letter = side.toUpperCase();
  return [
    countColumn(side),
    explained(
      figureColumn(`${letter}/M`, (entry) => rounded(entry[side].perMillion)),
      `Tokens per million words of ${letter}.`,
    ),
    spread === 'block' || by !== 'entry'
      ? explained(
          figureColumn(`${letter} DP`, (entry) => entry[side].dispersion?.toFixed(2) ?? ''),
          `Gries's dispersion in ${letter}: 0 for an even spread, up to 1 for all in one place.`,
        )
      : explained(
          figureColumn(`${letter} docs`, (entry) => whole(entry[side].documents)),
          `Documents of ${letter} that have a token.`,
        ),
  ];
}

export const logLikelihoodColumn = explained(
  figureColumn<{ logLikelihood?: number }>('G²', (row) => rounded(row.logLikelihood)),
  'Log-likelihood: how strong the evidence for a difference is, not how large the difference is.',
);
const logRatioColumn = explained(
  figureColumn<{ logRatio?: number }>('log ratio', (row) => signed(row.logRatio)),
  'How large the difference is: at +1 A has twice the rate of B, and at -2 a quarter of it.',
);

const intervalText = (interval?: readonly number[]): string => interval?.map(signed).join(' to ') ?? '';
const intervalColumn = explained(
  figureColumn<{ interval?: readonly number[] }>('interval', (row) => intervalText(row.interval)),
  'The confidence interval of the log ratio. In a finding it leaves out 0.',
);

/** The figures behind a verdict, or just what each lexicon has where there are no verdicts. */
export function frequencyColumns({ a, b, by, comparison }: Diff): Column<DiffEntry>[] {
  if (!comparison) return [nameColumn, countColumn('a'), countColumn('b')];
  return [
    nameColumn,
    ...sideColumns('a', a, by),
    ...sideColumns('b', b, by),
    logLikelihoodColumn,
    logRatioColumn,
    intervalColumn,
  ];
}

/** With more corpora than this, a column for each would fit no screen. JSON and TSV still have them all. */
const MOST_CORPORA_SHOWN = 12;

export const isWide = ({ lexicons }: Table): boolean => lexicons.length > MOST_CORPORA_SHOWN;

export const totalOf = ({ frequencies }: TableEntry): number =>
  frequencies.reduce((sum, { count = 0 }) => sum + count, 0);

export const totalColumn = explained(
  figureColumn<TableEntry>('tokens', (row) => whole(totalOf(row))),
  'Tokens in all the corpora.',
);

/** A trend as its fitted rates, and as a change over the whole range. */
export function trendColumns({ lexicons, trends }: Table): Column<TableEntry>[] {
  if (!trends) return [];
  const range = trends.positions.at(-1)! - trends.positions[0];
  const fitted = [lexicons[0], lexicons.at(-1)!].map(({ name }, end) =>
    explained(
      figureColumn<TableEntry>(`fitted ${name}`, ({ trend }) => rounded(trend?.fitted[end])),
      `Tokens per million words in ${name}, by the fitted trend.`,
    ),
  );
  return [
    ...fitted,
    explained(
      figureColumn('change', ({ trend }) => signed(trend && trend.slope * range)),
      'The log ratio of the last fitted rate to the first: at +1 the rate has doubled.',
    ),
    explained(
      figureColumn('interval', ({ trend }) => intervalText(trend?.interval.map((slope) => slope * range))),
      'The confidence interval of the change.',
    ),
  ];
}

/** `only` is the one corpus that a wide table shows. */
export function corpusColumns(table: Table, only?: number): Column<TableEntry>[] {
  const corpora = table.lexicons.flatMap(({ name, words }, index) => {
    if (isWide(table) && index !== only) return [];
    const count = figureColumn<TableEntry>(name, ({ frequencies }) => countText(frequencies[index]));
    const rate = figureColumn<TableEntry>('/M', ({ frequencies }) => rounded(frequencies[index].perMillion));
    return words === undefined
      ? [explained(count, `Whether ${name} has the entry.`)]
      : [
          explained(count, `Tokens in ${name}. ${IN_BRACKETS}`),
          explained(rate, 'Tokens per million words of the corpus to its left.'),
        ];
  });
  return [nameColumn, ...(isWide(table) ? [totalColumn] : []), ...corpora];
}

export function tableColumns(table: Table): Column<TableEntry>[] {
  const { comparison, trends } = table;
  const trend = wordColumn<TableEntry>('trend', (row) => row.trend?.verdict.replaceAll('-', ' ') ?? '');
  const typical = wordColumn<TableEntry>('typical of', ({ typicalOf = '' }) => typicalOf);
  return [
    ...corpusColumns(table),
    ...trendColumns(table),
    ...(trends ? [explained(trend, 'Whether the rate rises or falls by more than chance allows.')] : []),
    ...(comparison
      ? [explained(typical, 'The corpus with the highest rate, if that differs from all the others together.')]
      : []),
  ];
}
