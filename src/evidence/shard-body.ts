/** What a shard holds, as it is stored. */
import type { CorpusRecord, Settings } from '../lexicon/types.js';
import type { GroupTally } from './groups.js';
import type { KeyTally, PatternTally, Tally } from './tally.js';

/** The settings that shape evidence. The thresholds apply only afterwards. */
export type EvidenceSettings = Omit<Settings, 'minCount' | 'minConfidence'>;

/** All that must agree for evidence to be added up. */
export interface Recipe extends EvidenceSettings {
  /** Of vpclex. */
  readonly version: string;
  readonly models: string;
  /** Set where directional tokens were not counted, as in format 1. Otherwise `directional` is only a default. */
  readonly lacksDirectional?: true;
  /** Set where more examples were kept than usual. */
  readonly examples?: number | 'all';
  /** The fields that make groups and documents. */
  readonly groupBy?: string;
  readonly document?: readonly string[];
}

/** The nouns and groups of its uses are numbered from 1, as they stand in the shard's lists. */
export interface StoredKey extends Omit<KeyTally, 'groups'> {
  readonly groups?: [string, GroupTally][];
}

export interface ShardBody extends Pick<Tally, 'sentences' | 'documents' | 'named' | 'skipped' | 'bucketWords'> {
  readonly recipe: Recipe;
  readonly corpora: readonly CorpusRecord[];
  readonly keys: StoredKey[];
  readonly nouns: string[];
  readonly groups: [string, GroupTally][];
  readonly votes: [string, number[]][];
  readonly forms: string[];
  readonly patterns: [string, PatternTally][];
  /** Each fingerprint less the one before it. */
  readonly steps: number[];
  readonly counts: number[];
}
