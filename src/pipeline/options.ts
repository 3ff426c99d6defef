import { PARTICLES } from '../core/key.js';
import { arrayOf, BOOLEAN, FUNCTION, oneOf, type Rules, STRING, STRINGS, wholeFrom } from '../core/options.js';
import { METHODS, type Method } from '../core/token.js';
import type { Documents } from '../corpus/in-memory.js';
import type { InputFormat } from '../corpus/index.js';
import type { FieldChoice } from '../corpus/metadata.js';
import type { EvidenceSettings } from '../evidence/shard.js';

/** One path, folder or glob, or several, where `-` is standard input; or else documents in memory. */
export type Inputs = string | readonly string[] | Documents;

/** How sentences are analysed. What is left out comes from the shards among the inputs, or else is the default. */
export interface AnalysisOptions {
  /** The default is `combined`. */
  readonly method?: Method;
  /** `all` adds prepositional verbs, and what `rank` needs. The default is `vpc`. */
  readonly frames?: 'vpc' | 'all';
  /** Particles besides the usual 35. */
  readonly particles?: readonly string[];
  /** Keeps the free combinations of a verb and a direction too: *peered down*. */
  readonly directional?: boolean;
  /** Takes only the words of an annotated corpus. */
  readonly reannotate?: boolean;
  /** The path of a model file or folder from `vpclex train`. */
  readonly model?: string;
}

/** How much of the corpus is done. The chunk grammar reads it twice, and so starts again once. */
export interface Progress {
  readonly words: number;
  readonly bytes: number;
  /** Unknown for a pipe. */
  readonly totalBytes?: number;
}

export interface ReadingOptions extends AnalysisOptions, FieldChoice {
  /** The input format, which is otherwise found from the content. */
  readonly from?: string;
  readonly encoding?: string;
  /** The field or column that holds the text, in JSON, CSV and TSV. */
  readonly textField?: string;
  /** The columns of a vertical file, in order. */
  readonly columns?: readonly string[];
  /** The path of a table that gives further fields for each file, record or speaker, or the documents within a file. */
  readonly metadata?: string;
  /** The examples of each entry. The default is 5. */
  readonly examples?: number | 'all';
  /** Throws at malformed input, which is otherwise skipped. */
  readonly strict?: boolean;
  /** Threads. The default is one a core, up to 8. */
  readonly jobs?: number;
  /** Files that the result will be written to. A bad path, or one that is also an input, then fails before the work. */
  readonly outputs?: readonly string[];
  readonly onProgress?: (progress: Progress) => void;
  /** Called when all has been read, with each format and text field that was found. */
  readonly onFormats?: (formats: readonly InputFormat[]) => void;
  /** Called once for each kind of fault in the input. */
  readonly onWarning?: (message: string) => void;
}

export const DEFAULT_SETTINGS: EvidenceSettings = {
  method: 'combined',
  frames: 'vpc',
  particles: PARTICLES,
  directional: false,
  reannotate: false,
};

export const READING_RULES: Rules<ReadingOptions> = {
  method: oneOf(METHODS),
  frames: oneOf(['vpc', 'all']),
  particles: arrayOf('single words', { accepts: (word) => typeof word === 'string' && /^\p{L}+$/u.test(word) }),
  directional: BOOLEAN,
  reannotate: BOOLEAN,
  model: STRING,
  from: STRING,
  encoding: STRING,
  textField: STRING,
  columns: STRINGS,
  keep: STRINGS,
  document: STRINGS,
  groupBy: STRING,
  metadata: STRING,
  examples: {
    expected: "a whole number from 0, or 'all'",
    accepts: (value) => value === 'all' || wholeFrom(0).accepts(value),
  },
  strict: BOOLEAN,
  jobs: wholeFrom(1),
  outputs: STRINGS,
  onProgress: FUNCTION,
  onFormats: FUNCTION,
  onWarning: FUNCTION,
};

export function settingsOf(options: AnalysisOptions, defaults = DEFAULT_SETTINGS): EvidenceSettings {
  const { method = defaults.method, frames = defaults.frames } = options;
  const added = options.particles?.map((particle) => particle.toLowerCase());
  return {
    method,
    frames,
    particles: added === undefined ? defaults.particles : [...new Set([...PARTICLES, ...added])].sort(),
    directional: options.directional ?? defaults.directional,
    reannotate: options.reannotate ?? defaults.reannotate,
  };
}
