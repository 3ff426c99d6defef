/** Most candidates are plain cases such as "stood up." A small scorer, distilled from the network, settles those. */
import { isNoun, isVerb, Tag } from '../../core/labels.js';
import type { Token } from '../../core/token.js';
import { best, both, softmax } from '../../neural/features.js';
import type { Scorer, ScorerShape } from '../../neural/scorer.js';
import type { EncodedWindow, Pair } from './features.js';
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
  features: 'shortcut-3',
  bits: 16,
  width: 32,
  classes: HARD + 1,
};

/** How sure the scorer must be that the network would say the same. */
const SURE = 0.9;
/** Log odds that stand for the network's own near certainty. */
const CLEAR = 5.5;

/** A candidate with the nearest word that is tagged as a verb. */
export const nearestPair = ({ window, input }: EncodedWindow, particle: number): Pair | undefined =>
  input.pairs.find((pair) => pair.particle === particle && isVerb(window.sentence.tags[pair.verb]));

const isNominal = (tag: Tag): boolean => isNoun(tag) || tag === Tag.PRP;

/** The first pronoun from `start` on, or the last noun of the first run of nouns. */
function nominalFrom(tags: readonly Tag[], start: number): number {
  let at = start;
  while (at < tags.length && !isNominal(tags[at])) at++;
  while (at + 1 < tags.length && isNoun(tags[at + 1])) at++;
  return at;
}

/** Fills `f`, and returns how many there are. The nouns around a pair tell whether it is directional. */
export function shortcutFeatures(f: Int32Array, { window, words }: EncodedWindow, pair: Pair): number {
  const { verb, particle } = pair;
  const { tags, tree } = window.sentence;
  const has = (i: number): boolean => i >= 0 && i < words.length;
  const tag = (i: number): number => (has(i) ? tags[i] : -1);
  const relation = (i: number): number => (has(i) ? tree.relations[i] : -1);
  const key = (i: number): number => (has(i) ? words[i].key : -1);
  const cluster = (i: number): number => (has(i) ? words[i].cluster : -1);
  let subject = verb - 1;
  while (subject >= 0 && !isNominal(tags[subject])) subject--;
  const first = nominalFrom(tags, verb + 1);
  const between = first < particle ? first : -1;
  const after = nominalFrom(tags, particle + 1);
  let count = 0;
  for (const feature of pair.features) f[count++] = feature;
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
  f[count++] = Number(hasWhWord(tags, verb));
  f[count++] = key(verb);
  for (const noun of [subject, between, after]) {
    f[count++] = key(noun);
    f[count++] = cluster(noun);
  }
  f[count++] = both(pair.hash, Math.min(key(subject), 300));
  f[count++] = both(pair.hash, tag(verb));
  f[count++] = both(pair.hash, key(particle + 1));
  f[count++] = between < 0 ? -1 : both(pair.hash, key(between));
  return count;
}

/** A question word or relative pronoun before the verb may be its object. */
function hasWhWord(tags: readonly Tag[], verb: number): boolean {
  for (let word = 0; word < verb; word++) if (tags[word] === Tag.WP || tags[word] === Tag.WDT) return true;
  return false;
}

/** What the network would make of a candidate, or undefined if it has to be asked. */
export function shortcutAt(scorer: Scorer, encoded: EncodedWindow, particleIndex: number): Prediction | undefined {
  const pair = nearestPair(encoded, particleIndex);
  if (pair === undefined) return undefined;
  const shares = softmax(scorer.score(shortcutFeatures(scorer.features, encoded, pair)), SHORTCUT.classes);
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
  outputs[OUTPUT.tag + encoded.window.sentence.tags[pair.verb] - VERB_TAGS[0]] = 2;
  // The network is right a little less often than always, and its doubtful cases more often than never.
  return { verbIndex: pair.verb, particleIndex, link: 0.495 + shares[choice] / 2, outputs };
}
