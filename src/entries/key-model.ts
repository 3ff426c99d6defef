/**
 * The default method's entry model. Two logistic regressions, fitted to labelled keys, answer two questions: is the key
 * attested by a real token, and if so, is it more than a free combination? No feature is the size of the corpus.
 */
import { FRAME_VALENCE, type Key, valenceId } from '../core/key.js';
import { CONFIDENCE_SCALE, type Evidence, type KeyEvidence, SURE_CONFIDENCE } from '../evidence/evidence.js';
import type { Models } from '../identify/models.js';
import { ERG_VPC, Listing } from '../identify/network/dictionary.js';
import type { Omitted } from '../lexicon/types.js';
import { increase } from '../stats/counts.js';
import { type Features, logOdds, predict } from '../stats/logistic.js';

export const KEY_MODEL_FILE = 'entries.json';

export interface KeyModel {
  readonly attested: Features;
  readonly lexical: Features;
  /** The `valenceId`s of the keys that the reference corpora show to be more than free combinations. */
  readonly common: readonly string[];
}

/** The features of a key, in groups, so that the group to blame for an omission can be found. */
export interface KeyFeatures {
  readonly tokens: Features;
  readonly lemma: Features;
  readonly siblings: Features;
  readonly uses: Features;
  readonly known: Features;
}

export const attestedFeatures = ({ tokens, lemma, siblings, known }: KeyFeatures): Features => ({
  ...tokens,
  ...lemma,
  ...siblings,
  ...known,
});

export const lexicalFeatures = ({ uses, known }: KeyFeatures): Features => ({ ...uses, ...known });

/** Probabilities are stored in thousandths, so none is taken for quite 0 or 1. */
const scaledLogOdds = (scaled: number): number => logOdds((scaled + 1) / (CONFIDENCE_SCALE + 2));

const OTHER_VALENCE = { intransitive: 'transitive', transitive: 'intransitive' } as const;
const OWN_LISTING = {
  intransitive: Listing.Intransitive | Listing.User,
  transitive: Listing.Transitive | Listing.User,
};
const IN_ERG = ERG_VPC | Listing.ErgToday;

function knownFeatures(key: Key, { dictionary, isKnownFrame }: Models, common: ReadonlySet<string>): Features {
  const listing = dictionary.listing(key.verb, key.particle!);
  const valence = FRAME_VALENCE[key.frame];
  const established = (listing & OWN_LISTING[valence]) !== 0 || (key.frame !== valence && isKnownFrame(key));
  return {
    established: Number(established),
    establishedOtherwise: Number(!established && (listing & OWN_LISTING[OTHER_VALENCE[valence]]) !== 0),
    inDictionary: Number((listing & (IN_ERG | Listing.WordNet | Listing.PropBank)) !== 0),
    common: Number(common.has(valenceId(key))),
  };
}

export function keyFeatures(
  evidence: Evidence,
  models: Models,
  common: KeyModel['common'],
): (found: KeyEvidence) => KeyFeatures {
  const commonIds = new Set(common);
  const expected = new Map<string, number>();
  for (const { key, confidenceSum } of evidence.keys)
    increase(expected, valenceId(key), confidenceSum / CONFIDENCE_SCALE);

  return ({ key, bestConfidence, confidenceSum, bestNonDirectional, nonDirectionalSum }) => {
    const { verb, particle } = key;
    const own = expected.get(valenceId(key))!;
    const other = expected.get(valenceId({ ...key, frame: OTHER_VALENCE[FRAME_VALENCE[key.frame]] })) ?? 0;
    const prepositional = Math.max(0, evidence.pair(verb, particle!).chances - own - other);
    const isVerb = models.verbs.has(verb.slice(verb.lastIndexOf('-') + 1));
    return {
      tokens: {
        bias: 1,
        best: scaledLogOdds(bestConfidence),
        tokens: Math.log1p(confidenceSum / CONFIDENCE_SCALE),
      },
      lemma: {
        unknownVerb: Number(!isVerb),
        oddLemma: Number(!isVerb && !/^\p{L}{3,}(?:-\p{L}+)?(?<!ed|ing|[^s]s)$/u.test(verb)),
      },
      siblings: {
        otherValence: Math.log1p(other / (own + 1)),
        otherUses: Math.log1p(prepositional / (own + 1)),
      },
      uses: {
        bias: 1,
        best: scaledLogOdds((CONFIDENCE_SCALE * bestNonDirectional) / bestConfidence),
        share: scaledLogOdds((CONFIDENCE_SCALE * nonDirectionalSum) / confidenceSum),
        tokens: Math.log1p(nonDirectionalSum / CONFIDENCE_SCALE),
      },
      known: knownFeatures(key, models, commonIds),
    };
  };
}

export interface KeyRating {
  /** The probability that the key is a true entry. */
  readonly confidence: number;
  /** What weighs most against it. */
  readonly doubt: Exclude<Omitted['reason'], 'count' | 'rejected'>;
  /** Whether it is only a verb and a direction, which the ERG builds by rule. */
  readonly directional: boolean;
}

/** With `directional`, a free combination counts as a true entry. */
export function keyJudge(evidence: Evidence, models: Models, directional: boolean): (found: KeyEvidence) => KeyRating {
  const model = JSON.parse(models.read(KEY_MODEL_FILE).toString()) as KeyModel;
  const featuresOf = keyFeatures(evidence, models, model.common);
  return (found) => {
    const features = featuresOf(found);
    const attestedWithout = (group: Partial<KeyFeatures>): number =>
      predict(model.attested, attestedFeatures({ ...features, ...group }));
    // An entry counts its sure tokens, in a corpus and in each group alike, and so it needs one.
    const attested = Math.min(attestedWithout({}), found.sure > 0 ? 1 : SURE_CONFIDENCE - 1 / CONFIDENCE_SCALE);
    const lexical = directional ? 1 : predict(model.lexical, lexicalFeatures(features));
    const isFree = attested * (1 - lexical) > 1 - attested;
    const blamed = (): KeyRating['doubt'] => {
      const [withoutLemma, withoutSiblings] = [attestedWithout({ lemma: {} }), attestedWithout({ siblings: {} })];
      if (Math.max(withoutLemma, withoutSiblings) < 0.5) return 'confidence';
      return withoutLemma > withoutSiblings ? 'lemma' : 'sibling';
    };
    const inErg = (models.dictionary.listing(found.key.verb, found.key.particle!) & IN_ERG) !== 0;
    return {
      confidence: attested * lexical,
      doubt: isFree ? 'directional' : found.sure === 0 || attested >= 0.5 ? 'confidence' : blamed(),
      directional: !inErg && 2 * found.directional > found.count && predict(model.lexical, features.uses) < 0.5,
    };
  };
}
