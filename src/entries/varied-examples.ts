/** Chooses examples that differ in use: *take off* clothes, a day, and a plane. */
import { DEFAULT_EXAMPLES, type RatedExample } from '../evidence/examples.js';
import type { Models } from '../identify/models.js';
import type { Collocate } from '../lexicon/types.js';
import { ClueReader, distance } from './sense-clues.js';

/** In points of an example's quality: what it gains for each unit of its mean `distance` from those already chosen, */
const VARIETY = 100;
/** what the first gains for one of the most typical collocates, */
const TYPICAL = 10;
const TYPICAL_COLLOCATES = 3;
/** and the lead of a use that is not directional, in the first places: it is why the key is an entry. */
const IDIOMATIC_LEAD = 300;
const IDIOMATIC_PLACES = 2;
/** Beyond this many, the rest follow by their quality alone. */
const MOST_VARIED = 50;

/** In the first places, a use also loses a little for each per cent of its probability of being directional. */
const meritAt = (place: number, { quality, directional, directionality = 0 }: RatedExample): number =>
  place < IDIOMATIC_PLACES ? quality + (directional ? 0 : IDIOMATIC_LEAD) - directionality / 2 : quality;

export class ExampleChooser {
  private reader?: ClueReader;

  constructor(private readonly models: Models) {}

  /** Takes a typical example, and then again and again the one that is farthest from those taken. `pool` is best first. */
  choose(pool: readonly RatedExample[], limit: number, collocates: readonly Collocate[] = []): RatedExample[] {
    // Most keys are rare, and leave nothing to choose.
    if (pool.length <= Math.min(limit, DEFAULT_EXAMPLES)) return pool.toSorted((a, b) => meritAt(0, b) - meritAt(0, a));
    const reader = (this.reader ??= new ClueReader(this.models));
    const recurring = collocates.filter(({ count }) => count > 1);
    const typical = new Set(recurring.slice(0, TYPICAL_COLLOCATES).map(({ word }) => word));
    const rivals = pool
      .slice(0, 4 * MOST_VARIED)
      .map((example) => ({ example, clues: reader.cluesOf(example), distances: 0 }));
    const chosen = new Set<RatedExample>();
    while (chosen.size < Math.min(limit, MOST_VARIED) && rivals.length > 0) {
      const place = chosen.size;
      const scores = rivals.map(({ example, distances }) => {
        const gain = place > 0 ? (VARIETY * distances) / place : typical.has(example.noun ?? '') ? TYPICAL : 0;
        return meritAt(place, example) + gain;
      });
      const [{ example, clues }] = rivals.splice(scores.indexOf(Math.max(...scores)), 1);
      chosen.add(example);
      for (const rival of rivals) rival.distances += distance(rival.clues, clues);
    }
    return [...chosen, ...pool.filter((example) => !chosen.has(example))].slice(0, limit);
  }
}
