import { headword } from '../../src/core/key.js';
import type { State } from './address.js';
import { type Item, type Line, afterVerb, detailsOf, formsOf, items, tidyWord } from './data.js';
import { decisionOf } from './decisions.js';

function isShown(item: Item, show?: string): boolean {
  const decision = decisionOf(item);
  if (!show) return !item.reason || decision === 'add' || (decision === 'accept' && item.reason !== 'absent');
  if (show === 'omitted') return item.reason !== undefined;
  if (show === 'undecided') return !item.reason && !decision;
  return decision === show;
}

/** Each word must begin a word of the headword, or be a form of its verb: "took of" finds *take off*. */
function headwordMatches(item: Item, words: string[]): boolean {
  const spaced = (item.spaced ??= ` ${headword(item)}`);
  return words.every((word) => spaced.includes(` ${word}`) || formsOf(item.verb).includes(word));
}

function sentencesOf(item: Item): string {
  const textOf = ({ parts }: Line): string => parts.map((part) => (typeof part === 'string' ? part : part[1])).join('');
  return (item.sentences ??= (detailsOf(item).examples ?? []).map(textOf).join('\n').toLowerCase());
}

type Order = (a: Item, b: Item) => number;

const byText =
  (textOf: (item: Item) => string): Order =>
  (a, b) =>
    Number(textOf(a) > textOf(b)) - Number(textOf(a) < textOf(b));
const byNumber =
  (field: 'count' | 'confidence'): Order =>
  (a, b) =>
    (a[field] ?? -1) - (b[field] ?? -1);

const ORDERS = new Map([
  ['verb', byText((item) => item.key)],
  ['particle', byText((item) => (item.afterVerb ??= afterVerb(item)))],
  ['frame', byText((item) => item.frame)],
  ['count', byNumber('count')],
  ['confidence', byNumber('confidence')],
]);

/** `-count` is by count, descending. */
export function sortingOf({ sort = '' }: State): { column: string; descending: boolean } {
  const column = sort.replace(/^-/, '');
  return ORDERS.has(column) ? { column, descending: sort !== column } : { column: 'count', descending: true };
}

/** The items that pass the filters, in the order asked for. */
export function matchingItems(filters: State): Item[] {
  const { within, particle, frame, count, confidence, show } = filters;
  const search = tidyWord(filters.search ?? '');
  const words = search.split(' ');
  const verb = tidyWord(filters.verb ?? '');
  const matching = [...items.values()].filter(
    (item) =>
      isShown(item, show) &&
      (!verb || item.verb === verb) &&
      (!particle || item.particle === particle) &&
      (!frame || item.frame === frame) &&
      (!count || (item.count ?? 0) >= Number(count)) &&
      (!confidence || (item.confidence ?? 0) >= Number(confidence)) &&
      (!search || (within ? sentencesOf(item).includes(search) : headwordMatches(item, words))),
  );
  const { column, descending } = sortingOf(filters);
  const order = ORDERS.get(column)!;
  return matching.sort(descending ? (a, b) => order(b, a) : order);
}
