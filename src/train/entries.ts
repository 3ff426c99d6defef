/** Fits the default method's entry model to the labelled keys. */
import { valenceId } from '../core/key.js';
import {
  attestedFeatures,
  type KeyFeatures,
  keyFeatures,
  type KeyModel,
  lexicalFeatures,
} from '../entries/key-model.js';
import { evidenceIn } from '../evaluate/analyse.js';
import { type KeyLabel, type KeyLabels, readKeyLabels } from '../evaluate/keys.js';
import { readSamples, REFERENCE, type KeySample, textOf } from '../evaluate/samples.js';
import { CONFIDENCE_SCALE, type Evidence, type KeyEvidence } from '../evidence/index.js';
import type { Models } from '../identify/models.js';
import { type Features, fitLogistic, type Observation } from '../stats/logistic.js';
import type { LabelSources } from './labels/index.js';

/** A key is common if the reference corpora can be expected to have this many tokens that are not directional. */
const COMMON = { tokens: 4, share: 0.15 };

export interface LabelledKey {
  readonly features: KeyFeatures;
  readonly label: KeyLabel;
}

export function commonKeys({ keys }: Evidence): string[] {
  const common = keys.filter(
    ({ sure, nonDirectionalSum, confidenceSum }) =>
      sure >= COMMON.tokens &&
      nonDirectionalSum >= Math.max(COMMON.tokens * CONFIDENCE_SCALE, COMMON.share * confidenceSum),
  );
  return [...new Set(common.map(({ key }) => valenceId(key)))];
}

/** A label is for a valence, and so is learnt from the frame of that valence with the most evidence. */
export function labelledKeys(evidence: Evidence, labels: KeyLabels, models: Models, common: string[]): LabelledKey[] {
  const featuresOf = keyFeatures(evidence, models, common);
  const rising = evidence.keys.toSorted((a, b) => a.confidenceSum - b.confidenceSum);
  const best = new Map<string, KeyEvidence>(rising.map((found) => [valenceId(found.key), found]));
  return [...labels].flatMap(([id, label]) => (best.has(id) ? { features: featuresOf(best.get(id)!), label } : []));
}

/** A false entry does more harm than an omitted key. This weight gives a precision of 0.94 on the recent tuning text. */
const FALSE_KEY_WEIGHT = 1.6;

const observation = (features: Features, outcome: boolean): Observation => ({
  features,
  outcome,
  weight: outcome ? 1 : FALSE_KEY_WEIGHT,
});

export function fitKeyModel(keys: readonly LabelledKey[], common: string[]): KeyModel {
  const attested = keys.filter(({ label }) => label !== 'wrong');
  return {
    attested: fitLogistic(
      keys.map(({ features, label }) => observation(attestedFeatures(features), label !== 'wrong')),
    ),
    lexical: fitLogistic(
      attested.map(({ features, label }) => observation(lexicalFeatures(features), label === 'true')),
    ),
    common,
  };
}

/** The content of `KEY_MODEL_FILE`. */
export async function trainKeyModel({ data, labels }: LabelSources, models: Models): Promise<string> {
  const read = async (part: Pick<KeySample, 'files' | 'from' | 'to'>): Promise<Evidence> =>
    evidenceIn(await textOf(data, part), { model: models.folder });
  const reference = await read(REFERENCE);
  const common = commonKeys(reference);
  const keys: LabelledKey[] = [];
  for (const sample of (await readSamples(labels)).filter(({ role }) => role === 'tuning')) {
    const evidence = sample.files === REFERENCE.files && sample.to - sample.from === 1 ? reference : await read(sample);
    keys.push(...labelledKeys(evidence, await readKeyLabels(sample.keys), models, common));
  }
  return `${JSON.stringify(fitKeyModel(keys, common), null, 1)}\n`;
}
