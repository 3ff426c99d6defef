import type { Tag } from '../../core/labels.js';

/** A node of a Penn tree, without its markup and speech repairs. */
export interface Phrase {
  /** `NP` of `NP-SBJ-1`. Empty in a leaf. */
  readonly category: string;
  /** `SBJ` of `NP-SBJ-1`. */
  readonly functions: readonly string[];
  /** `1` of `NP-SBJ-1`, by which traces refer to it. */
  readonly index?: string;
  /** Those that hold words. */
  readonly children: Phrase[];
  /** Those that hold none. */
  readonly empties: Phrase[];
  /** In an empty phrase, what it holds instead: `*T*-1`. */
  trace?: string;
  /** In a leaf. */
  readonly tag?: Tag;
  /** The words that it spans, from `start` up to `end`. */
  readonly start: number;
  end: number;
}
