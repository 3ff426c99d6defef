/** A page keeps its view, filters and chosen entry in the address, so that reload, Back and links all work. */
import { batch, signal } from '@preact/signals';

export type Address = Readonly<Partial<Record<string, string>>>;

/** What the history holds for each step. */
interface Step {
  readonly id: number;
  /** Whether Back leads to this page too. */
  readonly inner?: boolean;
}

const parse = (hash: string): Address => Object.fromEntries(new URLSearchParams(hash.slice(1)));

export const hrefOf = (fields: Address): string =>
  `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value) as string[][]).toString()}`;

function currentStep(): Step {
  if (!history.state) history.replaceState({ id: Math.random() } satisfies Step, '');
  return history.state as Step;
}

export const address = signal(parse(location.hash));

/** Changes with each step through the history, but not with `amend`. */
export const step = signal(currentStep());

/** Browsers limit how often the address may change, and a held arrow key would pass that limit. */
const WRITE_INTERVAL = 350;
let written = -Infinity;
let pendingWrite: ReturnType<typeof setTimeout> | undefined;

function write(): void {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  written = performance.now();
  history.replaceState(history.state, '', hrefOf(address.value));
}

/** Changes the address without making a step for Back. */
export function amend(changes: Address): void {
  address.value = { ...address.value, ...changes };
  if (performance.now() - written > WRITE_INTERVAL) write();
  else pendingWrite ??= setTimeout(write, WRITE_INTERVAL);
}

/** For each step that was left, how far the page and its `data-scrolls` elements were scrolled, by their ids. */
const scrolled = new Map<number, Map<string, number>>();
const scrollers = (): Element[] => [document.documentElement, ...document.querySelectorAll('[data-scrolls]')];

function arrive(onArrival: () => void): void {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  scrolled.set(step.value.id, new Map(scrollers().map(({ id, scrollTop }) => [id, scrollTop])));
  batch(() => {
    address.value = parse(location.hash);
    step.value = currentStep();
  });
  const before = scrolled.get(step.value.id);
  requestAnimationFrame(() => {
    if (!before) return onArrival();
    for (const element of scrollers()) element.scrollTop = before.get(element.id) ?? element.scrollTop;
  });
}

const toTop = (): void => scrollTo(0, 0);

/** Makes a step that Back undoes. `onArrival` runs once the new view is drawn. */
export function go(fields: Address, onArrival = toTop): void {
  if (pendingWrite !== undefined) write();
  history.pushState({ id: Math.random(), inner: true } satisfies Step, '', hrefOf(fields));
  arrive(onArrival);
}

/** Follows the history, and the page's own links. */
export function followAddress(onArrival = toTop): void {
  history.scrollRestoration = 'manual';
  addEventListener('popstate', () => arrive(onArrival));
  addEventListener('click', (event) => {
    const href = (event.target as Element).closest('a')?.getAttribute('href') ?? '';
    if (!/^#(\w+=|$)/.test(href) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(parse(href), onArrival);
  });
}

/** A table's order, which the address holds as `count` or, descending, `-count`. */
export interface Sorting {
  readonly column: string;
  readonly descending: boolean;
}

export const sortingOf = (sort: string): Sorting => ({ column: sort.replace(/^-/, ''), descending: sort[0] === '-' });
