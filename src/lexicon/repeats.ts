import { keyName } from '../core/key.js';
import { counted, grouped } from '../core/terminal.js';
import type { Entry } from './types.js';

/** Any corpus says "Come on!" a few times. */
const FEWEST_WORTH_TELLING = 10;

/** Tells of repeated sentences, where they add much to an entry. */
export function repeatsWarning(entries: readonly Entry[]): string | undefined {
  const repeated = entries.filter(({ repeats = 0 }) => repeats > 0).sort((a, b) => b.repeats! - a.repeats!);
  const [{ repeats = 0, count = 0 } = {}] = repeated;
  if (repeats < FEWEST_WORTH_TELLING) return undefined;
  const all = repeated.reduce((sum, entry) => sum + entry.repeats!, 0);
  return (
    `${counted(all, 'token')} are in repeated sentences, most of all for ${keyName(repeated[0])}: ` +
    `${grouped(repeats)} of ${grouped(count)}. Counts include repeats, but no sketch or finding rests on them.`
  );
}
