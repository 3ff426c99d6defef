import { FRAME_VALENCE, type Key, compareKeys, entryId, keyName, keyOf } from '../core/key.js';
import { readTextFile } from '../io/text-file.js';
import type { Review } from './review-file.js';
import type { Attestation, Lexicon } from './types.js';

export interface Reviewed {
  readonly lexicon: Lexicon;
  /** One for each decision that matches nothing, with its file and line. */
  readonly warnings: readonly string[];
}

/** Reads a file of decisions. Call it before long work, so that a slip in the file costs nothing. */
export async function readReview(path: string): Promise<Review> {
  const { parseReview } = await import('./review-file.js');
  return parseReview(await readTextFile(path), path);
}

const byId = <Item extends Key>(items: readonly Item[] = []): Map<string, Item> =>
  new Map(items.map((item) => [entryId(item), item]));

const inOrder = <Item extends Key>(items: Map<string, Item>): Item[] => [...items.values()].sort(compareKeys);

/** What survives a move between `entries` and `omitted`. */
function attestation({ count, spread, confidence, examples }: Attestation = {}): Attestation {
  const fields = Object.entries({ count, spread, confidence, examples });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/**
 * Applies decisions, or the file that holds them. A rejected entry moves to `omitted`; accepting an omitted key makes
 * it an entry; adding makes an entry whether or not the corpus has the key.
 */
export async function applyReview(lexicon: Lexicon, review: Review | string | undefined): Promise<Reviewed> {
  if (review === undefined) return { lexicon, warnings: [] };
  const { file, decisions } = typeof review === 'string' ? await readReview(review) : review;
  const entries = byId(lexicon.entries);
  const omitted = byId(lexicon.omitted);
  const unmatched = byId(lexicon.unmatched);
  const warnings = decisions.length === 0 ? [`${file}: holds no decisions.`] : [];
  for (const { decision, line, ...key } of decisions) {
    const id = entryId(key);
    const known = entries.get(id) ?? omitted.get(id);
    unmatched.delete(id);
    if (!known && decision !== 'add') {
      unmatched.set(id, { ...keyOf(key), decision });
      const hint = decision === 'accept' ? ' Write "add" to make it an entry.' : '';
      warnings.push(`${file}:${line}: "${decision}" for ${keyName(key)} matches nothing in this lexicon.${hint}`);
    } else if (decision === 'reject') {
      entries.delete(id);
      omitted.set(id, { ...keyOf(key), ...attestation(known), reason: 'rejected' });
    } else {
      const entry = entries.get(id) ?? { id, ...keyOf(key), valence: FRAME_VALENCE[key.frame], ...attestation(known) };
      omitted.delete(id);
      entries.set(id, { ...entry, review: decision === 'add' ? 'added' : (entry.review ?? 'accepted') });
    }
  }
  return {
    lexicon: {
      ...lexicon,
      entries: inOrder(entries),
      omitted: lexicon.omitted || omitted.size > 0 ? inOrder(omitted) : undefined,
      unmatched: unmatched.size > 0 ? inOrder(unmatched) : undefined,
    },
    warnings,
  };
}
