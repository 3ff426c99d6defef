import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { counted } from '../../../src/core/terminal.js';
import { address, amend, go, step } from '../../shared/address.js';
import { elementOf, figure } from '../../shared/parts.js';
import { type Item, isOmitted, items, verbAddress } from '../items.js';
import { useKeys } from '../keys.js';
import { decide, reviewing } from '../review/actions.js';
import { openForm } from '../review/editor.js';
import { Detail } from './detail.js';
import { FilterForm } from './filter-form.js';
import { choose, chosen, chosenIndex, listed, refine, searchTest } from './filter.js';
import { List, rowsInView } from './list.js';
import { NothingFound } from './nothing-found.js';

/** Where an entry covers the list. The width is that of layout.css. */
const narrow = matchMedia('(max-width: 56rem)');

/** On a narrow screen an open entry is a step of its own, so that Back returns to the list. */
function open(index: number): void {
  choose(index);
  if (narrow.matches) go({ ...address.value, open: 'yes' }, () => elementOf('close').focus());
  else elementOf('list').focus();
}

function close(): void {
  if (narrow.matches && address.value.open && step.value.inner) history.back();
  else amend({ open: undefined });
}

const move = (rows: number): void => choose(chosenIndex.value + rows);

const MOVES: Readonly<Record<string, () => void>> = {
  ArrowDown: () => move(1),
  ArrowUp: () => move(-1),
  PageDown: () => move(rowsInView()),
  PageUp: () => move(-rowsInView()),
  Home: () => choose(0),
  End: () => choose(Infinity),
};

function decideAndAdvance(item: Item, decision: 'accept' | 'reject'): void {
  const index = chosenIndex.value;
  decide(item, decision);
  if (index >= 0) choose(index + 1);
}

const REVIEW_KEYS: Readonly<Record<string, (item: Item) => void>> = {
  a: (item) => decideAndAdvance(item, 'accept'),
  r: (item) => decideAndAdvance(item, 'reject'),
  u: (item) => decide(item),
  c: (item) => openForm('correction', item),
  d: (item) => openForm('definition', item),
  j: () => move(1),
  k: () => move(-1),
  v: ({ verb }) => go(verbAddress(verb)),
};

function searchFor(start: string): void {
  const field = elementOf('search') as HTMLInputElement;
  if (start) refine({ search: (field.value = start) });
  field.focus();
  if (!start) field.select();
}

function actionFor({ key, target, repeat }: KeyboardEvent): (() => unknown) | undefined {
  const [element, item] = [target as Element, chosen.value];
  if (reviewing.value && Object.hasOwn(REVIEW_KEYS, key)) {
    // A key held down would decide entries unseen.
    return () => item && (!repeat || 'jk'.includes(key)) && REVIEW_KEYS[key](item);
  }
  if (key === '/') return () => searchFor('');
  if (/^\p{L}$/u.test(key)) return () => searchFor(key);
  if (key === 'Escape') return close;
  if (key === 'Enter' && element.id === 'list' && item)
    return () => (narrow.matches ? open(chosenIndex.value) : elementOf('detail').focus());
  // There the arrows have work of their own: they change a choice, or scroll a long entry.
  return element.matches('select') || (element.id === 'detail' && !reviewing.value) ? undefined : MOVES[key];
}

function Tally(): VNode {
  const { show, search } = address.value;
  const rows = listed.value.flatMap((id) => items.value.get(id) ?? []);
  const left = rows.filter((item) => !item.decision && (item.extracted || isOmitted(item))).length;
  const omitted = show ? 0 : [...items.value.values()].filter(isOmitted).filter(searchTest(address.value)).length;
  return (
    <span>
      <span id="shown" role="status">
        {figure(rows.length)} shown{(reviewing.value || show === 'undecided') && `, ${figure(left)} left to decide`}
      </span>
      {omitted > 0 && ' · '}
      {omitted > 0 && (
        <button class="link" onClick={() => refine({ show: 'omitted' })}>
          {counted(omitted, 'omitted key')}
          {search && (omitted === 1 ? ' matches' : ' match')}
        </button>
      )}
    </span>
  );
}

const HINTS = {
  browsing: ['↑ ↓ move', '/ search'],
  reviewing: ['a accept', 'r reject', 'u undecide', 'c correct', 'd define', 'v verb', '/ search', 'Ctrl+Z undo'],
};

export function EntriesView(): VNode {
  useKeys(actionFor);
  const item = chosen.value;
  const reading = Boolean(address.value.open && item);
  useLayoutEffect(() => {
    elementOf('detail').scrollTop = 0;
  }, [item?.id, reading]);
  useLayoutEffect(() => () => void (reading && narrow.matches && document.getElementById('list')?.focus()), [reading]);
  return (
    <section id="entries" class={reading ? 'reading' : undefined} aria-label="Entries">
      <FilterForm />
      <div class="panes">
        <div class="card listing">
          <List onOpen={open} />
          {listed.value.length === 0 && <NothingFound />}
        </div>
        <article id="detail" class="card" aria-label="The chosen entry" tabIndex={0} data-scrolls>
          {item && <Detail item={item} onClose={close} />}
        </article>
      </div>
      <footer class="muted">
        <Tally />
        <span class="wide-only chips">
          {HINTS[reviewing.value ? 'reviewing' : 'browsing'].map((hint) => (
            <span>
              <kbd>{hint.replace(/ \w+$/, '')}</kbd> {hint.split(' ').at(-1)}
            </span>
          ))}
        </span>
      </footer>
    </section>
  );
}
