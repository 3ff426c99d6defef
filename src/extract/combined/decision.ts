import { isVerb, Tag } from '../../corpus/labels.js';
import type { Tagged } from '../../corpus/sentence.js';
import { best, sigmoid, softmax } from '../../neural/features.js';
import { FRAME_VALENCE, type Token, type Valence } from '../token.js';
import { Listing } from './dictionary.js';
import { NETWORK_FRAMES, ORDERS, OUTPUT, VERB_TAGS } from './network.js';
import type { Reference } from './verbs.js';

/** The network's answers on the likeliest verb of one candidate. */
export interface Reading {
  readonly verbIndex: number;
  readonly particleIndex: number;
  /** The probability that the word has no object of its own and goes with this verb. */
  readonly link: number;
  readonly outputs: Float32Array;
}

const TRANSITIVE = NETWORK_FRAMES.indexOf('transitive');
/** The other frames are claims on the grammar, so a doubtful one falls back to plain intransitive. */
const OTHER_FRAME_SHARE = 0.65;

export const directionality = ({ outputs }: Reading): number => sigmoid(outputs[OUTPUT.directional]);

/** The probability of the link once its directional reading is ruled in or out. */
export function linkConfidence(reading: Reading): number {
  const directional = directionality(reading);
  const share = reading.link * Math.max(directional, 1 - directional);
  return share / (share + 1 - reading.link);
}

export function tokenOf(reference: Reference, sentence: Tagged, reading: Reading): Token {
  const { verbIndex, particleIndex, outputs } = reading;
  const shares = softmax(outputs, NETWORK_FRAMES.length, OUTPUT.frame);
  const transitive = shares[TRANSITIVE];
  shares[TRANSITIVE] = 0;
  const other = best(shares, shares.length);
  const objectless = shares[other] > OTHER_FRAME_SHARE * (1 - transitive) ? NETWORK_FRAMES[other] : 'intransitive';
  const frame = transitive > 0.5 ? 'transitive' : objectless;
  const particle = reference.annotator.words(sentence)[particleIndex].form;
  const order = frame === 'transitive' ? orderOf(reading) : 'other';
  const object = order === 'split' ? verbIndex + 1 : particleIndex + 1;
  return {
    verb: settleVerb(reference, sentence, reading, particle, FRAME_VALENCE[frame]),
    particle,
    frame,
    verbIndex,
    particleIndex,
    order,
    pronoun: (order === 'split' || order === 'joined') && sentence.tags[object] === Tag.PRP,
    directional: directionality(reading) > 0.5,
    confidence: linkConfidence(reading) * Math.max(transitive, 1 - transitive),
  };
}

function orderOf({ verbIndex, particleIndex, outputs }: Reading): Token['order'] {
  const order = ORDERS[best(outputs, ORDERS.length, OUTPUT.order)];
  return order === 'split' && particleIndex === verbIndex + 1 ? 'other' : order;
}

/**
 * The verb's lemma, with its tag put right. A form with two lemmas goes by tense and by what is listed: "she lay down"
 * is *lie*, but "they lay down their arms" is *lay*.
 */
function settleVerb(
  { annotator, dictionary }: Reference,
  sentence: Tagged,
  reading: Reading,
  particle: string,
  valence: Valence,
): string {
  const { verbIndex, outputs } = reading;
  const given = sentence.lemmas?.[verbIndex];
  if (given !== undefined && isVerb(sentence.tags[verbIndex])) return given;
  const word = annotator.words(sentence)[verbIndex];
  const fitting = valence === 'transitive' ? Listing.ErgTransitive : Listing.ErgIntransitive;
  const scores = VERB_TAGS.map((tag, i) => {
    const listing = dictionary.listing(annotator.lemmaAs(word, tag), particle);
    return outputs[OUTPUT.tag + i] + (listing === 0 ? 0 : listing & fitting ? 6 : 3);
  });
  const tag = VERB_TAGS[best(scores, scores.length)];
  sentence.tags[verbIndex] = tag;
  return annotator.lemmaAs(word, tag);
}
