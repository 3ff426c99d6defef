/** Tells the prepositions that a verb or a VPC selects from those that merely follow it. */
import { type Key, entryId } from '../core/key.js';
import type { Evidence } from '../evidence/evidence.js';
import { lowerBound, NULL_SYMBOL, TupleCounts, unigramSubtuples } from './measures.js';
import { DEFAULT_STANDARD_ERRORS } from './options.js';
import { refinedPatterns } from './patterns.js';

export interface Association {
  /** Its frame is `pp` or `np-pp`. */
  readonly key: Key;
  readonly count: number;
  /** Of all tokens of the verb, or of the VPC. */
  readonly share: number;
  /** The lower bound of the log odds ratio. */
  readonly score: number;
  /** The tokens in which the preposition is stranded, as only a complement's readily is. */
  readonly stranded: number;
}

/** By entry id, for every preposition that is the first after a verb or its particle. */
export function associations(evidence: Pick<Evidence, 'patterns'>): Map<string, Association> {
  const tables = { verbs: new TupleCounts(2), vpcs: new TupleCounts(2) };
  const found = new Map<string, { key: Key; table: TupleCounts; tuple: string[]; stranded: number }>();
  for (const { verb, objects, dependents, count } of refinedPatterns(evidence)) {
    const particle = dependents[0]?.role === 'particle' ? dependents[0].word : undefined;
    const next = dependents.at(particle === undefined ? 0 : 1);
    const frame = objects > 0 ? 'np-pp' : 'pp';
    const preposition = next?.role === 'particle' ? undefined : next?.word;
    const table = particle === undefined ? tables.verbs : tables.vpcs;
    const tuple = [`${verb} ${particle}`, preposition === undefined ? NULL_SYMBOL : `${frame} ${preposition}`];
    table.add(tuple, count);
    if (preposition === undefined) continue;
    const key: Key = { verb, ...(particle !== undefined && { particle }), frame, preposition };
    const item = found.get(entryId(key)) ?? { key, table, tuple, stranded: 0 };
    if (next?.role === 'stranded') item.stranded += count;
    found.set(entryId(key), item);
  }
  return new Map(
    Array.from(found, ([id, { key, table, tuple, stranded }]) => {
      const cells = table.cells(tuple);
      const [, otherwise, , count] = cells;
      const score = lowerBound(unigramSubtuples(cells), DEFAULT_STANDARD_ERRORS);
      return [id, { key, count, share: count / (count + otherwise), score, stranded }];
    }),
  );
}

interface Bar {
  readonly count: number;
  readonly share: number;
  readonly score: number;
}

/** Prepositions of place follow many verbs freely, and so need more evidence. Those of path never have enough. */
const BARS: readonly (readonly [RegExp, Bar])[] = [
  [/^(?:about|against|as|between|for|from|of|upon|with)$/, { count: 5, share: 0.22, score: 1.5 }],
  [/^(?:after|at|by|in|into|like|on|over|to)$/, { count: 8, share: 0.38, score: 2 }],
];

/** Stranded tokens that are enough to lower the share needed, and by how much. One may be a parsing error. */
const STRANDING = { count: 3, share: 0.03, relief: 0.6 };

/** Particles and prepositions that mostly make one phrase of place, source or company: "fell away from", "sent it along with". */
function isRoute({ particle, preposition, frame }: Key): boolean {
  const route =
    frame === 'pp'
      ? /^(?:\w+ (?:in|into|from)|(?:over|off|along) to|(?:off|by|over) at)$/
      : /^(?:along with|(?:away|back|down|out|up) from|down (?:on|upon))$/;
  return particle !== undefined && route.test(`${particle} ${preposition}`);
}

/** Whether the corpus alone shows the preposition to be selected: "acquiesce in", but not "sleep in". */
export function isSelected({ key, count, share, score, stranded }: Association): boolean {
  const bar = BARS.find(([prepositions]) => prepositions.test(key.preposition!))?.[1];
  if (bar === undefined || key.verb === 'be' || isRoute(key)) return false;
  const strands = stranded >= Math.max(STRANDING.count, STRANDING.share * count);
  return count >= bar.count && score >= bar.score && share >= bar.share * (strands ? STRANDING.relief : 1);
}
