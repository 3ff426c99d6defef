/** Moves what the corpus shows of one key to another. */
import { FRAME_VALENCE, type Key, entryId, keyOf, takesPreposition } from '../../core/key.js';
import type { Counts, Entry, Example, Omitted } from '../types.js';
import { withoutAbsent } from './decision.js';

/** An entry or an omitted key. */
export type Found = Key & Partial<Entry> & Partial<Pick<Omitted, 'reason'>>;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Adds up the numbers that have the same name. */
function totals<Name>(pairs: readonly (readonly [Name, number])[]): Map<Name, number> {
  const found = new Map<Name, number>();
  for (const [name, number] of pairs) found.set(name, (found.get(name) ?? 0) + number);
  return found;
}

/** A marked word keeps its mark in its new role: "on" is the particle of *rely on* before it is its preposition. */
function movedExample(example: Example, from: Key, to: Key): Example {
  const { text, verbSpan, particleSpan, prepositionSpan, ...place } = example;
  const nowPreposition = to.preposition && !to.particle && !from.preposition;
  const nowParticle = to.particle && !to.preposition && !from.particle;
  return withoutAbsent({
    text,
    verbSpan,
    particleSpan: to.particle === undefined ? undefined : nowParticle ? prepositionSpan : particleSpan,
    prepositionSpan: to.preposition === undefined ? undefined : nowPreposition ? particleSpan : prepositionSpan,
    ...place,
  });
}

function addedCounts(parts: readonly Counts[], { frame }: Key): Counts {
  const added = Object.fromEntries(totals(parts.flatMap((counts) => Object.entries(counts) as [string, number][])));
  const noObject = { joined: 0, split: 0, pronouns: 0, ...(!takesPreposition(frame) && { passive: 0 }) };
  return {
    ...(added as unknown as Counts),
    ...(FRAME_VALENCE[frame] === 'intransitive' && noObject),
    // The parts may share documents, so only the largest number is sure.
    documents: Math.max(...parts.map(({ documents }) => documents)),
  };
}

/** The entry that a key has when the tokens of `parts` are all its own. One of them may be the key's itself. */
export function mergedEntry(key: Key, parts: readonly Found[]): Entry {
  const ofAll = <Field extends keyof Found, Merged>(
    field: Field,
    merge: (values: NonNullable<Found[Field]>[]) => Merged,
  ): Merged | undefined => {
    const values = parts.map((part) => part[field]).filter((value) => value !== undefined);
    return values.length > 0 ? merge(values as NonNullable<Found[Field]>[]) : undefined;
  };
  const own = parts.find((part) => entryId(part) === entryId(key));
  const samePair = parts.find(
    ({ verb, particle, evidence }) => evidence && verb === key.verb && particle === key.particle,
  );
  const [{ order }] = parts;
  const keepsOrder = key.frame === 'transitive' && parts.every((part) => part.order === order);
  const count = ofAll('count', sum);
  const directional = sum(
    parts.map((part) => (part.directional || part.reason === 'directional' ? (part.count ?? 0) : 0)),
  );
  return withoutAbsent({
    id: entryId(key),
    ...keyOf(key),
    valence: FRAME_VALENCE[key.frame],
    count,
    counts: ofAll('counts', (counts) => addedCounts(counts, key)),
    spread: ofAll('spread', (spreads) => [...totals(spreads.flat())].sort(([a], [b]) => a - b)),
    confidence: ofAll('confidence', (values) => Math.max(...values)),
    order: keepsOrder ? order : undefined,
    directional: 2 * directional > (count ?? 0) || undefined,
    evidence: samePair?.evidence,
    examples: ofAll('examples', () =>
      parts.flatMap((part) => part.examples?.map((example) => movedExample(example, part, key)) ?? []),
    ),
    senses: own?.senses,
  });
}
