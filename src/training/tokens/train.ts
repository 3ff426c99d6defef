import { Candidates } from '../../extract/combined/candidates.js';
import type { Dictionary } from '../../extract/combined/dictionary.js';
import { ABSENT } from '../../extract/combined/features.js';
import { GATE, GATE_THRESHOLD, gateScore } from '../../extract/combined/gate.js';
import { pairIndexOf } from '../../extract/combined/network.js';
import { loadRatios } from '../../extract/methods/index.js';
import type { Annotator } from '../../language/annotator.js';
import { Arena } from '../../neural/kernels.js';
import { storedLayers } from '../../neural/layers.js';
import type { Model } from '../../neural/model.js';
import { Scorer } from '../../neural/scorer.js';
import { increase, ranked } from '../counts.js';
import type { Labelled } from '../labels/index.js';
import type { Progress } from '../steps.js';
import { TrainableLayers } from '../neural/layers.js';
import { ScorerTrainer } from '../neural/scorer.js';
import { type Random, shuffled } from '../random.js';
import { alternated } from './alternation.js';
import { isLinked, type Lesson, lessonsOf } from './lessons.js';
import { NetworkTrainer, TREEBANK_FEATURE } from './network.js';
import { type Variant, variantsOf } from './variants.js';

/** A variant with the annotator that tagged it, which should not have been trained on it. */
export interface Exercise extends Variant {
  readonly annotator: Annotator;
  readonly candidates: readonly number[];
}

export interface Course {
  /** The token model, which each step adds to. */
  readonly model: Model;
  readonly dictionary: Dictionary;
  readonly particles: readonly string[];
  readonly random: Random;
  readonly progress: Progress;
  /** Go on from the weights that `model` has. */
  readonly resume?: boolean;
}

/** How many times an epoch each source's lessons are taken. */
export const REPEATS: Record<Labelled['source'], number> = {
  silver: 1,
  corrected: 2,
  masc: 1,
  erg: 2,
  ud: 2,
  written: 2,
  user: 4,
};
/** The share of words stopped by the gate that the network learns from all the same. */
const EASY_SHARE = 0.03;
const PAIR_FEATURES = 36_000;
const LEAST_FEATURE_COUNT = 4;

export function exercisesOf(
  labelled: readonly Labelled[],
  annotator: Annotator,
  { particles, random }: Course,
): Exercise[] {
  const finder = new Candidates(annotator, new Set(particles));
  return [...labelled, ...labelled.flatMap((item) => alternated(item, random))].flatMap((item) => {
    const candidates = finder.of(item.sentence);
    if (candidates.length === 0) return [];
    return variantsOf(item, annotator, random).map((variant) => ({ ...variant, annotator, candidates }));
  });
}

export function trainGate(course: Course, exercises: readonly Exercise[], epochs: number): void {
  const { dictionary } = course;
  const repeated = exercises.flatMap((exercise) => Array<Exercise>(REPEATS[exercise.labelled.source]).fill(exercise));
  ScorerTrainer.train({ ...course, shape: GATE, epochs }, repeated, (exercise, trainer) => {
    const reference = { annotator: exercise.annotator, dictionary };
    for (const at of exercise.candidates) {
      const linked = isLinked(exercise, at, reference);
      if (linked === undefined || gateScore(trainer, reference, exercise.tagged, at) === -Infinity) continue;
      trainer.learn((label) => label === Number(linked));
    }
  });
}

/** Lessons on the words that pass the gate with room to spare, on every VPC, and on a few of the rest. */
export function lessonsFor({ model, dictionary, particles, random }: Course, exercises: readonly Exercise[]): Lesson[] {
  const gate = new Scorer(storedLayers(model, new Arena(8)), GATE);
  const shared = { particles: new Set(particles), ratios: loadRatios() };
  return exercises.flatMap((exercise) => {
    const { annotator, tagged } = exercise;
    const reference = { annotator, dictionary };
    const candidates = exercise.candidates.filter((at) => {
      const score = gateScore(gate, reference, tagged, at);
      return (
        score >= GATE_THRESHOLD - 0.7 ||
        (score > -Infinity && (random() < EASY_SHARE || isLinked(exercise, at, reference)))
      );
    });
    return lessonsOf(exercise, candidates, reference, { ...shared, lemma: annotator.lemma });
  });
}

/** The features that recur get a row each, after those that the model has already. */
function indexFeatures({ model, resume }: Course, lessons: readonly Lesson[]): Map<number, number> {
  const index = resume ? pairIndexOf(model) : new Map([[TREEBANK_FEATURE, 0]]);
  const counts = new Map<number, number>();
  for (const { input, source } of lessons) {
    for (const { features } of input.pairs) for (const feature of features) increase(counts, feature, REPEATS[source]);
  }
  counts.delete(ABSENT);
  for (const [feature, count] of ranked(counts).slice(0, PAIR_FEATURES)) {
    if (count >= LEAST_FEATURE_COUNT && !index.has(feature)) index.set(feature, index.size);
  }
  return index;
}

export function trainNetwork(
  course: Course,
  language: Model,
  lessons: readonly Lesson[],
  epochs: number,
  topPace = 1,
): void {
  const { model, random } = course;
  const index = indexFeatures(course, lessons);
  const trainer = new NetworkTrainer(new TrainableLayers(random), language, index, random);
  if (course.resume) trainer.layers.load(model);
  const repeated = lessons.flatMap((lesson) => Array<Lesson>(REPEATS[lesson.source]).fill(lesson));
  const steps = epochs * repeated.length;
  for (let epoch = 0, step = 0; epoch < epochs; epoch++) {
    let loss = 0;
    for (const lesson of shuffled(repeated, random)) {
      step++;
      loss += trainer.learn(lesson, topPace * Math.min(step / (0.02 * steps), 1 - step / steps));
    }
    course.progress(`token classifier, epoch ${epoch + 1} of ${epochs}: loss ${(loss / repeated.length).toFixed(4)}`);
  }
  trainer.layers.save(model);
  model.set('pairs.features', Int32Array.from(index.keys()));
  model.set('dictionary', JSON.stringify(course.dictionary.tables));
  model.set('particles', course.particles.join(' '));
}
