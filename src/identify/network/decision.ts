import { FRAME_VALENCE, type Valence } from '../../core/key.js';
import { isVerb, type Tag } from '../../core/labels.js';
import type { Tagged } from '../../core/sentence.js';
import { amended, type Token } from '../../core/token.js';
import { best, softmax } from '../../neural/features.js';
import { isPronoun } from '../frames/complements.js';
import type { Reference } from './candidates.js';
import { NETWORK_FRAMES, ORDERS, OUTPUT, VERB_TAGS } from './network.js';
import { directionality, tokenProbability, type Prediction } from './prediction.js';

const TRANSITIVE = NETWORK_FRAMES.indexOf('transitive');
/** The other frames are claims on the grammar, so a doubtful one falls back to plain intransitive. */
const OTHER_FRAME_SHARE = 0.65;

/** Verbs that share a form with their causative. */
const USUAL_VALENCE = new Map<string, Valence>([
  ['lie', 'intransitive'],
  ['lay', 'transitive'],
  ['fall', 'intransitive'],
  ['fell', 'transitive'],
]);
/** What being listed with the particle adds to a lemma's log odds. */
const LISTED_ODDS = 4;

/** On gold data even the surest tokens are wrong now and then, where annotators draw the line elsewhere. */
const MOST_CONFIDENCE = 0.975;

const calibrated = (share: number): number => Math.min(share, 0.5 + (share - 0.5) * (2 * MOST_CONFIDENCE - 1));

/** A prediction's frame, with the probability that it is a token and has this valence. */
export function frameOf(prediction: Prediction): Pick<Token, 'frame' | 'order' | 'confidence'> {
  const shares = softmax(prediction.outputs, NETWORK_FRAMES.length, OUTPUT.frame);
  const transitive = shares[TRANSITIVE];
  const confidence = calibrated(tokenProbability(prediction) * Math.max(transitive, 1 - transitive));
  if (transitive > 0.5) return { frame: 'transitive', order: orderOf(prediction), confidence };
  shares[TRANSITIVE] = 0;
  const other = best(shares, shares.length);
  const frame = shares[other] > OTHER_FRAME_SHARE * (1 - transitive) ? NETWORK_FRAMES[other] : 'intransitive';
  return { frame, order: 'other', confidence };
}

export function tokenOf(reference: Reference, sentence: Tagged, prediction: Prediction): Token {
  const { verbIndex, particleIndex } = prediction;
  const { frame, order, confidence } = frameOf(prediction);
  const particle = reference.annotator.words(sentence)[particleIndex].form;
  const object = order === 'split' ? verbIndex + 1 : particleIndex + 1;
  return amended({
    verb: settleVerb(reference, sentence, prediction, particle, FRAME_VALENCE[frame]),
    particle,
    frame,
    verbIndex,
    particleIndex,
    order,
    pronoun: (order === 'split' || order === 'joined') && isPronoun(sentence, object, particleIndex),
    directional: directionality(prediction) > 0.5,
    directionality: directionality(prediction),
    confidence,
  });
}

function orderOf({ verbIndex, particleIndex, outputs }: Prediction): Token['order'] {
  const order = ORDERS[best(outputs, ORDERS.length, OUTPUT.order)];
  return order === 'split' && particleIndex === verbIndex + 1 ? 'other' : order;
}

/**
 * The verb's lemma, with its tag put right. A form with two lemmas goes by tense, listing and valence: "she lay down"
 * is *lie*, but "they lay down their arms" is *lay*.
 */
function settleVerb(
  { annotator, dictionary }: Reference,
  sentence: Tagged,
  prediction: Prediction,
  particle: string,
  valence: Valence,
): string {
  const { verbIndex, outputs } = prediction;
  if (sentence.lemmas?.[verbIndex] !== undefined && isVerb(sentence.tags[verbIndex]))
    return annotator.lemma(sentence, verbIndex);
  const word = annotator.words(sentence)[verbIndex];
  let tag: Tag = VERB_TAGS[0];
  for (let i = 0, top = -Infinity; i < VERB_TAGS.length; i++) {
    const lemma = annotator.lemmaAs(word, VERB_TAGS[i]);
    const listed = dictionary.listing(lemma, particle) !== 0;
    const misfit = (USUAL_VALENCE.get(lemma) ?? valence) !== valence;
    const score = outputs[OUTPUT.tag + i] + (listed ? LISTED_ODDS : 0) - (misfit ? 2 * LISTED_ODDS : 0);
    if (score <= top) continue;
    top = score;
    tag = VERB_TAGS[i];
  }
  sentence.tags[verbIndex] = tag;
  return annotator.lemmaAs(word, tag);
}
