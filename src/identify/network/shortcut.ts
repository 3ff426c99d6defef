/** Most candidates are plain cases such as "stood up." A small scorer, distilled from the network, settles those. */
import { isVerb } from '../../core/labels.js';
import { softmax } from '../../neural/features.js';
import type { Scorer, ScorerShape } from '../../neural/scorer.js';
import { logOdds } from '../../stats/logistic.js';
import type { EncodedWindow, Pair } from './features.js';
import { NETWORK_FRAMES, ORDERS, OUTPUT, OUTPUTS, VERB_TAGS } from './network.js';
import type { Prediction } from './prediction.js';
import { shortcutFeatures } from './shortcut-features.js';

/** Each frame and, for the transitive one, each word order, by their places among the network's outputs. */
export const READINGS = NETWORK_FRAMES.flatMap((name, frame) =>
  (name === 'transitive' ? ORDERS : [undefined]).map((order) => ({ frame, order: order && ORDERS.indexOf(order) })),
);

/** The classes: a use of the pair with one of `READINGS`, which is directional or not; a token of another verb; none. */
export const classOf = (reading: number, directional: boolean): number => 2 * reading + Number(directional);
export const OTHER_VERB = 2 * READINGS.length;
export const NO_TOKEN = OTHER_VERB + 1;

export const SHORTCUT: ScorerShape = {
  name: 'shortcut',
  features: 'shortcut-4',
  bits: 16,
  width: 64,
  classes: NO_TOKEN + 1,
};

/**
 * How sure the scorer must be that there is no token; or else of the reading and of whether it is directional; or,
 * to spare the network the other verbs, that none of those has the particle.
 */
const SURE = { noToken: 0.95, reading: 0.9, direction: 0.85, verb: 0.995 };
/** The tagger's lead over the other tags of a verb, in log odds. */
const TAG_LEAD = 2;

/** A candidate with the nearest word that is tagged as a verb, or else with the nearest that might be one. */
export function nearestPair({ window, pairs }: EncodedWindow, particle: number): Pair | undefined {
  let nearest: Pair | undefined;
  for (const pair of pairs) {
    if (pair.particle !== particle) continue;
    if (isVerb(window.sentence.tags[pair.verb])) return pair;
    nearest ??= pair;
  }
  return nearest;
}

/** The scorer's probabilities as the network would give them, or undefined if they leave too much doubt. */
function outputsOf(shares: readonly number[]): number[] | undefined {
  const outputs: number[] = [];
  for (let i = 0; i < OUTPUTS; i++) outputs.push(-Infinity);
  let [total, directional, top] = [0, 0, 0];
  for (let reading = 0; reading < READINGS.length; reading++) {
    const { frame, order } = READINGS[reading];
    const share = shares[classOf(reading, false)] + shares[classOf(reading, true)];
    total += share;
    directional += shares[classOf(reading, true)];
    top = Math.max(top, share);
    outputs[OUTPUT.frame + frame] = Math.log(Math.exp(outputs[OUTPUT.frame + frame]) + share);
    if (order !== undefined) outputs[OUTPUT.order + order] = Math.log(share);
  }
  if (top < SURE.reading || Math.max(directional, total - directional) < SURE.direction * total) return undefined;
  outputs[OUTPUT.directional] = logOdds(directional / total);
  return outputs;
}

/** What the network would make of a pair, if that is plain from the scorer's `shares`. */
function predictionOf({ window }: EncodedWindow, pair: Pair, shares: readonly number[]): Prediction | undefined {
  const { verb: verbIndex, particle: particleIndex } = pair;
  if (shares[NO_TOKEN] >= SURE.noToken) return { verbIndex, particleIndex, link: 0, outputs: [] };
  const tag = window.sentence.tags[verbIndex];
  // A new entry may rest on the one token of an unlisted pair, so that gets the network's own figures.
  const outputs = pair.listed && isVerb(tag) ? outputsOf(shares) : undefined;
  if (outputs === undefined) return undefined;
  for (let i = 0; i < VERB_TAGS.length; i++) outputs[OUTPUT.tag + i] = VERB_TAGS[i] === tag ? TAG_LEAD : 0;
  return { verbIndex, particleIndex, link: 1 - shares[NO_TOKEN] - shares[OTHER_VERB], outputs };
}

/**
 * Raw text has too few of these for the scorer to learn: a coined verb, and a listed verb beyond an unlisted one.
 * Accepts "threw the notes that she had annotated away"; rejects "threw the notes away".
 */
function isRare({ words, pairs }: EncodedWindow, nearest: Pair): boolean {
  if (words[nearest.verb].row === 0) return true;
  return !nearest.listed && pairs.some(({ particle, listed }) => listed && particle === nearest.particle);
}

export interface Shortlist {
  readonly settled: Prediction[];
  /** The pairs that the network has to be asked about. */
  readonly open: readonly Pair[];
}

export function shortlistOf(scorer: Scorer, encoded: EncodedWindow): Shortlist {
  const settled: Prediction[] = [];
  const open: Pair[] = [];
  for (const particle of encoded.window.candidates) {
    const nearest = nearestPair(encoded, particle);
    if (nearest === undefined) continue;
    const shares = isRare(encoded, nearest)
      ? undefined
      : softmax(scorer.score(shortcutFeatures(scorer.features, encoded, nearest)), SHORTCUT.classes);
    const prediction = shares && predictionOf(encoded, nearest, shares);
    if (prediction !== undefined) settled.push(prediction);
    else if (shares && 1 - shares[OTHER_VERB] >= SURE.verb) open.push(nearest);
    else for (const pair of encoded.pairs) if (pair.particle === particle) open.push(pair);
  }
  return { settled, open };
}
