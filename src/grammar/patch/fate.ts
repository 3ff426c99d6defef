/** Whether an entry is covered, held back or added. */
import { entryId } from '../../core/key.js';
import type { Entry } from '../../lexicon/index.js';
import { type Draft, draftsOf, verbTypeNamed } from '../../tdl/index.js';
import { obstacleToNewVerb } from './new-words.js';
import { type HeldBack, type Planning, useOf } from './patch.js';

type Fate = 'covered' | Omit<HeldBack, 'entry'> | { readonly drafts: Draft[] };

/** A key may be one that this grammar does not define, or that none of its entries answers to. */
function checkedForKeys(draft: Draft, { grammar, dialect, inventory }: Planning): Draft {
  if (draft.obstacle !== undefined || !grammar.typed) return draft;
  const { type, compkey, ocompkey } = draft.entry;
  const lacking = [compkey, ocompkey].find(
    (key) => key && !grammar.types.has(key) && ![...dialect.particles.values()].includes(key),
  );
  if (lacking) return { ...draft, obstacle: `this grammar has no type ${lacking}` };
  const selector = verbTypeNamed(type)?.selector;
  return selector === undefined || inventory.canSelect(selector)
    ? draft
    : { ...draft, obstacle: `this grammar has no entry with the PRED ${selector}, which ${type} selects` };
}

export function fateOf(entry: Entry, planning: Planning): Fate {
  const { lexicon, inventory, dialect, minCount, admitted, refused } = planning;
  const covering = inventory.covering(entry);
  if (covering.length > 0) {
    const joined = entry.order !== 'split-only' && (entry.counts?.joined ?? 0) > 0;
    if (!joined || !covering.every(({ verbType }) => verbType?.splitOnly)) return 'covered';
    return {
      reason: `${covering[0].id} has the split order only; change its type, since a second entry would double that order`,
    };
  }
  if (entry.verb === 'be')
    return { reason: 'the grammar lists each form of "be", and would inflect this entry as "bed"' };
  if (!entry.review && entry.directional) return { reason: 'it is directional, which the grammar builds by rule' };
  if (!entry.review && (entry.count ?? Infinity) < (minCount ?? 0)) {
    return { reason: `it has fewer than ${minCount} tokens` };
  }
  const senses = inventory.missingSenses(entry);
  const all = draftsOf({ ...entry, senses }, dialect).map((draft) => checkedForKeys(draft, planning));
  const drafts = all.filter(({ obstacle }) => obstacle === undefined);
  if (drafts.length === 0) return { reason: all[0].obstacle! };
  const use = useOf(lexicon, entry.verb);
  const reason = obstacleToNewVerb(entry, use, planning) ?? refused?.get(entryId(entry));
  if (reason !== undefined) return { reason };
  const exempt = entry.review !== undefined || minCount !== undefined || admitted?.has(entryId(entry));
  const weakness = exempt ? undefined : planning.weaknessOf(entry);
  return weakness ? { reason: weakness.reason, weakness: weakness.kind } : { drafts };
}
