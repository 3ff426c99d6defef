/**
 * How a key is used, as a row for each different sentence that has it. Only the rows with the least fingerprints are
 * kept. A row that is dropped from a part of the corpus would be dropped from the whole, so they add up exactly; and
 * all copies of a sentence share one row, so no repeat can weigh on a sketch.
 */
import { Tag } from '../core/labels.js';
import { isWord, type Tagged } from '../core/sentence.js';
import type { Argument, Token } from '../core/token.js';
import { isNumber } from '../language/spellings.js';
import type { Word } from '../language/vocabulary.js';
import { OBJECT_LENGTHS } from '../lexicon/types.js';
import { fingerprint } from './counter.js';

export const MOST_USES = 10_000;

/** The columns of a row. Groups and nouns stand as their `namePrint`. Rows are sorted by all but the last. */
export enum Column {
  Print,
  Group,
  Traits,
  Object,
  Subject,
  Times,
}
export const WIDTH = Column.Times + 1;

/** Rows, one after another. */
export type Uses = number[];

export const namePrint = (name?: string): number => (name === undefined ? 0 : fingerprint(name, 5));

const ORDERS = ['other', 'joined', 'split', 'passive'] as const;

export interface Use {
  readonly inflection: number;
  readonly order: Token['order'];
  readonly directional: boolean;
  /** An index of `OBJECT_LENGTHS`, or beyond it where no object was found. */
  readonly length: number;
  readonly bucket: number;
  readonly object: { readonly noun: number; readonly name: boolean };
  readonly subject: Use['object'];
}

/** The words of an argument, punctuation aside. */
export const wordsIn = ({ words }: Tagged, { start, end }: Argument): number =>
  words.slice(start, end).filter(isWord).length;

function traitsOf(sentence: Tagged, { verbIndex, order, directional, object, subject }: Token, bucket: number): number {
  const inflection = sentence.tags[verbIndex] - Tag.VB;
  const longest = OBJECT_LENGTHS.length - 1;
  const length = !object ? longest + 1 : object.pronoun ? 0 : Math.min(longest, wordsIn(sentence, object) || 1);
  const flags = Number(directional) | (Number(object?.name ?? false) << 1) | (Number(subject?.name ?? false) << 2);
  return (
    (inflection >= 0 && inflection < 7 ? inflection : 7) |
    (ORDERS.indexOf(order) << 3) |
    (length << 5) |
    (flags << 8) |
    (bucket << 11)
  );
}

function useAt(uses: Uses, row: number): Use {
  const traits = uses[row + Column.Traits];
  return {
    inflection: traits & 7,
    order: ORDERS[(traits >> 3) & 3],
    length: (traits >> 5) & 7,
    directional: (traits & (1 << 8)) !== 0,
    object: { noun: uses[row + Column.Object], name: (traits & (1 << 9)) !== 0 },
    subject: { noun: uses[row + Column.Subject], name: (traits & (1 << 10)) !== 0 },
    bucket: traits >> 11,
  };
}

/** The same for a token in each copy of a sentence, whatever its capitals, punctuation and figures. */
function printOf(words: readonly Word[], verbIndex: number): number {
  let print = 0;
  for (let i = 0; i < words.length; i++) {
    const { isWord, shape, hash } = words[i];
    if (isWord && !isNumber(shape)) print = fingerprint('', print + hash + Number(i === verbIndex));
  }
  return print;
}

/** Sorts the rows, joins those of one sentence and group, and drops all but the first `MOST_USES`. */
export function compact(uses: Uses): Uses {
  const rows = Array.from({ length: uses.length / WIDTH }, (_, row) => row * WIDTH).sort((a, b) => {
    let column = 0;
    while (column < WIDTH - 2 && uses[a + column] === uses[b + column]) column++;
    return uses[a + column] - uses[b + column];
  });
  const kept: Uses = [];
  for (const row of rows) {
    const last = kept.length - WIDTH;
    if (kept[last] === uses[row] && kept[last + Column.Group] === uses[row + Column.Group]) {
      kept[last + Column.Times] += uses[row + Column.Times];
    } else if (kept.length < MOST_USES * WIDTH) {
      for (let column = 0; column < WIDTH; column++) kept.push(uses[row + column]);
    } else break;
  }
  return kept;
}

const bounded = (uses: Uses): Uses => (uses.length > 1.5 * MOST_USES * WIDTH ? compact(uses) : uses);

export function addUse(uses: Uses, sentence: Tagged, words: readonly Word[], token: Token, bucket: number): Uses {
  const [print, group] = [printOf(words, token.verbIndex), namePrint(sentence.place.group)];
  uses.push(
    print,
    group,
    traitsOf(sentence, token, bucket),
    namePrint(token.object?.noun),
    namePrint(token.subject?.noun),
    1,
  );
  return bounded(uses);
}

/** Takes over `into`. Repeats are joined whenever the rows have doubled, which keeps them few at little cost. */
export function addUses(into: Uses, from: Uses): Uses {
  const before = into.length;
  // Numbers from another thread come boxed, and `concat` would box the rest too.
  for (const value of from) into.push(value);
  return Math.clz32(into.length) < Math.clz32(before) ? compact(into) : bounded(into);
}

/** What the compacted rows say of all of a key's tokens. */
export class UseSample {
  /** The share of all different sentences that the rows hold. */
  readonly share: number;
  private readonly groups = new Map<number, { rows: number; tokens: number }>();

  constructor(private readonly rows: Uses) {
    this.share = rows.length < MOST_USES * WIDTH ? 1 : rows[rows.length - WIDTH] / 2 ** 53;
    for (let row = 0; row < rows.length; row += WIDTH) {
      const { rows: before = 0, tokens = 0 } = this.groups.get(rows[row + Column.Group]) ?? {};
      this.groups.set(rows[row + Column.Group], { rows: before + 1, tokens: tokens + rows[row + Column.Times] });
    }
  }

  /** The tokens that the rows stand for. */
  get tokens(): number {
    return [...this.groups.values()].reduce((sum, { tokens }) => sum + tokens, 0);
  }

  /** One use for each different sentence. */
  distinct(): Use[] {
    const { rows } = this;
    const uses: Use[] = [];
    for (let row = 0; row < rows.length; row += WIDTH) if (rows[row] !== rows[row - WIDTH]) uses.push(useAt(rows, row));
    return uses;
  }

  /** The repeats among `count` tokens, of which the rows hold `tokens` in so many different sentences. */
  repeats(count: number, different: number, tokens = this.tokens): number {
    // Rows that are a sample may lack the repeated sentence. Then it shows as far more tokens than they account for.
    const most = (different + 4 * Math.sqrt(different) + 9) / this.share;
    const estimate = this.share < 1 && count > most ? count - Math.max(1, Math.round(different / this.share)) : 0;
    return Math.max(tokens - different, estimate);
  }

  repeatsIn(group: string, count: number): number {
    const { rows = 0, tokens = 0 } = this.groups.get(namePrint(group)) ?? {};
    return this.repeats(count, rows, tokens);
  }
}
