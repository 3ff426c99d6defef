import { type Item, KEY_FIELDS, type Verdict, itemOf, items, report } from './data.js';
import { byId, element } from '../dom.js';

/** Local files all share one storage in some browsers, so each lexicon has a place of its own in it. */
const STORE_PREFIX = 'vpclex-review:';
const STORE = STORE_PREFIX + report.fingerprint;

type Changes = Record<string, Verdict>;
export type Pair = [key: string, decision: Verdict];

/** What was decided here, by key. An empty string takes back a decision that the lexicon came with. */
let changes: Changes = {};
let storageWorks = true;
let unsaved = false;

function useStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    storageWorks = false;
    byId('storage-warning').hidden = false;
    return undefined;
  }
}

interface Stored {
  title: string;
  changes: Changes;
}

const readStore = (name: string): Stored | undefined =>
  useStorage((storage) => JSON.parse(storage.getItem(name) ?? 'null') as Stored);

export function loadDecisions(): void {
  const stored = readStore(STORE);
  if (storageWorks) changes = stored?.changes ?? {};
  Object.keys(changes).forEach(itemOf);
}

/** `accept`, `reject`, `add`, or empty. */
export const decisionOf = (item: Item): Verdict => changes[item.key] ?? item.decision ?? '';

export const decidedItems = (): Item[] => [...items.values()].filter(decisionOf);

/** Records pairs of key and decision. */
export function decide(pairs: Pair[]): void {
  // Another tab may have written since this one read.
  loadDecisions();
  for (const [key, decision] of pairs) {
    if (decision === (itemOf(key).decision ?? '')) delete changes[key];
    else changes[key] = decision;
  }
  unsaved = true;
  useStorage((storage) => storage.setItem(STORE, JSON.stringify({ title: document.title, changes })));
  dispatchEvent(new Event('decisions'));
}

/** The decisions that this browser holds on other lexicons, and that are on keys undecided here. */
export function otherReports(): { title: string; pairs: Pair[] }[] {
  const names = useStorage((storage) => Object.keys(storage)) ?? [];
  const undecided = ([key, decision]: Pair): unknown => decision && !(items.has(key) && decisionOf(items.get(key)!));
  return names
    .filter((name) => name.startsWith(STORE_PREFIX) && name !== STORE)
    .flatMap((name) => readStore(name) ?? [])
    .map(({ title, changes }) => ({ title, pairs: Object.entries(changes).filter(undecided) }))
    .filter(({ pairs }) => pairs.length > 0);
}

function reviewCell(text: string): string {
  const inert = text.replace(/^(?=[=+\-@])/, "'");
  return inert.includes('"') ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function saveDecisions(): void {
  const keys = decidedItems().map((item) => item.key);
  const rows = [
    ['decision', ...KEY_FIELDS],
    ...keys.sort().map((key) => [decisionOf(items.get(key)!), ...key.split('\t')]),
  ];
  const text = rows.map((row) => `${row.map(reviewCell).join('\t')}\n`).join('');
  // Without the mark, Excel would garble a verb such as "sauté".
  const mark = /\P{ASCII}/u.test(text) ? '\ufeff' : '';
  const href = URL.createObjectURL(new Blob([mark, text], { type: 'text/tab-separated-values' }));
  element('a', { href, download: 'review.tsv' }).click();
  unsaved = false;
}

addEventListener('storage', () => {
  loadDecisions();
  dispatchEvent(new Event('decisions'));
});

addEventListener('beforeunload', (event) => {
  if (unsaved && !storageWorks) event.preventDefault();
});
