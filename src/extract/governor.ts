import { isVerb, Relation } from '../corpus/labels.js';
import type { Parsed } from '../corpus/sentence.js';

/**
 * The verb that a particle word follows and depends on without an object of its own, or -1. Treebanks call many
 * particles adverbs, so those count. Accepts "fell apart" and both words of "switch it on and off"; rejects "sat on it".
 */
export function governorOf(sentence: Parsed, at: number): number {
  const { heads, relations } = sentence.tree;
  const head = heads[at];
  if (head < 0 || head > at || heads.some((other, i) => other === at && relations[i] === Relation.pobj)) return -1;
  if (relations[at] === Relation.conj)
    return at - head <= 3 && !isVerb(sentence.tags[at]) ? governorOf(sentence, head) : -1;
  const adverbial =
    relations[at] === Relation.prt || relations[at] === Relation.advmod || relations[at] === Relation.pred;
  return adverbial && isVerb(sentence.tags[head]) ? head : -1;
}
