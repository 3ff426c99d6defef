import type { Diff, DiffEntry } from '../diff.js';
import type { Frequency } from '../frequencies.js';
import type { Shift } from '../shifts.js';
import type { Table, TableEntry } from '../table.js';

type Cell = string | number | undefined;
export type Field<Row> = readonly [name: string, cell: (row: Row) => Cell];

/** JSON with one entry a line, as in a lexicon. */
export function resultJson<Result extends { entries: readonly object[] }>({ entries, ...head }: Result): string {
  const lines = entries.map((entry) => `\n    ${JSON.stringify(entry)}`);
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "entries": [${lines.join()}\n  ]\n}\n`;
}

export const own = <Row>(...names: (keyof Row & string)[]): Field<Row>[] =>
  names.map((name) => [name, (row) => row[name] as Cell]);

const KEY_FIELDS = own<DiffEntry | TableEntry>('verb', 'particle', 'preposition', 'frame', 'valence');

function frequencyFields<Row>(prefix: string, frequencyOf: (row: Row) => Frequency): Field<Row>[] {
  const names = ['status', 'count', 'perMillion', 'documents', 'dispersion'] as const;
  return names.map((name) => [`${prefix}.${name}`, (row) => frequencyOf(row)[name]]);
}

function shiftFields(name: 'valenceShift' | 'orderShift'): Field<DiffEntry>[] {
  const share = (rate?: Shift['a']): Cell => rate && rate.count / rate.total;
  return [
    [`${name}.a`, (entry) => share(entry[name]?.a)],
    [`${name}.b`, (entry) => share(entry[name]?.b)],
    [`${name}.verdict`, (entry) => entry[name]?.verdict],
  ];
}

const intervalFields = <Row>(name: string, intervalOf: (row: Row) => readonly number[] | undefined): Field<Row>[] =>
  ['low', 'high'].map((end, index) => [`${name}.${end}`, (row) => intervalOf(row)?.[index]]);

const TREND_FIELDS: readonly Field<TableEntry>[] = [
  ...(['verdict', 'slope', 'p'] as const).map((name): Field<TableEntry> => [
    `trend.${name}`,
    (row) => row.trend?.[name],
  ]),
  ...intervalFields<TableEntry>('trend.interval', ({ trend }) => trend?.interval),
];

const DIFF_FIELDS: readonly Field<DiffEntry>[] = [
  ...KEY_FIELDS,
  ...own<DiffEntry>('change'),
  ['details', ({ details }) => details.join()],
  ...own<DiffEntry>('verdict', 'reason'),
  ...frequencyFields<DiffEntry>('a', ({ a }) => a),
  ...frequencyFields<DiffEntry>('b', ({ b }) => b),
  ...own<DiffEntry>('logLikelihood', 'logRatio', 'p', 'correctedP', 'overdispersion', 'spreadP'),
  ...shiftFields('valenceShift'),
  ...shiftFields('orderShift'),
  ...intervalFields<DiffEntry>('interval', ({ interval }) => interval),
  ['a.repeats', ({ a }) => a.repeats],
  ['b.repeats', ({ b }) => b.repeats],
];

export function cellsOf<Row>(fields: readonly Field<Row>[], rows: readonly Row[]): Cell[][] {
  const short = (cell: Cell): Cell =>
    typeof cell === 'number' && !Number.isInteger(cell) ? Number(cell.toPrecision(6)) : cell;
  return [fields.map(([name]) => name), ...rows.map((row) => fields.map(([, cell]) => short(cell(row))))];
}

/** A row of headings, named as the fields of the JSON are, and a row for each entry. */
export function resultRows(result: Diff | Table): Cell[][] {
  if (!('lexicons' in result)) return cellsOf(DIFF_FIELDS, result.entries);
  const fields = [
    ...KEY_FIELDS,
    ...own<TableEntry>('typicalOf', 'logLikelihood', 'logRatio'),
    ...result.lexicons.flatMap(({ name }, index) => frequencyFields<TableEntry>(name, (row) => row.frequencies[index])),
    ...intervalFields<TableEntry>('interval', ({ interval }) => interval),
    ...(result.trends ? TREND_FIELDS : []),
  ];
  return cellsOf(fields, result.entries);
}
