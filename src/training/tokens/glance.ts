import { frameOf } from '../../extract/combined/decision.js';
import { GLANCE, glanceScores, HARD, nearestPair, NO_TOKEN, PLAIN_CASES } from '../../extract/combined/glance.js';
import { Network, pairIndexOf } from '../../extract/combined/network.js';
import { directionality, isLikely, type Reading, readingsOf } from '../../extract/combined/reading.js';
import { Arena } from '../../neural/kernels.js';
import { storedLayers } from '../../neural/layers.js';
import type { Model } from '../../neural/model.js';
import { ScorerTrainer } from '../neural/scorer.js';
import type { Random } from '../random.js';
import type { Lesson } from './lessons.js';

const EPOCHS = 2;
/** Below this the network's own figure is worth having. */
const PLAIN_CONFIDENCE = 0.83;

function classOf(reading: Reading, verb: number): number {
  if (!isLikely(reading)) return NO_TOKEN;
  const { frame, order, confidence } = frameOf(reading);
  if (reading.verbIndex !== verb || confidence < PLAIN_CONFIDENCE) return HARD;
  const directional = directionality(reading) > 0.5;
  const found = PLAIN_CASES.findIndex(
    (plain) => plain.frame === frame && plain.order === order && plain.directional === directional,
  );
  return found < 0 ? HARD : found;
}

/** Teaches the glance to foresee the trained network's answers. */
export function trainGlance(model: Model, language: Model, lessons: readonly Lesson[], random: Random): void {
  const network = new Network(storedLayers(model, new Arena(32)), language, pairIndexOf(model));
  const examples = lessons.flatMap(({ input }) =>
    readingsOf(input.pairs, network.run(input)).flatMap((reading) => {
      const pair = nearestPair(input, reading.particleIndex);
      return pair ? { input, pair, answer: classOf(reading, pair.verb) } : [];
    }),
  );
  ScorerTrainer.train(
    { model, shape: GLANCE, epochs: EPOCHS, random },
    examples,
    ({ input, pair, answer }, trainer) => {
      glanceScores(trainer, input, pair);
      trainer.learn((label) => label === answer);
    },
  );
}
