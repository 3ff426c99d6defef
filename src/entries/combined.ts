/** The default method's entry classifier, over the token classifier's probabilities. */
import { FRAME_VALENCE, entryId } from '../core/key.js';
import { CONFIDENCE_SCALE, SURE_CONFIDENCE, type Evidence, type KeyEvidence } from '../evidence/index.js';
import { roundTo } from './features.js';
import { type Exemplar, Learner } from './learner.js';

/** Enough exemplars for their share of positives to mean a probability. */
const NEIGHBOURS = 50;

/** In a corpus of fewer words most true VPCs are seen once, so only rarity can outweigh a sure token. */
const SMALL_CORPUS = 300_000;

/**
 * A key with fewer than one token in this many chances is ever more likely to be all misreadings. The learner cannot
 * find that out, since the model that labelled most of its text misreads the same sentences.
 */
const STRAY_RARITY = 16;

/** Many near-certain tokens are no accident: past these odds of right to wrong, a key may be that much rarer. */
const FIRM_ODDS = 4;

/**
 * The learner's odds are divided by this, the more the larger the corpus. Its labels pass over misread adverbs
 * ("lives away up the street"), and those pile up among the rare keys. Set by a model-labelled sample: docs/methods.md.
 */
const DISCOUNT = { least: 1.5, most: 6 };

/** Tokens this likely to be directional draw the whole discount; clearer ones draw less, so one of them makes an entry. */
const DOUBTFUL_DIRECTIONALITY = 0.1;

/** What a key loses by its tokens' mean probability of being directional. It fades beyond this many tokens. */
const DIRECTIONAL_COST = { factor: 2.5, tokens: 8 };

/** The discount fades for keys with more sure tokens than this. */
const FEW_TOKENS = 3;

/** No amount of evidence is proof. */
const MOST_CONFIDENCE = 0.999;

/** What a corpus says for and against one key. */
interface Support {
  /** The probability of the best token. */
  readonly best: number;
  /** The probability that the tokens are more than stray misreadings of a frequent pair. */
  readonly notStray: number;
  /** Coarse, so that most keys share their vector with others. */
  readonly features: number[];
}

export function supportIn(evidence: Evidence): (found: KeyEvidence) => Support {
  const sums = new Map(evidence.keys.map(({ key, confidenceSum }) => [entryId(key), confidenceSum]));
  return ({ key, sure, doubtful, bestConfidence, confidenceSum }) => {
    const { verb, particle = '', frame, preposition } = key;
    const best = bestConfidence / CONFIDENCE_SCALE;
    const expected = confidenceSum / CONFIDENCE_SCALE;
    // A preposition is found after the token is, so "keep up with" is no stray where "keep up" is common.
    const plain =
      preposition === undefined ? 0 : (sums.get(entryId({ verb, particle, frame: FRAME_VALENCE[frame] })) ?? 0);
    const rarity = evidence.pair(verb, particle).chances / Math.max(best, expected + plain / CONFIDENCE_SCALE);
    const features = [
      roundTo(2, Math.min(4, Math.log((bestConfidence + 1) / (CONFIDENCE_SCALE - bestConfidence + 1)))),
      roundTo(5, expected / (sure + doubtful)),
      Math.min(3, Math.ceil(Math.log2(sure + doubtful))),
      magnitude(rarity, 4),
      magnitude(evidence.verbCount(verb), 8),
      magnitude(evidence.size.words / SMALL_CORPUS, 3),
    ];
    const firmness = Math.max(1, expected / (sure + doubtful - expected + 1) / FIRM_ODDS);
    return { best, notStray: Math.min(1, Math.sqrt((STRAY_RARITY * firmness) / rarity)), features };
  };
}

const magnitude = (value: number, base: number): number => roundTo(1, Math.log(Math.max(1, value)) / Math.log(base));

export function combinedConfidence(evidence: Evidence, exemplars: readonly Exemplar[]): (found: KeyEvidence) => number {
  const learner = new Learner(exemplars, NEIGHBOURS);
  const supportOf = supportIn(evidence);
  const growth = evidence.size.words / SMALL_CORPUS;
  const fullDiscount = Math.min(DISCOUNT.most, Math.max(DISCOUNT.least, Math.sqrt(growth)));
  return (found) => {
    const { best, notStray, features } = supportOf(found);
    const learnt = learner.probability(features, best);
    const directionality = found.directionalitySum / CONFIDENCE_SCALE / found.count;
    const doubt = Math.min(1, directionality / DOUBTFUL_DIRECTIONALITY);
    const discount = (DISCOUNT.least + doubt * (fullDiscount - DISCOUNT.least)) ** Math.min(1, FEW_TOKENS / found.sure);
    // The few tokens of "bolt out" that just escape being called directional make no entry.
    const notDirectional =
      growth < 1
        ? 1
        : 1 - DIRECTIONAL_COST.factor * directionality * Math.min(1, DIRECTIONAL_COST.tokens / found.count);
    const estimate = learnt / (learnt + discount * (1 - learnt));
    // Doubtful tokens do not add up to an entry: their faults tend to be one and the same.
    const most = found.sure === 0 ? best : MOST_CONFIDENCE;
    const least = growth < 1 ? Math.min(SURE_CONFIDENCE, best * notStray) : 0;
    return Math.max(least, Math.min(most, estimate, notDirectional) * notStray);
  };
}
