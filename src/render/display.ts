/** How a lexicon's title, frames and examples are shown to a reader, in every format and in the pages. */
import type { Frame } from '../core/key.js';
import { slicePoints } from '../core/position.js';
import type { Entry, Example, Header, Span } from '../lexicon/types.js';

const NAMED_IN_TITLE = 3;
const FILE_ENDING = /(?<=.)\.[a-z]{2,7}(\.(gz|xz|zst))?$/i;

/** The first few names, and a count of the rest: a corpus may have a million files. */
export function someNames(names: readonly string[], most = 20): string {
  return names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}

/** A release's own title, or one that names what the lexicon was made from. */
export function lexiconTitle({ release, corpora }: Header): string {
  if (release) return release.title;
  const names = corpora.map(({ name }) => name.replace(FILE_ENDING, ''));
  return `Verb-particle constructions${names.length > 0 ? ` in ${someNames(names, NAMED_IN_TITLE)}` : ''}`;
}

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

export interface ExamplePart {
  readonly text: string;
  /** Null for the text between the marked words. */
  readonly role: 'verb' | 'particle' | 'preposition' | null;
}

/** An example's text, cut where its verb, particle and preposition begin and end. */
export function exampleParts({ text, verbSpan, particleSpan, prepositionSpan }: Example): ExamplePart[] {
  const marks: { role: ExamplePart['role']; span: Span }[] = [{ role: 'verb', span: verbSpan }];
  if (particleSpan) marks.push({ role: 'particle', span: particleSpan });
  if (prepositionSpan) marks.push({ role: 'preposition', span: prepositionSpan });
  const parts: ExamplePart[] = [];
  let done = 0;
  const addUpTo = (end: number, role: ExamplePart['role']): void => {
    const part = slicePoints(text, done, end);
    if (part) parts.push({ text: part, role });
    done = end;
  };
  for (const { role, span } of marks.sort((a, b) => a.span[0] - b.span[0])) {
    addUpTo(span[0], null);
    addUpTo(span[1], role);
  }
  addUpTo(text.length, null);
  return parts;
}
