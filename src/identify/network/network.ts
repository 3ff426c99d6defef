import type { Frame } from '../../core/key.js';
import { Tag } from '../../core/labels.js';
import type { Token } from '../../core/token.js';
import { VECTOR_WIDTH } from '../../language/vocabulary.js';
import { FLOAT, type Kernels } from '../../neural/kernels.js';
import { type Dense, type Layers, storedLayers, type Table } from '../../neural/layers.js';
import { Lstm } from '../../neural/lstm.js';
import type { Model } from '../../neural/model.js';
import { type Input, WORD_FEATURES } from './features.js';
import { MAX_WINDOW } from './window.js';

export const INPUT_WIDTH = 96;
export const STATE_WIDTH = 64;
export const HIDDEN_WIDTH = 96;
/** A pair is read from the states of its verb and of its particle. */
export const PAIR_WIDTH = 4 * STATE_WIDTH;
export const MAX_PAIRS = 5 * MAX_WINDOW;
export const MAX_PAIR_FEATURES = 32;
const WORD_BITS = 14;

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

/** Where each answer begins in a pair's row of outputs. */
export const OUTPUT = { link: 0, directional: 1, frame: 2, order: 8, tag: 12 } as const;
export const OUTPUTS = 32;

/** Two bidirectional LSTM layers over a window, then a hidden layer for each pair. */
export class Network<T extends Table = Table, D extends Dense = Dense> {
  readonly outputs: Float32Array;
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
    language: Model,
    private readonly index: ReadonlyMap<number, number>,
  ) {
    const { arena } = layers;
    this.kernels = arena.kernels;
    const vectorRows = language.tensor('vocabulary.vectors').data.length / VECTOR_WIDTH;
    this.vectors = storedLayers(language, arena).table('vocabulary.vectors', vectorRows, VECTOR_WIDTH);
    this.wordTable = layers.table('words', 1 << WORD_BITS, INPUT_WIDTH);
    this.pairTable = layers.table('pairs', index.size, HIDDEN_WIDTH);
    this.projection = layers.dense('projection', VECTOR_WIDTH, INPUT_WIDTH);
    this.lstms = [
      new Lstm(layers, 'lstm1', INPUT_WIDTH, STATE_WIDTH, MAX_WINDOW),
      new Lstm(layers, 'lstm2', 2 * STATE_WIDTH, STATE_WIDTH, MAX_WINDOW),
    ];
    this.pairLayer = layers.dense('pair', PAIR_WIDTH, HIDDEN_WIDTH);
    this.outputLayer = layers.dense('output', HIDDEN_WIDTH, OUTPUTS);
    this.row = arena.integers(1);
    this.wordRows = arena.integers(MAX_WINDOW * WORD_FEATURES);
    this.pairRows = arena.integers(MAX_PAIRS * MAX_PAIR_FEATURES);
    this.pairCounts = arena.integers(MAX_PAIRS);
    this.wordVectors = arena.address(MAX_WINDOW * VECTOR_WIDTH);
    this.x = arena.address(MAX_WINDOW * INPUT_WIDTH);
    this.sum = arena.address(Math.max(INPUT_WIDTH, HIDDEN_WIDTH));
    this.pairStates = arena.address(MAX_PAIRS * PAIR_WIDTH);
    this.hidden = arena.address(MAX_PAIRS * HIDDEN_WIDTH);
    this.outputs = arena.floats(MAX_PAIRS * OUTPUTS);
  }

  /** Fills a row of `outputs` for each pair. Training passes `noise`, which may drop values, and gets every state. */
  run(input: Input, noise?: (values: number, count: number) => void): Float32Array {
    const { kernels, pairStates, hidden } = this;
    const { length } = input.rows;
    const pairs = input.pairs.length;
    this.embedWords(input);
    noise?.(this.x, length * INPUT_WIDTH);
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
    const size = 2 * STATE_WIDTH * FLOAT;
    for (let i = 0; i < pairs; i++) {
      kernels.copy(pairStates + 2 * i * size, states + input.pairs[i].verb * size, 2 * STATE_WIDTH);
      kernels.copy(pairStates + (2 * i + 1) * size, states + input.pairs[i].particle * size, 2 * STATE_WIDTH);
    }
    noise?.(pairStates, pairs * PAIR_WIDTH);
    this.pairLayer.apply(hidden, pairStates, pairs);
    this.embedPairs(input);
    kernels.rectify(hidden, pairs * HIDDEN_WIDTH);
    this.outputLayer.apply(this.outputs.byteOffset, hidden, pairs);
    return this.outputs;
  }

  private embedWords({ rows, features }: Input): void {
    const { kernels, row, sum } = this;
    for (let i = 0; i < rows.length; i++) {
      row[0] = rows[i];
      this.vectors.sum(this.wordVectors + i * VECTOR_WIDTH * FLOAT, row.byteOffset, 1);
    }
    this.projection.apply(this.x, this.wordVectors, rows.length);
    this.wordRows.set(features);
    for (let i = 0, at = this.wordRows.byteOffset; i < rows.length; i++, at += WORD_FEATURES * FLOAT) {
      kernels.hashRows(at, WORD_FEATURES, WORD_BITS);
      this.wordTable.sum(sum, at, WORD_FEATURES);
      kernels.add(this.x + i * INPUT_WIDTH * FLOAT, sum, INPUT_WIDTH);
    }
  }

  private embedPairs({ pairs }: Input): void {
    const { pairRows, sum } = this;
    for (let i = 0; i < pairs.length; i++) {
      const { features } = pairs[i];
      let count = 0;
      for (let j = 0; j < features.length; j++) {
        const row = this.index.get(features[j]);
        if (row !== undefined) pairRows[i * MAX_PAIR_FEATURES + count++] = row;
      }
      this.pairCounts[i] = count;
      this.pairTable.sum(sum, pairRows.byteOffset + i * MAX_PAIR_FEATURES * FLOAT, count);
      this.kernels.add(this.hidden + i * HIDDEN_WIDTH * FLOAT, sum, HIDDEN_WIDTH);
    }
  }
}

export function pairIndexOf(model: Model): Map<number, number> {
  const index = new Map<number, number>();
  for (const feature of new Int32Array(model.buffer('pairs.features'))) index.set(feature, index.size);
  return index;
}
