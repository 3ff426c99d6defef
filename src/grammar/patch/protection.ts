import type { Entry, VerbUse } from '../../lexicon/index.js';
import type { WordClass } from '../entries.js';
import type { Grammar } from '../grammar.js';
import type { Inventory } from './inventory.js';

/** A plain entry that takes over from the grammar's unknown-word handling. */
export interface PlainUse {
  readonly word: string;
  readonly wordClass: WordClass;
  readonly tokens: number;
}

export type Protection = { readonly uses: readonly PlainUse[] } | { readonly obstacle: string };

/** Why a verb that the grammar lacks looks like a slip of the tagger's: accepts "zhuzh", rejects "§" and "handing". */
function doubtAbout(word: string, inventory: Inventory): string | undefined {
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}' -]*$/u.test(word)) return 'the verb is not spelt like a word';
  const stem = /^(.{3,})(?:ing|(?<!e)ed)$/.exec(word)?.[1];
  const inflected = stem !== undefined && [stem, `${stem}e`].some((lemma) => inventory.has('verb', lemma));
  return inflected ? "the verb looks like an inflected form of one of the grammar's" : undefined;
}

/**
 * The ERG guesses at a word only while no entry matches it. So an entry for "glam up" makes "They glammed the room"
 * and "the glam" fail, unless plain entries come with it.
 */
export function protectionOf(
  { verb: word, review }: Entry,
  use: VerbUse | undefined,
  { grammar, inventory, assumePlain }: { grammar: Grammar; inventory: Inventory; assumePlain: boolean },
): Protection {
  if (inventory.has('verb', word)) return { uses: [] };
  const doubt = review ? undefined : doubtAbout(word, inventory);
  if (doubt) return { obstacle: doubt };
  if (!use?.plain && !assumePlain) {
    const evidence = use ? 'the corpus never has it as a plain verb' : 'the lexicon does not tell its other uses';
    return { obstacle: `the verb is unknown to the grammar, and ${evidence} (see --assume-plain)` };
  }
  const all: PlainUse[] = [
    { word, wordClass: 'verb', tokens: use?.plain ?? 0 },
    { word, wordClass: 'noun', tokens: use?.noun ?? 0 },
    { word, wordClass: 'adjective', tokens: use?.adjective ?? 0 },
  ];
  const uses = all.filter(({ wordClass, tokens }) => (wordClass === 'verb' || tokens > 0) && !inventory.has(wordClass, word));
  const types = uses.map(({ wordClass }) => grammar.dialect.otherTypes[wordClass]);
  const lacking = grammar.typed ? types.find((type) => !grammar.types.has(type)) : undefined;
  return lacking ? { obstacle: `the verb is unknown to the grammar, which has no type ${lacking} for its plain use` } : { uses };
}
