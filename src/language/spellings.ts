/** What can be told of a word from its letters alone. */

export enum Shape {
  Lower,
  Capitalised,
  Upper,
  Mixed,
  Number,
  Symbol,
  /** Added to one of the above. */
  Hyphenated = 8,
}

export const isNumber = (shape: Shape): boolean => (shape | Shape.Hyphenated) === (Shape.Number | Shape.Hyphenated);

/** Where the treebanks split words that are written as one. */
export const FUSED: ReadonlyMap<string, number> = new Map(
  `can|not gon|na wan|na got|ta lem|me gim|me out|ta do|nt did|nt does|nt is|nt was|nt would|nt could|nt should|nt
  have|nt has|nt are|nt ca|nt i|m i|ve you|re they|re that|s what|s there|s`
    .split(/\s+/)
    .map((word) => [word.replace('|', ''), word.indexOf('|')]),
);

export const INITIALS = /^(?:[A-HJ-Z]|(?:\p{L}{1,2}\.)+\p{L})$/u;

/** What may be a verb and a particle written as one word: *backup*, *follow-up*. */
export const SOLID = /^(?=.{5})([a-z]{2,}?)-?(up|out|off|in|on|over|down|back|away|through)$/;

const ASCII_WORD = /^[a-zA-Z]*$/;

export function formOf(spelling: string): string {
  const lower = spelling.toLowerCase();
  if (ASCII_WORD.test(lower)) return lower;
  return lower
    .replace(/[“”„«»]|``|''/g, '"')
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/[‐‑]/g, '-')
    .replace(/[–—―]+|--+/g, '--')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\.\.+/, '...');
}

/** A lemma as a lexicon can hold it, whatever a corpus gave: lower-case, with single spaces and only between words. */
export function tidyLemma(lemma: string): string {
  if (/^[a-z]+$/.test(lemma)) return lemma;
  return (
    lemma
      .toLowerCase()
      .replace(/[\s\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]+/gu, ' ')
      .trim() || '_'
  );
}

export function shapeOf(spelling: string): Shape {
  if (/^[A-Z]?[a-z]+$/.test(spelling)) return spelling < 'a' ? Shape.Capitalised : Shape.Lower;
  const hyphenated = /[\p{L}\d][-‐‑][\p{L}\d]/u.test(spelling) ? Shape.Hyphenated : 0;
  if (/\d/.test(spelling)) return Shape.Number + hyphenated;
  const lower = /\p{Ll}/u.test(spelling);
  if (!/\p{Lu}/u.test(spelling)) return (lower ? Shape.Lower : Shape.Symbol) + hyphenated;
  if (!lower && spelling.length > 1) return Shape.Upper + hyphenated;
  return (/^\p{Lu}/u.test(spelling) ? Shape.Capitalised : Shape.Mixed) + hyphenated;
}
