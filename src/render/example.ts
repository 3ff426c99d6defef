import type { Example } from '../lexicon/types.js';

export interface ExamplePart {
  readonly text: string;
  /** Null for the text between the marked words. */
  readonly role: 'verb' | 'particle' | 'preposition' | null;
}

const ROLES = ['verb', 'particle', 'preposition'] as const;

/** An example's text, cut where its verb, particle and preposition begin and end. */
export function exampleParts(example: Example): ExamplePart[] {
  // Spans count code points, which are the string's own units unless it has surrogates.
  const points = /[\ud800-\udfff]/.test(example.text) ? [...example.text] : undefined;
  const parts: ExamplePart[] = [];
  const add = (role: ExamplePart['role'], start: number, end?: number): void => {
    const text = points ? points.slice(start, end).join('') : example.text.slice(start, end);
    if (text) parts.push({ text, role });
  };
  const marks = ROLES.flatMap((role) => {
    const span = example[`${role}Span`];
    return span ? [{ role, start: span[0], end: span[1] }] : [];
  });
  let done = 0;
  for (const { role, start, end } of marks.sort((a, b) => a.start - b.start)) {
    add(null, done, start);
    add(role, start, end);
    done = end;
  }
  add(null, done);
  return parts;
}
