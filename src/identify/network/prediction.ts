import { best, sigmoid, softmax } from '../../neural/features.js';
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

/** Less likely tokens are not worth reporting, even as doubtful. */
const LEAST_LINK = 0.15;

export const isLikely = ({ link }: Prediction): boolean => link >= LEAST_LINK;

export const directionality = ({ outputs }: Prediction): number => sigmoid(outputs[OUTPUT.directional]);

/** The probability of the link once its directional reading is ruled in or out. */
export function linkConfidence(prediction: Prediction): number {
  const directional = directionality(prediction);
  const share = prediction.link * Math.max(directional, 1 - directional);
  return share / (share + 1 - prediction.link);
}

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
