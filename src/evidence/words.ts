import type { Sentence } from '../core/sentence.js';

const WORD = /[\p{L}\p{N}]/u;

const isSmallLetter = (unit: number): boolean => unit >= 97 && unit <= 122;

/** Most words are lower-case already, and `toLowerCase` is the dearest step in counting one. */
export const lowerCase = (word: string): string => (isSmallLetter(word.charCodeAt(0)) ? word : word.toLowerCase());

/** Not punctuation. Tags play no part, so the size of a corpus depends on no model. */
export function isWord(word: string): boolean {
  const first = word.charCodeAt(0);
  return isSmallLetter(first | 32) || ((word.length > 1 || first > 47) && WORD.test(word));
}

export function countWords({ words }: Sentence): number {
  let count = 0;
  for (const word of words) if (isWord(word)) count++;
  return count;
}
