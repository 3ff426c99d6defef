import { Tag } from '../../core/labels.js';
import type { Sentence } from '../../core/sentence.js';
import type { Report } from '../format.js';
import { MAX_SENTENCE_WORDS } from './sections.js';
import { TAG_SETS, type TagSetName } from './tag-sets.js';
import { sentenceOf } from './words.js';

/** The annotator could not choose between particle and preposition. */
const UNDECIDED_PARTICLE = /^RP\||\|RP\b/;
const BEGINS_SENTENCE = /^[\p{Lu}“‘([]/u;

/** Gathers tagged words into sentences, for the formats that have no trees. */
export class SentenceBuilder {
  readonly sentences: Sentence[] = [];
  private words: string[] = [];
  private tags: Tag[] = [];
  private lemmas: (string | undefined)[] = [];
  private spaces: (boolean | undefined)[] = [];
  private line = 0;
  /** Whether a full stop, perhaps with closing marks after it, was the last thing added. */
  private stopped = false;
  /** Whether the next word follows a space, where the file says. */
  space: boolean | undefined;
  /** Set where the file does not mark every sentence's end, so that full stops must. */
  endsAtStops = false;

  constructor(
    private readonly file: string,
    public document: string,
    private readonly tagSet: TagSetName | undefined,
    private readonly report: Report,
  ) {}

  /** An undefined result leaves the whole sentence to the tagger. */
  tagOf(word: string, label: string | undefined, line: number): Tag | undefined {
    if (this.tagSet === undefined || label === undefined) return undefined;
    if (label.length > 4 && UNDECIDED_PARTICLE.test(label)) return undefined;
    const tag = TAG_SETS[this.tagSet](word, label, 0, label.length);
    if (tag === undefined) {
      const message = `A tag is not in the ${this.tagSet} tag set, so vpclex tags its sentence anew.`;
      this.report({ kind: 'unknown-tag', line, message, skipped: false });
    }
    return tag;
  }

  add(word: string, tag: Tag | undefined, line: number, lemma?: string): void {
    if (this.words.length === MAX_SENTENCE_WORDS || (this.stopped && BEGINS_SENTENCE.test(word))) this.end();
    const closes = tag === Tag.CloseQuote || tag === Tag.CloseBracket;
    this.stopped = this.endsAtStops && (tag === Tag.Stop || word === '.' || (this.stopped && closes));
    this.line ||= line;
    this.words.push(word);
    if (tag !== undefined) this.tags.push(tag);
    this.lemmas.push(lemma?.toLowerCase());
    this.spaces.push(this.space);
    this.space = undefined;
  }

  /** Ends the sentence, if one has begun. */
  end(): Sentence | undefined {
    const { file, document, line, words, tags, lemmas, spaces } = this;
    if (words.length === 0) return undefined;
    const place = { file, document, line, offset: 0 };
    const sentence = sentenceOf(place, words, tags.length === words.length ? tags : undefined, spaces);
    if (lemmas.some((lemma) => lemma !== undefined)) sentence.lemmas = lemmas;
    this.sentences.push(sentence);
    this.discard();
    return sentence;
  }

  discard(): void {
    this.words = [];
    this.tags = [];
    this.lemmas = [];
    this.spaces = [];
    this.line = 0;
    this.stopped = false;
  }
}
