import { RELATION_COUNT, TAG_COUNT } from '../../core/labels.js';
import { type Input, Source, sourceOf, WORD_FEATURES, WordFeature } from '../../identify/network/features.js';
import {
  MAX_PAIR_FEATURES,
  MAX_PAIRS,
  Network,
  NETWORK_FRAMES,
  ORDERS,
  OUTPUT,
  OUTPUTS,
  type NetworkShape,
  VERB_TAGS,
} from '../../identify/network/network.js';
import { linkShares } from '../../identify/network/prediction.js';
import { MAX_WINDOW } from '../../identify/network/window.js';
import { softmax } from '../../neural/features.js';
import { FLOAT } from '../../neural/kernels.js';
import type { Model } from '../../neural/model.js';
import { sigmoid } from '../../stats/logistic.js';
import type { Random } from '../../stats/random.js';
import { type FloatDense, type FloatTable, TrainableLayers } from '../neural/layers.js';
import { LstmTrainer } from '../neural/lstm.js';
import type { Instance } from './instances.js';

const DENSE_RATE = 0.002;
const WORD_RATE = 0.1;
const PAIR_RATE = 0.06;
const WEIGHT_DECAY = 0.03;
const BATCH = 32;
const DROPOUT = 0.15;
/** How often an instance goes without one kind of feature, so that the network leans on none too hard. */
const WITHHELD = { word: 0.05, annotation: 0.4, lexical: 0.15 };

/** The auxiliary task: each word's tag, its relation, and how far off its head is. */
const REACH = 10;
const SYNTAX = { tag: 0, relation: TAG_COUNT, reach: TAG_COUNT + RELATION_COUNT };
const SYNTAX_OUTPUTS = 96;
const SYNTAX_WEIGHT = 0.15;

/** Stands for "labelled by a treebank", so that the treebanks' habits are not taken for the gold's. */
export const TREEBANK_FEATURE = 0;

/** Leaves the gradient of cross-entropy in `gradient`, and returns the loss. */
function crossEntropy(
  gradient: Float32Array,
  scores: Float32Array,
  start: number,
  count: number,
  right: number,
  weight: number,
): number {
  if (right < 0) return 0;
  const shares = softmax(scores, count, start);
  for (let i = 0; i < count; i++) gradient[start + i] = weight * (shares[i] - Number(i === right));
  return -Math.log(shares[right] + 1e-9);
}

export class NetworkTrainer extends Network<FloatTable, FloatDense> {
  private readonly lstmTrainers: LstmTrainer[];
  private readonly auxiliaryLayers: TrainableLayers;
  private readonly syntaxLayer: FloatDense;
  private readonly syntax: Float32Array;
  private readonly dSyntax: Float32Array;
  private readonly dOutputs: Float32Array;
  private readonly dHidden: number;
  private readonly dPairStates: number;
  private readonly dx: number;
  private steps = 0;

  constructor(
    readonly layers: TrainableLayers,
    shape: NetworkShape,
    language: Model,
    index: ReadonlyMap<number, number>,
    private readonly random: Random,
  ) {
    super(layers, shape, language, index);
    const { inputWidth, stateWidth, hiddenWidth } = shape;
    const { arena } = layers;
    this.lstmTrainers = this.lstms.map((lstm) => new LstmTrainer(arena, lstm, MAX_WINDOW));
    this.auxiliaryLayers = new TrainableLayers(random, arena);
    this.syntaxLayer = this.auxiliaryLayers.dense('syntax', 2 * stateWidth, SYNTAX_OUTPUTS);
    this.syntax = arena.floats(MAX_WINDOW * SYNTAX_OUTPUTS);
    this.dSyntax = arena.floats(MAX_WINDOW * SYNTAX_OUTPUTS);
    this.dOutputs = arena.floats(MAX_PAIRS * OUTPUTS);
    this.dHidden = arena.address(MAX_PAIRS * hiddenWidth);
    this.dPairStates = arena.address(MAX_PAIRS * this.pairWidth);
    this.dx = arena.address(MAX_WINDOW * inputWidth);
    // An open forget gate lets early training carry a verb as far as its particle.
    for (const { input } of this.lstms.flatMap(({ passes }) => passes)) {
      input.weights.fill(1, -3 * stateWidth, -2 * stateWidth);
    }
  }

  /** Learns from one instance, at `rateScale` times the full rates. Returns the loss on links, uses and frames. */
  learn(instance: Instance, rateScale: number): number {
    const input = this.withheld(instance);
    this.run(input, (values, count) => this.kernels.dropOut(values, count, DROPOUT, (this.random() * 2 ** 31) | 0));
    const loss = this.score(instance);
    this.passBackSyntax(instance);
    this.passBackPairs(input, rateScale);
    this.passBackWords(input.rows.length, rateScale);
    if (++this.steps % BATCH === 0) {
      for (const layers of [this.layers, this.auxiliaryLayers]) layers.update(DENSE_RATE * rateScale, WEIGHT_DECAY);
    }
    return loss;
  }

  private withheld({ input, source }: Instance): Input {
    const { random } = this;
    const annotated = random() >= WITHHELD.annotation;
    const lexical = random() >= WITHHELD.lexical;
    const features = [...input.features];
    for (let at = 0; at < features.length; at += WORD_FEATURES) {
      if (random() < WITHHELD.word) features[at + WordFeature.Key] = -1;
      if (!annotated) features.fill(-99, at + WordFeature.Tag, at + WORD_FEATURES);
    }
    const kept = (feature: number): boolean =>
      (annotated || sourceOf(feature) !== Source.Methods) && (lexical || sourceOf(feature) !== Source.Lexical);
    const own = source === 'silver' || source === 'masc' ? [TREEBANK_FEATURE] : [];
    const pairs = input.pairs.map((pair) => ({ ...pair, features: [...pair.features.filter(kept), ...own] }));
    return { rows: input.rows, features, pairs };
  }

  /** Fills `dOutputs`. */
  private score({ input: { pairs }, targets }: Instance): number {
    const { outputs, dOutputs } = this;
    dOutputs.fill(0, 0, pairs.length * OUTPUTS);
    let loss = 0;
    for (const { first, shares } of linkShares(pairs, outputs)) {
      const target = targets.find(({ particle }) => particle === pairs[first].particle);
      if (target === undefined) continue;
      const verbs = shares.length - 1;
      const right =
        target.verb < 0 ? verbs : pairs.slice(first, first + verbs).findIndex(({ verb }) => verb === target.verb);
      if (right < 0) continue;
      for (let i = 0; i < verbs; i++) dOutputs[(first + i) * OUTPUTS + OUTPUT.link] = shares[i] - Number(i === right);
      loss -= Math.log(shares[right] + 1e-9);
      if (target.verb < 0) continue;
      const row = (first + right) * OUTPUTS;
      for (const name of ['adjunct', 'directional'] as const) {
        const at = row + OUTPUT[name];
        if (target[name] < 0 || !(name in this.shape.outputs)) continue;
        dOutputs[at] = sigmoid(outputs[at]) - target[name];
        loss -= Math.log(1 - Math.abs(dOutputs[at]) + 1e-9);
      }
      loss += crossEntropy(dOutputs, outputs, row + OUTPUT.frame, NETWORK_FRAMES.length, target.frame, 1);
      crossEntropy(dOutputs, outputs, row + OUTPUT.order, ORDERS.length, target.order, 0.3);
      crossEntropy(dOutputs, outputs, row + OUTPUT.tag, VERB_TAGS.length, target.tag, 0.3);
    }
    return loss;
  }

  /** Starts the top layer's gradient. */
  private passBackSyntax({ input, syntax: targets }: Instance): void {
    const { syntax, dSyntax, syntaxLayer } = this;
    const { length } = input.rows;
    const { states } = this.lstms.at(-1)!;
    const { dStates } = this.lstmTrainers.at(-1)!;
    if (targets === undefined) return void dStates.fill(0);
    syntaxLayer.apply(syntax.byteOffset, states, length);
    for (let i = 0, row = 0; i < length; i++, row += SYNTAX_OUTPUTS) {
      const reach = Math.max(-REACH, Math.min(targets.reaches[i], REACH)) + REACH;
      crossEntropy(dSyntax, syntax, row + SYNTAX.tag, TAG_COUNT, targets.tags[i], SYNTAX_WEIGHT);
      crossEntropy(dSyntax, syntax, row + SYNTAX.relation, RELATION_COUNT, targets.relations[i], SYNTAX_WEIGHT);
      crossEntropy(dSyntax, syntax, row + SYNTAX.reach, 2 * REACH + 1, reach, SYNTAX_WEIGHT);
    }
    syntaxLayer.gather(dSyntax.byteOffset, states, length);
    syntaxLayer.passBack(dStates.byteOffset, dSyntax.byteOffset, length, 'replace');
  }

  private passBackPairs({ pairs }: Input, rateScale: number): void {
    const { kernels, dHidden, dPairStates, hidden, pairStates } = this;
    const { stateWidth, hiddenWidth } = this.shape;
    const dOutputs = this.dOutputs.byteOffset;
    this.outputLayer.gather(dOutputs, hidden, pairs.length);
    this.outputLayer.passBack(dHidden, dOutputs, pairs.length, 'replace');
    kernels.maskGradient(dHidden, hidden, pairs.length * hiddenWidth, 1);
    this.pairLayer.gather(dHidden, pairStates, pairs.length);
    this.pairLayer.passBack(dPairStates, dHidden, pairs.length, 'replace');
    kernels.maskGradient(dPairStates, pairStates, pairs.length * this.pairWidth, 1 / (1 - DROPOUT));
    const dStates = this.lstmTrainers.at(-1)!.dStates.byteOffset;
    const size = 2 * stateWidth * FLOAT;
    pairs.forEach(({ verb, particle }, i) => {
      const rows = this.pairRows.byteOffset + i * MAX_PAIR_FEATURES * FLOAT;
      this.pairTable.learn(dHidden + i * hiddenWidth * FLOAT, rows, this.pairCounts[i], PAIR_RATE * rateScale);
      kernels.add(dStates + verb * size, dPairStates + 2 * i * size, 2 * stateWidth);
      kernels.add(dStates + particle * size, dPairStates + (2 * i + 1) * size, 2 * stateWidth);
    });
  }

  private passBackWords(length: number, rateScale: number): void {
    const { dx, x, lstms, lstmTrainers } = this;
    const { inputWidth } = this.shape;
    for (let layer = lstms.length - 1; layer > 0; layer--) {
      lstmTrainers[layer].passBack(lstmTrainers[layer - 1].dStates.byteOffset, lstms[layer - 1].states, length);
    }
    lstmTrainers[0].passBack(dx, x, length);
    this.kernels.maskGradient(dx, x, length * inputWidth, 1 / (1 - DROPOUT));
    this.projection.gather(dx, this.wordVectors, length);
    for (let i = 0; i < length; i++) {
      const rows = this.wordRows.byteOffset + i * WORD_FEATURES * FLOAT;
      this.wordTable.learn(dx + i * inputWidth * FLOAT, rows, WORD_FEATURES, WORD_RATE * rateScale);
    }
  }
}
