import { MEASURES, type RankSettings } from '../collocation/options.js';
import { type RankedVerb, rankVerbs } from '../collocation/rank.js';
import type { Size } from '../lexicon/types.js';
import { gatherEvidence } from './gather.js';
import { type Inputs, type ReadingOptions, requireOption } from './options.js';

/**
 * By default a tuple needs one token for every so many words. The scores of chance meetings of rare words grow with
 * the corpus, faster than the confidence interval discounts them.
 */
const WORDS_PER_TOKEN = 2_000_000;

export interface RankOptions extends RankSettings, Omit<ReadingOptions, 'frames'> {}

export interface Ranking {
  /** Best first. */
  readonly verbs: RankedVerb[];
  /** Tuples seen less often are not listed. */
  readonly minCount: number;
  readonly size: Size;
}

/** The multi-word verbs of corpora, or of shards that were counted with all frames, by association. */
export async function rank(inputs: Inputs, options: RankOptions = {}): Promise<Ranking> {
  const { size = 2, measure = MEASURES[0], standardErrors = 0 } = options;
  requireOption(size === 2 || size === 3, 'The size', size, '2 or 3');
  requireOption(MEASURES.includes(measure), 'The measure', measure, `one of ${MEASURES.join(', ')}`);
  requireOption(standardErrors >= 0, 'The number of standard errors', standardErrors, '0 or more');
  const evidence = await gatherEvidence(inputs, { ...options, frames: 'all' });
  const minCount = options.minCount ?? Math.ceil(evidence.size.words / WORDS_PER_TOKEN);
  return { verbs: rankVerbs(evidence, { ...options, minCount }), minCount, size: evidence.size };
}
