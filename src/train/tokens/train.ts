import type { Ratios } from '../../identify/baldwin/index.js';
import { Candidates } from '../../identify/network/candidates.js';
import type { Dictionary } from '../../identify/network/dictionary.js';
import { ABSENT } from '../../identify/network/features.js';
import { GATE, GATE_THRESHOLD, gateScore } from '../../identify/network/gate.js';
import { networkShape, pairIndexOf } from '../../identify/network/network.js';
import type { Annotator } from '../../language/annotator.js';
import type { Model } from '../../neural/model.js';
import { Scorer } from '../../neural/scorer.js';
import { increase, ranked, total } from '../../stats/counts.js';
import { type Random, shuffled } from '../../stats/random.js';
import type { Labelled } from '../labels/index.js';
import { TrainableLayers } from '../neural/layers.js';
import { ScorerTrainer } from '../neural/scorer.js';
import type { TrainingLog } from '../steps.js';
import { alternated } from './alternation.js';
import { isLinked, type Instance, instancesOf } from './instances.js';
import { NetworkTrainer, TREEBANK_FEATURE } from './network.js';
import { type Variant, variantsOf } from './variants.js';

/** A variant with the annotator that tagged it, which should not have been trained on it. */
export interface TaggedExample extends Variant {
  readonly annotator: Annotator;
  readonly candidates: readonly number[];
}

export interface Training {
  /** The token model, which each step adds to. It describes its network from the start. */
  readonly model: Model;
  readonly dictionary: Dictionary;
  readonly particles: readonly string[];
  readonly ratios: Ratios;
  readonly random: Random;
  readonly progress: TrainingLog;
  /** Go on from the weights that `model` has. */
  readonly resume?: boolean;
}

/** How many times an epoch each source's instances are taken. Recent text is scarce, and is what most users bring. */
export const REPEATS: Record<Labelled['source'], number> = {
  silver: 1,
  corrected: 2,
  corpora: 1,
  modern: 3,
  masc: 1,
  erg: 2,
  ud: 2,
  written: 2,
  user: 4,
};
/** The share of words stopped by the gate that the network learns from all the same. */
const EASY_SHARE = 0.03;
/** An instance whose last loss was this low teaches little, and is taken only this often. That saves a quarter of the time. */
const LEARNT = { loss: 0.02, share: 0.25 };
const PAIR_FEATURES = 36_000;
const LEAST_FEATURE_COUNT = 4;

export function examplesOf(
  labelled: readonly Labelled[],
  annotator: Annotator,
  { particles, random }: Training,
): TaggedExample[] {
  const finder = new Candidates(annotator, new Set(particles));
  return [...labelled, ...labelled.flatMap((item) => alternated(item, random))].flatMap((item) => {
    const candidates = finder.of(item.sentence);
    if (candidates.length === 0) return [];
    return variantsOf(item, annotator, random).map((variant) => ({ ...variant, annotator, candidates }));
  });
}

export function trainGate(training: Training, examples: readonly TaggedExample[], epochs: number): void {
  const { dictionary } = training;
  const repeated = examples.flatMap((example) => Array<TaggedExample>(REPEATS[example.labelled.source]).fill(example));
  ScorerTrainer.train({ ...training, shape: GATE, epochs }, repeated, (example, trainer) => {
    const reference = { annotator: example.annotator, dictionary };
    for (const at of example.candidates) {
      const linked = isLinked(example, at, reference);
      if (linked === undefined || gateScore(trainer, reference, example.tagged, at) === -Infinity) continue;
      trainer.learn((label) => label === Number(linked));
    }
  });
}

/** Instances of the words that pass the gate with room to spare, of every VPC, and of a few of the rest. */
export function instancesFor(
  { model, dictionary, particles, ratios, random }: Training,
  examples: readonly TaggedExample[],
): Instance[] {
  const gate = Scorer.stored(model, GATE);
  const { features } = networkShape(model);
  const shared = { particles: new Set(particles), ratios };
  return examples.flatMap((example) => {
    const { annotator, tagged } = example;
    const reference = { annotator, dictionary };
    const candidates = example.candidates.filter((at) => {
      const score = gateScore(gate, reference, tagged, at);
      return (
        score >= GATE_THRESHOLD - 0.7 ||
        (score > -Infinity && (random() < EASY_SHARE || isLinked(example, at, reference)))
      );
    });
    return instancesOf(example, candidates, reference, { ...shared, lemma: annotator.lemma }, features);
  });
}

/** The features that recur get a row each, after those that the model has already. */
function indexFeatures({ model, resume }: Training, instances: readonly Instance[]): Map<number, number> {
  const index = resume ? pairIndexOf(model) : new Map([[TREEBANK_FEATURE, 0]]);
  const counts = new Map<number, number>();
  for (const { input, source } of instances) {
    for (const { features } of input.pairs) for (const feature of features) increase(counts, feature, REPEATS[source]);
  }
  counts.delete(ABSENT);
  for (const [feature, count] of ranked(counts).slice(0, PAIR_FEATURES)) {
    if (count >= LEAST_FEATURE_COUNT && !index.has(feature)) index.set(feature, index.size);
  }
  return index;
}

export function trainNetwork(
  training: Training,
  language: Model,
  instances: readonly Instance[],
  epochs: number,
  peakRateScale = 1,
): void {
  const { model, random } = training;
  const index = indexFeatures(training, instances);
  const trainer = new NetworkTrainer(new TrainableLayers(random), networkShape(model), language, index, random);
  if (training.resume) trainer.layers.load(model);
  const repeated = instances.flatMap((instance) => Array<Instance>(REPEATS[instance.source]).fill(instance));
  const steps = epochs * repeated.length;
  const losses = new Map<Instance, number>();
  for (let epoch = 0, step = 0; epoch < epochs; epoch++) {
    for (const instance of shuffled(repeated, random)) {
      step++;
      if ((losses.get(instance) ?? Infinity) < LEARNT.loss && random() >= LEARNT.share) continue;
      losses.set(instance, trainer.learn(instance, peakRateScale * Math.min(step / (0.02 * steps), 1 - step / steps)));
    }
    const loss = (total(losses) / losses.size).toFixed(4);
    training.progress(`token classifier, epoch ${epoch + 1} of ${epochs}: loss ${loss}`);
  }
  trainer.layers.save(model);
  model.set('pairs.features', Int32Array.from(index.keys()));
  model.set('dictionary', JSON.stringify(training.dictionary.tables));
  model.set('particles', training.particles.join(' '));
}
