/** The probability that a key is a true entry. */
import { type Association, associations, isSelected } from '../collocation/selection.js';
import { FRAME_VALENCE, entryId } from '../core/key.js';
import type { PaperMethod } from '../core/token.js';
import { CONFIDENCE_SCALE, type Evidence, type KeyEvidence } from '../evidence/index.js';
import type { Models } from '../identify/models.js';
import type { Settings } from '../lexicon/types.js';
import { loadMemory, type Memory } from './exemplars.js';
import { byEntryType, pairVector, type EntryType } from './features.js';
import { type KeyRating, keyJudge } from './key-model.js';
import { Learner } from './learner.js';

/** Enough exemplars for their share of positives to mean a probability. */
const NEIGHBOURS = 30;

type Confidence = (found: KeyEvidence) => number;

export function judgeOf(
  { method, directional }: Pick<Settings, 'method' | 'directional'>,
  evidence: Evidence,
  models: Models,
): (found: KeyEvidence) => KeyRating {
  const plainly =
    (confidenceOf: Confidence) =>
    (found: KeyEvidence): KeyRating => ({ confidence: confidenceOf(found), doubt: 'confidence', directional: false });
  const vpc =
    method === 'combined'
      ? keyJudge(evidence, models, directional)
      : plainly(paperConfidence(method, evidence, loadMemory(method, models)));
  const prepositional = plainly(prepositionalConfidence(evidence));
  return (found) => (found.key.particle === undefined ? prepositional(found) : vpc(found));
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
