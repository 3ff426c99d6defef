import { Arena, type Kernels } from './kernels.js';
import { type Dense, type Layers, storedLayers, type Table } from './layers.js';
import type { Model, Part } from './model.js';
import { NO_PRECEDENTS, type Precedents, storedPrecedents } from './precedents.js';

export interface ScorerShape extends Part {
  readonly name: string;
  /** The table has 2^bits rows. */
  readonly bits: number;
  readonly width: number;
  readonly classes: number;
}

/** The shape that a model gives a scorer. `current` is the one that training gives it today. */
export function scorerShape(model: Model, current: ScorerShape): ScorerShape {
  const { name } = current;
  const shape = { ...model.part<ScorerShape>(name, [current.features]), name };
  if (shape.classes !== current.classes) throw model.unknown(name, `a set of ${shape.classes} classes`);
  return shape;
}

export const MAX_FEATURES = 64;

/** Scores classes from hashed integer features: their rows are added up, rectified, and passed through one layer. */
export class Scorer<T extends Table = Table, D extends Dense = Dense> {
  /** Filled by the caller. A feature's meaning depends on its slot. */
  readonly features: Int32Array;
  readonly scores: Float32Array;
  protected readonly kernels: Kernels;
  protected readonly table: T;
  protected readonly output: D;
  protected readonly hidden: number;
  protected readonly featuresAt: number;
  protected readonly scoresAt: number;
  protected count = 0;

  constructor(
    layers: Layers<T, D>,
    readonly shape: ScorerShape,
    readonly precedents: Precedents = NO_PRECEDENTS,
  ) {
    const outputs = Math.ceil(shape.classes / 16) * 16;
    this.kernels = layers.arena.kernels;
    this.table = layers.table(`${shape.name}.table`, 1 << shape.bits, shape.width);
    this.output = layers.dense(`${shape.name}.output`, shape.width, outputs);
    this.features = layers.arena.integers(MAX_FEATURES);
    this.scores = layers.arena.floats(outputs);
    this.hidden = layers.arena.address(shape.width);
    this.featuresAt = this.features.byteOffset;
    this.scoresAt = this.scores.byteOffset;
  }

  /** The scorer that a model holds, with its layers in `arena`. */
  static stored(model: Model, current: ScorerShape, arena = new Arena(model.megabytes + 1)): Scorer {
    return new Scorer(storedLayers(model, arena), scorerShape(model, current), storedPrecedents(model, current.name));
  }

  score(count: number): Float32Array {
    this.count = count;
    this.kernels.hashRows(this.featuresAt, count, this.shape.bits);
    this.table.sum(this.hidden, this.featuresAt, count);
    this.kernels.rectify(this.hidden, this.shape.width);
    this.output.apply(this.scoresAt, this.hidden, 1);
    return this.scores;
  }

  /** The class that the last scores favour. */
  get best(): number {
    return this.kernels.highest(this.scoresAt, this.shape.classes);
  }

  /** How far a class's score is above all the others. */
  lead(label: number): number {
    const { scores } = this;
    const own = scores[label];
    scores[label] = -Infinity;
    const rival = scores[this.best];
    scores[label] = own;
    return own - rival;
  }
}

/** Training's view of each decision, just after it is scored. */
export type Oracle = (index: number) => void;
