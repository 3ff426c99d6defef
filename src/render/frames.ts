import type { Frame } from '../core/key.js';
import type { Entry } from '../lexicon/types.js';

/** How each frame is explained to a reader, and what follows the verb and particle in it. */
export const FRAME_NOTES: Readonly<Record<Frame, { readonly gloss: string; readonly complements: string }>> = {
  intransitive: { gloss: 'no object, as in “the guests turned up”', complements: '' },
  transitive: { gloss: 'a noun phrase object, as in “hand in the essay”', complements: 'NP' },
  pp: { gloss: 'a selected preposition, as in “put up with noise”', complements: 'PP' },
  'np-pp': { gloss: 'an object and a selected preposition, as in “hand it over to Kim”', complements: 'NP PP' },
  clause: { gloss: 'a finite clause, as in “find out that it rained”', complements: 'S' },
  gerund: { gloss: 'an -ing phrase, as in “keep on talking”', complements: 'VP[ing]' },
  infinitive: { gloss: 'a to-infinitive, as in “turn out to be late”', complements: 'VP[to]' },
  predicate: { gloss: 'a predicative phrase, as in “end up ill”', complements: 'Pred' },
};

/** The word orders that an entry allows: `V Prt NP` and `V NP Prt`. */
export function constructions({ particle, preposition, frame, valence, order }: Entry): string[] {
  const rest = FRAME_NOTES[frame].complements.replace('PP', () => `PP[${preposition}]`);
  if (!particle) return [`V ${rest}`.trim()];
  const joined = `V Prt ${rest}`.trim();
  if (valence === 'intransitive' || order === 'joined-only') return [joined];
  const split = joined.replace('Prt NP', 'NP Prt');
  return order === 'split-only' ? [split] : [joined, split];
}
