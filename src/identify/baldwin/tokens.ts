import { Tag } from '../../core/labels.js';
import type { Parsed, Tagged } from '../../core/sentence.js';
import type { Token, Vote } from '../../core/token.js';
import { complementsOf, isPronoun } from '../frames/complements.js';
import type { Lemmatiser } from './index.js';

/** The paper's methods give no probabilities; these stand for how often their two kinds of vote are right. */
const VOTE_CONFIDENCE = { clear: 0.8, guess: 0.6 };

/** The token that a tree has at this verb and particle. */
export function treeToken(
  sentence: Parsed,
  verbIndex: number,
  particleIndex: number,
  lemma: Lemmatiser,
  confidence: number,
): Token {
  const { frame, order, pronoun } = complementsOf(sentence, verbIndex, particleIndex);
  const particle = sentence.words[particleIndex].toLowerCase();
  return {
    verb: lemma(sentence, verbIndex),
    particle,
    frame,
    verbIndex,
    particleIndex,
    order,
    pronoun,
    directional: false,
    confidence,
  };
}

/** The tokens that one of the paper's methods votes for, in its two frames. */
export function votedTokens(sentence: Tagged, votes: readonly Vote[], lemma: Lemmatiser): Token[] {
  return votes.flatMap(({ verbIndex, particleIndex, valence, basis }) => {
    if (basis === 'against') return [];
    const passive = sentence.tags[verbIndex] === Tag.VBN && !startsNounPhrase(sentence.tags[particleIndex + 1]);
    const place = particleIndex > verbIndex + 1 ? 'split' : passive ? 'passive' : 'joined';
    const order = valence === 'transitive' ? place : 'other';
    return {
      verb: lemma(sentence, verbIndex),
      particle: sentence.words[particleIndex].toLowerCase(),
      frame: valence,
      verbIndex,
      particleIndex,
      order,
      pronoun: order === 'split' && isPronoun(sentence, verbIndex + 1, particleIndex),
      directional: false,
      confidence: VOTE_CONFIDENCE[basis],
    };
  });
}

const startsNounPhrase = (tag: Tag | undefined): boolean =>
  tag === Tag.DT || tag === Tag.CD || (tag !== undefined && tag >= Tag.JJ && tag <= Tag.PRP$ && tag !== Tag.MD);
