/** What the report's script is given. */
import type { Key } from '../core/key.js';
import type { Found } from '../lexicon/review/correction.js';
import type { Decision, Entry, Header, Omitted } from '../lexicon/types.js';

/** What the list needs of a key. */
export interface ReportItem extends Key, Pick<Entry, 'count' | 'confidence' | 'directional' | 'unlisted'> {
  /** Why it is no entry. An `absent` key is known only from a decision. */
  readonly reason?: Omitted['reason'] | 'absent';
}

/** The rest of an item. The page has one a line, and parses each only when it is wanted. */
export interface ReportDetails {
  readonly found?: Found;
  /** Each method's values for the report's `features`. */
  readonly evidence?: readonly (readonly [method: string, values: readonly (number | null)[]])[];
  readonly tdl?: string;
}

export interface ReportData {
  readonly header: Header;
  readonly erg: string;
  readonly features: readonly string[];
  /** Each verb's forms in the corpus. */
  readonly forms: Readonly<Record<string, readonly string[]>>;
  /** As they were before review, since the page applies the decisions itself. A release's are as it has them. */
  readonly items: readonly ReportItem[];
  /** Those that the lexicon came with. */
  readonly decisions: readonly Decision[];
  /** Fingerprints of the corpora and of `decisions`, by which the browser files its own. */
  readonly corporaId: string;
  readonly decisionsId: string;
}
