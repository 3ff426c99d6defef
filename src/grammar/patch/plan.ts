import { basename } from 'node:path';
import { headword } from '../../core/key.js';
import { BOOLEAN, type Rules, checkOptions, oneOf, wholeFrom } from '../../core/options.js';
import type { Entry, Lexicon } from '../../lexicon/index.js';
import {
  type Draft,
  KEEPS_GUESSES,
  type TdlEntry,
  hasObject,
  identifierPool,
  identifierStem,
  verbTypeNamed,
} from '../../tdl/index.js';
import type { Grammar } from '../grammar.js';
import { fateOf } from './fate.js';
import { Inventory } from './inventory.js';
import { canKeepGuesses } from './new-words.js';
import { withParticles } from './particles.js';
import type { Addition, HeldBack, Patch, PatchOptions, Planning, Rulings } from './patch.js';
import { supportFor } from './support.js';
import { weaknessIn } from './weakness.js';

const RULES: Rules<PatchOptions> = { assumePlain: BOOLEAN, minCount: wholeFrom(0), ids: oneOf(['vpc', 'erg']) };

function define(entry: Entry, drafts: readonly Draft[], { grammar, inventory, ids, newId }: Planning): TdlEntry[] {
  const predicate = drafts.length === 1 ? inventory.sharedPredicate(entry) : undefined;
  const keepsGuesses = canKeepGuesses(grammar) && !inventory.neverGuesses(entry.verb);
  const unshifted = hasObject(entry) && inventory.shifts(entry.particle);
  return drafts.map((draft) => ({
    id: ids === 'erg' ? newId(headword(entry), '_v', true) : newId(identifierStem(entry)),
    ...draft.entry,
    ...(predicate && { predicate }),
    ...(unshifted && verbTypeNamed(draft.entry.type)?.use === 'written' && { unshifted }),
    ...(keepsGuesses && { onset: draft.entry.onset + KEEPS_GUESSES }),
  }));
}

/** A second patch must not be saved over the first. */
function freeName({ sources }: Grammar): string {
  const names = sources.files.map((file) =>
    basename(file)
      .replace(/(-types)?\.tdl$/, '')
      .toLowerCase(),
  );
  return identifierPool(names)('vpc', '');
}

/** Works out what a grammar lacks for a lexicon. It reads and writes no file. */
export function planPatch(lexicon: Lexicon, grammar: Grammar, options: PatchOptions = {}, rulings?: Rulings): Patch {
  checkOptions(options, RULES);
  const planning: Planning = {
    ...options,
    ...rulings,
    lexicon,
    grammar,
    inventory: new Inventory(grammar),
    dialect: withParticles(grammar, new Set(lexicon.entries.flatMap(({ particle }) => particle ?? []))),
    weaknessOf: weaknessIn(lexicon),
    newId: identifierPool([...grammar.sources.definitions.map(({ id }) => id), ...(grammar.triggers?.ids ?? [])]),
  };
  const covered: Entry[] = [];
  const added: Addition[] = [];
  const heldBack: HeldBack[] = [];
  for (const entry of lexicon.entries) {
    const fate = fateOf(entry, planning);
    if (fate === 'covered') covered.push(entry);
    else if ('reason' in fate) heldBack.push({ entry, ...fate });
    else added.push({ entry, definitions: define(entry, fate.drafts, planning) });
  }
  return {
    name: freeName(grammar),
    lexicon,
    grammar,
    options,
    covered,
    added,
    heldBack,
    ...supportFor(added, planning),
  };
}
