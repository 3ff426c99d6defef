/** The probability that a key is a true entry. */
import { type Association, associations, isSelected } from '../collocation/selection.js';
import { FRAME_VALENCE, entryId } from '../core/key.js';
import type { Method, PaperMethod } from '../core/token.js';
import { CONFIDENCE_SCALE, type Evidence, type KeyEvidence } from '../evidence/index.js';
import type { Models } from '../identify/models.js';
import { combinedConfidence } from './combined.js';
import { loadMemory, type Memory } from './exemplars.js';
import { byEntryType, pairVector, type EntryType } from './features.js';
import { Learner } from './learner.js';

/** Enough exemplars for their share of positives to mean a probability. */
const NEIGHBOURS = 30;

type Confidence = (found: KeyEvidence) => number;

export function entryConfidence(method: Method, evidence: Evidence, models: Models): Confidence {
  const memory = loadMemory(method, models);
  const vpc =
    method === 'combined' ? combinedConfidence(evidence, memory.entry) : paperConfidence(method, evidence, memory);
  const prepositional = prepositionalConfidence(evidence);
  return (found) => {
    const { key, bestConfidence } = found;
    if (key.particle === undefined) return prepositional(found);
    // The learner doubts a frame that few of a VPC's tokens have, as "end up ill" has. The table removes that doubt.
    const known = key.frame !== 'transitive' && models.isKnownFrame(key);
    return Math.max(vpc(found), known ? bestConfidence / CONFIDENCE_SCALE : 0);
  };
}

/** The pair must be a VPC, and one of the key's valence. */
function paperConfidence(method: PaperMethod, evidence: Evidence, memory: Memory): Confidence {
  const learners = byEntryType((entryType) => new Learner(memory[entryType], NEIGHBOURS));
  return ({ key }) => {
    const vector = pairVector([method], evidence.pair(key.verb, key.particle!), evidence);
    const probability = (entryType: EntryType): number => learners[entryType].probability(vector);
    return Math.min(probability('any'), probability(FRAME_VALENCE[key.frame]));
  };
}

/** About how often association alone is right (docs/frames.md). */
const SELECTED = 0.8;
/** The same for a significant association that falls short of selection. */
export const POSSIBLY_SELECTED = 0.3;

/** A prepositional verb is an entry if the shipped table has it, or if this corpus shows its preposition to be selected. */
export function prepositionalConfidence(evidence: Evidence): (found: KeyEvidence) => number {
  let found: ReadonlyMap<string, Association> | undefined;
  return ({ key, bestConfidence }) => {
    const association = (found ??= associations(evidence)).get(entryId(key));
    const byAssociation =
      association === undefined || association.score < 1 ? 0 : isSelected(association) ? SELECTED : POSSIBLY_SELECTED;
    return Math.max(bestConfidence / CONFIDENCE_SCALE, byAssociation);
  };
}
