/** The comparison, and which of its rows the address asks for. */
import { computed } from '@preact/signals';
import type { PageData, PageRow } from '../../src/diff/output/page-data.js';
import { type Address, address, go } from '../shared/address.js';
import { elementOf } from '../shared/parts.js';
import { type Searchable, matcher, searchIndex } from '../shared/search.js';

export const data = JSON.parse(elementOf('data').textContent) as PageData;

export const nameOf = ({ cells }: PageRow): string => cells[0];

const index = searchIndex(data.forms);
let searchable: Searchable[] | undefined;

const search = computed(() => address.value.search?.trim());

/** The rows that the search finds, if there is one. */
export const found = computed((): ReadonlySet<PageRow> | undefined => {
  if (!search.value) return undefined;
  const keys = (searchable ??= data.rows.map((row) => index(row, /\(([^()]*)\)$/.exec(nameOf(row))?.[1])));
  const matches = matcher(search.value);
  return new Set(data.rows.filter((_, at) => matches(keys[at])));
});

/** The address of some rows alone, with their examples. */
export const addressOfRows = (rows: readonly PageRow[]): Address => ({
  ...address.value,
  entry: rows.map(nameOf).join('\n'),
  page: undefined,
});

export function showTable(): void {
  elementOf('explorer').scrollIntoView();
  elementOf('explorer').focus({ preventScroll: true });
}

export const openRows = (rows: readonly PageRow[]): void => go(addressOfRows(rows), showTable);
