import type { Paragraph, Sentence, Tagged } from '../core/sentence.js';
import type { Spellings } from './tokeniser.js';
import type { Word } from './vocabulary.js';

/** A sentence that carries the features of its words. */
export interface Featured extends Sentence {
  features: Word[];
}

/** Sentences and their parts are all made here, with every field, since V8 is quickest on objects of one shape. */
export function featured({ place, text, oneLine }: Paragraph, { words: features, starts, ends }: Spellings): Featured {
  const words: string[] = [];
  for (let i = 0; i < features.length; i++) words.push(features[i].spelling);
  return {
    place,
    text,
    oneLine,
    words,
    starts,
    ends,
    tags: undefined,
    lemmas: undefined,
    chunks: undefined,
    tree: undefined,
    features,
  };
}

/** Some words of a sentence, with their annotation. An arc that leaves them ends at -1. */
export function part(whole: Tagged, words: readonly Word[], start: number, end: number): Tagged {
  const { tree } = whole;
  const sentence = featured(whole, {
    words: words.slice(start, end),
    starts: whole.starts.slice(start, end),
    ends: whole.ends.slice(start, end),
  });
  sentence.tags = whole.tags.slice(start, end);
  sentence.lemmas = whole.lemmas?.slice(start, end);
  sentence.chunks = whole.chunks?.slice(start, end);
  sentence.tree = tree && {
    heads: tree.heads.slice(start, end).map((head) => (head >= start && head < end ? head - start : -1)),
    relations: tree.relations.slice(start, end),
  };
  return sentence as Tagged;
}
