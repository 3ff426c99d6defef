/** Which items the list shows, in which order, and which of them is chosen. */
import { computed, untracked } from '@preact/signals';
import { compareKeys, compareText } from '../../../src/core/key.js';
import { type Address, type Sorting, address, amend, sortingOf, step } from '../../shared/address.js';
import { type Searchable, folded, matcher, searchIndex } from '../../shared/search.js';
import { detailsOf, isRelease, report } from '../data.js';
import { type Item, afterVerb, examplesOf, isFree, isOmitted, items, outcomes } from '../items.js';

type Test = (item: Item) => boolean;

/** A rejected or corrected entry stays in the list, struck out. */
const isListed: Test = (item) => !isOmitted(item);

const hasDictionaries = report.header.dictionaries !== undefined;

/** The choices under Show. */
export const SHOWN = new Map<string, { label: string; test: Test; offered?: boolean }>([
  ['', { label: 'all entries', test: isListed }],
  ['undecided', { label: 'undecided', test: (item) => item.extracted && !item.decision, offered: !isRelease }],
  ['accept', { label: 'accepted', test: (item) => item.decision === 'accept', offered: !isRelease }],
  ['reject', { label: 'rejected', test: (item) => item.decision === 'reject', offered: !isRelease }],
  ['correct', { label: 'corrected', test: (item) => item.decision === 'correct', offered: !isRelease }],
  ['add', { label: 'added', test: (item) => item.decision === 'add', offered: !isRelease }],
  [
    'unlisted',
    { label: 'in no dictionary', test: (item) => item.unlisted === true && isListed(item), offered: hasDictionaries },
  ],
  ['free', { label: 'free combinations', test: isFree }],
  ['omitted', { label: 'omitted keys', test: (item) => item.status !== 'entry' }],
]);

/** Each filter's name on the page, and its test for a value. */
export const FILTERS: Readonly<Record<string, { label: string; test: (value: string) => Test }>> = {
  verb: { label: 'Verb', test: (value) => (item) => item.verb === value.trim().toLowerCase() },
  particle: { label: 'Particle', test: (value) => (item) => item.particle === value },
  frame: { label: 'Frame', test: (value) => (item) => item.frame === value },
  count: { label: 'Min. count', test: (value) => (item) => (item.count ?? 0) >= Number(value) },
  confidence: { label: 'Min. confidence', test: (value) => (item) => (item.confidence ?? 0) >= Number(value) },
  show: { label: 'Show', test: (value) => SHOWN.get(value)?.test ?? isListed },
};

function cached<Value>(make: (item: Item) => Value): (item: Item) => Value {
  const values = new Map<string, Value>();
  return (item) => values.get(item.id) ?? values.set(item.id, make(item)).get(item.id)!;
}

const searchable: (item: Item) => Searchable = cached(searchIndex(report.forms));

const INDEXED_AT_A_TIME = 1000;

/** Indexes the items in the moments after the page opens, which would otherwise fall to the first key of a search. */
export function prepareSearch(waiting = [...items.value.values()]): void {
  waiting.splice(-INDEXED_AT_A_TIME).forEach((item) => searchable(item));
  if (waiting.length > 0) setTimeout(() => prepareSearch(waiting));
}

const joined = (examples: readonly { text: string }[] = []): string =>
  folded(examples.map(({ text }) => text).join('\n'));
const ownSentences = cached(({ id }) => joined(detailsOf(id).found?.examples));
const sentencesOf = (item: Item): string =>
  outcomes.value.get(item.id)?.sources?.length ? joined(examplesOf(item)) : ownSentences(item);

export function searchTest({ search = '', within }: Address): Test {
  const text = folded(search).trim().replace(/ +/g, ' ');
  if (!text) return () => true;
  if (within) return (item) => sentencesOf(item).includes(text);
  const matches = matcher(search);
  return (item) => matches(searchable(item));
}

type Order = (a: Item, b: Item) => number;

const ORDERS = new Map<string, Order>([
  ['verb', compareKeys],
  ['particle', (a, b) => compareText(afterVerb(a), afterVerb(b))],
  ['frame', (a, b) => compareText(a.frame, b.frame)],
  ['count', (a, b) => (a.count ?? -1) - (b.count ?? -1)],
  ['confidence', (a, b) => (a.confidence ?? -1) - (b.confidence ?? -1)],
]);

export function sorting({ sort = '' }: Address): Sorting {
  return ORDERS.has(sortingOf(sort).column) ? sortingOf(sort) : sortingOf('-count');
}

/** The items that pass the search and the filters. */
export function matching(fields: Address): Item[] {
  const tests = Object.entries(FILTERS).flatMap(([name, { test }]) =>
    fields[name] && name !== 'show' ? test(fields[name]) : [],
  );
  const [shown, found] = [FILTERS.show.test(fields.show ?? ''), searchTest(fields)];
  // The chosen entry does not drop out of the undecided ones while it is being worked on.
  const stays: Test = (item) => fields.show === 'undecided' && item.id === fields.key;
  return [...items.value.values()].filter(
    (item) => (shown(item) || stays(item)) && tests.every((test) => test(item)) && found(item),
  );
}

export const CRITERIA = ['search', 'within', ...Object.keys(FILTERS)];

/** What makes the list anew. A decision alone does not, so that a row never vanishes as it is decided. */
const occasion = computed(() =>
  JSON.stringify([[...CRITERIA, 'sort'].map((name) => address.value[name]), step.value.id, items.value.size]),
);

/** The ids of the rows. */
export const listed = computed((): readonly string[] => {
  void occasion.value;
  return untracked(() => {
    const { column, descending } = sorting(address.value);
    const order = ORDERS.get(column)!;
    return matching(address.value)
      .sort(descending ? (a, b) => order(b, a) : order)
      .map(({ id }) => id);
  });
});

export const chosen = computed(() => items.value.get(address.value.key ?? '') ?? items.value.get(listed.value[0]));

export const chosenIndex = computed(() => listed.value.indexOf(chosen.value?.id ?? ''));

/** What the address holds about the chosen entry's examples. */
export const FIRST_LINES = { lines: undefined, containing: undefined, page: undefined };

export function choose(index: number): void {
  amend({ key: listed.value[Math.max(0, Math.min(index, listed.value.length - 1))], ...FIRST_LINES });
}

export function refine(changes: Address): void {
  amend({ ...changes, key: undefined, open: undefined, ...FIRST_LINES });
}
