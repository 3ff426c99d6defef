import { Relation, RELATION_COUNT, type Tag } from '../core/labels.js';
import type { Tree } from '../core/sentence.js';
import { both } from '../neural/features.js';
import type { Scorer, ScorerShape } from '../neural/scorer.js';
import type { Word } from './vocabulary.js';

/** The moves of the arc-hybrid system: shift, or pop the stack's top as a dependent, with one move for each relation. */
export const SHIFT = 0;
/** Its head is the next word. */
export const LEFT = 1;
/** Its head is below it on the stack. */
export const RIGHT = LEFT + RELATION_COUNT;
const MOVES = RIGHT + RELATION_COUNT;

export const PARSER: ScorerShape = { name: 'parser', features: 'parser-1', bits: 16, width: 96, classes: MOVES };

/** A parse is unsure if some move beat the next best by less than this, in log odds. */
const SURE_MARGIN = 0.4;
const NONE = -1;

/** Training's view of each move: it gets the state and the best move, and returns the move to make. */
export type ParserOracle = (stack: readonly number[], next: number, move: number) => number;

/** `fill` leaves compiled code for the runtime, which costs more than a short loop. */
function filled(length: number, value: number): number[] {
  const values: number[] = [];
  for (let i = 0; i < length; i++) values.push(value);
  return values;
}

/** Greedy transition-based parsing, in time linear in the sentence's length. */
export function parseWords(scorer: Scorer, words: readonly Word[], tags: readonly Tag[], oracle?: ParserOracle): Tree {
  const length = words.length;
  const heads = filled(length, NONE);
  const relations: Relation[] = filled(length, Relation.root);
  const leftmost = filled(length, NONE);
  const rightmost = filled(length, NONE);
  /** For each word, the set of its dependents' relations. */
  const taken = filled(length, 0);
  const stack: number[] = [];
  const f = scorer.features;
  const tag = (i: number): number => (i >= 0 && i < length ? tags[i] : NONE);
  const key = (i: number): number => (i >= 0 && i < length ? words[i].key : NONE);
  const arc = (i: number): number => (i < 0 ? NONE : relations[i] * 64 + tags[i]);
  const common = (i: number): number => Math.min(key(i), 300);
  let unsure = false;

  for (let next = 0; next < length || stack.length > 1;) {
    const depth = stack.length;
    if (depth === 0) {
      stack.push(next++);
      continue;
    }
    const top = stack[depth - 1];
    const below = depth > 1 ? stack[depth - 2] : NONE;
    const third = depth > 2 ? stack[depth - 3] : NONE;
    const ahead = next < length ? next : NONE;
    f[0] = key(top);
    f[1] = key(below);
    f[2] = key(ahead);
    f[3] = key(next + 1);
    f[4] = tag(top);
    f[5] = tag(below);
    f[6] = tag(ahead);
    f[7] = both(tag(next + 1), tag(next + 2));
    f[8] = tag(third);
    f[9] = both(tag(top), tag(ahead));
    f[10] = both(tag(top), tag(below));
    f[11] = tag(next + 1);
    f[12] = tag(next + 3);
    f[13] = arc(leftmost[top]);
    f[14] = arc(rightmost[top]);
    f[15] = ahead < 0 ? NONE : arc(leftmost[ahead]);
    f[16] = below < 0 ? NONE : arc(rightmost[below]);
    f[17] = below < 0 ? NONE : arc(leftmost[below]);
    f[18] = taken[top] & CORE;
    f[19] = below < 0 ? NONE : taken[below] & CORE;
    f[20] = ahead < 0 ? NONE : taken[ahead] & CORE;
    f[21] = both(Math.min(next - top, 6), below < 0 ? NONE : Math.min(top - below, 6));
    f[22] = common(leftmost[top]);
    f[23] = below < 0 ? NONE : common(rightmost[below]);
    f[24] = common(third);
    f[25] = both(tag(next - 1), Math.min(depth, 4));
    f[26] = words[top].cluster;
    f[27] = below < 0 ? NONE : words[below].cluster;
    f[28] = common(next + 2);
    const scores = scorer.score(29);

    if (ahead < 0) for (let barred = SHIFT; barred < RIGHT; barred++) scores[barred] = -Infinity;
    if (below < 0) for (let barred = RIGHT; barred < MOVES; barred++) scores[barred] = -Infinity;
    let move = scorer.best;
    if (!unsure) unsure = scorer.lead(move) < SURE_MARGIN;
    if (oracle) move = oracle(stack, next, move);

    if (move === SHIFT) {
      stack.push(next++);
      continue;
    }
    const head = move < RIGHT ? next : below;
    stack.pop();
    heads[top] = head;
    relations[top] = move - (move < RIGHT ? LEFT : RIGHT);
    taken[head] |= 1 << relations[top];
    (move < RIGHT ? leftmost : rightmost)[head] = top;
  }
  return { heads, relations, unsure };
}

/** The dependents that bear on what else a word can take. */
const CORE = [
  Relation.nsubj,
  Relation.obj,
  Relation.prt,
  Relation.pobj,
  Relation.aux,
  Relation.auxpass,
  Relation.mark,
  Relation.cc,
  Relation.pred,
].reduce((set, relation) => set | (1 << relation), 0);
