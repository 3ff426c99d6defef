import { frameOf } from '../../identify/network/decision.js';
import { Network } from '../../identify/network/network.js';
import { directionality, isLikely, type Prediction, predictionsOf } from '../../identify/network/prediction.js';
import { SHORTCUT, shortcutScores, HARD, nearestPair, NO_TOKEN, PLAIN_CASES } from '../../identify/network/shortcut.js';
import type { Model } from '../../neural/model.js';
import type { Random } from '../../stats/random.js';
import { ScorerTrainer } from '../neural/scorer.js';
import type { Instance } from './instances.js';

const EPOCHS = 2;
/** Below this the network's own figure is worth having. */
const PLAIN_CONFIDENCE = 0.83;

function classOf(prediction: Prediction, verb: number): number {
  if (!isLikely(prediction)) return NO_TOKEN;
  const { frame, order, confidence } = frameOf(prediction);
  if (prediction.verbIndex !== verb || confidence < PLAIN_CONFIDENCE) return HARD;
  const directional = directionality(prediction) > 0.5;
  const found = PLAIN_CASES.findIndex(
    (plain) => plain.frame === frame && plain.order === order && plain.directional === directional,
  );
  return found < 0 ? HARD : found;
}

/** Distils the trained network: the shortcut learns to predict its decisions. */
export function trainShortcut(model: Model, language: Model, instances: readonly Instance[], random: Random): void {
  const network = Network.stored(model, language);
  const examples = instances.flatMap(({ input }) =>
    predictionsOf(network, input).flatMap((prediction) => {
      const pair = nearestPair(input, prediction.particleIndex);
      return pair ? { input, pair, target: classOf(prediction, pair.verb) } : [];
    }),
  );
  ScorerTrainer.train(
    { model, shape: SHORTCUT, epochs: EPOCHS, random },
    examples,
    ({ input, pair, target }, trainer) => {
      shortcutScores(trainer, input, pair);
      trainer.learn((label) => label === target);
    },
  );
}
