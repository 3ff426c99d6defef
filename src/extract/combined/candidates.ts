import type { Sentence } from '../../corpus/sentence.js';
import type { Annotator } from '../../language/annotator.js';

/** Finds the particle words of a sentence, mostly by their row in the vocabulary, since every word is looked at. */
export class Candidates {
  private readonly rows: Uint8Array;

  constructor(
    private readonly annotator: Annotator,
    private readonly particles: ReadonlySet<string>,
  ) {
    this.rows = new Uint8Array(annotator.vocabulary.forms.length);
    for (const particle of particles) this.rows[annotator.vocabulary.word(particle).row] = 1;
  }

  of(sentence: Sentence): number[] {
    const words = this.annotator.words(sentence);
    const found: number[] = [];
    for (let i = 1; i < words.length; i++) {
      if (this.rows[words[i].row] === 1 && this.particles.has(words[i].form)) found.push(i);
    }
    return found;
  }
}
