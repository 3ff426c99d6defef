import { type State, changeState, state, verbAddress, visit } from './address.js';
import { type Item, type Verdict, entries, items, report } from './data.js';
import { decide, decisionOf } from './decisions.js';
import { detailOf } from './detail.js';
import { byId, element, figure, fill } from '../dom.js';
import { matchingItems, sortingOf } from './filter.js';
import { drawRows, rowsInView, scrollToRow } from './list.js';

const filters = byId<HTMLFormElement & Record<'search' | 'particle' | 'frame', HTMLInputElement>>('filters');
const filterFields = ([...filters.elements] as HTMLInputElement[]).filter((field) => field.name);

let listed: Item[] = [];
let chosenIndex = 0;

function setReading(open: boolean): void {
  changeState({ open: open ? 'yes' : '' });
  document.body.classList.toggle('reading', open);
  // The button shows only on a narrow screen, where the entry covers the list.
  (open && byId('close')?.offsetParent ? byId('close') : byId('list')).focus();
}

function decideChosen(decision: Verdict): void {
  const item = listed[chosenIndex];
  // An accepted key that the lexicon lacks would match nothing.
  const adds = decision === 'accept' && (item?.reason === 'absent' || (item && decisionOf(item) === 'add'));
  if (item) decide([[item.key, adds ? 'add' : decision]]);
}

/** Redraws without filtering again, so that a row does not vanish as it is decided. */
export function drawEntries(): void {
  const item = listed[chosenIndex];
  const focused = document.activeElement?.id;
  const nothing = element(
    'p.muted',
    {},
    items.size > 0 ? 'No entry matches these filters.' : 'This lexicon has no entries.',
  );
  drawRows(listed, chosenIndex);
  fill(byId('detail'), item ? detailOf(item, { decide: decideChosen, close: () => setReading(false) }) : nothing);
  if (focused) byId(focused)?.focus();
}

function choose(index: number): void {
  chosenIndex = Math.max(0, Math.min(index, listed.length - 1));
  changeState({ key: listed[chosenIndex]?.key });
  scrollToRow(chosenIndex);
  drawEntries();
  byId('detail').scrollTop = 0;
}

function listMatching(): void {
  listed = matchingItems(state);
  chosenIndex = Math.max(
    0,
    listed.findIndex((item) => item.key === state.key),
  );
  const { column, descending } = sortingOf(state);
  for (const button of byId('columns').querySelectorAll('button')) {
    button.parentElement!.ariaSort = button.value !== column ? null : descending ? 'descending' : 'ascending';
  }
  const omitted = report.items.length - entries.length;
  const besides = omitted > 0 && !state.show ? `; ${figure(omitted)} omitted keys are under Show` : '';
  byId('shown').textContent = `${figure(listed.length)} shown${besides}`;
  document.body.classList.toggle('reading', Boolean(state.open) && listed.length > 0);
  drawEntries();
  scrollToRow(chosenIndex);
}

export function showEntries(): void {
  for (const field of filterFields) field.value = state[field.name] ?? '';
  listMatching();
}

function refine(changes: State): void {
  changeState({ ...changes, key: '', open: '' });
  listMatching();
}

function decideAndAdvance(decision: Verdict): void {
  decideChosen(decision);
  choose(chosenIndex + 1);
}

const SHORTCUTS: Record<string, () => unknown> = {
  ArrowDown: () => choose(chosenIndex + 1),
  ArrowUp: () => choose(chosenIndex - 1),
  PageDown: () => choose(chosenIndex + rowsInView()),
  PageUp: () => choose(chosenIndex - rowsInView()),
  Home: () => choose(0),
  End: () => choose(Infinity),
  Escape: () => setReading(false),
  j: () => choose(chosenIndex + 1),
  k: () => choose(chosenIndex - 1),
  a: () => decideAndAdvance('accept'),
  r: () => decideAndAdvance('reject'),
  u: () => decideChosen(''),
  v: () => listed.length > 0 && visit(verbAddress(listed[chosenIndex].verb)),
  '/': () => filters.search.select(),
};

function shortcutFor({ key, repeat }: KeyboardEvent, target: Element): (() => unknown) | undefined {
  if (target.matches('input, select')) {
    const leaves = key === 'Enter' || (key === 'ArrowDown' && target === filters.search);
    return leaves && target.matches('input') ? () => byId('list').focus() : undefined;
  }
  if (key === 'Enter' && target.id === 'list' && listed.length > 0) return () => setReading(true);
  // There the arrows scroll a long entry.
  if (target.id === 'detail' && key.length > 1 && key !== 'Escape') return undefined;
  // A key held down would decide entries unseen.
  return repeat && (key === 'a' || key === 'r') ? undefined : SHORTCUTS[key];
}

export function setUpEntries(): void {
  for (const name of ['particle', 'frame'] as const) {
    const values = new Set(report.items.map((item) => item[name]).filter(Boolean));
    filters[name].append(...[...values].sort().map((value) => element('option', { value }, value)));
  }
  filters.oninput = (event) => {
    const { name, value } = event.target as HTMLInputElement;
    refine({ [name]: value });
  };
  filters.onreset = () => refine(Object.fromEntries(filterFields.map(({ name }) => [name, ''])));
  const toggle = byId('toggle-filters');
  toggle.onclick = () => (toggle.ariaExpanded = String(toggle.ariaExpanded !== 'true'));
  byId('columns').onclick = ({ target }) => {
    const clicked = (target as Element).closest('button')?.value;
    if (!clicked) return;
    const { column, descending } = sortingOf(state);
    const downwards = clicked === column ? !descending : clicked === 'count' || clicked === 'confidence';
    refine({ sort: downwards ? `-${clicked}` : clicked });
  };
  byId('rows').onclick = ({ target }) => {
    const row = (target as Element).closest<HTMLElement>('.row');
    if (!row) return;
    choose(Number(row.dataset.index));
    setReading(true);
  };
  byId('list').onscroll = () => drawRows(listed, chosenIndex);
  addEventListener('resize', () => drawRows(listed, chosenIndex));
  addEventListener('keydown', (event) => {
    if (byId('entries').hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = shortcutFor(event, event.target as Element);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
