import { MEASURES, type RankSettings } from '../collocation/options.js';
import { type RankedVerb, rankVerbs } from '../collocation/rank.js';
import { BOOLEAN, checkOptions, numberFrom, oneOf, type Rules, wholeFrom } from '../core/options.js';
import type { Size } from '../lexicon/types.js';
import { gatherEvidence } from './gather.js';
import { type Inputs, READING_RULES, type ReadingOptions } from './options.js';

/**
 * By default a tuple needs one token for every so many words. The scores of chance meetings of rare words grow with
 * the corpus, faster than the confidence interval discounts them.
 */
const WORDS_PER_TOKEN = 2_000_000;

export interface RankOptions extends RankSettings, Omit<ReadingOptions, 'frames'> {}

const RULES: Rules<RankOptions> = {
  ...READING_RULES,
  size: oneOf([2, 3]),
  measure: oneOf(MEASURES),
  standardErrors: numberFrom(0),
  plain: BOOLEAN,
  minCount: wholeFrom(0),
};

export interface Ranking {
  /** Best first. */
  readonly verbs: RankedVerb[];
  /** Tuples seen less often are not listed. */
  readonly minCount: number;
  readonly size: Size;
}

/** The multi-word verbs of corpora, or of shards that were counted with all frames, by association. */
export async function rank(inputs: Inputs, options: RankOptions = {}): Promise<Ranking> {
  checkOptions(options, RULES);
  const evidence = await gatherEvidence(inputs, { ...options, frames: 'all' }, 'ranking');
  const minCount = options.minCount ?? Math.ceil(evidence.size.words / WORDS_PER_TOKEN);
  return { verbs: rankVerbs(evidence, { ...options, minCount }), minCount, size: evidence.size };
}
