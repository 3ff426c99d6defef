import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { VECTOR_WIDTH, Vocabulary } from '../../language/vocabulary.js';
import { best } from '../../neural/features.js';
import { Arena, FLOAT } from '../../neural/kernels.js';
import type { Model } from '../../neural/model.js';
import { type Random, shuffled } from '../../stats/random.js';

/** Rows of equal width, in memory that the kernels reach. */
interface Matrix {
  readonly values: Float32Array;
  readonly rows: number;
  readonly width: number;
}

const rowOf = ({ values, width }: Matrix, row: number): Float32Array => values.subarray(row * width, (row + 1) * width);
const isFilled = (matrix: Matrix, row: number): boolean => rowOf(matrix, row).some((value) => value !== 0);
const dot = (a: Float32Array, b: Float32Array): number => a.reduce((sum, value, i) => sum + value * b[i], 0);

function normalise(vector: Float32Array, length = 1): void {
  const factor = length / (Math.sqrt(dot(vector, vector)) || 1);
  for (let i = 0; i < vector.length; i++) vector[i] *= factor;
}

/** A file in word2vec's text format, or a language model whose vectors are kept. */
export type VectorSource = string | Model;

function vectorsIn(language: Model): [string, Float32Array][] {
  const values = new Int8Array(language.buffer('vocabulary.vectors'));
  const matrix = { values: Float32Array.from(values), rows: values.length / VECTOR_WIDTH, width: VECTOR_WIDTH };
  return new Vocabulary(language).forms.flatMap((form, row) =>
    isFilled(matrix, row) ? [[form, rowOf(matrix, row)]] : [],
  );
}

/** The wanted words' vectors. */
export async function readVectors(
  source: VectorSource,
  wanted: (form: string) => boolean,
): Promise<Map<string, Float32Array>> {
  if (typeof source !== 'string') return new Map(vectorsIn(source).filter(([form]) => wanted(form)));
  const vectors = new Map<string, Float32Array>();
  for await (const line of createInterface(createReadStream(source))) {
    const form = line.slice(0, line.indexOf(' '));
    const fields = wanted(form) ? line.trimEnd().split(' ') : [];
    if (fields.length > 2) vectors.set(form, Float32Array.from(fields.slice(1), Number));
  }
  return vectors;
}

const ARENA_MEGABYTES = 512;
const ITERATIONS = 12;

export class VectorSpace {
  private readonly arena = new Arena(ARENA_MEGABYTES);
  private readonly reduced: Matrix;

  /** Reduces longer vectors to their `width` principal components. A word with no vector gets zeros. */
  constructor(
    vectors: readonly (Float32Array | undefined)[],
    width: number,
    private readonly random: Random,
  ) {
    const present = vectors.filter((vector) => vector !== undefined);
    for (const vector of present) normalise(vector);
    const isReduced = present[0].length === width;
    const mean = present[0].map((_, i) =>
      isReduced ? 0 : present.reduce((sum, vector) => sum + vector[i], 0) / present.length,
    );
    const data = this.matrix(vectors.length, Math.ceil(mean.length / 16) * 16);
    vectors.forEach((vector, row) => vector && rowOf(data, row).set(vector.map((value, i) => value - mean[i])));
    this.reduced = isReduced
      ? data
      : this.product(data, this.transposed(this.principalAxes(this.product(this.transposed(data), data), width)));
    for (let row = 0; row < vectors.length; row++) normalise(rowOf(this.reduced, row), Math.sqrt(width));
  }

  get values(): Float32Array {
    return this.reduced.values;
  }

  /** Each row's cluster by spherical k-means, from 1; 0 for a row of zeros. The centres start among the first `seeds`. */
  clusters(count: number, seeds: number): number[] {
    const { reduced } = this;
    const filled = Array.from({ length: reduced.rows }, (_, row) => row).filter((row) => isFilled(reduced, row));
    const centres = this.matrix(count, reduced.width);
    const starts = shuffled(filled.slice(0, seeds), this.random).slice(0, count);
    starts.forEach((row, i) => rowOf(centres, i).set(rowOf(reduced, row)));
    const nearness = this.matrix(reduced.rows, count);
    const clusters = new Array<number>(reduced.rows).fill(0);
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      for (let i = 0; i < count; i++) normalise(rowOf(centres, i));
      this.product(reduced, this.transposed(centres), nearness);
      for (const row of filled) {
        clusters[row] = best(nearness.values, count, row * count) + 1;
        this.arena.kernels.add(
          rowOf(centres, clusters[row] - 1).byteOffset,
          rowOf(reduced, row).byteOffset,
          reduced.width,
        );
      }
    }
    return clusters;
  }

  /** Orthogonal iteration. */
  private principalAxes(covariance: Matrix, count: number): Matrix {
    let axes = this.matrix(count, covariance.width);
    axes.values.set(axes.values.map(() => this.random() - 0.5));
    for (let iteration = 0; iteration < 2 * ITERATIONS; iteration++) {
      axes = this.product(axes, covariance);
      for (let i = 0; i < count; i++) {
        const axis = rowOf(axes, i);
        for (let j = 0; j < i; j++) {
          const earlier = rowOf(axes, j);
          const overlap = dot(axis, earlier);
          for (let k = 0; k < axis.length; k++) axis[k] -= overlap * earlier[k];
        }
        normalise(axis);
      }
    }
    return axes;
  }

  private matrix(rows: number, width: number): Matrix {
    return { values: this.arena.floats(rows * width), rows, width };
  }

  private transposed(matrix: Matrix): Matrix {
    const result = this.matrix(matrix.width, matrix.rows);
    this.arena.kernels.transpose(result.values.byteOffset, matrix.values.byteOffset, matrix.rows, matrix.width);
    return result;
  }

  private product(a: Matrix, b: Matrix, result = this.matrix(a.rows, b.width)): Matrix {
    const [y, x, weights] = [result, a, b].map(({ values }) => values.byteOffset);
    const stride = b.width * FLOAT;
    const zeros = this.arena.address(b.width);
    this.arena.kernels.multiplyFloat(
      y,
      stride,
      zeros,
      0,
      x,
      a.width * FLOAT,
      FLOAT,
      weights,
      stride,
      a.rows,
      a.width,
      b.width,
    );
    return result;
  }
}
