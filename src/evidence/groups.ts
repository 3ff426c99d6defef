/** The counts that are kept for a key, for a group, and for a key within a group. */
import { VpclexError } from '../core/errors.js';
import { grouped } from '../core/terminal.js';
import { type SparseBuckets, addToBucket } from './spread.js';

export const MOST_GROUPS = 1000;

/** Some text, or the tokens in it. */
export interface Extent {
  /** Those that lie in one piece: files and records. */
  documents: number;
  /** The fingerprints, rising, of those that a field names. Their text may be scattered, even over shards. */
  named?: number[];
}

/** A group's words, or a key's tokens in one group. */
export interface GroupTally extends Extent {
  count: number;
  joined: number;
  split: number;
  splitPronouns: number;
  readonly buckets: SparseBuckets;
}

export type GroupTallies = Map<string, GroupTally>;

export const documentsOf = ({ documents, named }: Extent): number => documents + (named?.length ?? 0);

export function addNamed(extent: Extent, print: number): void {
  const named = (extent.named ??= []);
  let [low, high] = [0, named.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (named[middle] < print) low = middle + 1;
    else high = middle;
  }
  if (named[low] !== print) named.splice(low, 0, print);
}

export function addExtent(into: Extent, { documents, named }: Extent): void {
  into.documents += documents;
  if (named === undefined) return;
  const both = (into.named ?? []).concat(named).sort((a, b) => a - b);
  into.named = both.filter((print, i) => print !== both[i - 1]);
}

export function groupIn(groups: GroupTallies, name: string): GroupTally {
  let group = groups.get(name);
  if (group !== undefined) return group;
  if (groups.size === MOST_GROUPS) {
    throw new VpclexError('too-many-groups', `The field of --group-by has more than ${grouped(MOST_GROUPS)} values.`, {
      hint: 'Choose one with fewer. A date can be grouped by its year, as with --group-by date:year.',
    });
  }
  groups.set(name, (group = { documents: 0, count: 0, joined: 0, split: 0, splitPronouns: 0, buckets: [] }));
  return group;
}

export function addGroups(into: GroupTallies, from: GroupTallies): void {
  for (const [name, part] of from) {
    const group = groupIn(into, name);
    for (const sum of ['count', 'joined', 'split', 'splitPronouns'] as const) group[sum] += part[sum];
    for (let i = 0; i < part.buckets.length; i += 2) addToBucket(group.buckets, part.buckets[i], part.buckets[i + 1]);
    addExtent(group, part);
  }
}
