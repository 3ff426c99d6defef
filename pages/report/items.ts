/** The lexicon as the decisions so far make it. */
import { computed } from '@preact/signals';
import { type Key, keyOf } from '../../src/core/key.js';
import { partitionBy } from '../../src/core/partition.js';
import type { Found } from '../../src/lexicon/review/correction.js';
import { outcomesOf } from '../../src/lexicon/review/outcome.js';
import type { Decision, Example } from '../../src/lexicon/types.js';
import type { ReportItem } from '../../src/render/report-data.js';
import type { Address } from '../shared/address.js';
import { detailsOf, given } from './data.js';
import { decisions } from './review/storage.js';

/** An entry, or the reason why a key is none. */
export type Status = 'entry' | 'corrected' | NonNullable<ReportItem['reason']>;

export interface Item extends Omit<ReportItem, 'reason'> {
  readonly id: string;
  readonly status: Status;
  /** Whether it was an entry before any review. */
  readonly extracted: boolean;
  readonly decision?: Decision['decision'];
}

export const outcomes = computed(() => outcomesOf(decisions.value, (id) => detailsOf(id).found));

const undecided = new Map<string, Item>();
for (const [id, item] of given) {
  if (item.reason !== 'absent')
    undecided.set(id, { ...item, id, status: item.reason ?? 'entry', extracted: !item.reason });
}

export const extracted = [...undecided.values()].filter((item) => item.extracted);

export const items = computed((): ReadonlyMap<string, Item> => {
  const all = new Map(undecided);
  for (const [id, { result, destination }] of outcomes.value) {
    const [before, decision] = [undecided.get(id), decisions.value.get(id)];
    const { count, confidence, directional, unlisted } = result ?? before ?? {};
    const status = destination ? 'corrected' : result ? (result.reason ?? 'entry') : 'absent';
    const key = result ?? decision;
    if (!key) continue;
    all.set(id, {
      ...before,
      ...keyOf(key),
      ...{ id, count, confidence, directional, unlisted, status },
      extracted: before?.extracted ?? false,
      decision: decision?.decision,
    });
  }
  return all;
});

export const entries = computed(() => [...items.value.values()].filter(({ status }) => status === 'entry'));

/** All that is known of an item. A rejected or corrected one keeps what it had, so that it can be judged again. */
export function foundOf({ id, status }: Item): Found | undefined {
  const [result, before] = [outcomes.value.get(id)?.result, detailsOf(id).found];
  return status === 'entry' ? (result ?? before) : (before ?? result);
}

/** All of an item's examples, whether or not the review has chosen among them. */
export const examplesOf = (item: Item): readonly Example[] =>
  outcomes.value.get(item.id)?.candidates ?? foundOf(item)?.examples ?? [];

/** Why a key is no entry, to follow "it is no entry, since". */
export const REASONS: Record<Exclude<Status, 'entry'>, string> = {
  directional: 'it is a free combination of a verb and a direction',
  lemma: 'its lemma is no plausible verb',
  sibling: 'it looks like a misreading of a commoner use of the same words',
  count: 'it has too few tokens',
  confidence: 'its confidence is too low',
  rejected: 'it was rejected in review',
  corrected: 'it was corrected in review',
  absent: 'this lexicon knows it only from a decision',
};

export const isOmitted = ({ status, extracted }: Item): boolean => status !== 'entry' && !extracted;

/** Only a verb and a direction, as *peer down* is. It is an entry only by `--directional` or a review. */
export const isFree = ({ status, directional }: Item): boolean => status === 'directional' || directional === true;

export const afterVerb = ({ particle, preposition }: Key): string => [particle, preposition].filter(Boolean).join(' ');

export const tokensOf = (cluster: readonly Item[]): number => cluster.reduce((sum, { count = 0 }) => sum + count, 0);

export const commonestFirst = (cluster: readonly Item[]): Item[] =>
  cluster.toSorted((a, b) => (b.count ?? 0) - (a.count ?? 0));

export type Cluster = readonly [name: string, items: readonly Item[]];

/** Items by a name, largest cluster first. Those with no name are left out. */
export function clustersOf(
  list: readonly Item[],
  nameOf: (item: Item) => string | undefined,
  sizeOf = (cluster: readonly Item[]) => cluster.length,
): Cluster[] {
  const named = [...partitionBy(list, nameOf)].filter(
    (cluster): cluster is [string, Item[]] => cluster[0] !== undefined,
  );
  return named.sort(([, a], [, b]) => sizeOf(b) - sizeOf(a));
}

export const verbAddress = (verb: string): Address => ({ view: 'verb', verb });

/** An item, among the others of its verb. */
export const itemAddress = (item: Item): Address => ({
  verb: item.verb,
  show: isOmitted(item) ? 'omitted' : undefined,
  key: item.id,
  open: 'yes',
});
