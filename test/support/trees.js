import { Relation } from '../../dist/core/labels.js';
import { conllu, readSentences } from '../../dist/corpus/annotated/index.js';

/** CoNLL-U for a sentence written as `word/TAG/relation>head`, heads counting from 1. A lemma follows `=`. */
export function conlluOf(sentence) {
  const lines = sentence.split(' ').map((item, i) => {
    const [, word, lemma = '_', tag, relation, head] = /^(.+?)(?:=(\w+))?\/([^/]+)\/([^/]+)>(\d+)$/.exec(item);
    return [i + 1, word, lemma, '_', tag, '_', head, relation, '_', '_'].join('\t');
  });
  return `${lines.join('\n')}\n\n`;
}

export const parsed = (sentence) => readSentences(conllu, conlluOf(sentence))[0];

/** A tree as `word/relation>head word`, for comparing. */
export const arcsOf = ({ words, tree }) =>
  words.map((word, i) => `${word}/${Relation[tree.relations[i]]}>${words[tree.heads[i]] ?? ''}`).join(' ');

export const lemma = ({ words, lemmas }, i) => lemmas?.[i] ?? words[i].toLowerCase();
