import type { Key } from '../../core/key.js';
import type { VerbUse } from '../../lexicon/index.js';
import { principalParts } from './irregular-verbs.js';

export const RULES = {
  past: 'V_PST_OLR',
  participle: 'V_PSP_OLR',
  gerund: 'V_PRP_OLR',
  thirdPerson: 'V_3S-FIN_OLR',
  passive: 'V_PAS_ODLR',
  particlePassive: 'V_PAS-PRT-T_ODLR',
  prepositionPassive: 'V_PAS-P_ODLR',
  particlePrepositionPassive: 'V_PAS-P-P_ODLR',
} as const;

/** A form that no table of irregular verbs has must be seen this often, and more often than all its rivals. */
const MIN_NOVEL_TOKENS = 3;

export interface IrregularLine {
  readonly form: string;
  readonly rule: string;
  readonly stem: string;
}

export interface Verb {
  readonly verb: string;
  /** Its new entries. */
  readonly keys: readonly Key[];
  readonly forms: VerbUse['forms'];
  /** Its lines in `irregs.tab`, by rule. */
  readonly listed: ReadonlyMap<string, readonly string[]>;
  /** Whether the grammar has it as a verb already. */
  readonly known: boolean;
}

type Slot = 'past' | 'participle';
const TAGS = { past: 'VBD', participle: 'VBN' } as const;

/** The ERG's spelling rule doubles a consonant in "stopped", but not in "quizzed", "upped" or "revved". */
const DOUBLED_BY_RULE = /[^aeiou][aeiou][bdfgklmnprstz]$/;
const DOUBLED_OTHERWISE = /(?:^|qu)[aeiou][bdfgklmnprstz]$|[^aeiou][aeiou]v$/;

/** The past forms that the ERG's spelling rules accept, the likeliest first. */
function regularPasts(verb: string): string[] {
  if (verb.endsWith('e')) return [`${verb}d`];
  if (/[^aeiou]y$/.test(verb)) return [`${verb.slice(0, -1)}ied`];
  return DOUBLED_BY_RULE.test(verb) ? [`${verb}${verb.at(-1)}ed`, `${verb}ed`] : [`${verb}ed`];
}

const tokensOf = ({ forms }: Verb, form: string, tags = ['VBD', 'VBN']): number =>
  tags.reduce((sum, tag) => sum + (Object.hasOwn(forms[tag] ?? {}, form) ? forms[tag][form] : 0), 0);

/** The stem before -ed and -ing where the corpus shows a spelling that the rules miss: "panick", "quizz". */
function respeltStem(verb: Verb): string | undefined {
  const word = verb.verb;
  const stem = /[aeiou]c$/.test(word) ? `${word}k` : DOUBLED_OTHERWISE.test(word) ? word + word.at(-1) : undefined;
  const attested = stem !== undefined && tokensOf(verb, `${stem}ed`) + tokensOf(verb, `${stem}ing`, ['VBG']) > 0;
  return attested ? stem : undefined;
}

/** Accepts "glum" for "glam" said thrice and never "glammed"; rejects the misspelt "glamed" and "glamd". */
function novelForms(verb: Verb, slot: Slot): string[] {
  if (regularPasts(verb.verb).some((form) => tokensOf(verb, form) > 0)) return [];
  const counts = Object.entries(verb.forms[TAGS[slot]] ?? {});
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const plausible = (form: string): boolean =>
    /^[a-z]+$/.test(form) && !form.endsWith('ed') && form !== verb.verb && form !== `${verb.verb}d`;
  return counts
    .filter(([form, count]) => count >= MIN_NOVEL_TOKENS && count > total / 2 && plausible(form))
    .map(([form]) => form);
}

/**
 * The forms that the table lacks. A tagger's forms hold misspellings and mistaggings, so they mostly serve only to
 * confirm what the list of irregular verbs says.
 */
function missingForms(verb: Verb, slot: Slot): string[] {
  const parts = principalParts(verb.verb);
  const regular = regularPasts(verb.verb);
  const attested = (form: string): boolean => tokensOf(verb, form) > 0;
  const listed = verb.listed.get(RULES[slot]);
  if (listed) return parts?.[slot].filter((form) => attested(form) && !listed.includes(form)) ?? [];

  const confirmed =
    parts && [...parts.past, ...parts.participle].some((form) => !regular.includes(form) && attested(form));
  const stem = respeltStem(verb);
  const irregular = parts && (confirmed || !(parts.derived || verb.known));
  if (!irregular && stem !== undefined) return [`${stem}ed`];
  const forms = irregular ? parts[slot] : novelForms(verb, slot);
  if (forms.every((form) => regular.includes(form))) return [];
  // Any line turns off the regular form. The list says where that is right; elsewhere a known verb must keep it.
  return verb.known && !irregular ? [...forms, regular[0]] : [...forms];
}

/** Each kind of passive is a rule of its own, and needs its own line. */
function passiveRules({ particle, frame }: Key): string[] {
  if (frame === 'pp') return [particle ? RULES.particlePrepositionPassive : RULES.prepositionPassive];
  if (frame !== 'transitive' && frame !== 'np-pp') return [];
  return particle ? [RULES.passive, RULES.particlePassive] : [RULES.passive];
}

function presentLines(verb: Verb): [string, string][] {
  const stem = respeltStem(verb);
  const thirdPerson = verb.verb.endsWith('o') ? `${verb.verb}es` : stem?.endsWith('zz') ? `${stem}es` : undefined;
  const lines: [string, string][] = [];
  if (stem !== undefined) lines.push([`${stem}ing`, RULES.gerund]);
  if (thirdPerson !== undefined && tokensOf(verb, thirdPerson, ['VBZ']) > 0)
    lines.push([thirdPerson, RULES.thirdPerson]);
  return lines.filter(([, rule]) => !verb.listed.has(rule));
}

/** The `irregs.tab` lines that a verb's new entries need, and its past forms that were too doubtful to get one. */
export function inflectionOf(verb: Verb): { lines: IrregularLine[]; doubtful: string[] } {
  const { listed, verb: stem } = verb;
  const regular = regularPasts(stem);
  const [pasts, newParticiples] = [missingForms(verb, 'past'), missingForms(verb, 'participle')];
  const participles = [...(listed.get(RULES.participle) ?? []), ...newParticiples];
  const irregular = participles.some((form) => !regular.includes(form));
  const always =
    newParticiples.length > 0 && !listed.has(RULES.participle) ? [RULES.passive, RULES.particlePassive] : [];
  const passives = [...new Set([...always, ...verb.keys.flatMap(passiveRules)])].flatMap((rule) => {
    const present = listed.get(rule);
    const forms = present ? newParticiples.filter((form) => !present.includes(form)) : irregular ? participles : [];
    return forms.map((form) => [form, rule]);
  });
  const lines = [
    ...pasts.map((form) => [form, RULES.past]),
    ...newParticiples.map((form) => [form, RULES.participle]),
    ...passives,
    ...presentLines(verb),
  ].map(([form, rule]) => ({ form, rule, stem }));

  const settled = listed.has(RULES.past) ? undefined : new Set([stem, ...regular, ...pasts, ...participles]);
  const seen = Object.values(TAGS).flatMap((tag) => Object.keys(verb.forms[tag] ?? {}));
  return { lines, doubtful: settled ? [...new Set(seen)].filter((form) => !settled.has(form)).sort() : [] };
}
