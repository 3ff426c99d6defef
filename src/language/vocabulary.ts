import type { Tag } from '../core/labels.js';
import { unitAt } from '../core/position.js';
import { isWord } from '../core/sentence.js';
import { hashText } from '../neural/features.js';
import type { Model } from '../neural/model.js';
import { formOf, FUSED, INITIALS, Shape, shapeOf, SOLID } from './spellings.js';

/** A spelling with the features that the models read, each worked out once. */
export interface Word {
  readonly spelling: string;
  /** Not punctuation. */
  readonly isWord: boolean;
  /** Lower-case, with plain quotes and dashes. */
  readonly form: string;
  /** Its row in the vocabulary, or 0 if unknown. An unknown hyphenated word takes the row of its last part. */
  readonly row: number;
  /** The same, but 0 for every unknown word. */
  readonly ownRow: number;
  /** The row of a frequent word; rarer ones go by their cluster. */
  readonly key: number;
  /** Words with like vectors share a cluster. */
  readonly cluster: number;
  /** Stands for the tags that the word is known to take. */
  readonly tagClass: number;
  /** The one tag that this spelling takes, or -1. */
  readonly onlyTag: Tag | -1;
  readonly mayBeVerb: boolean;
  readonly mayEndSentence: boolean;
  /** Whether a stop after it is its own. */
  readonly isAbbreviation: boolean;
  readonly isFused: boolean;
  readonly mayBeSolid: boolean;
  readonly shape: Shape;
  /** Of the form, and of its ends. */
  readonly hash: number;
  readonly suffix2: number;
  readonly suffix3: number;
  readonly suffix4: number;
  readonly prefix: number;
  /** By tag, filled in as they are needed. */
  lemmas: string[] | undefined;
}

/** The columns of the vocabulary's table, in which 0 means none. `LowerTag` and `CapitalisedTag` hold `onlyTag` + 1. */
export enum Column {
  Cluster,
  TagClass,
  LowerTag,
  CapitalisedTag,
  MayBeVerb,
}
export const COLUMNS = Column.MayBeVerb + 1;

/** Rows are in order of frequency, and this many have a key of their own. */
export const FREQUENT_WORDS = 4000;
export const VECTOR_WIDTH = 96;
/** The cache holds no more words than this, whatever the vocabulary of the corpus, in twice as many slots. */
const CACHE_BITS = 16;
const CACHED_WORDS = 1 << CACHE_BITS;
/** A slot holds two hashes of a spelling, and its place in the cache. With 64 bits, no letters need be compared. */
const SLOT = 4;
const SLOTS_END = 2 * CACHED_WORDS * SLOT;

/** The steps of a spelling's two hashes, from 0, for each of its UTF-16 units. */
export const mixLow = (low: number, unit: number): number => Math.imul(low + unit + 1, 0x9e3779b1) ^ (low >>> 15);
export const mixHigh = (high: number, unit: number): number =>
  Math.imul(((high << 13) | (high >>> 19)) ^ (unit + 1), 0x85ebca6b);

/** V8 keeps a part of a text as wide as the whole, and slow to search; and a long part keeps the whole alive. */
function copied(text: string): string {
  let copy = '';
  for (let i = 0; i < text.length; i++) copy += String.fromCharCode(text.charCodeAt(i));
  return copy;
}

export class Vocabulary {
  readonly forms: readonly string[];
  /** Stands beyond both ends of a sentence. */
  readonly edge: Word;
  private readonly rows = new Map<string, number>();
  private readonly table: Uint16Array;
  private readonly abbreviations = new Set<string>();
  /** In the order in which they were met. The first stands for an empty slot. */
  private readonly cache: Word[];
  private readonly slots = new Int32Array(SLOTS_END);

  constructor(model: Model) {
    this.forms = model.text('vocabulary.forms').split('\n');
    this.table = new Uint16Array(model.buffer('vocabulary.table'));
    for (let row = 1; row < this.forms.length; row++) {
      const form = this.forms[row];
      this.rows.set(form, row);
      if (form.endsWith('.')) this.abbreviations.add(form.slice(0, -1));
    }
    this.edge = Object.assign(this.describe('', false), { key: -1, cluster: -1, tagClass: -1, mayBeVerb: false });
    this.cache = [this.edge];
  }

  has(form: string): boolean {
    return this.rows.has(form);
  }

  isFunctionWord(form: string): boolean {
    return (this.rows.get(form) ?? Infinity) <= FUNCTION_WORDS;
  }

  /** A test for some forms, which spares every known word a look-up. */
  testFor(forms: ReadonlySet<string>): (word: Word) => boolean {
    const rows = new Uint8Array(this.forms.length);
    for (const form of forms) rows[this.rows.get(form) ?? 0] = 1;
    return (word) => rows[word.ownRow] === 1 && (word.ownRow > 0 || forms.has(word.form));
  }

  word(spelling: string): Word {
    let low = 0;
    let high = 0;
    for (let i = 0, { length } = spelling; i < length; i++) {
      const unit = unitAt(spelling, i);
      low = mixLow(low, unit);
      high = mixHigh(high, unit);
    }
    return this.cached(low, high) ?? this.keep(low, high, spelling);
  }

  /** The word with these hashes, if it is in the cache. Nearly always it is, and so no string need be made. */
  cached(low: number, high: number): Word | undefined {
    const place = this.slots[this.slotOf(low, high) + 2];
    return place === 0 ? undefined : this.cache[place];
  }

  private slotOf(low: number, high: number): number {
    const { slots } = this;
    let slot = (low >>> (31 - CACHE_BITS)) * SLOT;
    while (slots[slot + 2] !== 0 && (slots[slot] !== low || slots[slot + 1] !== high)) {
      slot = (slot + SLOT) & (SLOTS_END - 1);
    }
    return slot;
  }

  private keep(low: number, high: number, spelling: string): Word {
    const word = this.describe(copied(spelling), true);
    const slot = this.slotOf(low, high);
    this.slots[slot] = low;
    this.slots[slot + 1] = high;
    this.slots[slot + 2] = this.cache.push(word) - 1;
    if (this.cache.length === CACHED_WORDS) this.forgetLaterHalf();
    return word;
  }

  /** The common words were met early. No search for one of them passes the slot of a later word. */
  private forgetLaterHalf(): void {
    const { slots, cache } = this;
    cache.length /= 2;
    for (let slot = 0; slot < SLOTS_END; slot += SLOT) if (slots[slot + 2] >= cache.length) slots[slot + 2] = 0;
  }

  words(spellings: readonly string[]): Word[] {
    const words: Word[] = [];
    for (const spelling of spellings) words.push(this.word(spelling));
    return words;
  }

  /** A word's features. Training passes `known: false` to simulate an unknown word. */
  describe(spelling: string, known: boolean): Word {
    const form = formOf(spelling);
    const shape = shapeOf(spelling);
    const ownRow = known ? this.rows.get(form) : 0;
    const row = ownRow ?? this.nearestRow(form);
    const at = row * COLUMNS;
    const cluster = this.table[at + Column.Cluster];
    const tagColumn = shape === Shape.Capitalised ? Column.CapitalisedTag : Column.LowerTag;
    const plain = shape === Shape.Lower || shape === Shape.Capitalised || shape === Shape.Symbol;
    const tagClass = this.table[at + Column.TagClass];
    const { length } = form;
    const suffix = (letters: number): number => hashText(form, Math.max(0, length - letters));
    // What is read of every word comes first, so that it shares a cache line.
    return {
      spelling,
      isFused: FUSED.has(form),
      mayEndSentence: /[.?!]$/.test(form),
      mayBeSolid: SOLID.test(form),
      isWord: isWord(spelling),
      ownRow: ownRow ?? 0,
      row,
      onlyTag: ownRow && plain ? this.table[at + tagColumn] - 1 : -1,
      key: ownRow && row < FREQUENT_WORDS ? row : FREQUENT_WORDS + cluster,
      tagClass,
      shape,
      cluster,
      form,
      mayBeVerb: (row === 0 || this.table[at + Column.MayBeVerb] > 0) && /^\p{L}[\p{L}'-]+$/u.test(form),
      isAbbreviation: spelling.length < 12 && (this.abbreviations.has(form) || INITIALS.test(spelling)),
      hash: hashText(form),
      suffix2: suffix(2),
      suffix3: suffix(3),
      suffix4: suffix(4),
      prefix: hashText(form, 0, Math.min(length, 2)),
      lemmas: undefined,
    };
  }

  /** *double-checked* behaves like *checked*, and *goin'* like *going*; but *built-in* is nothing like *in*. */
  private nearestRow(form: string): number {
    if (/in'?$/.test(form)) return (form.length > 3 && this.rows.get(form.replace(/'?$/, 'g'))) || 0;
    const row = this.rows.get(form.slice(form.lastIndexOf('-') + 1)) ?? 0;
    return row > FUNCTION_WORDS ? row : 0;
  }
}

/** About this many of the commonest words are grammar rather than content. */
const FUNCTION_WORDS = 200;
