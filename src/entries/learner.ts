/** A memory-based learner for two classes: IB1 with gain-ratio weights and numeric distance, as `timbl -mN` has it. */
import { gainRatio, sumOf, type ClassCounts } from '../stats/gain-ratio.js';

/** A feature vector, with the number of times that training saw it. */
export interface Exemplar extends Readonly<ClassCounts> {
  readonly features: readonly number[];
}

/** Distances closer than this differ by rounding alone. */
const EPSILON = 1e-12;

export class Learner {
  /** Each feature's gain ratio. */
  readonly weights: readonly number[];
  /** The features that count, heaviest first, so that a far exemplar is given up early. */
  private readonly axes: readonly { feature: number; scale: number }[];
  /** A row for each exemplar, scaled so that distance is a plain sum of differences. */
  private readonly points: Float64Array;
  private readonly cache = new Map<string, ClassCounts>();

  /** A neighbourhood widens until it holds `neighbours` exemplars. One gives TiMBL's default, the nearest distance. */
  constructor(
    private readonly exemplars: readonly Exemplar[],
    private readonly neighbours = 1,
  ) {
    const columns = (exemplars[0]?.features ?? []).map((_, feature) => countsByValue(exemplars, feature));
    this.weights = columns.map(gainRatio);
    this.axes = columns
      .map((column, feature) => ({ feature, scale: this.weights[feature] / rangeOf([...column.keys()]) }))
      .filter(({ scale }) => scale > 0)
      .sort((a, b) => this.weights[b.feature] - this.weights[a.feature]);
    this.points = new Float64Array(exemplars.length * this.axes.length);
    exemplars.forEach(({ features }, row) => this.points.set(this.scaled(features), row * this.axes.length));
  }

  /** The majority class of the neighbourhood. A tie goes to the next distance, and then to the commoner class. */
  predict(features: readonly number[]): boolean {
    const lead = ({ positives, total }: ClassCounts): number => 2 * positives - total;
    const nearest = this.neighbourhood(features);
    return (lead(nearest) || lead(this.search(features, nearest.total + 1)) || lead(sumOf(this.exemplars))) > 0;
  }

  /** The neighbourhood's share of positives, with one more exemplar of each class. */
  probability(features: readonly number[]): number {
    const { positives, total } = this.neighbourhood(features);
    return (positives + 1) / (total + 2);
  }

  neighbourhood(features: readonly number[]): Readonly<ClassCounts> {
    const key = features.join();
    let counts = this.cache.get(key);
    if (!counts) this.cache.set(key, (counts = this.search(features, this.neighbours)));
    return counts;
  }

  private scaled(features: readonly number[]): number[] {
    return this.axes.map(({ feature, scale }) => features[feature] * scale);
  }

  private search(features: readonly number[], wanted: number): ClassCounts {
    const query = this.scaled(features);
    const { points, exemplars } = this;
    const width = query.length;
    const nearest = new Nearest(wanted);
    let radius = Infinity;
    for (let row = 0; row < exemplars.length; row++) {
      let distance = 0;
      for (let axis = 0; axis < width && distance <= radius; axis++) {
        distance += Math.abs(points[row * width + axis] - query[axis]);
      }
      if (distance <= radius) radius = nearest.add(distance, exemplars[row]);
    }
    return sumOf(nearest.rings);
  }
}

/** The exemplars found so far, in rings of equal distance, and no more rings than it takes to hold `wanted`. */
class Nearest {
  readonly rings: (ClassCounts & { distance: number })[] = [];
  private total = 0;

  constructor(private readonly wanted: number) {}

  /** Returns the distance beyond which an exemplar no longer matters. */
  add(distance: number, { positives, total }: Readonly<ClassCounts>): number {
    const { rings } = this;
    let index = rings.length;
    while (index > 0 && rings[index - 1].distance > distance - EPSILON) index--;
    if (index === rings.length || rings[index].distance > distance + EPSILON) {
      rings.splice(index, 0, { distance, positives: 0, total: 0 });
    }
    rings[index].positives += positives;
    rings[index].total += total;
    this.total += total;
    while (this.total - rings[rings.length - 1].total >= this.wanted) this.total -= rings.pop()?.total ?? 0;
    return this.total >= this.wanted ? rings[rings.length - 1].distance + EPSILON : Infinity;
  }
}

function countsByValue(exemplars: readonly Exemplar[], feature: number): Map<number, ClassCounts> {
  const byValue = new Map<number, ClassCounts>();
  for (const { features, positives, total } of exemplars) {
    let counts = byValue.get(features[feature]);
    if (!counts) byValue.set(features[feature], (counts = { positives: 0, total: 0 }));
    counts.positives += positives;
    counts.total += total;
  }
  return byValue;
}

const rangeOf = (values: readonly number[]): number =>
  values.reduce((a, b) => Math.max(a, b)) - values.reduce((a, b) => Math.min(a, b));
