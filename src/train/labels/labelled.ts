import { PARTICLES, type Frame, type Valence } from '../../core/key.js';
import type { Sentence } from '../../core/sentence.js';
import type { Token } from '../../core/token.js';
import type { Annotator } from '../../language/annotator.js';

/** Words that users are likely to add to the list are learnt along with it. */
export const TRAINED_PARTICLES = [...PARTICLES, 'round', 'home', 'past', 'aboard', 'forwards', 'backwards'];

export interface LabelledVpc {
  readonly verb: string;
  readonly particle: string;
  readonly verbIndex: number;
  readonly particleIndex: number;
  /** Null where the source cannot tell, or says only that the frame is another one. */
  readonly valence: Valence | null;
  readonly frame?: Frame;
  readonly order?: Token['order'];
  readonly use: 'particle' | 'adverb' | 'directional';
  /** Set where `use` is only a treebank's: its adverb may well be a particle, and its particle may be directional. */
  readonly fromTree?: true;
}

export interface Labelled {
  readonly source: 'silver' | 'corrected' | 'masc' | 'erg' | 'ud' | 'written' | 'user';
  /** With the source's tags and tree, if it has them. */
  readonly sentence: Sentence;
  readonly vpcs: readonly LabelledVpc[];
  /** Indices of words that are neither safe positives nor safe negatives. */
  readonly unsure: readonly number[];
}

export const TRAINED = new Set(TRAINED_PARTICLES);
/** Only the trees say anything of the words beyond the canonical list. */
export const isExtra = (form: string): boolean => TRAINED.has(form) && !PARTICLES.includes(form);

export const bareSentence = (text: string, annotator: Annotator): Sentence =>
  annotator.bare({ place: { file: '', document: '', line: 1, offset: 0 }, text });
