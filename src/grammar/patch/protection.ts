import type { Entry, VerbUse } from '../../lexicon/index.js';
import type { WordClass } from '../entries.js';
import type { Grammar } from '../grammar.js';
import type { Inventory } from './inventory.js';
import { principalParts } from './irregular-verbs.js';

/** A plain entry that takes over from the grammar's unknown-word handling. */
export interface PlainUse {
  readonly word: string;
  readonly wordClass: WordClass;
  readonly tokens: number;
}

export type Protection = { readonly uses: readonly PlainUse[] } | { readonly obstacle: string };

const WORD = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} -]*$/u;
const STAMMER_OR_A_PREFIX = /^(?:a-|(.)-\1)/;

/** A true verb that is seen this often is seen inflected. */
const TOKENS_TO_INFLECT = 5;

/** Why a verb that the grammar lacks looks like dialect or a slip: accepts "zhuzh", rejects "t'row" and "brung". */
function doubtAbout(word: string, { forms }: Pick<VerbUse, 'forms'> = { forms: {} }): string | undefined {
  if (!WORD.test(word) || STAMMER_OR_A_PREFIX.test(word)) return 'the verb is not spelt like a dictionary word';
  const seen = Object.entries(forms).flatMap(([tag, counts]) =>
    Object.entries(counts).map(([form, count]) => ({ tag, form, count })),
  );
  if (principalParts(word) || seen.some(({ form }) => form !== word)) return undefined;
  const tokens = seen.reduce((sum, { count }) => sum + count, 0);
  const shouldInflect = tokens >= TOKENS_TO_INFLECT || seen.some(({ tag }) => tag !== 'VB' && tag !== 'VBP');
  return shouldInflect ? 'the verb never changes its form, so it is probably no lemma' : undefined;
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
  const doubt = review ? undefined : doubtAbout(word, use);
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
  const uses = all.filter(
    ({ wordClass, tokens }) => (wordClass === 'verb' || tokens > 0) && !inventory.has(wordClass, word),
  );
  const types = uses.map(({ wordClass }) => grammar.dialect.otherTypes[wordClass]);
  const lacking = grammar.typed ? types.find((type) => !grammar.types.has(type)) : undefined;
  return lacking
    ? { obstacle: `the verb is unknown to the grammar, which has no type ${lacking} for its plain use` }
    : { uses };
}
