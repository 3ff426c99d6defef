import { VpclexError } from '../errors.js';
import { SURE_CONFIDENCE } from '../evidence/evidence.js';
import type { LocatedToken, TokenFilter } from './located-token.js';
import { type Inputs, type ReadingOptions, requireProbability, settingsOf } from './options.js';
import { Reading } from './reading.js';

export interface TokenOptions {
  /** Only tokens of these lemmas. */
  readonly verb?: string | readonly string[];
  /** Only tokens with these particles. */
  readonly particle?: string | readonly string[];
  /** The least probability that makes a token. The default is 0.5. */
  readonly minConfidence?: number;
}

export type IdentifyOptions = ReadingOptions & TokenOptions;

const setOf = (words: TokenOptions['verb']): Set<string> | undefined =>
  words === undefined ? undefined : new Set([words].flat().map((word) => word.toLowerCase()));

export function filterOf(options: IdentifyOptions): TokenFilter {
  const { minConfidence = SURE_CONFIDENCE } = options;
  requireProbability(minConfidence);
  const particles = setOf(options.particle);
  const unknown = [...(particles ?? [])].find((particle) => !settingsOf(options).particles.includes(particle));
  if (unknown !== undefined) {
    throw new VpclexError('usage', `"${unknown}" is not in the list of particles, so no token would have it.`, {
      hint: `Add it with --particles ${unknown}.`,
    });
  }
  return { verbs: setOf(options.verb), particles, minConfidence };
}

function refuseShard(_: string, { file }: { file: string }): never {
  throw new VpclexError('usage', 'is a shard, which has counts but no tokens.', { file, hint: 'Name its corpus.' });
}

/** The tokens of corpora, in their order, as they are found. */
export async function* identify(inputs: Inputs, options: IdentifyOptions = {}): AsyncGenerator<LocatedToken> {
  const filter = filterOf(options);
  const reading = await Reading.open(inputs, options);
  for await (const tokens of reading.run('tokens', { onShard: refuseShard }, filter)) yield* tokens;
}
