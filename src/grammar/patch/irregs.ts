/** The lines of `irregs.tab` that make the grammar spell a verb rightly. */
import type { Key } from '../../core/key.js';
import { type FormCounts, SLOT_TAGS, type Slot, paradigmOf, tokensOf } from '../../english/inflection.js';
import { hasObject } from '../../tdl/index.js';
import type { RuleNames, SpellingRule } from '../tables.js';

export interface IrregularLine {
  readonly form: string;
  readonly rule: string;
  readonly stem: string;
}

export interface Verb {
  readonly verb: string;
  /** Its new entries. */
  readonly keys: readonly Key[];
  readonly forms: FormCounts;
  /** Its lines in `irregs.tab`, by rule. */
  readonly listed: ReadonlyMap<string, readonly string[]>;
  /** Whether the grammar has it as a verb already. */
  readonly known: boolean;
}

export interface Spelling {
  readonly lines: readonly IrregularLine[];
  /** The right spellings that the patched grammar should take, the usual one first. */
  readonly forms: Readonly<Record<Slot, readonly string[]>>;
  /** A wrong past that the grammar's rules would give but for `lines`: "wringed", "witherred". */
  readonly wrongPast?: string;
  /** Past forms of the corpus that look misspelt or mistagged. */
  readonly doubtful: readonly string[];
}

/** A spelling that is not standard is in use if it has this many tokens, and this share of its form's tokens. */
const IN_USE = { tokens: 2, share: 0.1 };

/** The ERG doubles after any short vowel, stressed or not. Releases differ on "k" and "y", so those count as unknown. */
const DOUBLED_BY_RULE = /[^aeiou][aeiou][bdfgklmnprstz]$/;
const DOUBLED_IN_SOME = /(?:y[aeiou][bdfglmnprstz]|[^aeiou][aeiou]k)$/;

/** The spellings that the ERG's rules accept. The first is the one that they generate. */
export function spelledByRule(verb: string, slot: Slot): string[] {
  const cut = (letters: number, ending: string): string => verb.slice(0, -letters) + ending;
  const afterConsonantY = /[^aeiou]y$/.test(verb);
  if (slot === 'thirdPerson') {
    if (/(?:[xz]|[cs]h|ss)$/.test(verb)) return [`${verb}es`];
    if (verb.endsWith('s')) return [`${verb}ses`];
    return afterConsonantY ? [cut(1, 'ies'), `${verb}s`] : [`${verb}s`];
  }
  const plain = verb + (slot === 'gerund' ? 'ing' : 'ed');
  if (DOUBLED_BY_RULE.test(verb)) return [verb + plain.slice(verb.length - 1), plain];
  if (slot !== 'gerund') return verb.endsWith('e') ? [`${verb}d`] : afterConsonantY ? [cut(1, 'ied'), plain] : [plain];
  if (verb.endsWith('ie')) return [cut(2, 'ying'), plain];
  return /[^e]e$/.test(verb) ? [cut(1, 'ing'), plain] : [plain];
}

/** The lines for a rule that has none for this verb. The first line turns off all that the rule spells by itself. */
function firstLines({ verb, forms, known }: Verb, slot: Slot, right: readonly string[]): string[] {
  const byRule = spelledByRule(verb, slot);
  const certain = slot === 'thirdPerson' || !DOUBLED_IN_SOME.test(verb);
  if (certain && right.includes(byRule[0]) && right.every((form) => byRule.includes(form))) return [];
  const total = [...new Set([...right, ...byRule])].reduce((sum, form) => sum + tokensOf(forms, form), 0);
  const inUse = (form: string): boolean => tokensOf(forms, form) >= Math.max(IN_USE.tokens, IN_USE.share * total);
  return [...new Set([...right, ...(known ? byRule.filter(inUse) : [])])];
}

/** Each kind of passive is a rule of its own, and needs its own line. */
function passiveRules(key: Key): SpellingRule[] {
  const { particle, frame } = key;
  if (frame === 'pp') return [particle ? 'particlePrepositionPassive' : 'prepositionPassive'];
  if (!hasObject(key)) return [];
  return particle ? ['passive', 'particlePassive'] : ['passive'];
}

/** How a verb with new entries is spelt, and the lines that this takes in a grammar with these rules. */
export function spellingOf(verb: Verb, rules: RuleNames): Spelling {
  const { verb: stem, keys } = verb;
  const english = paradigmOf(stem, verb.forms);
  const listed = (rule: SpellingRule): readonly string[] | undefined => verb.listed.get(rules[rule] ?? '');
  const lines: IrregularLine[] = [];
  /** Only the last part of "e-mail" inflects, and it has its own lines. */
  const add = (rule: SpellingRule, forms: readonly string[]): readonly string[] => {
    const name = rules[rule];
    if (name === undefined || !/^\p{L}+$/u.test(stem)) return [];
    lines.push(...forms.map((form) => ({ form, rule: name, stem })));
    return forms;
  };
  const spell = (slot: Slot): { added: readonly string[]; forms: readonly string[] } => {
    const [own, right] = [listed(slot), english[slot]];
    if (own === undefined) return { added: add(slot, firstLines(verb, slot, right)), forms: right };
    const variants = right.filter((form) => !own.includes(form) && tokensOf(verb.forms, form) > 0);
    // The grammar's own lines are trusted, but one that English agrees with makes the better test.
    const forms = [...own.filter((form) => right.includes(form)), ...own, ...add(slot, variants)];
    return { added: variants, forms: [...new Set(forms)] };
  };

  const [past, participle] = [spell('past'), spell('participle')];
  const newlyListed = participle.added.length > 0 && !listed('participle');
  const passives = new Set<SpellingRule>(newlyListed ? ['passive', 'particlePassive'] : []);
  for (const rule of keys.flatMap(passiveRules)) passives.add(rule);
  for (const rule of passives) {
    const own = listed(rule);
    const variants = participle.added.filter((form) => !own?.includes(form));
    add(rule, own ? variants : firstLines(verb, 'participle', participle.forms));
  }
  // The frames use the first participle, and a grammar may take "has fit" but only "was fitted".
  const asPassive = participle.forms.filter((form) =>
    [...passives].every((rule) => listed(rule)?.includes(form) ?? true),
  );
  const participles = [...new Set([...asPassive, ...participle.forms])];
  const [gerund, thirdPerson] = [spell('gerund'), spell('thirdPerson')];

  const settled = new Set([stem, ...spelledByRule(stem, 'past'), ...past.forms, ...participle.forms]);
  const seen = [SLOT_TAGS.past, SLOT_TAGS.participle].flatMap((tag) => Object.keys(verb.forms[tag] ?? {}));
  const [ruled] = spelledByRule(stem, 'past');
  return {
    lines,
    forms: { past: past.forms, participle: participles, gerund: gerund.forms, thirdPerson: thirdPerson.forms },
    wrongPast: past.added.length > 0 && !listed('past') && !past.added.includes(ruled) ? ruled : undefined,
    doubtful: listed('past') ? [] : [...new Set(seen)].filter((form) => !settled.has(form)).sort(),
  };
}
