import { isVerb, Tag } from '../../core/labels.js';
import type { Sentence, Tagged } from '../../core/sentence.js';
import type { Annotator } from '../../language/annotator.js';
import { Shape } from '../../language/spellings.js';
import type { Word } from '../../language/vocabulary.js';
import type { Dictionary } from './dictionary.js';

/** Finds the particle words of a sentence. */
export class Candidates {
  private readonly isParticle: (word: Word) => boolean;

  constructor(
    private readonly annotator: Annotator,
    particles: ReadonlySet<string>,
  ) {
    this.isParticle = annotator.vocabulary.testFor(particles);
  }

  of(sentence: Sentence): number[] {
    const words = this.annotator.words(sentence);
    const found: number[] = [];
    for (let i = 1; i < words.length; i++) {
      if (this.isParticle(words[i])) found.push(i);
    }
    return found;
  }
}

/** How far before its particle a verb may stand. */
export const VERB_REACH = 16;
/** The same, for a word that the tagger did not take for a verb. */
const DOUBTFUL_REACH = 6;
const MOST_VERBS = 5;

/** *be* takes predicates, not particles: "the game is over". */
const BE = new Set(`be am is are was were been being 's 'm 're ai art wast bein'`.split(' '));

/** The tagger now and then takes a stray apostrophe for a verb. */
const isFullVerb = ({ form, shape }: Word): boolean => shape !== Shape.Symbol && !BE.has(form);

/** What the token classifier consults about words. */
export interface Reference {
  readonly annotator: Annotator;
  readonly dictionary: Dictionary;
}

/** The words that might govern the particle, nearest first. */
export function possibleVerbs(words: readonly Word[], tags: readonly Tag[], particle: number): number[] {
  const verbs: number[] = [];
  for (let i = particle - 1; i >= 0 && particle - i <= VERB_REACH && verbs.length < MOST_VERBS; i--) {
    if (isVerb(tags[i]) ? isFullVerb(words[i]) : particle - i <= DOUBTFUL_REACH && mayBeMistagged(words, tags, i)) {
      verbs.push(i);
    }
  }
  return verbs;
}

/** Any noun may turn up as a verb where one is due. Accepts "to table it off" and "we table it off"; rejects "the table". */
function mayBeMistagged(words: readonly Word[], tags: readonly Tag[], i: number): boolean {
  if (words[i].mayBeVerb) return tags[i] !== Tag.IN && tags[i] !== Tag.MD && !BE.has(words[i].form);
  if (i === 0 || (tags[i] !== Tag.NN && tags[i] !== Tag.NNS)) return false;
  return words[i - 1].form === 'to' || tags[i - 1] === Tag.MD || tags[i - 1] === Tag.PRP || tags[i - 1] === Tag.RB;
}

/** The lemma to look a pair up by. Where a form has two, as *wound* has, the listed one wins. */
export function likelyLemma(
  { annotator, dictionary }: Reference,
  sentence: Tagged,
  verb: number,
  particle: string,
): string {
  const tag = sentence.tags[verb];
  const word = annotator.words(sentence)[verb];
  const tagged = isVerb(tag) ? annotator.lemma(sentence, verb) : annotator.lemmaAs(word, Tag.VBD);
  if (dictionary.listing(tagged, particle) !== 0) return tagged;
  const other = annotator.lemmaAs(word, tagged === word.form ? Tag.VBD : Tag.VB);
  return other !== tagged && dictionary.listing(other, particle) !== 0 ? other : tagged;
}
