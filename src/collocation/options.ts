export const MEASURES = ['unigram-subtuples', 'all-subtuples', 'pmi', 'log-likelihood', 'log-dice'] as const;
export type Measure = (typeof MEASURES)[number];

export const RANK_FORMATS = ['table', 'tsv', 'jsonl'] as const;
export type RankFormat = (typeof RANK_FORMATS)[number];

/** The lower bound of a 99.9% confidence interval, as in the paper. */
export const DEFAULT_STANDARD_ERRORS = 3.29;

export interface RankSettings {
  /** Words in a tuple, the verb among them. The default is 2. */
  readonly size?: 2 | 3;
  /** The default is `unigram-subtuples`. */
  readonly measure?: Measure;
  /** How far below its estimate the score of the two subtuple measures lies. The default is 3.29. */
  readonly standardErrors?: number;
  /** The paper's own tally, with passive agents, datives and adjuncts left in. */
  readonly plain?: boolean;
  /** Tuples seen less often are not listed, but still count towards the others' scores. */
  readonly minCount?: number;
}
