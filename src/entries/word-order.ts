/** Marks the transitive VPCs that keep to one word order. */
import type { KeyEvidence } from '../evidence/index.js';
import type { KnownFrames } from '../identify/frames/known-frames.js';
import type { Entry } from '../lexicon/types.js';
import { binomialTail } from '../stats/significance.js';

const SIGNIFICANCE = 0.01;

/** The least share that each order has in a VPC that allows both. Writers seldom split some: *sum up*, *dig up*. */
const LEAST_SHARE = { joined: 0.4, split: 0.05 };

/** So many tokens of the excluded order may be misreadings, or objects too heavy to split. */
const STRAY_SHARE = 0.03;

/** After these a joined object is read as a preposition's ("pushed through the bill"), so its absence shows nothing. */
const HIDES_JOINED_ORDER = /^(?:in|off|on|over|through)$/;

/** These hide it too, if the verb needs no object: "swung around the lamp" has two readings, "bossed around the staff" one. */
const PATHS = /^(?:about|across|along|around|by|down|past|round|up)$/;

/** An intransitive with fewer tokens than this, for each of the transitive's, may be a misreading. */
const INTRANSITIVE_RATIO = 0.5;

function hidesJoinedOrder({ key, count }: KeyEvidence, intransitives: number): boolean {
  const particle = key.particle!;
  return HIDES_JOINED_ORDER.test(particle) || (PATHS.test(particle) && intransitives >= INTRANSITIVE_RATIO * count);
}

/**
 * Pronouns are left out, since "carry it out" is the only order that they have. `intransitives` counts the tokens of the
 * same verb and particle that have no object.
 */
export function wordOrder(found: KeyEvidence, isKnownFrame: KnownFrames, intransitives = 0): Entry['order'] {
  const { key, counts, splitPronouns } = found;
  if (key.frame !== 'transitive') return undefined;
  const seen = { joined: counts.joined, split: counts.split - splitPronouns };
  const total = seen.joined + seen.split;
  const lacks = (order: keyof typeof seen): boolean =>
    seen[order] <= STRAY_SHARE * total &&
    binomialTail(total - seen[order], seen[order], 1 - LEAST_SHARE[order]) < SIGNIFICANCE;
  if (lacks('split')) return 'joined-only';
  return lacks('joined') && !hidesJoinedOrder(found, intransitives) && !isKnownFrame(key) ? 'split-only' : undefined;
}
