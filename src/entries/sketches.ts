import { compareText } from '../core/key.js';
import type { Use } from '../evidence/uses.js';
import { type Collocate, type Entry, INFLECTIONS, OBJECT_LENGTHS, type Sketch } from '../lexicon/types.js';
import { increase } from '../stats/counts.js';
import { roundTo } from './features.js';

const MOST_COLLOCATES = 12;
/** LogDice favours a word that the corpus has only once. Such words are shown only while fewer than this recur, */
const ENOUGH_RECURRING = 5;
/** and names among them only in a sketch of no more tokens than this. */
const FEW_TOKENS = 20;
const ROLES = ['object', 'subject'] as const;
type Role = (typeof ROLES)[number];

/** Not a number, an address or a piece of code. */
const WORD = /^\p{L}+(?:[-']\p{L}+)*$/u;

const countOf = (uses: readonly Use[], test: (use: Use) => boolean): number =>
  uses.reduce((sum, use) => sum + Number(test(use)), 0);

const bestFirst = (a: Collocate, b: Collocate): number =>
  b.score - a.score || b.count - a.count || compareText(a.word, b.word);

function sketchOf(uses: readonly Use[], share: number): Sketch {
  const inflections = INFLECTIONS.map((tag, i) => [tag, countOf(uses, (use) => use.inflection === i)] as const);
  const placement = OBJECT_LENGTHS.map((object, length) => {
    const placed = (order: Use['order']): number =>
      countOf(uses, (use) => use.length === length && use.order === order);
    return { object, split: placed('split'), joined: placed('joined') };
  }).filter(({ split, joined }) => split + joined > 0);
  return {
    tokens: uses.length,
    ...(share < 1 && { sampled: true }),
    inflections: Object.fromEntries(inflections.filter(([, count]) => count > 0)),
    passive: countOf(uses, (use) => use.order === 'passive'),
    directional: countOf(uses, (use) => use.directional),
    ...(placement.length > 0 && { placement }),
  };
}

/** Makes sketches, once it has been shown the uses of every key. `share` is that of a key's uses that are at hand. */
export class Sketcher {
  /** How often each noun is an object, or a subject, of any VPC. */
  private readonly totals = { object: new Map<number, number>(), subject: new Map<number, number>() };

  constructor(private readonly nouns: ReadonlyMap<number, string>) {}

  add(uses: readonly Use[], share: number): void {
    for (const role of ROLES) for (const use of uses) increase(this.totals[role], use[role].noun, 1 / share);
  }

  sketch(uses: readonly Use[], share: number): Pick<Entry, 'objects' | 'subjects' | 'sketch'> {
    const [objects, subjects] = ROLES.map((role) => this.collocates(uses, share, role));
    return { objects, subjects, sketch: sketchOf(uses, share) };
  }

  /** By logDice (Rychlý 2008): 14 + log2(2 f(key, noun) / (f(key, any noun) + f(any key, noun))). */
  private collocates(uses: readonly Use[], share: number, role: Role): Collocate[] {
    const found = new Map<number, { count: number; name: boolean; buckets: Set<number> }>();
    let all = 0;
    for (const {
      [role]: { noun, name },
      bucket,
    } of uses) {
      if (!WORD.test(this.nouns.get(noun) ?? '')) continue;
      const known = found.get(noun) ?? { count: 0, name: false, buckets: new Set<number>() };
      found.set(noun, { count: known.count + 1, name: known.name || name, buckets: known.buckets.add(bucket) });
      all++;
    }
    const wantsMore = [...found.values()].filter(({ count }) => count > 1).length < ENOUGH_RECURRING;
    return [...found]
      .filter(([, { count, name }]) => count > 1 || (wantsMore && (!name || uses.length <= FEW_TOKENS)))
      .map(([noun, { count, name, buckets }]): Collocate => {
        const score = roundTo(
          100,
          14 + Math.log2((2 * count) / (all + Math.max(count, share * (this.totals[role].get(noun) ?? 0)))),
        );
        return { word: this.nouns.get(noun)!, count, score, documents: buckets.size, ...(name && { name }) };
      })
      .sort((a, b) => Number(b.count > 1) - Number(a.count > 1) || bestFirst(a, b))
      .slice(0, MOST_COLLOCATES)
      .sort(bestFirst);
  }
}
