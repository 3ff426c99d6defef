import { FRAME_VALENCE, type Key, entryId, keyName, takesPreposition } from '../core/key.js';
import { countCodePoints } from '../core/position.js';
import type { Fault } from './schema.js';
import type { Entry, Example, Header, Span } from './types.js';

/** Records a fault at a path below the item being checked. */
export type Report = (path: string, message: string) => void;

const SPANS = ['verbSpan', 'particleSpan', 'prepositionSpan'] as const;

/** Why these words cannot go with this frame, if they cannot. */
export function keyProblem({ verb, particle, frame, preposition }: Key): string | undefined {
  if (takesPreposition(frame) && !preposition) return `the frame ${frame} needs a preposition`;
  if (!takesPreposition(frame) && preposition) return `the frame ${frame} takes no preposition`;
  if (!takesPreposition(frame) && !particle) return `the frame ${frame} needs a particle`;
  if (verb !== verb.toLowerCase()) return 'the verb must be in lower case';
  return undefined;
}

function checkExample(example: Example, index: number, report: Report): void {
  const length = countCodePoints(example.text);
  const earlier: Span[] = [];
  for (const field of SPANS) {
    const span = example[field];
    if (!span) continue;
    if (span[0] >= span[1] || span[1] > length) {
      report(`/examples/${index}/${field}`, `[${span.join(', ')}] is no stretch of a text of ${length} characters`);
    } else if (earlier.some((other) => span[0] < other[1] && other[0] < span[1])) {
      report(`/examples/${index}/${field}`, 'overlaps another span');
    }
    earlier.push(span);
  }
}

function checkSpread({ spread, count = 0 }: Partial<Entry>, header: Header | undefined, report: Report): void {
  if (!spread) return;
  const buckets = header ? (header.spread?.words.length ?? 0) : Infinity;
  let total = 0;
  for (const [bucket, tokens] of spread) {
    if (bucket >= buckets) report('/spread', `names bucket ${bucket}, but the header has ${buckets} buckets`);
    total += tokens;
  }
  if (total !== count) report('/spread', `adds up to ${total}, but the count is ${count}`);
}

function checkEntry(entry: Entry, id: string, report: Report): void {
  const { frame, counts, count = 0 } = entry;
  if (entry.id !== id) report('/id', `must be "${id}" for ${keyName(entry)}`);
  if (entry.valence !== FRAME_VALENCE[frame])
    report('/valence', `must be ${FRAME_VALENCE[frame]} for the frame ${frame}`);
  if (entry.order && FRAME_VALENCE[frame] !== 'transitive')
    report('/order', `the frame ${frame} has no object to order`);
  if (counts) {
    const placed = counts.joined + counts.split + counts.passive;
    if (placed > count) report('/counts', `joined, split and passive add up to ${placed}, but the count is ${count}`);
    if ((counts.pronouns ?? 0) > counts.split)
      report('/counts/pronouns', `is more than the ${counts.split} split tokens`);
    for (const name of ['directional', 'documents'] as const) {
      if ((counts[name] ?? 0) > count) report(`/counts/${name}`, `is ${counts[name]}, but the count is ${count}`);
    }
  }
}

export interface PlacedItem {
  readonly list: string;
  readonly index: number;
  readonly item: Key & Partial<Entry>;
}

const pathOf = ({ list, index }: PlacedItem): string => `/${list}/${index}`;

/** What a schema cannot state. Takes entries and other keys that fit the schema, with their places. */
export function ruleFaults(items: Iterable<PlacedItem>, header: Header | undefined): Fault[] {
  const faults: Fault[] = [];
  const firsts = new Map<string, PlacedItem>();
  for (const placed of items) {
    const { item } = placed;
    const report: Report = (below, message) => faults.push({ path: pathOf(placed) + below, message });
    const id = entryId(item);
    const first = firsts.get(id);
    if (first) report('', `is a duplicate of ${pathOf(first)}: ${keyName(item)}`);
    // An entry's own string saves the memory of a second one.
    else firsts.set(item.id === id ? item.id : id, placed);
    const problem = keyProblem(item);
    if (problem) report('', problem);
    checkSpread(item, header, report);
    item.examples?.forEach((example, index) => checkExample(example, index, report));
    if (item.id !== undefined) checkEntry(item as Entry, id, report);
  }
  return faults;
}
