import type { Tag } from '../core/labels.js';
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
/** The cache has 2^16 slots in sets of four, whatever the vocabulary of the corpus. */
const CACHE_BITS = 16;
const WAYS = 4;

export class Vocabulary {
  readonly forms: readonly string[];
  /** Stands beyond both ends of a sentence. */
  readonly edge: Word;
  private readonly rows = new Map<string, number>();
  private readonly table: Uint16Array;
  private readonly cache: Word[];
  /** Two for each slot. With 64 bits, no spelling need be compared. */
  private readonly hashes = new Int32Array(2 << CACHE_BITS);

  constructor(model: Model) {
    this.forms = model.text('vocabulary.forms').split('\n');
    this.table = new Uint16Array(model.buffer('vocabulary.table'));
    for (let row = 1; row < this.forms.length; row++) this.rows.set(this.forms[row], row);
    this.edge = Object.assign(this.describe('', false), { key: -1, cluster: -1, tagClass: -1, mayBeVerb: false });
    this.cache = new Array<Word>(1 << CACHE_BITS).fill(this.describe('', true));
  }

  has(form: string): boolean {
    return this.rows.has(form);
  }

  isFunctionWord(form: string): boolean {
    return (this.rows.get(form) ?? Infinity) <= FUNCTION_WORDS;
  }

  /** A 1 for the row of each of these forms. It spares nearly all other words a look-up. */
  rowsOf(forms: Iterable<string>): Uint8Array {
    const rows = new Uint8Array(this.forms.length);
    for (const form of forms) rows[this.word(form).row] = 1;
    return rows;
  }

  word(spelling: string): Word {
    return this.wordAt(spelling, 0, spelling.length);
  }

  /** The word at a place in a text. Nearly always it is in the cache, and no string need be made. */
  wordAt(text: string, start: number, end: number): Word {
    const { cache, hashes } = this;
    let low = 0;
    let high = 0;
    for (let i = start; i < end; i++) {
      const unit = text.charCodeAt(i) + 1;
      low = Math.imul(low + unit, 0x9e3779b1) ^ (low >>> 15);
      high = Math.imul(((high << 13) | (high >>> 19)) ^ unit, 0x85ebca6b);
    }
    const first = (low >>> (32 - CACHE_BITS)) & ~(WAYS - 1);
    const last = first + WAYS - 1;
    for (let slot = first; slot <= last; slot++) {
      if (hashes[2 * slot] !== low || hashes[2 * slot + 1] !== high) continue;
      const word = cache[slot];
      if (slot === first) return word;
      // Each use moves a word up its set, so rare words only ever push out other rare ones.
      this.keep(slot, cache[slot - 1], hashes[2 * slot - 2], hashes[2 * slot - 1]);
      return this.keep(slot - 1, word, low, high);
    }
    // V8 makes a long substring point into its parent, so the cache would keep whole batches alive.
    const spelling =
      end - start > 12 ? Buffer.from(text.slice(start, end), 'utf16le').toString('utf16le') : text.slice(start, end);
    return this.keep(last, this.describe(spelling, true), low, high);
  }

  private keep(slot: number, word: Word, low: number, high: number): Word {
    this.hashes[2 * slot] = low;
    this.hashes[2 * slot + 1] = high;
    return (this.cache[slot] = word);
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
      isAbbreviation: spelling.length < 12 && (this.rows.has(`${form}.`) || INITIALS.test(spelling)),
      hash: hashText(form),
      suffix2: hashText(form.slice(-2)),
      suffix3: hashText(form.slice(-3)),
      suffix4: hashText(form.slice(-4)),
      prefix: hashText(form.slice(0, 2)),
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
