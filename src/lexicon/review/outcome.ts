/** What decisions make of the keys that they touch. The report shows by this what the lexicon will hold. */
import { FRAME_VALENCE, type Key, entryId, keyOf } from '../../core/key.js';
import type { Decision, Entry, Example, Omitted } from '../types.js';
import { type Found, mergedEntry } from './correction.js';
import { tidyText, withoutAbsent } from './decision.js';

export interface Outcome {
  /** The key's entry or omitted key. It has none if it was corrected, or if the lexicon lacks it. */
  readonly result?: Found;
  /** Where a corrected key's tokens went. */
  readonly destination?: Key;
  /** The keys that were corrected to this one. */
  readonly sources?: readonly Key[];
  /** All the key's examples, of which a review may have chosen some. */
  readonly candidates?: readonly Example[];
  /** Whether it has, so that the result holds only those. */
  readonly chosen?: boolean;
  /** What could not be done: `circular` corrections lead back to their start; `examples` were chosen but not found. */
  readonly fault?: 'unmatched' | 'circular' | 'examples';
}

type Decisions = ReadonlyMap<string, Decision>;

export function asEntry(found: Found): Entry {
  if (!found.reason) return found as Entry;
  return withoutAbsent({
    id: entryId(found),
    ...keyOf(found),
    valence: FRAME_VALENCE[found.frame],
    ...found,
    directional: found.reason === 'directional' || undefined,
    reason: undefined,
  });
}

export function asOmitted(found: Found, reason: Omitted['reason']): Omitted {
  const { count, spread, repeats, groups, groupDetails, confidence, examples } = found;
  return withoutAbsent({ ...keyOf(found), count, spread, repeats, groups, groupDetails, confidence, examples, reason });
}

/** Follows corrections to their end. A circle of them has none. */
export function destinationOf(key: Key, decisions: Decisions): Key | undefined {
  const passed = new Set<string>();
  for (let at = key; !passed.has(entryId(at));) {
    const next = decisions.get(entryId(at))?.correction;
    if (!next) return keyOf(at);
    passed.add(entryId(at));
    at = next;
  }
  return undefined;
}

/** `decisions` are the key's own and then those of its sources, whose words count where it has none. */
function annotated(entry: Entry, decisions: readonly Decision[]): Outcome {
  const first = <Field extends keyof Decision>(field: Field): Decision[Field] | undefined =>
    decisions.find((decision) => decision[field])?.[field];
  const [wanted = [], candidates] = [first('examples'), entry.examples];
  const texts = wanted.length > 0 ? candidates?.map(({ text }) => tidyText(text)) : undefined;
  const chosen = wanted.flatMap((text) => candidates?.[texts!.indexOf(text)] ?? []);
  const words = withoutAbsent({ definition: first('definition'), note: first('note') });
  return {
    result: { ...entry, ...(chosen.length > 0 && { examples: chosen }), ...words },
    candidates,
    chosen: chosen.length > 0,
    fault: chosen.length < wanted.length ? 'examples' : undefined,
  };
}

function outcomeOf(own: Decision, found: Found | undefined, sources: readonly Found[], theirs: Decision[]): Outcome {
  const { decision } = own;
  const merged = sources.length > 0 ? mergedEntry(own, found ? [found, ...sources] : sources) : undefined;
  const known = merged ?? found ?? (decision === 'add' ? mergedEntry(own, [keyOf(own)]) : undefined);
  if (!known) return { fault: 'unmatched' };
  if (decision === 'reject') return { result: asOmitted(known, 'rejected') };
  const review = merged ? 'corrected' : decision === 'add' ? 'added' : decision === 'accept' ? 'accepted' : undefined;
  if (!review && 'reason' in known) return { result: known };
  return annotated({ ...asEntry(known), ...(review && { review }) }, [own, ...theirs]);
}

/** `find` gives a key's entry or omitted key as it was before any review. Both maps go by entry id. */
export function outcomesOf(decisions: Decisions, find: (id: string) => Found | undefined): Map<string, Outcome> {
  const outcomes = new Map<string, Outcome>();
  const arrivals = new Map<string, { key: Key; from: string[] }>();
  const passedThrough = new Set([...decisions.values()].map(({ correction }) => correction && entryId(correction)));
  // In a fixed order, so that the order of a file's rows makes no difference.
  for (const id of [...decisions.keys()].sort()) {
    const decision = decisions.get(id)!;
    if (!decision.correction) continue;
    const destination = destinationOf(decision, decisions);
    if (!destination) outcomes.set(id, { result: find(id), fault: 'circular' });
    else if (!find(id) && !passedThrough.has(id)) outcomes.set(id, { fault: 'unmatched' });
    else {
      outcomes.set(id, { destination });
      const arrival = arrivals.get(entryId(destination)) ?? { key: destination, from: [] };
      arrivals.set(entryId(destination), arrival);
      arrival.from.push(id);
    }
  }
  for (const id of new Set([...decisions.keys(), ...arrivals.keys()])) {
    if (outcomes.has(id)) continue;
    const { key, from = [] } = arrivals.get(id) ?? {};
    const theirs = from.map((source) => decisions.get(source)!);
    const sources = from.flatMap((source) => find(source) ?? []);
    const outcome = outcomeOf(decisions.get(id) ?? key!, find(id), sources, theirs);
    outcomes.set(id, { ...outcome, sources: theirs.map(keyOf) });
  }
  return outcomes;
}
