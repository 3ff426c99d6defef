import { PARTICLES } from '../../core/key.js';
import { isSentence, type Passage } from '../../core/sentence.js';
import { readSamples, textOf } from '../../evaluate/samples.js';
import type { Models } from '../../identify/models.js';
import { TokenClassifier } from '../../identify/network/classifier.js';
import { frameOf } from '../../identify/network/decision.js';
import { directionality, isLikely, type Prediction, predictionsOf } from '../../identify/network/prediction.js';
import {
  SHORTCUT,
  shortcutFeatures,
  HARD,
  nearestPair,
  NO_TOKEN,
  PLAIN_CASES,
} from '../../identify/network/shortcut.js';
import type { Model } from '../../neural/model.js';
import { MAX_FEATURES } from '../../neural/scorer.js';
import type { Random } from '../../stats/random.js';
import type { LabelSources } from '../labels/index.js';
import { ScorerTrainer } from '../neural/scorer.js';

const EPOCHS = 2;
const RECENT = 'modern/*';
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

interface Example {
  readonly features: Int32Array;
  readonly target: number;
}

function* examplesIn(passages: readonly Passage[], { annotator, ratios }: Models, model: Model): Generator<Example> {
  const context = { particles: new Set(PARTICLES), lemma: annotator.lemma, ratios };
  const classifier = new TokenClassifier(annotator, model, context);
  const features = new Int32Array(MAX_FEATURES);
  for (const passage of passages) {
    const sentences = isSentence(passage) ? [{ ...passage }] : annotator.sentences(passage);
    for (const encoded of classifier.encode(sentences.map((sentence) => annotator.tag(sentence))).flat()) {
      for (const prediction of predictionsOf(classifier.network, encoded.input)) {
        const pair = nearestPair(encoded, prediction.particleIndex);
        if (pair === undefined) continue;
        const count = shortcutFeatures(features, encoded, pair);
        yield { features: features.slice(0, count), target: classOf(prediction, pair.verb) };
      }
    }
  }
}

/** The token model with a new shortcut, which learns what the network says of the raw text that comes before any test text. */
export async function trainShortcut({ data, labels }: LabelSources, models: Models, random: Random): Promise<Model> {
  const model = models.tokens.with();
  model.delete(SHORTCUT.name);
  const tests = (await readSamples(labels)).filter(({ role, files }) => role === 'test' && files === RECENT);
  const parts = [
    { files: 'corpora/*.txt*', from: 0, to: 1 },
    { files: RECENT, from: 0, to: Math.min(1, ...tests.map(({ from }) => from)) },
  ];
  let examples: Example[] = [];
  for (const part of parts) examples = examples.concat([...examplesIn(await textOf(data, part), models, model)]);
  ScorerTrainer.train({ model, shape: SHORTCUT, epochs: EPOCHS, random }, examples, ({ features, target }, trainer) => {
    trainer.features.set(features);
    trainer.score(features.length);
    trainer.learn((label) => label === target);
  });
  return model;
}
