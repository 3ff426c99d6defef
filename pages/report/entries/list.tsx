import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { address } from '../../shared/address.js';
import { ariaSort, elementOf, figure, nextSort } from '../../shared/parts.js';
import { type Item, afterVerb, items } from '../items.js';
import { DECISION_NAMES, FrameTag } from '../parts.js';
import { chosenIndex, listed, refine, sorting } from './filter.js';

const DECISION_SIGNS = { accept: '✓', reject: '✕', correct: '→', add: '+' };

const COLUMNS = [
  { name: 'verb', label: 'Verb', numeric: false },
  { name: 'particle', label: 'Particle', numeric: false },
  { name: 'frame', label: 'Frame', numeric: false },
  { name: 'count', label: 'Count', numeric: true },
  { name: 'confidence', label: 'Conf.', numeric: true },
];

/** Rows drawn beyond each edge, so that scrolling shows no gap. */
const SPARE_ROWS = 10;

/** Rows kept in view beside the chosen one, so that a reviewer sees what comes next. */
const ROWS_AHEAD = 3;

const rowHeight = (): number => elementOf('columns').getBoundingClientRect().height || 1;

/** How many rows fit below the column headings. */
export const rowsInView = (): number => Math.max(1, Math.floor(elementOf('list').clientHeight / rowHeight()) - 1);

function Row({ item, index, chosen }: { item: Item; index: number; chosen: boolean }): VNode {
  const { confidence, decision } = item;
  return (
    <div
      id={`row-${index}`}
      class={`row ${decision ?? ''}`}
      role="row"
      data-index={index}
      aria-rowindex={index + 2}
      aria-selected={chosen}
      style={{ '--index': index }}
    >
      <div role="gridcell" class="word">
        {item.verb}
      </div>
      <div role="gridcell" class="word">
        {afterVerb(item)}
      </div>
      <div role="gridcell">
        <FrameTag of={item} />
      </div>
      <div role="gridcell" class="number">
        {figure(item.count)}
      </div>
      <div role="gridcell" class="number muted">
        {confidence !== undefined && <span class="meter" style={{ '--share': `${100 * confidence}%` }} />}
        {confidence?.toFixed(2) ?? '–'}
      </div>
      <div role="gridcell" class="status" aria-label={decision && DECISION_NAMES[decision]}>
        {decision && DECISION_SIGNS[decision]}
      </div>
    </div>
  );
}

/** Draws only the rows in view, so that the cost is the same for 20,000 entries as for 20. */
export function List({ onOpen }: { onOpen: (index: number) => void }): VNode {
  const [topRow, setTopRow] = useState(0);
  const [rows, setRows] = useState(30);
  const measure = (): void => {
    setTopRow(Math.floor(elementOf('list').scrollTop / rowHeight()));
    setRows(rowsInView());
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(elementOf('list'));
    return () => observer.disconnect();
  }, []);
  const [ids, chosenAt] = [listed.value, chosenIndex.value];
  const clicked = useRef<number>(undefined);
  useLayoutEffect(() => {
    const [list, top] = [elementOf('list'), Math.max(0, chosenAt) * rowHeight()];
    // A row must not move from under the pointer.
    const margin = clicked.current === chosenAt ? 0 : Math.min(ROWS_AHEAD, (rowsInView() - 1) >> 1) * rowHeight();
    clicked.current = undefined;
    list.scrollTop = Math.min(
      top - margin,
      Math.max(list.scrollTop, top + 2 * rowHeight() + margin - list.clientHeight),
    );
    measure();
  }, [ids, chosenAt]);

  const first = Math.max(0, topRow - SPARE_ROWS);
  const drawn = ids.slice(first, topRow + rows + SPARE_ROWS);
  const order = sorting(address.value);
  const onClick = ({ target }: Event): void => {
    const row = (target as Element).closest<HTMLElement>('.row');
    if (!row) return;
    clicked.current = Number(row.dataset.index);
    onOpen(clicked.current);
  };
  return (
    <div
      id="list"
      role="grid"
      aria-label="Entries"
      aria-rowcount={ids.length + 1}
      aria-activedescendant={chosenAt >= first && chosenAt < first + drawn.length ? `row-${chosenAt}` : undefined}
      tabIndex={0}
      data-scrolls
      onScroll={measure}
    >
      <div id="columns" class="row" role="row" aria-rowindex={1}>
        {COLUMNS.map(({ name, label, numeric }) => (
          <div role="columnheader" class={numeric ? 'number' : undefined} aria-sort={ariaSort(order, name)}>
            <button
              class="sort"
              value={name}
              title={`Sort by ${name}`}
              onClick={() => refine({ sort: nextSort(order, name, numeric) })}
            >
              {label}
            </button>
          </div>
        ))}
        <div role="columnheader">
          <span class="unseen">Decision</span>
        </div>
      </div>
      <div id="rows" role="rowgroup" style={{ '--rows': ids.length }} onClick={onClick}>
        {drawn.map((id, at) => {
          const item = items.value.get(id);
          return item && <Row key={id} item={item} index={first + at} chosen={first + at === chosenAt} />;
        })}
      </div>
    </div>
  );
}
