/** What an example shows of its sense, and how far apart two examples are by that. No sense is ever named. */
import { slicePoints } from '../core/position.js';
import { NOUN_CLASSES, PERSONAL } from '../english/noun-classes.js';
import { wordSet } from '../english/words.js';
import type { RatedExample } from '../evidence/examples.js';
import type { Models } from '../identify/models.js';
import { VECTOR_WIDTH } from '../language/vocabulary.js';

export interface Clues {
  readonly document: string;
  /** Of the object or subject, unless that is a pronoun. */
  readonly noun?: string;
  /** How well the noun fits each of `NOUN_CLASSES`, as a unit vector. */
  readonly classes?: Float32Array;
  readonly personal: boolean;
  readonly verbForm: string;
  readonly wordBefore: string;
  /** *get back up*, *go right on* */
  readonly modifier: string;
  /** The one that follows: *go off on*, *wrapped up in*. */
  readonly preposition: string;
  readonly directionality: number;
  /** The meaning of the words just after the verb. */
  readonly context: Float32Array;
}

/**
 * What a difference in each clue adds to the log odds that two examples differ in sense. They are the rounded weights
 * of a logistic regression on the tuning VPCs of bench/senses/, but for `document`, which is by judgement.
 */
const WEIGHTS = {
  classes: 1.5,
  classOfOne: 0.4,
  sameNoun: -0.9,
  personal: 0.5,
  verbForm: 0.4,
  wordBefore: 0.5,
  modifier: 0.55,
  preposition: 0.5,
  directionality: 1,
  context: 0.3,
  document: 0.3,
};
const LABELS = ['personal', 'verbForm', 'wordBefore', 'modifier', 'preposition', 'document'] as const;

const PREPOSITIONS = wordSet('about around as at by for from in into of on to with');
const CONTEXT_WORDS = 4;
/** Code points that hold so many words. */
const NEAR = 50;
/** The higher, the more a noun belongs to its nearest class alone. */
const SHARPNESS = 10;
/** A word of this rank by frequency counts half in a context, and commoner ones less. */
const HALF_WEIGHT_RANK = 500;

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function normalise(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return vector;
}

export function distance(a: Clues, b: Clues): number {
  let sum = WEIGHTS.directionality * Math.abs(a.directionality - b.directionality);
  sum += WEIGHTS.context * (1 - dot(a.context, b.context));
  for (const label of LABELS) if (a[label] !== b[label]) sum += WEIGHTS[label];
  if (a.noun !== undefined && a.noun === b.noun) sum += WEIGHTS.sameNoun;
  if (a.classes && b.classes) return sum + WEIGHTS.classes * (1 - dot(a.classes, b.classes));
  return sum + (a.classes || b.classes ? WEIGHTS.classOfOne : 0);
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+|[^\s\p{L}]/gu) ?? [];

/** Reads clues off examples, by the word vectors of the language model. */
export class ClueReader {
  private readonly vectors: Int8Array;
  private readonly centres: Float32Array[];
  private readonly classesByNoun = new Map<string, Float32Array | undefined>();

  constructor(private readonly models: Models) {
    const { data } = models.language.tensor('vocabulary.vectors');
    this.vectors = new Int8Array(data.buffer, data.byteOffset, data.length);
    this.centres = Object.values(NOUN_CLASSES).map((members) => this.meaning(members.split(' '), 0));
  }

  cluesOf(example: RatedExample): Clues {
    const { text, verbSpan, particleSpan = verbSpan, objectSpan = verbSpan, head, noun, document } = example;
    const between = (from: number, to?: number): string[] => wordsOf(slicePoints(text, from, to));
    const near = (from: number): string[] => between(from, from + NEAR);
    const next = near(Math.max(particleSpan[1], objectSpan[1])).at(0) ?? '';
    const isSplit = objectSpan[0] > verbSpan[0] && objectSpan[1] <= particleSpan[0];
    const personal = PERSONAL.test(head ?? '');
    return {
      document,
      noun,
      classes: this.classesOf(personal ? 'person' : noun),
      personal,
      verbForm: between(...verbSpan).join(''),
      wordBefore: between(Math.max(0, verbSpan[0] - NEAR), verbSpan[0]).at(-1) ?? '',
      modifier: between(isSplit ? objectSpan[1] : verbSpan[1], particleSpan[0]).at(-1) ?? '',
      preposition: PREPOSITIONS.has(next) ? next : '',
      directionality: (example.directionality ?? 0) / 100,
      context: this.meaning(
        between(verbSpan[1], particleSpan[0]).concat(near(particleSpan[1]).slice(0, CONTEXT_WORDS)),
        HALF_WEIGHT_RANK,
      ),
    };
  }

  private meaning(words: readonly string[], halfWeightRank: number): Float32Array {
    const { vectors } = this;
    const sum = new Float32Array(VECTOR_WIDTH);
    for (const word of words) {
      const { row } = this.models.annotator.vocabulary.word(word);
      if (row === 0) continue;
      const weight = row / (row + halfWeightRank);
      for (let i = 0; i < VECTOR_WIDTH; i++) sum[i] += weight * vectors[row * VECTOR_WIDTH + i];
    }
    return normalise(sum);
  }

  /** Undefined for a noun that has no vector. */
  private classesOf(noun?: string): Float32Array | undefined {
    if (noun === undefined) return undefined;
    if (!this.classesByNoun.has(noun)) {
      const meaning = this.meaning([noun], 0);
      const fits = Float32Array.from(this.centres, (centre) => Math.exp(SHARPNESS * dot(centre, meaning)));
      this.classesByNoun.set(noun, meaning.some(Boolean) ? normalise(fits) : undefined);
    }
    return this.classesByNoun.get(noun);
  }
}
