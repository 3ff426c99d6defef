/** Puts decisions into a lexicon in such a way that they can be taken out again. */
import { type Key, compareKeys, entryId } from '../../core/key.js';
import type { Decision, Entry, Lexicon, Omitted, Settings } from '../types.js';
import { auditOf } from './audit.js';
import type { Found } from './correction.js';
import { byId, tidyDecision, withoutAbsent } from './decision.js';
import { type Outcome, asEntry, asOmitted, outcomesOf } from './outcome.js';

const inOrder = <Item extends Key>(items: Iterable<Item>): Item[] => [...items].sort(compareKeys);

const foundIn = ({ entries, omitted = [] }: Lexicon): Map<string, Found> => byId<Found>([...entries, ...omitted]);

function withFound(lexicon: Lexicon, found: ReadonlyMap<string, Found>): Lexicon {
  const all = inOrder(found.values());
  const omitted = all.filter(({ reason }) => reason) as Omitted[];
  const entries = all.filter(({ reason }) => !reason) as Entry[];
  return { ...lexicon, entries, ...((lexicon.omitted || omitted.length > 0) && { omitted }) };
}

/** The decisions that were applied to a lexicon. A release and a lexicon of format 1 show them only by their marks. */
export function decisionsOf({ review, entries, omitted = [], unmatched = [] }: Lexicon): Decision[] {
  const verdicts = { accepted: 'accept', added: 'add', corrected: undefined } as const;
  const marked = (): Decision[] =>
    [
      ...entries
        .filter(({ review, definition, note }) => (review && verdicts[review]) ?? definition ?? note)
        .map((entry) => ({ ...entry, decision: entry.review && verdicts[entry.review] })),
      ...omitted.filter(({ reason }) => reason === 'rejected').map((key) => ({ ...key, decision: 'reject' as const })),
    ].map((marks) => tidyDecision({ ...marks, examples: undefined }));
  return inOrder([...(review?.decisions ?? marked()), ...unmatched]);
}

/** Files made from a lexicon are not replaced by ones that lack the decisions on these keys. */
export const decidedIds = (lexicon: Lexicon): string[] => decisionsOf(lexicon).map(entryId);

/** Where no record says what a key was before its review, the thresholds tell. */
function presumedOriginal(found: Found, settings?: Settings): Found | undefined {
  if (found.reason !== 'rejected' && found.review !== 'accepted' && found.review !== 'added') return found;
  const { count, confidence = 1, senses } = found;
  if (count === undefined) return found.review === 'added' && !senses ? undefined : asEntry(found);
  if (settings && count < settings.minCount) return asOmitted(found, 'count');
  return settings && confidence < settings.minConfidence ? asOmitted(found, 'confidence') : asEntry(found);
}

function unmarked(found: Found): Found {
  if (!found.review && !found.definition && !found.note) return found;
  // With the original gone, as in a release, a correction cannot be taken back.
  const review = found.review === 'corrected' ? found.review : undefined;
  return withoutAbsent({ ...found, review, definition: undefined, note: undefined });
}

/** The lexicon as it was before any review. */
export function unreviewed(lexicon: Lexicon): Lexicon {
  const { header, review } = lexicon;
  const found = foundIn(lexicon);
  for (const id of review?.made ?? []) found.delete(id);
  for (const original of review?.originals ?? []) found.set(entryId(original), original);
  for (const [id, item] of found) {
    const original = review ? item : presumedOriginal(item, header.settings);
    if (original) found.set(id, unmarked(original));
    else found.delete(id);
  }
  const bare = {
    ...lexicon,
    header: withoutAbsent({ ...header, audit: undefined }),
    review: undefined,
    unmatched: undefined,
  };
  return withFound(withoutAbsent(bare), found);
}

/** Whether taking away the marks of a review gives the original back. */
const onlyMarked = (original: Found, result?: Found): boolean =>
  result !== undefined &&
  result.reason === original.reason &&
  result.examples === original.examples &&
  result.review !== 'corrected' &&
  original.review === undefined;

/** Applies decisions to a lexicon that has had none. */
export function withDecisions(
  lexicon: Lexicon,
  given: readonly Decision[],
): { lexicon: Lexicon; outcomes: Map<string, Outcome> } {
  const decisions = byId(inOrder(given.map(tidyDecision)));
  const found = foundIn(lexicon);
  const outcomes = outcomesOf(decisions, (id) => found.get(id));
  if (decisions.size === 0) return { lexicon, outcomes };
  const [originals, made]: [Found[], string[]] = [[], []];
  for (const [id, { result }] of outcomes) {
    const original = found.get(id);
    if (original && !onlyMarked(original, result)) originals.push(original);
    if (result && !original) made.push(id);
    if (result) found.set(id, result);
    else found.delete(id);
  }
  const those = (unmatched: boolean): Decision[] =>
    [...decisions].flatMap(([id, decision]) =>
      (outcomes.get(id)?.fault === 'unmatched') === unmatched ? decision : [],
    );
  const [unmatched, audit] = [those(true), auditOf(lexicon, decisions)];
  const reviewed: Lexicon = {
    ...withFound(lexicon, found),
    header: { ...lexicon.header, ...(audit && { audit }) },
    ...(unmatched.length > 0 && { unmatched }),
    review: { decisions: those(false), originals: inOrder(originals) as (Entry | Omitted)[], made: made.sort() },
  };
  return { lexicon: reviewed, outcomes };
}
