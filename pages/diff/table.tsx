/** Every entry, with each corpus's examples side by side. */
import type { VNode } from 'preact';
import { compareText } from '../../src/core/key.js';
import type { PageRow } from '../../src/diff/output/page-data.js';
import { type Address, address, amend, sortingOf } from '../shared/address.js';
import { MarkedText, Pager, ariaSort, elementOf, figure, nextSort, pageOf } from '../shared/parts.js';
import { data, found, nameOf } from './data.js';

const ROWS_A_PAGE = 50;
const MOST_SIDES = 3;

const FILTERS = [...new Set(data.rows.flatMap(({ filters }) => filters))].sort();

/** A release or a grammar has no examples, and gets no column for them. */
const QUOTED = [...data.names.keys()].filter((corpus) => data.rows.some(({ examples }) => examples[corpus].length > 0));

const refine = (changes: Address): void => amend({ ...changes, entry: undefined, page: undefined });

/** The first figure in a cell: `(1,204)` is 1204. An empty cell has none. */
const valueOf = (cell: string): number => parseFloat(cell.replace(/[(,]/g, '').replace('−', '-'));

/** The address names a column by its number, since headings can repeat. Empty cells come last either way. */
function sorted(rows: readonly PageRow[], sort = ''): readonly PageRow[] {
  const { column, descending } = sortingOf(sort);
  const at = parseInt(column) - 1;
  if (!data.headings[at]) return rows;
  const { numeric } = data.headings[at];
  return rows
    .map((row) => ({ row, text: row.cells[at], value: numeric ? valueOf(row.cells[at]) : NaN }))
    .sort(
      (a, b) =>
        Number(!a.text) - Number(!b.text) || (descending ? -1 : 1) * (a.value - b.value || compareText(a.text, b.text)),
    )
    .map(({ row }) => row);
}

function matchingRows({ entry, filter, sort }: Address): readonly PageRow[] {
  const names = entry?.split('\n');
  const passes = (row: PageRow): boolean =>
    (found.value?.has(row) ?? true) && (!filter || row.filters.includes(filter));
  return sorted(data.rows.filter(names ? (row) => names.includes(nameOf(row)) : passes), sort);
}

export function SearchField({ label }: { label: string }): VNode {
  return (
    <label class="wide">
      {label}
      <input
        name="search"
        type="search"
        placeholder="take off, took, up, transitive…"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        value={address.value.search ?? ''}
        onInput={({ currentTarget }) => refine({ search: currentTarget.value })}
      />
    </label>
  );
}

const classOf = (column: number): string | undefined => (data.headings[column].numeric ? 'number' : undefined);

/** Of many groups, only those that have examples of this row. */
const sidesOf = ({ examples }: PageRow): number[] =>
  QUOTED.length > MOST_SIDES ? QUOTED.filter((corpus) => examples[corpus].length > 0) : QUOTED;

function Entry({ row, withExamples }: { row: PageRow; withExamples: boolean }): VNode {
  return (
    <tbody>
      <tr class="entry">
        {row.cells.map((text, column) => (
          <td class={classOf(column)}>{text}</td>
        ))}
      </tr>
      {withExamples && row.examples.some((sentences) => sentences.length > 0) && (
        <tr>
          <td colSpan={row.cells.length}>
            <div class="sides">
              {sidesOf(row).map((corpus) => (
                <div>
                  <h3>{data.names[corpus]}</h3>
                  {row.examples[corpus].length === 0 && <p class="muted">No examples.</p>}
                  {row.examples[corpus].map((parts) => (
                    <p>
                      <MarkedText parts={parts} />
                    </p>
                  ))}
                </div>
              ))}
            </div>
          </td>
        </tr>
      )}
    </tbody>
  );
}

function Legend(): VNode {
  const explained = new Map(data.headings.flatMap(({ text, about }) => (about ? [[text, about] as const] : [])));
  return (
    <details id="legend">
      <summary>What the columns mean</summary>
      <dl class="facts">{[...explained].map(([text, about]) => [<dt>{text}</dt>, <dd>{about}</dd>])}</dl>
    </details>
  );
}

export function Table(): VNode {
  const { entry, filter = '', sort = '', examples, page: pageNumber } = address.value;
  const rows = matchingRows(address.value);
  const page = pageOf(rows, ROWS_A_PAGE, pageNumber);
  const order = sortingOf(sort);
  const turn = (changes: Address): void => {
    amend(changes);
    elementOf('rows').scrollTop = 0;
  };
  const hidden = rows.length === 0 && filter && found.value?.size;
  return (
    <>
      <h2>{entry ? entry.replaceAll('\n', ', ') : `Every entry${sort ? '' : ', findings first'}`}</h2>
      <div class="fields">
        <SearchField label="Search" />
        <label>
          Show
          <select id="filter" value={filter} onInput={({ currentTarget }) => refine({ filter: currentTarget.value })}>
            <option value="">all entries</option>
            {FILTERS.map((name) => (
              <option value={name}>{name}</option>
            ))}
          </select>
        </label>
        <label class="tick">
          <input
            type="checkbox"
            checked={!examples}
            onChange={() => amend({ examples: examples ? undefined : 'no' })}
          />{' '}
          with examples
        </label>
      </div>
      <p class="muted">
        <span id="found" role="status">
          {figure(rows.length)} of {figure(data.rows.length)}
          {hidden ? `; Show hides the ${figure(hidden)} that the search finds` : ''}.
        </span>{' '}
        {(rows.length < data.rows.length || sort) && (
          <button class="link" onClick={() => refine({ search: undefined, filter: undefined, sort: undefined })}>
            Show all, findings first
          </button>
        )}
      </p>
      <Legend />
      <div id="rows" role="region" aria-label="The entries" tabIndex={0} data-scrolls>
        <table id="entries">
          <thead>
            <tr>
              {data.headings.map(({ text, numeric, about }, column) => (
                <th scope="col" class={classOf(column)} aria-sort={ariaSort(order, `${column + 1}`)}>
                  <button
                    class="sort"
                    title={about}
                    onClick={() => turn({ sort: nextSort(order, `${column + 1}`, numeric), page: undefined })}
                  >
                    {text}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          {page.rows.map((row) => (
            <Entry key={nameOf(row)} row={row} withExamples={!examples || Boolean(entry)} />
          ))}
        </table>
      </div>
      <Pager {...page} onTurn={(page) => turn({ page })} />
    </>
  );
}
