/** Where a corpus has trees, they give verbs and frames. The network only sorts the adverbs, and tells directional uses. */
import { Relation } from '../../core/labels.js';
import type { Parsed } from '../../core/sentence.js';
import { amended, type Token } from '../../core/token.js';
import { treeToken } from '../baldwin/tokens.js';
import { governorOf } from '../frames/complements.js';
import type { Reference } from './candidates.js';
import { isInCompound } from './gate.js';
import { directionality, isLikely, tokenProbability, type Prediction } from './prediction.js';

/** How far a corpus's own arcs are trusted. */
const ARC_CONFIDENCE = 0.97;

/** The verb that the tree gives a particle word, or -1. */
export function verbOf({ annotator }: Reference, sentence: Parsed, at: number): number {
  const verb = governorOf(sentence, at);
  return verb < 0 || isInCompound(sentence, at) || annotator.lemma(sentence, verb) === 'be' ? -1 : verb;
}

/** The candidates that the tree marks as particles, and those of its adverbs that the network takes for one. */
export function treeTokens(
  reference: Reference,
  sentence: Parsed,
  candidates: readonly number[],
  predictions: readonly Prediction[],
): Token[] {
  const tokens: Token[] = [];
  for (const at of candidates) {
    const verb = verbOf(reference, sentence, at);
    if (verb < 0) continue;
    const prediction = predictions.find(({ particleIndex }) => particleIndex === at);
    const marked = sentence.tree.relations[at] === Relation.prt;
    if (!marked && !(prediction?.verbIndex === verb && isLikely(prediction))) continue;
    const confidence = ARC_CONFIDENCE * (marked ? 1 : tokenProbability(prediction!));
    const token = treeToken(sentence, verb, at, reference.annotator.lemma, confidence);
    const directional = prediction === undefined ? 0 : directionality(prediction);
    tokens.push(amended(token, { directional: directional > 0.5, directionality: directional }));
  }
  return tokens;
}
