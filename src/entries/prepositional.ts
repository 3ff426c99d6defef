import { type Association, associations, isSelected } from '../collocation/selection.js';
import { entryId } from '../core/key.js';
import { CONFIDENCE_SCALE, type Evidence, type KeyEvidence } from '../evidence/index.js';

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
