import { isVerb, Tag } from '../../core/labels.js';
import type { Tagged } from '../../core/sentence.js';
import { both, hashText } from '../../neural/features.js';
import type { Scorer, ScorerShape } from '../../neural/scorer.js';
import { likelyLemma, possibleVerbs, type Reference } from './candidates.js';

export const GATE: ScorerShape = { name: 'gate', features: 'gate-1', bits: 15, width: 32, classes: 2 };

/** A word goes on to the costly stages if its log odds of being a particle or a directional adverb reach this. */
export const GATE_THRESHOLD = -4.2;

/** The cheap first stage: log odds from tags and neighbours alone. -Infinity means that nothing was scored. */
export function gateScore(scorer: Scorer, reference: Reference, sentence: Tagged, at: number): number {
  const { tags } = sentence;
  if (tags[at] === Tag.TO && at + 1 < tags.length && tags[at + 1] === Tag.VB) return -Infinity;
  const words = reference.annotator.words(sentence);
  const verbs = possibleVerbs(words, tags, at);
  if (verbs.length === 0 || isInCompound(sentence, at)) return -Infinity;
  const { form, key } = words[at];
  const near = verbs[0];
  const verb = verbs.find((index) => isVerb(tags[index])) ?? near;
  const lemma = likelyLemma(reference, sentence, verb, form);
  const listing = reference.dictionary.listing(lemma, form);
  const distance = Math.min(at - verb, 8);
  const next: number = at + 1 < tags.length ? tags[at + 1] : -1;
  const f = scorer.features;
  f[0] = both(key, tags[at]);
  f[1] = both(key, next);
  f[2] = next < 0 ? -1 : words[at + 1].key;
  f[3] = both(next, at + 2 < tags.length ? tags[at + 2] : -1);
  f[4] = both(key, tags[at - 1]);
  f[5] = words[at - 1].key;
  f[6] = both(key, distance);
  f[7] = both(listing, Math.min(distance, 2));
  f[8] = listing === 0 ? both(words[verb].cluster, key) : both(hashText(lemma), key);
  f[9] = both(tags[verb], distance);
  f[10] = both(tags[verb + 1], at > 1 ? tags[at - 2] : -1);
  f[11] =
    near === verb
      ? -1
      : both(at - near, reference.dictionary.listing(likelyLemma(reference, sentence, near, form), form));
  f[12] = next < 0 ? -1 : both(key, Math.min(words[at + 1].key, 300));
  f[13] = words[verb].key;
  f[14] = near === 0 ? -1 : both(Math.min(words[near - 1].key, 300), near === verb ? 0 : tags[near]);
  f[15] = near === verb ? -1 : both(both(tags[near + 1], Math.min(at - near, 3)), key);
  const scores = scorer.score(16);
  return scores[1] - scores[0];
}

/** Treebanks split at hyphens. Accepts "a break - in" written solid; rejects "gave in - at last". */
export function isInCompound({ words, tags, starts, ends }: Tagged, at: number): boolean {
  const joins = (i: number): boolean =>
    i > 0 && i < words.length - 1 && words[i] === '-' && (tags[i] === Tag.Hyphen || starts[i + 1] - ends[i - 1] === 1);
  return joins(at - 1) || joins(at + 1);
}
