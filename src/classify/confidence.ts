/** The probability that a key is a true entry. */
import { CONFIDENCE_SCALE, type Evidence, type KeyEvidence } from '../evidence/index.js';
import { FRAME_VALENCE, type Method, type PaperMethod } from '../extract/token.js';
import { loadMemory } from './exemplars.js';
import { pairVector, roundTo, type Task } from './features.js';
import type { Tally } from './gain-ratio.js';
import { Learner } from './learner.js';
import { prepositionalConfidence } from './prepositional.js';

/** Enough exemplars for their share of positives to mean a probability. */
const NEIGHBOURS = 30;

/** How many exemplars a first estimate is worth against the neighbourhood's. */
const PRIOR_WEIGHT = 2;

export type Confidence = (found: KeyEvidence) => number;

export function entryConfidence(method: Method, evidence: Evidence): Confidence {
  const vpc = method === 'combined' ? combinedConfidence(evidence) : paperConfidence(method, evidence);
  const prepositional = prepositionalConfidence(evidence);
  return (found) => (found.key.particle === undefined ? prepositional(found) : vpc(found));
}

const smoothed = ({ positives, total }: Tally, prior: number): number =>
  (positives + PRIOR_WEIGHT * prior) / (total + PRIOR_WEIGHT);

/** The pair must be a VPC, and one of the key's valence. */
function paperConfidence(method: PaperMethod, evidence: Evidence): Confidence {
  const memory = loadMemory(method);
  const learners: Record<Task, Learner> = {
    any: new Learner(memory.any, NEIGHBOURS),
    intransitive: new Learner(memory.intransitive, NEIGHBOURS),
    transitive: new Learner(memory.transitive, NEIGHBOURS),
  };
  return ({ key }) => {
    const vector = pairVector([method], evidence.pair(key.verb, key.particle!), evidence);
    const probability = (task: Task): number => smoothed(learners[task].neighbourhood(vector), 0.5);
    return Math.min(probability('any'), probability(FRAME_VALENCE[key.frame]));
  };
}

export function combinedConfidence(evidence: Evidence, exemplars = loadMemory('combined').entry): Confidence {
  const learner = new Learner(exemplars, NEIGHBOURS);
  return (found) =>
    smoothed(learner.neighbourhood(keyVector(found, evidence)), found.bestConfidence / CONFIDENCE_SCALE);
}

export function keyVector({ key, bestConfidence, confidenceSum }: KeyEvidence, evidence: Evidence): number[] {
  const { chances } = evidence.pair(key.verb, key.particle!);
  return [
    roundTo(20, bestConfidence / CONFIDENCE_SCALE),
    roundTo(1, Math.log2(confidenceSum + 1)),
    roundTo(1, Math.log2(chances + 1)),
  ];
}
