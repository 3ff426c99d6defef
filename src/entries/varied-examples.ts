/** Chooses examples that differ in use: *take off* clothes, a day, and a plane. */
import { DEFAULT_EXAMPLES, type RatedExample } from '../evidence/examples.js';
import type { Models } from '../identify/models.js';
import { VECTOR_WIDTH } from '../language/vocabulary.js';
import type { Collocate } from '../lexicon/types.js';

/** In points of an example's quality: what it loses for being just like one already chosen, */
const LIKENESS = 150;
/** what it gains for a typical collocate, */
const TYPICAL = 4;
/** and the least by which a non-directional use leads, in the first places: it is why the key is an entry. */
const IDIOMATIC_LEAD = 180;
const IDIOMATIC_PLACES = 2;
/** Beyond this many, the rest follow by their quality alone. */
const MOST_VARIED = 50;
/** The share of a use's meaning that its noun has, against the other words near the verb. */
const NOUN_WEIGHT = 1.5;
const CONTEXT_WORDS = { before: 5, after: 8 };

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function normalise(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return vector;
}

export class ExampleChooser {
  constructor(private readonly models: Models) {}

  private meaning(words: readonly string[]): Float32Array {
    const { vocabulary } = this.models.annotator;
    const { data } = this.models.language.tensor('vocabulary.vectors');
    const sum = new Float32Array(VECTOR_WIDTH);
    for (const word of words) {
      const { row } = vocabulary.word(word);
      const vector = new Int8Array(data.buffer, data.byteOffset + row * VECTOR_WIDTH, VECTOR_WIDTH);
      for (let i = 0; row > 0 && i < VECTOR_WIDTH; i++) sum[i] += vector[i];
    }
    return normalise(sum);
  }

  private useOf({ text, verbSpan, particleSpan = verbSpan, head }: RatedExample): Float32Array {
    const { vocabulary } = this.models.annotator;
    const points = [...text.toLowerCase()];
    const wordsOf = (from: number, to?: number): string[] =>
      points
        .slice(from, to)
        .join('')
        .match(/[a-z]+/g) ?? [];
    const near = [
      ...wordsOf(0, verbSpan[0]).slice(-CONTEXT_WORDS.before),
      ...wordsOf(verbSpan[1], particleSpan[0]),
      ...wordsOf(particleSpan[1]).slice(0, CONTEXT_WORDS.after),
    ];
    const context = this.meaning(near.filter((word) => !vocabulary.isFunctionWord(word)));
    const noun = this.meaning(head === undefined ? [] : [head]);
    for (let i = 0; i < VECTOR_WIDTH; i++) context[i] += NOUN_WEIGHT * noun[i];
    return normalise(context);
  }

  /** Takes the best example, and then again and again the best that is unlike those taken. `pool` is best first. */
  choose(pool: readonly RatedExample[], limit: number, collocates: readonly Collocate[] = []): RatedExample[] {
    // Most keys are rare, and leave nothing to choose.
    if (pool.length <= Math.min(limit, DEFAULT_EXAMPLES)) {
      return pool.toSorted((a, b) => Number(a.directional ?? false) - Number(b.directional ?? false));
    }
    const typical = new Set(collocates.filter(({ count }) => count > 1).map(({ word }) => word));
    const varied = Math.min(limit, MOST_VARIED);
    const rivals = pool.slice(0, 4 * MOST_VARIED).map((example) => {
      const merit = example.quality + (typical.has(example.head ?? '') ? TYPICAL : 0);
      return { example, merit, use: this.useOf(example), likeness: 0 };
    });
    const chosen = new Set<RatedExample>();
    while (chosen.size < varied && rivals.length > 0) {
      const lead = chosen.size < IDIOMATIC_PLACES ? IDIOMATIC_LEAD : 0;
      const scores = rivals.map(
        ({ example, merit, likeness }) => merit - LIKENESS * likeness + (example.directional ? 0 : lead),
      );
      const [{ example, use }] = rivals.splice(scores.indexOf(Math.max(...scores)), 1);
      chosen.add(example);
      for (const rival of rivals) rival.likeness = Math.max(rival.likeness, dot(rival.use, use));
    }
    return [...chosen, ...pool.filter((example) => !chosen.has(example))].slice(0, limit);
  }
}
