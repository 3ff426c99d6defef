import { Relation, RELATION_COUNT, type Tag } from '../core/labels.js';
import type { Tree } from '../core/sentence.js';
import { both } from '../neural/features.js';
import type { Precedents } from '../neural/precedents.js';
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

/** How many words past the next one the features read. */
const LOOKAHEAD = 3;
/** Only the commonest words are features of their own, away from the words in question. */
const common = (key: number): number => Math.min(key, 300);

/**
 * A parse in progress, in arrays that serve sentence after sentence. The place after the last word stands for no word,
 * and all its features are `NONE`.
 */
class State {
  readonly tag: Int32Array;
  readonly key: Int32Array;
  readonly cluster: Int32Array;
  /** A dependent's relation and tag. */
  readonly arc: Int32Array;
  /** The set of a word's dependents' relations that are in `CORE`. */
  readonly taken: Int32Array;
  readonly leftmost: Int32Array;
  readonly rightmost: Int32Array;

  constructor(readonly capacity: number) {
    const column = (): Int32Array => new Int32Array(capacity + LOOKAHEAD + 1);
    [this.tag, this.key, this.cluster, this.arc] = [column(), column(), column(), column()];
    [this.taken, this.leftmost, this.rightmost] = [column(), column(), column()];
  }

  begin(words: readonly Word[], tags: readonly Tag[]): void {
    const { length } = words;
    for (let i = 0; i <= length + LOOKAHEAD; i++) {
      const isWord = i < length;
      this.tag[i] = isWord ? tags[i] : NONE;
      this.key[i] = isWord ? words[i].key : NONE;
      this.cluster[i] = isWord ? words[i].cluster : NONE;
      this.taken[i] = isWord ? 0 : NONE;
      this.arc[i] = NONE;
      this.leftmost[i] = this.rightmost[i] = length;
    }
  }

  precedent(precedents: Precedents, top: number, below: number, next: number): number {
    const { tag, key, arc, taken, leftmost, rightmost } = this;
    const near = both(both(both(tag[top], tag[below]), tag[next]), next - top > 1 ? 1 : 0);
    let move = precedents.of(0, both(near, tag[next + 1]));
    if (move < 0) move = precedents.of(1, both(both(both(near, taken[top]), taken[below]), taken[next]));
    if (move < 0)
      move = precedents.of(
        2,
        both(both(both(both(near, common(key[top])), common(key[next])), arc[rightmost[top]]), arc[leftmost[next]]),
      );
    return move;
  }

  /** Fills `f`, and returns how many features there are. */
  features(f: Int32Array, stack: readonly number[], next: number, none: number): number {
    const { tag, key, cluster, arc, taken, leftmost, rightmost } = this;
    const depth = stack.length;
    const top = stack[depth - 1];
    const below = depth > 1 ? stack[depth - 2] : none;
    const third = depth > 2 ? stack[depth - 3] : none;
    f[0] = key[top];
    f[1] = key[below];
    f[2] = key[next];
    f[3] = key[next + 1];
    f[4] = tag[top];
    f[5] = tag[below];
    f[6] = tag[next];
    f[7] = both(tag[next + 1], tag[next + 2]);
    f[8] = tag[third];
    f[9] = both(tag[top], tag[next]);
    f[10] = both(tag[top], tag[below]);
    f[11] = tag[next + 1];
    f[12] = tag[next + 3];
    f[13] = arc[leftmost[top]];
    f[14] = arc[rightmost[top]];
    f[15] = arc[leftmost[next]];
    f[16] = arc[rightmost[below]];
    f[17] = arc[leftmost[below]];
    f[18] = taken[top];
    f[19] = taken[below];
    f[20] = taken[next];
    f[21] = both(Math.min(next - top, 6), below === none ? NONE : Math.min(top - below, 6));
    f[22] = common(key[leftmost[top]]);
    f[23] = common(key[rightmost[below]]);
    f[24] = common(key[third]);
    f[25] = both(tag[next - 1], Math.min(depth, 4));
    f[26] = cluster[top];
    f[27] = cluster[below];
    f[28] = common(key[next + 2]);
    return 29;
  }

  attach(dependent: number, head: number, relation: Relation): void {
    this.arc[dependent] = relation * 64 + this.tag[dependent];
    this.taken[head] |= (1 << relation) & CORE;
    (dependent < head ? this.leftmost : this.rightmost)[head] = dependent;
  }
}

/** It fits any sentence of raw text. */
const usual = new State(256);

/** Greedy transition-based parsing, in time linear in the sentence's length. */
export function parseWords(scorer: Scorer, words: readonly Word[], tags: readonly Tag[], oracle?: ParserOracle): Tree {
  const { length } = words;
  const state = length <= usual.capacity ? usual : new State(length);
  state.begin(words, tags);
  const heads: number[] = [];
  const relations: Relation[] = [];
  const stack: number[] = [];
  let unsure = false;

  for (let next = 0; next < length || stack.length > 1;) {
    const depth = stack.length;
    const top = depth > 0 ? stack[depth - 1] : length;
    const below = depth > 1 ? stack[depth - 2] : length;
    let move = depth === 0 ? SHIFT : state.precedent(scorer.precedents, top, below, next);
    if (move < 0 || !(move < RIGHT ? next < length : depth > 1)) {
      const scores = scorer.score(state.features(scorer.features, stack, next, length));
      if (next === length) for (let barred = SHIFT; barred < RIGHT; barred++) scores[barred] = -Infinity;
      if (depth === 1) for (let barred = RIGHT; barred < MOVES; barred++) scores[barred] = -Infinity;
      move = scorer.best;
      unsure ||= scorer.lead(move) < SURE_MARGIN;
      if (oracle) move = oracle(stack, next, move);
    }

    if (move === SHIFT) {
      stack.push(next++);
      heads.push(NONE);
      relations.push(Relation.root);
    } else {
      stack.pop();
      heads[top] = move < RIGHT ? next : below;
      relations[top] = move - (move < RIGHT ? LEFT : RIGHT);
      state.attach(top, heads[top], relations[top]);
    }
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
