import { Tag, TAG_COUNT, isVerb } from '../core/labels.js';
import type { Tagged } from '../core/sentence.js';
import type { Token } from '../core/token.js';
import type { Annotator } from '../language/annotator.js';
import type { Word } from '../language/vocabulary.js';
import { increment } from './counter.js';
import { detached } from './quotation.js';
import { type Tally, countName } from './tally.js';

/** How far after a verb a particle word counts as a chance of a VPC. */
const CHANCE_WINDOW = 6;

/** The tags that are counted. Both nouns count as one. */
const COUNTED = [Tag.NN, Tag.JJ, Tag.VB, Tag.VBD, Tag.VBG, Tag.VBN, Tag.VBP, Tag.VBZ];
const COLUMN_OF = Int8Array.from({ length: TAG_COUNT }, (_, tag: Tag) =>
  COUNTED.indexOf(tag === Tag.NNS ? Tag.NN : tag),
);

/** Counts every noun, adjective, verb and particle word, whether or not it is in a token. */
export class WordCounter {
  /** Known words wait here, by row and tag, so that each is hashed and lemmatised once and not at each use. */
  private readonly waiting: Uint32Array;
  /** The cells of `waiting` that are not 0. */
  private readonly cells: number[] = [];
  private readonly isParticle: (word: Word) => boolean;

  constructor(
    private readonly annotator: Annotator,
    particles: ReadonlySet<string>,
  ) {
    this.waiting = new Uint32Array(annotator.vocabulary.forms.length * COUNTED.length);
    this.isParticle = annotator.vocabulary.testFor(particles);
  }

  add(tally: Tally, sentence: Tagged, tokens: readonly Token[]): void {
    const { annotator } = this;
    const { tags, lemmas } = sentence;
    const words = annotator.words(sentence);
    let verb = -CHANCE_WINDOW - 1;
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      if (this.isParticle(word)) {
        increment(tally.counts, countName.particle(word.form));
        if (i - verb <= CHANCE_WINDOW)
          increment(tally.counts, countName.chance(this.verbAt(sentence, verb), word.form));
      }
      const column = COLUMN_OF[tags[i]];
      if (column < 0) continue;
      if (isVerb(tags[i])) {
        verb = i;
        if (hasParticle(tokens, i)) increment(tally.counts, countName.withParticle(this.verbAt(sentence, i)));
      }
      const hasOtherLemma =
        verb === i && lemmas !== undefined && annotator.lemma(sentence, i) !== annotator.lemmaAs(word, tags[i]);
      if (word.ownRow === 0 || hasOtherLemma) {
        count(tally, word.form, COUNTED[column], verb === i ? annotator.lemma(sentence, i) : '', 1);
      } else {
        const cell = word.ownRow * COUNTED.length + column;
        if (this.waiting[cell]++ === 0) this.cells.push(cell);
      }
    }
  }

  private verbAt(sentence: Tagged, index: number): number {
    return countName.verb(this.annotator.lemma(sentence, index));
  }

  /** Adds the words that are still waiting. */
  flush(tally: Tally): void {
    const { annotator, waiting } = this;
    const { vocabulary } = annotator;
    for (const cell of this.cells.splice(0)) {
      const form = vocabulary.forms[Math.floor(cell / COUNTED.length)];
      const tag = COUNTED[cell % COUNTED.length];
      count(tally, form, tag, isVerb(tag) ? annotator.lemmaAs(vocabulary.word(form), tag) : '', waiting[cell]);
      waiting[cell] = 0;
    }
  }
}

/** Only a verb needs its `lemma`. */
function count({ counts, forms }: Tally, form: string, tag: Tag, lemma: string, times: number): void {
  if (!isVerb(tag))
    return void increment(counts, tag === Tag.JJ ? countName.adjective(form) : countName.noun(form), times);
  const verb = countName.verb(lemma);
  increment(counts, verb, times);
  if (increment(counts, countName.form(verb, tag, form), times) === times)
    forms.add(detached(`${lemma}\t${tag}\t${form}`));
}

function hasParticle(tokens: readonly Token[], verb: number): boolean {
  for (const { verbIndex, particle, free } of tokens)
    if (verbIndex === verb && particle !== undefined && !free) return true;
  return false;
}
