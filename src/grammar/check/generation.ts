/** Whether each entry's frames come back from their meanings. */
import { entryId } from '../../core/key.js';
import type { Addition, Patch } from '../patch/patch.js';
import { framesByEntry } from '../patch/suite.js';
import type { Parse } from './engines.js';
import type { Parser } from './parser.js';

/** A frame can have a few readings with the entry, and not every one of them generates every word order. */
export const MEANINGS_TRIED = 3;

const letters = (sentence: string): string => sentence.toLowerCase().replace(/[^\p{L}\d]/gu, '');

export class Regeneration {
  /** By an entry's id and its frame. */
  private readonly meanings = new Map<string, string[]>();

  /** Keeps the meanings of those readings of a frame that use its entry. */
  remember({ entry, definitions }: Addition, frame: string, { readings }: Parse): void {
    const using = readings.filter(({ entries }) => definitions.some(({ id }) => entries.includes(id)));
    // A slice of a string would keep the whole derivation in memory.
    const meanings = using.slice(0, MEANINGS_TRIED).map(({ meaning = '' }) => Buffer.from(meaning).toString());
    this.meanings.set(`${entryId(entry)} ${frame}`, meanings);
  }

  /** For each entry that does not generate all its frames, one that is missing. */
  async failures(patch: Patch, parser: Parser): Promise<Map<string, string>> {
    let pending = [...framesByEntry(patch)].flatMap(([id, { good }]) =>
      good.map((missing) => ({ id, missing, meanings: this.meanings.get(`${id} ${missing[0][0]}`) ?? [] })),
    );
    for (let attempt = 0; attempt < MEANINGS_TRIED; attempt++) {
      const trying = pending.filter(({ meanings }) => attempt < meanings.length);
      const meanings = trying.map((group) => group.meanings[attempt]);
      await parser.generate('Generating', meanings, (sentences, index) => {
        const [group, generated] = [trying[index], new Set(sentences.map(letters))];
        group.missing = group.missing.filter((variants) => !variants.some((it) => generated.has(letters(it))));
      });
      pending = pending.filter(({ missing }) => missing.length > 0);
    }
    return new Map(pending.map(({ id, missing }) => [id, missing[0][0]]));
  }
}
