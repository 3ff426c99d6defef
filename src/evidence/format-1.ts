/** Shards of format 1, as today's. */
import { CONFIDENCE_SCALE } from './evidence.js';
import type { ShardBody, StoredKey } from './shard-body.js';

interface OldKeyTally extends Omit<
  StoredKey,
  'nonDirectionalSum' | 'bestNonDirectional' | 'directionalExamples' | 'uses'
> {
  /** Over the tokens that were not directional, the probability that they were so after all. */
  readonly directionalitySum: number;
}

export interface OldShardBody extends Omit<ShardBody, 'keys' | 'patterns' | 'nouns' | 'groups'> {
  readonly keys: OldKeyTally[];
  readonly frames: ShardBody['patterns'];
}

/** Format 1 kept no figure for each token's direction, so each is given its key's mean. */
function keyTally({ directionalitySum, ...tally }: OldKeyTally): StoredKey {
  const others = tally.count - tally.directional;
  const probability = others === 0 ? 0 : 1 - directionalitySum / CONFIDENCE_SCALE / others;
  return {
    ...tally,
    directionalExamples: [],
    uses: [],
    nonDirectionalSum: Math.round((tally.confidenceSum * probability * others) / tally.count),
    bestNonDirectional: Math.round(tally.bestConfidence * probability),
  };
}

export function fromFormat1({ recipe, keys, frames, ...body }: OldShardBody): ShardBody {
  // Without --directional, format 1 left the default method's directional tokens uncounted.
  const lacksDirectional = !recipe.directional && recipe.method === 'combined';
  return {
    ...body,
    recipe: { ...recipe, ...(lacksDirectional && { lacksDirectional }) },
    keys: keys.map(keyTally),
    patterns: frames,
    nouns: [],
    groups: [],
  };
}
