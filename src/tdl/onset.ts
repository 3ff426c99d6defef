export type Onset = 'con' | 'voc';

/** Ends the names of the onsets that leave the grammar's guesses at a word in place: `con_keep_unk`. */
export const KEEPS_GUESSES = '_keep_unk';

/** The first rule that matches a word's start decides. */
const RULES: readonly (readonly [RegExp, Onset])[] = [
  // A letter said by its name: "x-ray" and "f-bomb", but "u-turn" and "t-bone".
  [/^[aefhilmnorsx](?![a-z])/, 'voc'],
  [/^[a-z](?![a-z])/, 'con'],
  // Spelt out for want of a vowel: "rsvp", but not "shh".
  [/^(?!shh|hm|mm)[fhlmnrsx][^aeiouy]*$/, 'voc'],
  // A number said with a vowel: "86", but not "180".
  [/^(?:8|1[18](?!\d))/, 'voc'],
  // Silent h: "honour", but not "hone".
  [/^(?:heir|honest|hono|hour)/, 'voc'],
  // A glide: "eulogise" and "one-up", but not "onerous".
  [/^(?:eu|ew|oui|once|one(?!r))/, 'con'],
  // Latin uni-: "unite" and "unify", but not the un- of "uninstall" and "unearth".
  [/^(?:unanim|uni(?![mnr]|de))/, 'con'],
  // Long u before one consonant: "use" and "urinate", but not "usher" or "upend".
  [/^u[bcfgklrstv][aeiou]/, 'con'],
  [/^[aeiou]/, 'voc'],
];

/** Whether a word is said with a vowel first. The ERG picks *a* or *an* by it, and doubles readings without it. */
export function onsetOf(word: string): Onset {
  const letters = word
    .toLowerCase()
    .normalize('NFD')
    .replace(/^[^\p{L}\d]+|\p{M}/gu, '');
  return RULES.find(([start]) => start.test(letters))?.[1] ?? 'con';
}
