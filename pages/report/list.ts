import { type Item, afterVerb } from './data.js';
import { decisionOf } from './decisions.js';
import { type Child, byId, element, figure, fill } from '../dom.js';
import { DECISION_NAMES, frameTag } from './parts.js';

const DECISION_SIGNS: Record<string, string> = { accept: '✓', reject: '✕', add: '+' };

/** Rows drawn beyond each edge, so that scrolling shows no gap. */
const SPARE_ROWS = 10;

const rowHeight = (): number => byId('columns').getBoundingClientRect().height || 1;

/** How many rows fit below the column headings. */
export const rowsInView = (): number => Math.max(1, Math.floor(byId('list').clientHeight / rowHeight()) - 1);

function listRow(item: Item, index: number, chosen: boolean, height: number): Child {
  const decision = decisionOf(item);
  const { confidence } = item;
  const cell = (classes: string, ...content: Child[]): Child => element(`div${classes}`, { role: 'gridcell' }, content);
  return element(
    decision ? `div.row.${decision}` : 'div.row',
    {
      id: `row-${index}`,
      role: 'row',
      'data-index': index,
      'aria-rowindex': index + 2,
      'aria-selected': String(chosen),
      style: `top: ${index * height}px`,
    },
    cell('.word', item.verb),
    cell('.word', afterVerb(item)),
    cell('', frameTag(item)),
    cell('.number', figure(item.count)),
    cell(
      '.number.muted',
      confidence !== undefined && element('span.meter', { style: `--share: ${100 * confidence}%` }),
      confidence?.toFixed(2) ?? '–',
    ),
    element('div.status', { role: 'gridcell', 'aria-label': DECISION_NAMES[decision] }, DECISION_SIGNS[decision]),
  );
}

/** Draws only the rows in view, so that the cost is the same for 20,000 entries as for 20. */
export function drawRows(listed: Item[], chosenIndex: number): void {
  const list = byId('list');
  const height = rowHeight();
  byId('rows').style.height = `${listed.length * height}px`;
  const first = Math.max(0, Math.floor(list.scrollTop / height) - SPARE_ROWS);
  const drawn = listed.slice(first, first + rowsInView() + 2 * SPARE_ROWS);
  fill(
    byId('rows'),
    drawn.map((item, at) => listRow(item, first + at, first + at === chosenIndex, height)),
  );
  list.setAttribute('aria-rowcount', String(listed.length + 1));
  list.setAttribute('aria-activedescendant', listed[chosenIndex] ? `row-${chosenIndex}` : '');
}

export function scrollToRow(index: number): void {
  const list = byId('list');
  const top = index * rowHeight();
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + 2 * rowHeight() - list.clientHeight));
}
