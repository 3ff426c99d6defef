import type { Tally } from './tally.js';

/** Names a key's tokens in a group or, for the key '', the group's words. */
export const partId = (key: string, group: string): string => `${key}\t${group}`;

/** A document's part in one batch, with what it is counted for there: keys, `partId`s, and '' for the corpus. */
export interface DocumentPart {
  readonly file: string;
  readonly document: string;
  readonly keys: Set<string>;
}

/** The documents at the two ends of a batch, which may go on in its neighbours. `last` is absent if there is one. */
export interface Edges {
  readonly first?: DocumentPart;
  readonly last?: DocumentPart;
}

/**
 * Each batch counts its own documents, so one that is cut across batches is counted once in each. Given the batches'
 * edges in the corpus's order, this finds the excess, while it remembers only the document that is open.
 */
export class Seams {
  private open?: DocumentPart;
  private readonly keys = new Map<string, number>();

  add({ first, last }: Edges): void {
    if (first === undefined) return;
    if (this.open?.document === first.document && this.open.file === first.file) {
      for (const id of first.keys) {
        if (this.open.keys.has(id)) this.keys.set(id, (this.keys.get(id) ?? 0) + 1);
        else this.open.keys.add(id);
      }
    } else {
      this.open = first;
    }
    this.open = last ?? this.open;
  }

  /** Takes the excess off the sum of all the batches' tallies. */
  correct(tally: Tally): void {
    for (const [id, counted] of [['', tally] as const, ...tally.keys]) {
      counted.documents -= this.keys.get(id) ?? 0;
      for (const [name, group] of counted.groups ?? []) group.documents -= this.keys.get(partId(id, name)) ?? 0;
    }
  }
}
