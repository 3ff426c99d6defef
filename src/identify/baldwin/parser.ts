import { isVerb, Relation } from '../../core/labels.js';
import type { Parsed } from '../../core/sentence.js';
import type { Vote } from '../../core/token.js';
import { complementsOf } from '../frames/complements.js';
import type { MethodContext } from './method.js';

/** Section 7: read particles and valence off the tree. An unsure parse stands in for RASP's partial one. */
export function parserVotes(sentence: Parsed, { particles }: Pick<MethodContext, 'particles'>): Vote[] {
  const { words, tags, tree } = sentence;
  const votes: Vote[] = [];
  for (let particleIndex = 1; particleIndex < words.length; particleIndex++) {
    if (tree.relations[particleIndex] !== Relation.prt) continue;
    const verbIndex = tree.heads[particleIndex];
    if (verbIndex > particleIndex || !isVerb(tags[verbIndex])) continue;
    if (!particles.has(words[particleIndex].toLowerCase())) continue;
    const { valence } = complementsOf(sentence, verbIndex, particleIndex);
    votes.push({ method: 'parser', verbIndex, particleIndex, valence, basis: tree.unsure ? 'guess' : 'clear' });
  }
  return votes;
}
