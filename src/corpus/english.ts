import type { Passage } from '../core/sentence.js';

/** Frequent words that are rare in neighbouring languages, which rules out *a*, *in*, *is*, *on* and *was*. */
const ENGLISH_WORDS = new Set(
  `the and of to that it you he she they we his her their my your this with for from at by not but or be are were been
   have has had would can could what which who there if up out off down over back away about yeah
   said its than one more all when`.split(/\s+/),
);

/** Frequent words of the neighbouring languages, and any word in another script. */
const FOREIGN_WORD =
  /^(der|die|das|und|ist|nicht|ich|ein|sie|le|les|la|de|des|et|une?|est|que|el|los|y|il|che|di|het|een|och|og|não|[^a-zß-ɏ]+)$/;

/** English words of that list are about a third of English prose, and under a tenth of Dutch or Danish. */
const MIN_ENGLISH_SHARE = 0.1;
/** A shorter text can lack them by chance, and needs foreign words to tell against it. */
const SURE_WORDS = 100;
const MIN_FOREIGN_WORDS = 3;
const PASSAGES_SAMPLED = 16;
const CHARACTERS_SAMPLED = 2400;

/** Judges from a sample spread over the passages. */
export function looksEnglish(passages: readonly Passage[]): boolean {
  const taken = Math.min(passages.length, PASSAGES_SAMPLED);
  const sample = Array.from({ length: taken }, (_, index) =>
    passages[Math.floor((index * passages.length) / taken)].text.slice(0, CHARACTERS_SAMPLED / taken),
  );
  // Scripts that put no space between words count a word for every two letters.
  const words =
    sample
      .join(' ')
      .toLowerCase()
      .match(/[a-zß-ɏ]+|[\u0370-\u1fff\u3040-\ud7ff]{1,2}/g) ?? [];
  const english = words.filter((word) => ENGLISH_WORDS.has(word)).length;
  if (english >= MIN_ENGLISH_SHARE * words.length) return true;
  const foreign = words.filter((word) => FOREIGN_WORD.test(word)).length;
  return words.length < SURE_WORDS && foreign < english + MIN_FOREIGN_WORDS;
}
