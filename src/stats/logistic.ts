/** Logistic regression over named features. */

export type Features = Readonly<Record<string, number>>;

export interface Observation {
  readonly features: Features;
  readonly outcome: boolean;
  /** How many observations it counts for. The default is 1. */
  readonly weight?: number;
}

export const logOdds = (probability: number): number => Math.log(probability / (1 - probability));

export const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));

/** A feature with no weight counts for nothing. */
export function predict(weights: Features, features: Features): number {
  let sum = 0;
  for (const name in features) sum += (weights[name] ?? 0) * features[name];
  return sigmoid(sum);
}

/** The precision of the Gaussian prior on each weight. It keeps a feature that is always right finite. */
const PENALTY = 0.5;
const MOST_SWEEPS = 2000;
const TOLERANCE = 1e-5;

/** The most probable weights, by Newton steps on one weight at a time. */
export function fitLogistic(observations: readonly Observation[]): Features {
  const names = Object.keys(observations[0]?.features ?? {});
  const columns = names.map((name) => Float64Array.from(observations, ({ features }) => features[name]));
  const weights = names.map(() => 0);
  const sums = new Float64Array(observations.length);
  for (let sweep = 0, moved = Infinity; sweep < MOST_SWEEPS && moved > TOLERANCE; sweep++) {
    moved = 0;
    for (const [j, column] of columns.entries()) {
      let slope = -PENALTY * weights[j];
      let curvature = PENALTY;
      for (let i = 0; i < column.length; i++) {
        const probability = sigmoid(sums[i]);
        const { outcome, weight = 1 } = observations[i];
        slope += weight * (Number(outcome) - probability) * column[i];
        curvature += weight * probability * (1 - probability) * column[i] ** 2;
      }
      // Far from the best weights a full step can overshoot.
      const step = Math.max(-1, Math.min(1, slope / curvature));
      weights[j] += step;
      for (let i = 0; i < column.length; i++) sums[i] += step * column[i];
      moved = Math.max(moved, Math.abs(step));
    }
  }
  return Object.fromEntries(names.map((name, j) => [name, Number(weights[j].toFixed(3))]));
}
