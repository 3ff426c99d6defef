/** Where a corpus has trees, they give verbs and frames. The network only sorts adverbs and possible directions. */
import { Relation } from '../../corpus/labels.js';
import type { Parsed } from '../../corpus/sentence.js';
import { governorOf } from '../governor.js';
import { treeToken } from '../paper-tokens.js';
import type { Token } from '../token.js';
import { isInCompound } from './gate.js';
import { directionality, isLikely, linkConfidence, type Reading } from './reading.js';
import type { Reference } from './verbs.js';

/** How far a corpus's own arcs are trusted. */
const ARC_CONFIDENCE = 0.97;

function verbOf({ annotator }: Reference, sentence: Parsed, at: number): number {
  const verb = governorOf(sentence, at);
  return verb < 0 || isInCompound(sentence, at) || annotator.lemma(sentence, verb) === 'be' ? -1 : verb;
}

export function isOpenQuestion(reference: Reference, sentence: Parsed, at: number): boolean {
  const verb = verbOf(reference, sentence, at);
  if (verb < 0) return false;
  return (
    sentence.tree.relations[at] !== Relation.prt ||
    reference.dictionary.isMotion(reference.annotator.lemma(sentence, verb))
  );
}

export function treeTokens(
  reference: Reference,
  sentence: Parsed,
  candidates: readonly number[],
  readings: readonly Reading[],
): Token[] {
  const tokens: Token[] = [];
  for (const at of candidates) {
    const verb = verbOf(reference, sentence, at);
    if (verb < 0) continue;
    const reading = readings.find(({ particleIndex }) => particleIndex === at);
    const marked = sentence.tree.relations[at] === Relation.prt;
    if (!marked && !(reading?.verbIndex === verb && isLikely(reading))) continue;
    const confidence = ARC_CONFIDENCE * (marked ? 1 : linkConfidence(reading!));
    const token = treeToken(sentence, verb, at, reference.annotator.lemma, confidence);
    tokens.push(reading && directionality(reading) > 0.5 ? { ...token, directional: true } : token);
  }
  return tokens;
}
