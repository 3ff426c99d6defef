/**
 * The ERG guesses at a word only while no entry matches it. So a plain entry for "glam up" makes "They glammed the
 * room" and "the glam went up" fail. There are two ways to keep those readings, and a grammar allows one of them.
 */
import { type Paradigm, paradigmOf } from '../../english/inflection.js';
import { principalParts } from '../../english/irregular-verbs.js';
import type { Entry, VerbUse } from '../../lexicon/index.js';
import type { PlainClass } from '../../tdl/index.js';
import type { Grammar } from '../grammar.js';
import type { Inventory } from './inventory.js';

/** A plain entry that takes over from the grammar's unknown-word handling. */
export interface PlainUse {
  readonly word: string;
  readonly wordClass: PlainClass;
  readonly tokens: number;
}

/** The type that makes an entry match only tokens that are not being guessed at. */
export const NATIVE_TOKENS = 'native_token_list';

/**
 * From 2009 on, a filter drops the guesses beside any entry whose onset is `con_or_voc`. An onset that is only
 * `con_or_unk` or `voc_or_unk` still selects "a" or "an", and leaves every guess in place.
 */
export const canKeepGuesses = ({ types }: Grammar): boolean =>
  ['con_or_voc', 'con_or_unk', 'voc_or_unk', NATIVE_TOKENS].every((type) => types.has(type));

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

interface Host {
  readonly grammar: Grammar;
  readonly inventory: Inventory;
}

const hasType = ({ typed, types, dialect }: Grammar, wordClass: PlainClass): boolean =>
  !typed || types.has(dialect.otherTypes[wordClass]);

/** No rule of an old grammar makes such a plural. Accepts "the whizzes came"; rejects "the buzzes came". */
const doublesInPlural = (verb: string, use?: VerbUse): boolean =>
  paradigmOf(verb, use?.forms).thirdPerson.includes(`${verb}${verb.at(-1)}es`);

/** Why a verb that the grammar does not know must stay unknown, if so. */
export function obstacleToNewVerb(
  { verb, review }: Entry,
  use: VerbUse | undefined,
  { grammar, inventory, assumePlain }: Host & { readonly assumePlain?: boolean },
): string | undefined {
  if (inventory.has('verb', verb)) return undefined;
  const doubt = review ? undefined : doubtAbout(verb, use);
  if (doubt || canKeepGuesses(grammar)) return doubt;
  if (!use?.plain && !assumePlain) {
    const evidence = use ? 'the corpus never has it as a plain verb' : 'the lexicon does not tell its other uses';
    return `the verb is unknown to the grammar, and ${evidence} (see --assume-plain)`;
  }
  if (doublesInPlural(verb, use) && !inventory.has('noun', verb)) {
    return 'the verb is unknown to the grammar, which would no longer take its -s form for a plural';
  }
  const lacking = (['verb', 'noun', 'adjective', 'name'] as const).find((wordClass) => !hasType(grammar, wordClass));
  return lacking && `the verb is unknown to the grammar, which has no type ${grammar.dialect.otherTypes[lacking]}`;
}

/** Where the guesses cannot be kept: an entry for each reading that they gave a form of a new verb. */
export function standInsForVerb(verb: string, forms: Paradigm, use: VerbUse | undefined, host: Host): PlainUse[] {
  const { grammar, inventory } = host;
  if (canKeepGuesses(grammar) || inventory.has('verb', verb)) return [];
  const attested: Partial<Record<PlainClass, number>> = {
    verb: use?.plain,
    noun: use?.noun,
    adjective: use?.adjective,
  };
  const ofLemma = (['verb', 'noun', 'adjective', 'name'] as const)
    .map((wordClass) => ({ word: verb, wordClass, tokens: attested[wordClass] ?? 0 }))
    // A listed lemma was never guessed at, but its -s form was, as a plural.
    .filter(({ wordClass, tokens }) => tokens > 0 || !inventory.lists(verb) || /verb|noun/.test(wordClass))
    .filter(({ wordClass }) => wordClass === 'name' || !inventory.has(wordClass, verb));
  const guessed = (words: readonly string[], wordClass: PlainClass): PlainUse[] =>
    words.filter((word) => word !== verb && !inventory.lists(word)).map((word) => ({ word, wordClass, tokens: 0 }));
  return [
    ...ofLemma,
    // "Very withered" and "very withering"; "Withers" and "Manning".
    ...guessed([...forms.participle, ...forms.gerund], 'adjective'),
    ...guessed([...(inventory.has('noun', verb) ? [] : forms.thirdPerson), ...forms.gerund], 'name'),
  ];
}

/** The same for a new particle: "The boat is adrift", "It floated adrift". */
export function standInsForParticle(word: string, { grammar, inventory }: Host): PlainUse[] {
  if (canKeepGuesses(grammar) || inventory.lists(word)) return [];
  return (['adjective', 'adverb'] as const)
    .filter((wordClass) => hasType(grammar, wordClass))
    .map((wordClass) => ({ word, wordClass, tokens: 0 }));
}
