import type { Frame } from '../../core/key.js';
import { Tag } from '../../core/labels.js';
import type { Token } from '../../core/token.js';
import { VECTOR_WIDTH } from '../../language/vocabulary.js';
import { Arena, FLOAT, type Kernels } from '../../neural/kernels.js';
import { type Dense, type Layers, storedLayers, type Table } from '../../neural/layers.js';
import { Lstm } from '../../neural/lstm.js';
import type { Model, Part } from '../../neural/model.js';
import { FEATURE_SETS, type FeatureSet, type Input, WORD_FEATURES } from './features.js';
import { MAX_WINDOW } from './window.js';

export const MAX_PAIRS = 5 * MAX_WINDOW;
export const MAX_PAIR_FEATURES = 32;

export const NETWORK_FRAMES = [
  'intransitive',
  'transitive',
  'clause',
  'gerund',
  'infinitive',
  'predicate',
] as const satisfies Frame[];
export const ORDERS = ['joined', 'split', 'passive', 'other'] as const satisfies Token['order'][];
export const VERB_TAGS = [Tag.VB, Tag.VBD, Tag.VBG, Tag.VBN, Tag.VBP, Tag.VBZ] as const;

/** How many values each output has, in the order of a pair's row. Add new ones at the end, so that old rows still fit. */
const OUTPUT_SIZES = {
  link: 1,
  directional: 1,
  frame: NETWORK_FRAMES.length,
  order: ORDERS.length,
  tag: VERB_TAGS.length,
  adjunct: 1,
};
type OutputName = keyof typeof OUTPUT_SIZES;

const totalSize = (sizes: readonly number[]): number => sizes.reduce((a, b) => a + b, 0);

/** Where each output begins in a pair's row. */
export const OUTPUT = Object.fromEntries(
  Object.keys(OUTPUT_SIZES).map((name, i) => [name, totalSize(Object.values(OUTPUT_SIZES).slice(0, i))]),
) as Readonly<Record<OutputName, number>>;
/** The length of a row, padded as the kernels need. */
export const OUTPUTS = 32;

export interface NetworkShape extends Part {
  readonly features: FeatureSet;
  /** The table of word features has 2^bits rows. */
  readonly bits: number;
  readonly inputWidth: number;
  readonly stateWidth: number;
  readonly hiddenWidth: number;
  /** The outputs that it was trained to give. An older model lacks the later ones. */
  readonly outputs: Readonly<Partial<Record<OutputName, number>>>;
}

/** The shape that a full training gives the network. */
export const NETWORK: NetworkShape = {
  features: 'network-1',
  bits: 14,
  inputWidth: 96,
  stateWidth: 64,
  hiddenWidth: 96,
  outputs: OUTPUT_SIZES,
};

/** The shape that a model gives its network. */
export function networkShape(model: Model): NetworkShape {
  const shape = model.part<NetworkShape>('network', FEATURE_SETS);
  const known = Object.entries(OUTPUT_SIZES);
  const unknown = Object.entries(shape.outputs).find((output, i) => String(output) !== String(known[i]));
  if (unknown) throw model.unknown('network', `an output "${unknown[0]}" of size ${unknown[1]}`);
  return shape;
}

/** Two bidirectional LSTM layers over a window, then a hidden layer for each pair. */
export class Network<T extends Table = Table, D extends Dense = Dense> {
  readonly outputs: Float32Array;
  /** How much of a row is trained. The rest is noise. */
  readonly outputCount: number;
  /** A pair is read from the states of its verb and of its particle. */
  protected readonly pairWidth: number;
  protected readonly kernels: Kernels;
  private readonly vectors: Table;
  protected readonly wordTable: T;
  protected readonly pairTable: T;
  protected readonly projection: D;
  protected readonly lstms: readonly Lstm<D>[];
  protected readonly pairLayer: D;
  protected readonly outputLayer: D;
  protected readonly wordRows: Int32Array;
  protected readonly pairRows: Int32Array;
  protected readonly pairCounts: Int32Array;
  protected readonly wordVectors: number;
  protected readonly x: number;
  protected readonly pairStates: number;
  protected readonly hidden: number;
  private readonly row: Int32Array;
  private readonly sum: number;

  /** `index` gives the row of each pair feature that has one. */
  constructor(
    layers: Layers<T, D>,
    readonly shape: NetworkShape,
    language: Model,
    private readonly index: ReadonlyMap<number, number>,
  ) {
    const { arena } = layers;
    const { bits, inputWidth, stateWidth, hiddenWidth } = shape;
    this.outputCount = totalSize(Object.values(shape.outputs));
    this.pairWidth = 4 * stateWidth;
    this.kernels = arena.kernels;
    const vectorRows = language.tensor('vocabulary.vectors').data.length / VECTOR_WIDTH;
    this.vectors = storedLayers(language, arena).table('vocabulary.vectors', vectorRows, VECTOR_WIDTH);
    this.wordTable = layers.table('words', 1 << bits, inputWidth);
    this.pairTable = layers.table('pairs', index.size, hiddenWidth);
    this.projection = layers.dense('projection', VECTOR_WIDTH, inputWidth);
    this.lstms = [
      new Lstm(layers, 'lstm1', inputWidth, stateWidth, MAX_WINDOW),
      new Lstm(layers, 'lstm2', 2 * stateWidth, stateWidth, MAX_WINDOW),
    ];
    this.pairLayer = layers.dense('pair', this.pairWidth, hiddenWidth);
    this.outputLayer = layers.dense('output', hiddenWidth, OUTPUTS);
    this.row = arena.integers(1);
    this.wordRows = arena.integers(MAX_WINDOW * WORD_FEATURES);
    this.pairRows = arena.integers(MAX_PAIRS * MAX_PAIR_FEATURES);
    this.pairCounts = arena.integers(MAX_PAIRS);
    this.wordVectors = arena.address(MAX_WINDOW * VECTOR_WIDTH);
    this.x = arena.address(MAX_WINDOW * inputWidth);
    this.sum = arena.address(Math.max(inputWidth, hiddenWidth));
    this.pairStates = arena.address(MAX_PAIRS * this.pairWidth);
    this.hidden = arena.address(MAX_PAIRS * hiddenWidth);
    this.outputs = arena.floats(MAX_PAIRS * OUTPUTS);
  }

  /** The network that a model holds, with its layers in `arena`. */
  static stored(model: Model, language: Model, arena = new Arena(networkMegabytes(model, language))): Network {
    return new Network(storedLayers(model, arena), networkShape(model), language, pairIndexOf(model));
  }

  /** Fills a row of `outputs` for each pair. Training passes `noise`, which may drop values, and gets every state. */
  run(input: Input, noise?: (values: number, count: number) => void): Float32Array {
    const { kernels, pairStates, hidden } = this;
    const { inputWidth, stateWidth, hiddenWidth } = this.shape;
    const { length } = input.rows;
    const pairs = input.pairs.length;
    this.embedWords(input);
    noise?.(this.x, length * inputWidth);
    const [lower, upper] = this.lstms;
    lower.run(this.x, length);
    if (noise || pairs === 0) upper.run(lower.states, length);
    else
      upper.run(
        lower.states,
        length,
        Math.min(...input.pairs.map(({ verb }) => verb)),
        input.pairs[pairs - 1].particle,
      );
    const { states } = upper;
    const size = 2 * stateWidth * FLOAT;
    for (let i = 0; i < pairs; i++) {
      kernels.copy(pairStates + 2 * i * size, states + input.pairs[i].verb * size, 2 * stateWidth);
      kernels.copy(pairStates + (2 * i + 1) * size, states + input.pairs[i].particle * size, 2 * stateWidth);
    }
    noise?.(pairStates, pairs * this.pairWidth);
    this.pairLayer.apply(hidden, pairStates, pairs);
    this.embedPairs(input);
    kernels.rectify(hidden, pairs * hiddenWidth);
    this.outputLayer.apply(this.outputs.byteOffset, hidden, pairs);
    return this.outputs;
  }

  private embedWords({ rows, features }: Input): void {
    const { kernels, row, sum } = this;
    const { inputWidth } = this.shape;
    for (let i = 0; i < rows.length; i++) {
      row[0] = rows[i];
      this.vectors.sum(this.wordVectors + i * VECTOR_WIDTH * FLOAT, row.byteOffset, 1);
    }
    this.projection.apply(this.x, this.wordVectors, rows.length);
    this.wordRows.set(features);
    for (let i = 0, at = this.wordRows.byteOffset; i < rows.length; i++, at += WORD_FEATURES * FLOAT) {
      kernels.hashRows(at, WORD_FEATURES, this.shape.bits);
      this.wordTable.sum(sum, at, WORD_FEATURES);
      kernels.add(this.x + i * inputWidth * FLOAT, sum, inputWidth);
    }
  }

  private embedPairs({ pairs }: Input): void {
    const { pairRows, sum } = this;
    const { hiddenWidth } = this.shape;
    for (let i = 0; i < pairs.length; i++) {
      const { features } = pairs[i];
      let count = 0;
      for (let j = 0; j < features.length; j++) {
        const row = this.index.get(features[j]);
        if (row !== undefined) pairRows[i * MAX_PAIR_FEATURES + count++] = row;
      }
      this.pairCounts[i] = count;
      this.pairTable.sum(sum, pairRows.byteOffset + i * MAX_PAIR_FEATURES * FLOAT, count);
      this.kernels.add(this.hidden + i * hiddenWidth * FLOAT, sum, hiddenWidth);
    }
  }
}

/** Room for the weights and the word vectors, and to work in. */
export const networkMegabytes = (model: Model, language: Model): number => model.megabytes + language.megabytes + 8;

export function pairIndexOf(model: Model): Map<number, number> {
  const index = new Map<number, number>();
  for (const feature of new Int32Array(model.buffer('pairs.features'))) index.set(feature, index.size);
  return index;
}
