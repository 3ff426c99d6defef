import { MEMO_SLOTS, type Word } from './vocabulary.js';

/** Remembers what a function gives for the words lately met, in fixed memory and with no hashing. */
export class WordMemo<Value> {
  private readonly words = new Array<Word | undefined>(MEMO_SLOTS).fill(undefined);
  private readonly values = new Array<Value | undefined>(MEMO_SLOTS).fill(undefined);

  constructor(private readonly compute: (word: Word) => Value) {}

  of(word: Word): Value {
    const { slot } = word;
    if (this.words[slot] !== word) {
      this.values[slot] = this.compute(word);
      this.words[slot] = word;
    }
    return this.values[slot] as Value;
  }
}
