import { isVerb, Tag } from '../core/labels.js';
import type { Chunked, Paragraph, Parsed, Sentence, Tagged } from '../core/sentence.js';
import { Arena } from '../neural/kernels.js';
import type { Model } from '../neural/model.js';
import { Scorer } from '../neural/scorer.js';
import { CHUNKER, chunkWords } from './chunker.js';
import { Lemmatiser } from './lemmatiser.js';
import { PARSER, parseWords } from './parser.js';
import { cutSentences, sentenceEnds, SPLITTER } from './splitter.js';
import { TAGGER, tagWords } from './tagger.js';
import type { Featured } from './featured.js';
import { Tokeniser } from './tokeniser.js';
import { tidyLemma } from './spellings.js';
import { Vocabulary, type Word } from './vocabulary.js';

/** One for each verb tag, and one for a plural noun. */
export const LEMMA_SLOTS = 7;

/** Adds to a sentence, in place, the layers of annotation that it lacks. */
export class Annotator {
  readonly vocabulary: Vocabulary;
  readonly lemmatiser: Lemmatiser;
  private readonly tokeniser: Tokeniser;
  private readonly splitter: Scorer;
  private readonly tagger: Scorer;
  private readonly chunker: Scorer;
  private readonly parser: Scorer;

  constructor(readonly model: Model) {
    this.vocabulary = new Vocabulary(model);
    this.lemmatiser = Lemmatiser.of(model, this.vocabulary);
    this.tokeniser = new Tokeniser(this.vocabulary);
    const arena = new Arena(model.megabytes + 2);
    this.splitter = Scorer.stored(model, SPLITTER, arena);
    this.tagger = Scorer.stored(model, TAGGER, arena);
    this.chunker = Scorer.stored(model, CHUNKER, arena);
    this.parser = Scorer.stored(model, PARSER, arena);
  }

  sentences(paragraph: Paragraph): Sentence[] {
    const spellings = this.tokeniser.tokenise(paragraph.text);
    return cutSentences(paragraph, spellings, sentenceEnds(this.splitter, spellings));
  }

  /** A sentence with its annotation gone, and its text split into words afresh. */
  bare({ place, text, oneLine }: Paragraph): Sentence {
    const { words, starts, ends } = this.tokeniser.tokenise(text);
    return { place, text, oneLine, words: words.map(({ spelling }) => spelling), starts, ends };
  }

  /** The features of a sentence's words. */
  words(sentence: Sentence & Partial<Featured>): Word[] {
    return (sentence.features ??= this.vocabulary.words(sentence.words));
  }

  /** Punctuation aside. */
  countWords(sentence: Sentence): number {
    const words = this.words(sentence);
    let count = 0;
    for (let i = 0; i < words.length; i++) if (words[i].isWord) count++;
    return count;
  }

  tag(sentence: Sentence): Tagged {
    sentence.tags ??= tagWords(this.tagger, this.words(sentence), this.vocabulary.edge);
    return sentence as Tagged;
  }

  chunk(sentence: Sentence): Chunked {
    sentence.chunks ??= chunkWords(this.chunker, this.words(sentence), this.tag(sentence).tags);
    return sentence as Chunked;
  }

  parse(sentence: Sentence): Parsed {
    sentence.tree ??= parseWords(this.parser, this.words(sentence), this.tag(sentence).tags);
    return sentence as Parsed;
  }

  /** A word's lower-case lemma: the corpus's own, if it has one that can be right. */
  readonly lemma = (sentence: Sentence, index: number): string => {
    const given = sentence.lemmas?.[index];
    const word = this.words(sentence)[index];
    const tag = this.tag(sentence).tags[index];
    const own = this.lemmaAs(word, tag);
    if (given === undefined || given === own || given.trim() === '') return own;
    const tidy = tidyLemma(given);
    return isVerb(tag) ? this.lemmatiser.mended(tidy, word.form, tag) : tidy;
  };

  lemmaAs(word: Word, tag: Tag): string {
    const slot = isVerb(tag) ? tag - Tag.VB : tag === Tag.NNS ? LEMMA_SLOTS - 1 : -1;
    if (slot < 0) return tidyLemma(word.form);
    word.lemmas ??= new Array<string>(LEMMA_SLOTS);
    return (word.lemmas[slot] ??= tidyLemma(this.lemmatiser.lemma(word.form.trim(), tag)));
  }
}
