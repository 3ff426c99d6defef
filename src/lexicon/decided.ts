import { entryId } from '../core/key.js';
import type { Lexicon } from './types.js';

/** The ids of the keys that a review has decided on. Files made from the lexicon are not replaced by ones without. */
export function decidedIds({ entries, omitted = [], unmatched = [] }: Lexicon): string[] {
  const rejected = omitted.filter(({ reason }) => reason === 'rejected');
  return [...entries.filter(({ review }) => review !== undefined), ...rejected, ...unmatched].map(entryId);
}
