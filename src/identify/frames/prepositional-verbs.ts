import type { Key } from '../../core/key.js';
import { amended, type Token } from '../../core/token.js';
import type { KnownFrames } from './known-frames.js';
import { isComplement, type PlacedPattern } from './patterns.js';

/** One sentence cannot show that a preposition is selected. An unknown pair stays doubtful until a corpus has. */
const CONFIDENCE = { known: 0.85, unknown: 0.1 };

/** A token for each verb that is in none of `vpcs` but a free one, and whose first complement is a preposition. */
export function prepositionalTokens(
  patterns: readonly PlacedPattern[],
  vpcs: readonly Token[],
  isKnownFrame: KnownFrames,
): Token[] {
  const tokens: Token[] = [];
  for (const { verb, verbIndex, objects, passive, dependents } of patterns) {
    const first = dependents.find(isComplement);
    if (first === undefined || first.role === 'particle' || verb === 'be') continue;
    if (vpcs.some((vpc) => vpc.verbIndex === verbIndex && vpc.confidence >= 0.5 && !vpc.free)) continue;
    const key: Key = { verb, frame: objects > 0 ? 'np-pp' : 'pp', preposition: first.word };
    tokens.push(
      amended({
        verb,
        frame: key.frame,
        preposition: first.word,
        verbIndex,
        prepositionIndex: first.index,
        order: passive && objects > 0 ? 'passive' : 'other',
        pronoun: false,
        directional: false,
        confidence: isKnownFrame(key) ? CONFIDENCE.known : CONFIDENCE.unknown,
      }),
    );
  }
  return tokens;
}
