import { isVerb, Tag, TAG_COUNT } from '../core/labels.js';
import { both } from '../neural/features.js';
import type { Precedents } from '../neural/precedents.js';
import type { Scorer, ScorerShape, Oracle } from '../neural/scorer.js';
import type { Word } from './vocabulary.js';

export const TAGGER: ScorerShape = { name: 'tagger', features: 'tagger-1', bits: 16, width: 64, classes: TAG_COUNT };

/** Words beyond this row are too rare to learn one by one. */
const LEARNT_WORDS = 12_000;

function precedentOf(precedents: Precedents, word: Word, right: Word, tag1: number, tag2: number): Tag | -1 {
  const after = both(both(word.row, word.shape), tag1);
  let tag = precedents.of(0, after);
  if (tag < 0) tag = precedents.of(1, both(after, right.tagClass));
  if (tag < 0) tag = precedents.of(2, both(both(both(both(word.tagClass, word.shape), tag1), tag2), right.tagClass));
  return tag;
}

/** Tags from left to right. Most words take only one tag or have a precedent, and are not scored. */
export function tagWords(scorer: Scorer, words: readonly Word[], edge: Word, oracle?: Oracle): Tag[] {
  const tags: Tag[] = [];
  const f = scorer.features;
  const length = words.length;
  let left2 = edge;
  let left = edge;
  let tag1 = -1;
  let tag2 = -1;
  let verb = edge;
  let verbTag = -1;
  let verbIndex = -100;
  for (let i = 0; i < length; i++) {
    const word = words[i];
    const right = i + 1 < length ? words[i + 1] : edge;
    let tag = word.onlyTag;
    if (tag === -1 && word.ownRow > 0) tag = precedentOf(scorer.precedents, word, right, tag1, tag2);
    if (tag === -1) {
      const right2 = i + 2 < length ? words[i + 2] : edge;
      f[0] = word.row < LEARNT_WORDS ? word.row : 0;
      f[1] = word.tagClass;
      f[2] = word.cluster;
      f[3] = word.suffix2;
      f[4] = word.tagClass === 0 ? word.suffix4 : word.suffix3;
      f[5] = word.tagClass === 0 ? word.prefix : 0;
      f[6] = both(both(i === 0 ? -1 : left.shape, word.shape), right.shape);
      f[7] = both(tag1, tag2);
      f[8] = tag1;
      f[9] = left.key;
      f[10] = left2.key < 500 ? left2.key : 500;
      f[11] = right.key;
      f[12] = right.tagClass === 0 ? right.suffix2 : right.tagClass;
      f[13] = right2.key < 500 ? right2.key : 500 + right2.tagClass;
      f[14] = both(verbTag, Math.min(i - verbIndex, 6));
      f[15] = i - verbIndex < 6 ? verb.key : -1;
      f[16] = i + 3 < length ? words[i + 3].tagClass : -1;
      scorer.score(17);
      tag = scorer.best;
      oracle?.(i);
    }
    tags.push(tag);
    if (isVerb(tag) || tag === Tag.MD) {
      verb = word;
      verbTag = tag;
      verbIndex = i;
    }
    left2 = left;
    left = word;
    tag2 = tag1;
    tag1 = tag;
  }
  return tags;
}
