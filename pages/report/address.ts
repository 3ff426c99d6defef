import type { Item } from './data.js';

export type State = Readonly<Record<string, string | undefined>>;

/** The view, the filters and the chosen entry. They live in the address, so that reload, Back and links all work. */
export let state: State = {};

export function readAddress(): void {
  state = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export const addressOf = (fields: State): string =>
  `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value) as string[][])}`;

let pendingAddress: number | undefined;

export function flushAddress(): void {
  if (pendingAddress === undefined) return;
  clearTimeout(pendingAddress);
  pendingAddress = undefined;
  history.replaceState(null, '', addressOf(state));
}

/** Browsers limit how often the address may change, and a held arrow key would pass that limit. */
const ADDRESS_INTERVAL = 350;
let addressWritten = -Infinity;

export function changeState(changes: State): void {
  state = { ...state, ...changes };
  pendingAddress ??= setTimeout(flushAddress, ADDRESS_INTERVAL);
  if (performance.now() - addressWritten < ADDRESS_INTERVAL) return;
  addressWritten = performance.now();
  flushAddress();
}

/** Goes to another view, as a step that Back undoes. */
export function visit(address: string): void {
  flushAddress();
  location.hash = address;
}

export const verbAddress = (verb: string): string => addressOf({ view: 'verb', verb });

export const itemAddress = (item: Item): string =>
  addressOf({ verb: item.verb, show: item.reason && 'omitted', key: item.key, open: 'yes' });
