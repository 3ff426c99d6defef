/** The probability that a key is a true entry. */
import { CONFIDENCE_SCALE, type Evidence, type KeyEvidence } from '../evidence/index.js';
import { isKnownFrame } from '../extract/known-frames.js';
import { FRAME_VALENCE, type Method, type PaperMethod } from '../extract/token.js';
import { combinedConfidence } from './combined.js';
import { loadMemory } from './exemplars.js';
import { byTask, pairVector, type Task } from './features.js';
import { Learner } from './learner.js';
import { prepositionalConfidence } from './prepositional.js';

/** Enough exemplars for their share of positives to mean a probability. */
const NEIGHBOURS = 30;

type Confidence = (found: KeyEvidence) => number;

export function entryConfidence(method: Method, evidence: Evidence): Confidence {
  const vpc = method === 'combined' ? combinedConfidence(evidence) : paperConfidence(method, evidence);
  const prepositional = prepositionalConfidence(evidence);
  return (found) => {
    const { key, bestConfidence } = found;
    if (key.particle === undefined) return prepositional(found);
    // The learner doubts a frame that few of a VPC's tokens have, as "end up ill" has. The table removes that doubt.
    const known = key.frame !== 'transitive' && isKnownFrame(key);
    return Math.max(vpc(found), known ? bestConfidence / CONFIDENCE_SCALE : 0);
  };
}

/** The pair must be a VPC, and one of the key's valence. */
function paperConfidence(method: PaperMethod, evidence: Evidence): Confidence {
  const memory = loadMemory(method);
  const learners = byTask((task) => new Learner(memory[task], NEIGHBOURS));
  return ({ key }) => {
    const vector = pairVector([method], evidence.pair(key.verb, key.particle!), evidence);
    const probability = (task: Task): number => learners[task].probability(vector);
    return Math.min(probability('any'), probability(FRAME_VALENCE[key.frame]));
  };
}
