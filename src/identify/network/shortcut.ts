/** Most candidates are plain cases such as "stood up." A small scorer, distilled from the network, settles those. */
import { isVerb, Tag } from '../../core/labels.js';
import type { Token } from '../../core/token.js';
import { best, both, softmax } from '../../neural/features.js';
import type { Scorer, ScorerShape } from '../../neural/scorer.js';
import { type Input, type Pair, WORD_FEATURES, WordFeature } from './features.js';
import { NETWORK_FRAMES, ORDERS, OUTPUT, OUTPUTS, VERB_TAGS } from './network.js';
import type { Prediction } from './prediction.js';

export interface PlainCase extends Pick<Token, 'order' | 'directional'> {
  readonly frame: 'intransitive' | 'transitive';
}

export const PLAIN_CASES: readonly PlainCase[] = [false, true].flatMap((directional) => [
  { frame: 'intransitive', order: 'other', directional },
  { frame: 'transitive', order: 'joined', directional },
  { frame: 'transitive', order: 'split', directional },
  { frame: 'transitive', order: 'passive', directional },
]);
export const NO_TOKEN = PLAIN_CASES.length;
export const HARD = NO_TOKEN + 1;

export const SHORTCUT: ScorerShape = {
  name: 'shortcut',
  features: 'shortcut-2',
  bits: 15,
  width: 32,
  classes: HARD + 1,
};

/** How sure the scorer must be that the network would say the same. */
const SURE = 0.96;
/** Log odds that stand for the network's own near certainty. */
const CLEAR = 5.5;

const featureOf = ({ features }: Input, word: number, feature: WordFeature): number =>
  word < 0 || word * WORD_FEATURES >= features.length ? -1 : features[word * WORD_FEATURES + feature];

/** A candidate with the nearest word that is tagged as a verb. */
export const nearestPair = (input: Input, particle: number): Pair | undefined =>
  input.pairs.find((pair) => pair.particle === particle && isVerb(featureOf(input, pair.verb, WordFeature.Tag)));

export function shortcutScores(scorer: Scorer, input: Input, { verb, particle, features }: Pair): Float32Array {
  const tag = (word: number): number => featureOf(input, word, WordFeature.Tag);
  const key = (word: number): number => featureOf(input, word, WordFeature.Key);
  const relation = (word: number): number => featureOf(input, word, WordFeature.Relation);
  const f = scorer.features;
  let count = 0;
  for (const feature of features) f[count++] = feature;
  f[count++] = both(tag(verb), relation(verb));
  f[count++] = both(tag(verb), Math.min(key(verb - 1), 300));
  f[count++] = both(tag(verb - 2), tag(verb - 1));
  f[count++] = both(tag(verb + 1), tag(particle - 1));
  f[count++] = key(particle - 1);
  f[count++] = particle - verb > 1 ? both(Math.min(key(particle - 2), 300), tag(particle - 1)) : -1;
  f[count++] = key(particle + 1);
  f[count++] = key(particle + 2);
  f[count++] = both(tag(particle + 1), tag(particle + 2));
  f[count++] = both(relation(particle + 1), relation(particle + 2));
  f[count++] = Number(hasWhWord(input, verb));
  return scorer.score(count);
}

/** A question word or relative pronoun before the verb may be its object. */
function hasWhWord(input: Input, verb: number): boolean {
  for (let word = 0; word < verb; word++) {
    const tag: Tag = featureOf(input, word, WordFeature.Tag);
    if (tag === Tag.WP || tag === Tag.WDT) return true;
  }
  return false;
}

/** What the network would make of a candidate, or undefined if it has to be asked. */
export function shortcutAt(scorer: Scorer, input: Input, particleIndex: number): Prediction | undefined {
  const pair = nearestPair(input, particleIndex);
  if (pair === undefined) return undefined;
  const shares = softmax(shortcutScores(scorer, input, pair), SHORTCUT.classes);
  const choice = best(shares, SHORTCUT.classes);
  if (choice === HARD || shares[choice] < SURE) return undefined;
  const outputs = new Array<number>(OUTPUTS).fill(0);
  if (choice === NO_TOKEN) return { verbIndex: pair.verb, particleIndex, link: 0, outputs };
  const { frame, order, directional } = PLAIN_CASES[choice];
  // A new entry may rest on this one token, so it gets the network's own figures.
  if (!pair.listed) return undefined;
  outputs[OUTPUT.adjunct] = -2 * CLEAR;
  outputs[OUTPUT.directional] = directional ? CLEAR : -CLEAR;
  outputs[OUTPUT.frame + NETWORK_FRAMES.indexOf(frame)] = 2 * CLEAR;
  outputs[OUTPUT.order + ORDERS.indexOf(order)] = CLEAR;
  outputs[OUTPUT.tag + featureOf(input, pair.verb, WordFeature.Tag) - VERB_TAGS[0]] = 2;
  // The network is right a little less often than always, and its doubtful cases more often than never.
  return { verbIndex: pair.verb, particleIndex, link: 0.495 + shares[choice] / 2, outputs };
}
