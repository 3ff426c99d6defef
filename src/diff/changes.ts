import { type Valence, compareKeys, vpcId } from '../core/key.js';
import type { Entry, Lexicon } from '../lexicon/index.js';

export const CHANGES = ['added', 'removed', 'changed', 'same'] as const;
export type Change = (typeof CHANGES)[number];

/** The fields of an entry that can change while its key stays. */
type Field = 'order' | 'review' | 'directional' | 'count' | 'confidence' | 'examples';

/** For an added or removed entry, that its verb and particle are in both lexicons; for a changed one, a field. */
export type Detail = `${'gained' | 'lost'}-${'valence' | 'frame'}` | Field;

export interface EntryChange {
  /** B's entry, or A's where it was removed. */
  readonly entry: Entry;
  readonly change: Change;
  readonly details: readonly Detail[];
}

function valencesByVpc(entries: readonly Entry[]): Map<string, Set<Valence>> {
  const valences = new Map<string, Set<Valence>>();
  for (const entry of entries) {
    const id = vpcId(entry);
    valences.set(id, (valences.get(id) ?? new Set<Valence>()).add(entry.valence));
  }
  return valences;
}

/** Evidence is compared only where both entries have it: a grammar has no counts, and a release may have no examples. */
function changedFields(a: Entry, b: Entry): Field[] {
  const counted = a.count !== undefined && b.count !== undefined;
  const figures = ({ count, counts }: Entry): string =>
    [count, counts?.joined, counts?.split, counts?.passive, counts?.documents].join();
  const sentences = ({ examples = [] }: Entry): string => examples.map(({ text }) => text).join('\n');
  const differs: Record<Field, boolean> = {
    order: a.order !== b.order,
    review: a.review !== b.review,
    directional: counted && a.directional !== b.directional,
    count: counted && figures(a) !== figures(b),
    confidence: a.confidence !== undefined && b.confidence !== undefined && a.confidence !== b.confidence,
    examples: Boolean(a.examples?.length && b.examples?.length) && sentences(a) !== sentences(b),
  };
  return (Object.keys(differs) as Field[]).filter((field) => differs[field]);
}

/** What became of every entry on the way from A to B, in the order of a lexicon. */
export function changesBetween(a: Lexicon, b: Lexicon): EntryChange[] {
  const oneSided = (change: 'added' | 'removed', other: Lexicon): ((entry: Entry) => EntryChange) => {
    const valences = valencesByVpc(other.entries);
    return (entry) => {
      const known = valences.get(vpcId(entry));
      // *Set out to win* has no object, but to lose it is not to lose intransitive *set out*.
      const what = entry.frame === entry.valence && !known?.has(entry.valence) ? 'valence' : 'frame';
      return { entry, change, details: known ? [`${change === 'added' ? 'gained' : 'lost'}-${what}`] : [] };
    };
  };
  const [added, removed] = [oneSided('added', a), oneSided('removed', b)];
  const unmatched = new Map(a.entries.map((entry) => [entry.id, entry]));
  const changes = b.entries.map((entry): EntryChange => {
    const earlier = unmatched.get(entry.id);
    if (!earlier) return added(entry);
    unmatched.delete(entry.id);
    const details = changedFields(earlier, entry);
    return { entry, change: details.length > 0 ? 'changed' : 'same', details };
  });
  return changes.concat([...unmatched.values()].map(removed)).sort((x, y) => compareKeys(x.entry, y.entry));
}
