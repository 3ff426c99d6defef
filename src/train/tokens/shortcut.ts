import { PARTICLES } from '../../core/key.js';
import { isSentence, type Passage } from '../../core/sentence.js';
import type { Models } from '../../identify/models.js';
import { TokenClassifier } from '../../identify/network/classifier.js';
import { type EncodedWindow, inputOf, type Pair } from '../../identify/network/features.js';
import { NETWORK_FRAMES, ORDERS, OUTPUT, OUTPUTS } from '../../identify/network/network.js';
import { directionality, linkShares, tokenProbability } from '../../identify/network/prediction.js';
import { shortcutFeatures } from '../../identify/network/shortcut-features.js';
import { classOf, nearestPair, NO_TOKEN, OTHER_VERB, READINGS, SHORTCUT } from '../../identify/network/shortcut.js';
import { softmax } from '../../neural/features.js';
import type { Model } from '../../neural/model.js';
import { MAX_FEATURES } from '../../neural/scorer.js';
import type { Random } from '../../stats/random.js';
import { ScorerTrainer } from '../neural/scorer.js';

const EPOCHS = 4;

interface Example {
  readonly features: Int32Array;
  /** The network's, for each class. */
  readonly probabilities: Float32Array;
}

/** `shares` are those of a candidate's verbs, whose pairs begin at `first`. */
function probabilitiesOf(
  { pairs }: EncodedWindow,
  nearest: Pair,
  { first, shares }: { first: number; shares: readonly number[] },
  rows: Float32Array,
): Float32Array {
  const probabilities = new Float32Array(SHORTCUT.classes);
  probabilities[NO_TOKEN] = 1;
  shares.slice(0, -1).forEach((link, i) => {
    const outputs = [...rows.subarray((first + i) * OUTPUTS, (first + i + 1) * OUTPUTS)];
    const token = tokenProbability({ link, outputs });
    probabilities[NO_TOKEN] -= token;
    if (pairs[first + i] !== nearest) return void (probabilities[OTHER_VERB] += token);
    const frames = softmax(outputs, NETWORK_FRAMES.length, OUTPUT.frame);
    const orders = softmax(outputs, ORDERS.length, OUTPUT.order);
    const directional = directionality({ outputs });
    READINGS.forEach(({ frame, order }, reading) => {
      const share = token * frames[frame] * (order === undefined ? 1 : orders[order]);
      probabilities[classOf(reading, true)] = share * directional;
      probabilities[classOf(reading, false)] = share * (1 - directional);
    });
  });
  return probabilities;
}

function* examplesIn(passages: readonly Passage[], { annotator, ratios }: Models, model: Model): Generator<Example> {
  const context = { particles: new Set(PARTICLES), lemma: annotator.lemma, ratios };
  const classifier = new TokenClassifier(annotator, model, context);
  const features = new Int32Array(MAX_FEATURES);
  for (const passage of passages) {
    const sentences = isSentence(passage) ? [{ ...passage }] : annotator.sentences(passage);
    const passed = classifier.encode(sentences.map((sentence) => annotator.tag(sentence)));
    for (const encoded of passed.flatMap(({ windows }) => windows)) {
      const rows = classifier.network.run(inputOf(encoded));
      for (const links of linkShares(encoded.pairs, rows)) {
        const pair = nearestPair(encoded, encoded.pairs[links.first].particle)!;
        const count = shortcutFeatures(features, encoded, pair);
        yield { features: features.slice(0, count), probabilities: probabilitiesOf(encoded, pair, links, rows) };
      }
    }
  }
}

/** The token model with a new shortcut, which learns what the network says of raw text. */
export function trainShortcut(passages: readonly Passage[], models: Models, random: Random): Model {
  const model = models.tokens.with();
  model.delete(SHORTCUT.name);
  const examples = [...examplesIn(passages, models, model)];
  ScorerTrainer.train({ model, shape: SHORTCUT, epochs: EPOCHS, random }, examples, (example, trainer) => {
    trainer.features.set(example.features);
    trainer.score(example.features.length);
    trainer.imitate(example.probabilities);
  });
  return model;
}
