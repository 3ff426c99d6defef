import { Relation, type Tag } from '../../core/labels.js';
import type { Arc } from './arcs.js';

/** A dependency tree while it is being changed into our shape. */
export class Draft {
  constructor(
    readonly words: readonly string[],
    readonly tags: Tag[],
    readonly lemmas: readonly (string | undefined)[] | undefined,
    readonly heads: number[],
    readonly arcs: Arc[],
  ) {}

  /** The lemma, or failing that the word in lower case. */
  lemma(word: number): string {
    return this.lemmas?.[word] ?? this.words[word].toLowerCase();
  }

  /** The first dependent of `head` with this relation, or -1. */
  child(head: number, arc: Arc): number {
    const { heads, arcs } = this;
    for (let word = 0; word < heads.length; word++) if (heads[word] === head && arcs[word] === arc) return word;
    return -1;
  }

  has(head: number, arc: Arc): boolean {
    return this.child(head, arc) >= 0;
  }

  attach(word: number, head: number, arc: Arc = this.arcs[word]): void {
    this.heads[word] = head;
    this.arcs[word] = head < 0 ? Relation.root : arc;
  }

  /** Puts `word` in the place of its head, which becomes its dependent. */
  promote(word: number, oldHeadArc: Arc, arc: Arc = this.arcs[this.heads[word]]): void {
    const head = this.heads[word];
    this.attach(word, this.heads[head], arc);
    this.attach(head, word, oldHeadArc);
  }

  /** Hands dependents of `from` over to `to`. */
  move(from: number, to: number, test: (word: number) => boolean): void {
    const { heads } = this;
    for (let word = 0; word < heads.length; word++) {
      if (heads[word] === from && word !== to && test(word)) heads[word] = to;
    }
  }
}
