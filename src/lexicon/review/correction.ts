/** Moves what the corpus shows of one key to another. */
import { FRAME_VALENCE, type Key, entryId, headword, keyOf, takesPreposition } from '../../core/key.js';
import { partitionBy } from '../../core/partition.js';
import {
  type Collocate,
  type Counts,
  type Entry,
  type Example,
  type GroupDetail,
  OBJECT_LENGTHS,
  type Omitted,
  type Sketch,
  type Spread,
} from '../types.js';
import { withoutAbsent } from './decision.js';

/** An entry or an omitted key. */
export type Found = Key & Partial<Entry> & Partial<Pick<Omitted, 'reason'>>;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Joins the items that have the same name. */
function joinedBy<Item, Name, Joined>(
  items: readonly Item[],
  nameOf: (item: Item) => Name,
  join: (alike: Item[], name: Name) => Joined,
): Joined[] {
  return [...partitionBy(items, nameOf)].map(([name, alike]) => join(alike, name));
}

/** Adds up records of numbers, field by field. */
function added<Numbers extends object>(records: readonly Numbers[]): Numbers {
  const fields = records.flatMap((record) => Object.entries(record) as [string, number][]);
  const totals = joinedBy(
    fields,
    ([name]) => name,
    (alike, name) => [name, sum(alike.map(([, number]) => number))],
  );
  return Object.fromEntries(totals) as Numbers;
}

const addedSpreads = (spreads: readonly Spread[]): Spread =>
  Object.entries(added(spreads.map((spread) => Object.fromEntries(spread)))).map(([bucket, tokens]) => [
    Number(bucket),
    tokens,
  ]);

/** A marked word keeps its mark in its new role: "on" is the particle of *rely on* before it is its preposition. */
function movedExample(example: Example, from: Key, to: Key): Example {
  const { text, verbSpan, particleSpan, prepositionSpan, objectSpan, ...place } = example;
  const nowPreposition = to.preposition && !to.particle && !from.preposition;
  const nowParticle = to.particle && !to.preposition && !from.particle;
  return withoutAbsent({
    text,
    verbSpan,
    particleSpan: to.particle === undefined ? undefined : nowParticle ? prepositionSpan : particleSpan,
    prepositionSpan: to.preposition === undefined ? undefined : nowPreposition ? particleSpan : prepositionSpan,
    objectSpan: hasObject(to) ? objectSpan : undefined,
    ...place,
  });
}

const hasObject = ({ frame }: Key): boolean => FRAME_VALENCE[frame] === 'transitive';
const hasPassive = (key: Key): boolean => hasObject(key) || takesPreposition(key.frame);

function addedCounts<Some extends Pick<Counts, 'documents'>>(parts: readonly Some[], key: Key): Some {
  return {
    ...added(parts),
    ...(!hasObject(key) && { joined: 0, split: 0, pronouns: 0 }),
    ...(!hasPassive(key) && 'passive' in parts[0] && { passive: 0 }),
    // The parts may share documents, so only the largest number is sure.
    documents: Math.max(...parts.map(({ documents }) => documents)),
  };
}

function addedDetails(parts: readonly Readonly<Record<string, GroupDetail>>[], key: Key): Record<string, GroupDetail> {
  const join = (alike: [string, GroupDetail][], name: string): [string, GroupDetail] => {
    const counts = alike.map(([, detail]) => withoutAbsent({ ...detail, spread: undefined }));
    return [name, { ...addedCounts(counts, key), spread: addedSpreads(alike.map(([, { spread }]) => spread)) }];
  };
  return Object.fromEntries(
    joinedBy(
      parts.flatMap((part) => Object.entries(part)),
      ([name]) => name,
      join,
    ),
  );
}

/** A score cannot be worked out again without the corpus, so a word keeps its best. */
function addedCollocates(lists: readonly (readonly Collocate[])[]): Collocate[] {
  const join = (alike: Collocate[]): Collocate => ({
    ...alike[0],
    count: sum(alike.map(({ count }) => count)),
    score: Math.max(...alike.map(({ score }) => score)),
    documents: Math.max(...alike.map(({ documents }) => documents)),
    ...(alike.some(({ name }) => name) && { name: true }),
  });
  return joinedBy(lists.flat(), ({ word }) => word, join)
    .sort((a, b) => b.score - a.score)
    .slice(0, Math.max(...lists.map(({ length }) => length)));
}

function addedSketches(sketches: readonly Sketch[], key: Key): Sketch {
  const placement = joinedBy(
    hasObject(key) ? sketches.flatMap(({ placement = [] }) => placement) : [],
    ({ object }) => object,
    (alike, object) => ({ object, ...added(alike.map(({ split, joined }) => ({ split, joined }))) }),
  ).sort((a, b) => OBJECT_LENGTHS.indexOf(a.object) - OBJECT_LENGTHS.indexOf(b.object));
  return {
    ...added(
      sketches.map(({ tokens, passive, directional }) => ({
        tokens,
        passive: hasPassive(key) ? passive : 0,
        directional,
      })),
    ),
    ...(sketches.some(({ sampled }) => sampled) && { sampled: true }),
    inflections: added(sketches.map(({ inflections }) => inflections)),
    ...(placement.length > 0 && { placement }),
  };
}

/** The entry that a key has when the tokens of `parts` are all its own. One of them may be the key's itself. */
export function mergedEntry(key: Key, parts: readonly Found[]): Entry {
  const ofAll = <Field extends keyof Found, Merged>(
    field: Field,
    merge: (values: NonNullable<Found[Field]>[]) => Merged,
  ): Merged | undefined => {
    const values = parts.map((part) => part[field]).filter((value) => value !== undefined);
    return values.length > 0 ? merge(values) : undefined;
  };
  const own = parts.find((part) => entryId(part) === entryId(key));
  const samePair = parts.find(
    ({ verb, particle, evidence }) => evidence && verb === key.verb && particle === key.particle,
  );
  const sameWords = parts.find((part) => part.references && headword(part) === headword(key));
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
    spread: ofAll('spread', addedSpreads),
    repeats: ofAll('repeats', sum),
    groups: ofAll('groups', added),
    groupDetails: ofAll('groupDetails', (details) => addedDetails(details, key)),
    confidence: ofAll('confidence', (values) => Math.max(...values)),
    order: keepsOrder ? order : undefined,
    directional: 2 * directional > (count ?? 0) || undefined,
    evidence: samePair?.evidence,
    examples: ofAll('examples', () =>
      parts.flatMap((part) => part.examples?.map((example) => movedExample(example, part, key)) ?? []),
    ),
    objects: hasObject(key) ? ofAll('objects', addedCollocates) : undefined,
    subjects: ofAll('subjects', addedCollocates),
    sketch: ofAll('sketch', (sketches) => addedSketches(sketches, key)),
    references: sameWords?.references,
    unlisted: sameWords?.unlisted,
    senses: own?.senses,
  });
}
