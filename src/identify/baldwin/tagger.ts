import { isAdjective, isNoun, isVerb, Tag } from '../../core/labels.js';
import type { Tagged } from '../../core/sentence.js';
import type { Vote } from '../../core/token.js';
import { MAX_GAP, type MethodContext } from './method.js';

/** Section 4: from each word tagged as a particle, search back for its verb. */
export function taggerVotes({ words, tags }: Tagged, { particles }: Pick<MethodContext, 'particles'>): Vote[] {
  const votes: Vote[] = [];
  for (let particleIndex = 1; particleIndex < tags.length; particleIndex++) {
    if (tags[particleIndex] !== Tag.RP || !particles.has(words[particleIndex].toLowerCase())) continue;
    let verbIndex = particleIndex - 1;
    while (verbIndex > 0 && particleIndex - verbIndex <= MAX_GAP && mayIntervene(tags[verbIndex])) verbIndex--;
    if (!isVerb(tags[verbIndex])) continue;

    const transitive =
      verbIndex + 1 < particleIndex
        ? nounPhraseEnd(tags, verbIndex + 1) === particleIndex
        : nounPhraseEnd(tags, particleIndex + 1) > particleIndex + 1;
    const valence = transitive ? 'transitive' : 'intransitive';
    votes.push({ method: 'tagger', verbIndex, particleIndex, valence, basis: 'clear' });
  }
  return votes;
}

const isDeterminer = (tag: Tag): boolean => tag === Tag.DT || tag === Tag.PDT || tag === Tag.PRP$;

/** Accepts "stuck his big jaw out"; rejects "walked slowly off". */
const mayIntervene = (tag: Tag): boolean => isNoun(tag) || tag === Tag.PRP || isAdjective(tag) || isDeterminer(tag);

/** The end of the pattern `pronoun | determiner* (adjective | number)* noun+ | determiner+`, or `start` without one. */
function nounPhraseEnd(tags: readonly Tag[], start: number): number {
  if (tags[start] === Tag.PRP) return start + 1;
  let index = start;
  while (isDeterminer(tags[index])) index++;
  const afterDeterminers = index;
  while (isAdjective(tags[index]) || tags[index] === Tag.CD) index++;
  if (!isNoun(tags[index])) return afterDeterminers;
  while (isNoun(tags[index])) index++;
  return index;
}
