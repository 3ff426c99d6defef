/** Treebanks read "out of" as one preposition, so the token classifier misses the VPC in "talked her out of it". */
import { isVerb, Tag } from '../../core/labels.js';
import type { Tagged } from '../../core/sentence.js';
import { amended, type Token } from '../../core/token.js';
import type { Lemmatiser } from '../baldwin/index.js';
import type { KnownFrames } from './known-frames.js';
import { leavesPlace, nounPhraseEnd, OUT_OF_IDIOM } from './preposition.js';

/** The frame is known, but the classifier has not borne it out. */
const CONFIDENCE = 0.8;

/**
 * The tokens, with those added where a verb is known to take an object and *out of*. Accepts "cheated Kim out of a
 * fortune"; rejects "took it out of the box". With no object the words are too often literal: "grew out of the wall".
 */
export function withOutOf(
  sentence: Tagged,
  tokens: readonly Token[],
  lemma: Lemmatiser,
  isKnownFrame: KnownFrames,
): readonly Token[] {
  const { words, tags } = sentence;
  let all = tokens;
  for (let at = 2; at < words.length - 1; at++) {
    if (tags[at + 1] !== Tag.IN || words[at + 1] !== 'of' || words[at] !== 'out') continue;
    const token = tokenAt(sentence, at, lemma);
    if (token !== undefined && isKnownFrame(token)) all = including(all, token);
  }
  return all;
}

function tokenAt(sentence: Tagged, at: number, lemma: Lemmatiser): Token | undefined {
  const { words, tags } = sentence;
  if (OUT_OF_IDIOM.test(words[at + 2] ?? '') || leavesPlace(sentence, at + 1)) return undefined;
  let verbIndex = at - 2;
  while (verbIndex >= 0 && !isVerb(tags[verbIndex])) verbIndex--;
  if (verbIndex < 0 || nounPhraseEnd(sentence, verbIndex + 1) !== at - 1) return undefined;
  return amended({
    verb: lemma(sentence, verbIndex),
    particle: 'out',
    preposition: 'of',
    frame: 'np-pp',
    verbIndex,
    particleIndex: at,
    prepositionIndex: at + 1,
    order: 'split',
    pronoun: verbIndex === at - 2 && (tags[at - 1] === Tag.PRP || tags[at - 1] === Tag.PRP$),
    directional: false,
    confidence: CONFIDENCE,
  });
}

/** The classifier's own token for the word stays, unless it is doubtful or directional. */
function including(tokens: readonly Token[], token: Token): readonly Token[] {
  const found = tokens.find(({ particleIndex }) => particleIndex === token.particleIndex);
  if (found !== undefined && !found.directional && found.confidence >= CONFIDENCE) return tokens;
  return [...tokens.filter((other) => other !== found), token].sort((a, b) => a.verbIndex - b.verbIndex);
}
