import { isAdjective, isNoun, isVerb, Tag } from '../../core/labels.js';
import type { Vocabulary, Word } from '../../language/vocabulary.js';
import type { Random } from '../../stats/random.js';

const capitalise = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** Now and then rewrites a sentence as a headline or as chat, which the treebanks have too little of. */
export function recased(words: readonly string[], random: Random): readonly string[] {
  const draw = random() * (words.length > 14 ? 4 : 1);
  if (draw < 0.03) return words.map((word) => word.toUpperCase());
  if (draw < 0.06) return words.map((word) => (word.length > 3 || draw < 0.045 ? capitalise(word) : word));
  return draw < 0.09 ? words.map((word) => word.toLowerCase()) : words;
}

/** A sentence's features with some words made unknown, so that the models learn to read context and endings. */
export function withNoise(
  spellings: readonly string[],
  tags: readonly Tag[],
  vocabulary: Vocabulary,
  random: Random,
): Word[] {
  return recased(spellings, random).map((spelling, i) => {
    const word = vocabulary.word(spelling);
    const open = isVerb(tags[i]) || isNoun(tags[i]) || isAdjective(tags[i]) || tags[i] === Tag.RB;
    if (!open || word.row < 100) return word;
    const draw = random() * (word.row > 5000 ? 1 : 4);
    if (draw < (isVerb(tags[i]) ? 0.2 : 0.08)) return vocabulary.describe(spelling, false);
    return draw < 0.3 && word.row > 2000 ? { ...word, tagClass: 0, onlyTag: -1 } : word;
  });
}
