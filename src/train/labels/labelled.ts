import { PARTICLES, type Frame, type Valence } from '../../core/key.js';
import { packagePath } from '../../core/package.js';
import type { Sentence } from '../../core/sentence.js';
import type { Token } from '../../core/token.js';
import type { Annotator } from '../../language/annotator.js';

/** The folder of the project's own labels and sentences. */
export const OWN_LABELS = packagePath('training');

/** Words that users are likely to add to the list are learnt along with it. */
export const TRAINED_PARTICLES = [...PARTICLES, 'round', 'home', 'past', 'aboard', 'forwards', 'backwards'];

export interface LabelledVpc {
  readonly verb: string;
  /** Whether `verb` is the source's own lemma, and not our lemmatiser's. */
  readonly lemmaGiven?: boolean;
  readonly particle: string;
  readonly verbIndex: number;
  readonly particleIndex: number;
  /** Null where the source cannot tell, or says only that the frame is another one. */
  readonly valence: Valence | null;
  readonly frame?: Frame;
  readonly order?: Token['order'];
  /** Whether the word is only an adverb. Absent where the source cannot say: treebanks call many particles adverbs. */
  readonly adjunct?: boolean;
  /** Absent where the source cannot say. */
  readonly directional?: boolean;
}

export interface Labelled {
  readonly source: 'silver' | 'corrected' | 'corpora' | 'modern' | 'masc' | 'erg' | 'ud' | 'written' | 'user';
  /** With the source's tags and tree, if it has them. */
  readonly sentence: Sentence;
  readonly vpcs: readonly LabelledVpc[];
  /** Indices of words that are neither safe positives nor safe negatives. */
  readonly unsure: readonly number[];
}

export const TRAINED = new Set(TRAINED_PARTICLES);
/** Only the trees say anything of the words beyond the canonical list. */
export const isExtra = (form: string): boolean => TRAINED.has(form) && !PARTICLES.includes(form);

export const bareSentence = (text: string, annotator: Annotator, file = '', line = 1): Sentence =>
  annotator.bare({ place: { file, document: file, line, offset: 0 }, text, oneLine: true });
