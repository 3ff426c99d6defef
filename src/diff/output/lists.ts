/** The tables that describe one lexicon. */
import { aligned } from '../../core/terminal.js';
import { spreadsheetTsv } from '../../render/tsv.js';
import type { FrequencyList, FrequencyRow, PlacementTable } from '../lists.js';
import type { ListFormat } from '../options.js';
import { type Column, countText, figureColumn, listing, nameColumn, rounded, whole, wordColumn } from './columns.js';
import { type Field, own, resultJson, cellsOf } from './data.js';
import { markdownTable } from './markdown.js';

const percent = (share?: number): string => (share === undefined ? '' : `${(100 * share).toFixed(1)}%`);

function render<Row extends object>(
  table: { readonly entries: readonly Row[] },
  to: ListFormat,
  columns: readonly Column<Row>[],
  fields: readonly Field<Row>[],
): string {
  if (to === 'json') return resultJson(table);
  if (to === 'tsv') return spreadsheetTsv(cellsOf(fields, table.entries));
  const grid = listing(columns, table.entries);
  return `${to === 'markdown' ? markdownTable(grid) : aligned(grid).join('\n')}\n`;
}

export function renderFrequencies(list: FrequencyList, to: ListFormat): string {
  const columns: Column<FrequencyRow>[] = [
    figureColumn('rank', ({ rank }) => whole(rank)),
    nameColumn,
    figureColumn('count', countText),
    figureColumn('/M', ({ perMillion }) => rounded(perMillion)),
    ...(list.by === 'entry' ? [figureColumn<FrequencyRow>('docs', ({ documents }) => whole(documents))] : []),
    figureColumn('DP', ({ dispersion }) => dispersion?.toFixed(2) ?? ''),
    figureColumn('coverage', ({ coverage }) => percent(coverage)),
  ];
  const key = own<FrequencyRow>('rank', 'name', 'verb', 'particle', 'preposition', 'frame');
  const figures = own<FrequencyRow>('count', 'repeats', 'perMillion', 'documents', 'dispersion', 'coverage', 'status');
  return render(list, to, columns, [...key, ...figures]);
}

export function renderPlacement(table: PlacementTable, to: ListFormat): string {
  type Row = PlacementTable['entries'][number];
  const columns: Column<Row>[] = [
    wordColumn('object', ({ object }) =>
      object === 'pronoun' ? object : `${object} word${object === '1' ? '' : 's'}`,
    ),
    figureColumn('split', ({ split }) => whole(split)),
    figureColumn('joined', ({ joined }) => whole(joined)),
    figureColumn('split share', ({ share }) => percent(share)),
  ];
  return render(table, to, columns, own<Row>('object', 'split', 'joined', 'share'));
}
