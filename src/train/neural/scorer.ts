import { softmax } from '../../neural/features.js';
import type { Model } from '../../neural/model.js';
import { Scorer, scorerShape, type ScorerShape } from '../../neural/scorer.js';
import { type Random, shuffled } from '../../stats/random.js';
import { type FloatDense, type FloatTable, TrainableLayers } from './layers.js';

const TABLE_RATE = 0.25;
const DENSE_RATE = 0.002;
const BATCH = 128;
/** A decision with less error than this makes no update. */
const NEGLIGIBLE_ERROR = 0.002;

interface Schedule {
  readonly model: Model;
  readonly shape: ScorerShape;
  readonly epochs: number;
  readonly random: Random;
  /** Go on, at a lower rate, from the weights that `model` has. */
  readonly resume?: boolean;
}

export class ScorerTrainer extends Scorer<FloatTable, FloatDense> {
  private readonly dHidden: number;
  private readonly shares: Float64Array;
  private rateScale = 1;
  private steps = 0;

  private constructor(
    private readonly layers: TrainableLayers,
    shape: ScorerShape,
  ) {
    super(layers, shape);
    this.dHidden = layers.arena.address(shape.width);
    this.shares = new Float64Array(shape.classes);
  }

  /** Runs `learnFrom` on every example, `epochs` times over, and saves the result in `model`. */
  static train<T>(
    { model, shape, epochs, random, resume }: Schedule,
    examples: readonly T[],
    learnFrom: (example: T, trainer: ScorerTrainer) => void,
  ): void {
    const trainer = new ScorerTrainer(new TrainableLayers(random), resume ? scorerShape(model, shape) : shape);
    if (resume) trainer.layers.load(model);
    for (let epoch = 0; epoch < epochs; epoch++) {
      shuffled(examples, random).forEach((example, i) => {
        trainer.rateScale = (resume ? 0.3 : 1) * (1 - (epoch + i / examples.length) / epochs);
        learnFrom(example, trainer);
      });
    }
    const { name, ...part } = trainer.shape;
    // The precedents of the old weights go with them.
    model.delete(name);
    model.describe(name, part);
    trainer.layers.save(model);
  }

  /** Moves the last scores towards the classes that are right. Returns the best of those, or -1. Spends the scores. */
  learn(isRight: (label: number) => boolean): number {
    const { scores, shares, shape } = this;
    let top = -Infinity;
    for (let i = 0; i < shape.classes; i++) if (scores[i] > top) top = scores[i];
    let total = 0;
    let right = 0;
    let favourite = -1;
    for (let i = 0; i < shape.classes; i++) {
      const label = isRight(i);
      const share = label || scores[i] > top - 9 ? Math.exp(Math.max(scores[i] - top, -60)) : 0;
      total += share;
      if (label) right += share;
      if (label && (favourite < 0 || scores[i] > scores[favourite])) favourite = i;
      shares[i] = label ? -share : share;
    }
    if (right === 0 || right / total > 1 - NEGLIGIBLE_ERROR) return favourite;
    scores.fill(0);
    for (let i = 0; i < shape.classes; i++) {
      scores[i] = shares[i] < 0 ? shares[i] / right - shares[i] / total : shares[i] / total;
    }
    this.passBack();
    return favourite;
  }

  /** Moves the last scores towards another model's probabilities. Spends the scores. */
  imitate(probabilities: ArrayLike<number>): void {
    const shares = softmax(this.scores, this.shape.classes);
    this.scores.fill(0);
    for (let i = 0; i < shares.length; i++) this.scores[i] = shares[i] - probabilities[i];
    this.passBack();
  }

  /** Learns from the gradient that stands in place of the scores. */
  private passBack(): void {
    const { shape, output, hidden, dHidden } = this;
    output.passBack(dHidden, this.scoresAt, 1, 'replace');
    output.gather(this.scoresAt, hidden, 1);
    this.kernels.maskGradient(dHidden, hidden, shape.width, 1);
    this.table.learn(dHidden, this.featuresAt, this.count, TABLE_RATE * this.rateScale);
    if (++this.steps % BATCH === 0) this.layers.update(DENSE_RATE * this.rateScale, 0.05);
  }
}
