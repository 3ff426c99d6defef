import { best, softmax } from '../../neural/features.js';
import { sigmoid } from '../../stats/logistic.js';
import type { Input, Pair } from './features.js';
import { type Network, OUTPUT, OUTPUTS } from './network.js';

/** The network's outputs for the likeliest verb of one candidate. */
export interface Prediction {
  readonly verbIndex: number;
  readonly particleIndex: number;
  /** The probability that the word has no object of its own and goes with this verb. */
  readonly link: number;
  /** Placed as `OUTPUT` says. Those that the model lacks are left off the end. */
  readonly outputs: readonly number[];
}

/** The probability that the word is this verb's particle, and no mere adverb: "put it together", not "pray together". */
export const tokenProbability = ({ link, outputs }: Pick<Prediction, 'link' | 'outputs'>): number =>
  link * (1 - sigmoid(outputs.at(OUTPUT.adjunct) ?? -Infinity));

/** Less likely tokens are not worth reporting, even as doubtful. */
const LEAST_PROBABILITY = 0.15;

export const isLikely = (prediction: Prediction): boolean => tokenProbability(prediction) >= LEAST_PROBABILITY;

/** The probability that a token is directional. */
export const directionality = ({ outputs }: Pick<Prediction, 'outputs'>): number =>
  sigmoid(outputs.at(OUTPUT.directional) ?? -Infinity);

/** For each candidate, its first pair and the probability of each of its verbs, then of having none. */
export function linkShares(pairs: readonly Pair[], outputs: Float32Array): { first: number; shares: number[] }[] {
  const groups: { first: number; shares: number[] }[] = [];
  for (let first = 0, end = 0; first < pairs.length; first = end) {
    const scores: number[] = [];
    while (end < pairs.length && pairs[end].particle === pairs[first].particle) {
      scores.push(outputs[end++ * OUTPUTS + OUTPUT.link]);
    }
    scores.push(0);
    groups.push({ first, shares: softmax(scores) });
  }
  return groups;
}

export function predictionsOf(network: Network, input: Input): Prediction[] {
  const { pairs } = input;
  const outputs = network.run(input);
  return linkShares(pairs, outputs).map(({ first, shares }) => {
    const chosen = best(shares, shares.length - 1);
    const { verb, particle } = pairs[first + chosen];
    const row: number[] = [];
    for (let i = 0; i < network.outputCount; i++) row.push(outputs[(first + chosen) * OUTPUTS + i]);
    return { verbIndex: verb, particleIndex: particle, link: shares[chosen], outputs: row };
  });
}
