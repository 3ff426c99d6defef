import { FRAME_VALENCE, entryId, headwordId, keyOf } from '../core/key.js';
import { PAPER_METHODS, type Method } from '../core/token.js';
import type { Evidence, KeyEvidence } from '../evidence/index.js';
import type { Models } from '../identify/models.js';
import type { Entry, Omitted, Settings } from '../lexicon/types.js';
import { judgeOf, POSSIBLY_SELECTED } from './confidence.js';
import { pairFeatures, roundTo } from './features.js';
import { wordOrder } from './word-order.js';

export const DEFAULT_MIN_CONFIDENCE = 0.5;

/** Enough to judge a key by. */
export const OMITTED_EXAMPLES = 3;

export type ClassifySettings = Pick<Settings, 'method' | 'directional' | 'minCount' | 'minConfidence'>;

/** Each VPC of the evidence is in one list or the other, in the order of a lexicon. */
export interface Classification {
  readonly entries: Entry[];
  readonly omitted: Omitted[];
}

/** Decides which of the keys that a corpus has tokens of are entries. */
export function classify(evidence: Evidence, settings: ClassifySettings, models: Models): Classification {
  const { method, minCount, minConfidence } = settings;
  const judge = judgeOf(settings, evidence, models);
  const intransitives = new Map(
    evidence.keys.filter(({ key }) => key.frame === 'intransitive').map(({ key, count }) => [headwordId(key), count]),
  );
  const entries: Entry[] = [];
  const omitted: Omitted[] = [];
  for (const found of evidence.keys) {
    const { key, count, counts, spread, examples } = found;
    const judgement = judge(found);
    const confidence = roundTo(1000, judgement.confidence);
    if (confidence < minConfidence || count < minCount) {
      // Every verb is followed by many prepositions by chance, and those would swamp the list.
      if (key.particle === undefined && confidence < POSSIBLY_SELECTED) continue;
      const reason = count < minCount ? 'count' : judgement.doubt;
      omitted.push({ ...keyOf(key), count, spread, confidence, reason, examples: examples.slice(0, OMITTED_EXAMPLES) });
      continue;
    }
    const order = wordOrder(found, models.isKnownFrame, intransitives.get(headwordId(key)));
    entries.push({
      id: entryId(key),
      ...keyOf(key),
      valence: FRAME_VALENCE[key.frame],
      count,
      counts: { ...counts, pronouns: found.splitPronouns, directional: found.directional },
      spread,
      confidence,
      ...(order && { order }),
      ...(judgement.directional && { directional: true }),
      evidence: methodEvidence(method, found, evidence),
      examples,
    });
  }
  return { entries, omitted };
}

function methodEvidence(method: Method, { key }: KeyEvidence, evidence: Evidence): Entry['evidence'] {
  if (key.particle === undefined) return {};
  const pair = evidence.pair(key.verb, key.particle);
  const methods = method === 'combined' ? PAPER_METHODS : [method];
  return Object.fromEntries(methods.map((each) => [each, pairFeatures(each, pair, evidence)]));
}
