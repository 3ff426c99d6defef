/** How English spells the forms of a verb. */
import { principalParts } from './irregular-verbs.js';

export const SLOTS = ['past', 'participle', 'gerund', 'thirdPerson'] as const;
export type Slot = (typeof SLOTS)[number];

/** The right spellings of each form, the usual one first. */
export type Paradigm = Readonly<Record<Slot, readonly string[]>>;

/** A corpus's tokens of each form of one verb, by Penn tag. */
export type FormCounts = Readonly<Record<string, Readonly<Record<string, number>>>>;

export const SLOT_TAGS = { past: 'VBD', participle: 'VBN', gerund: 'VBG', thirdPerson: 'VBZ' } as const;

/** A form that no table of irregular verbs has must be seen this often, and more often than all its rivals. */
const MIN_NOVEL_TOKENS = 3;

const words = (text: string): RegExp => new RegExp(`^(?:${text.trim().split(/\s+/).join('|')})$`);

const ONSET = '(?:[bcfgp][lr]?|[dt][rw]?|s[ckpt]r?|s[hlmnw]|spl|s?qu|[cstw]h|[st]hr|wr|kn|[hjlmnrsvwyz])';
const SHORT_ENDING = /(?:^|[^aeiou]|qu)[aeiouy][bdfgklmnprstvz]$/;
const MONOSYLLABLE = /^y?(?:qu|[^aeiouy])*[aeiouy].$/;
/** The stem keeps its stress: accepts "unplug" and "refer"; rejects "reckon" and "render", which have no prefix. */
const PREFIXED = new RegExp(`^(?:be|dis|fore?|mis|out|over|re|un|under|up)${ONSET}[aeiou][^l]$`);
const DOUBLING = words(`abet abhor abut acquit admit allot annul aver commit compel concur confer control corral defer
  demur deter dispel embed emit enrol entrap equip excel expel extol fulfil handicap impel incur infer input instil inter
  kidnap occur offset omit patrol permit prefer program propel rebel repel submit transfer transmit format bootleg
  humbug leapfrog sandbag sidestep zigzag .{3,}(?:stop|drop|step|slap|whip|trap|map|bag|cut)`);
const EITHER_WAY = words('benefit bias bus dial duel equal focus fuel gas hiccup initial trial worship');
const TAKING_ES = words('(?:for|fore|out|over|re|un|under)?(?:do|go) echo embargo lasso torpedo veto zero');

/** The tokens of a form, under any tag. */
export const tokensOf = (counts: FormCounts, form: string): number =>
  Object.values(counts).reduce((sum, forms) => sum + (Object.hasOwn(forms, form) ? forms[form] : 0), 0);

type Count = (form: string) => number;

/** What stands before -ed and -ing: "stopp", "wither", "picnick"; both "travel" and "travell". */
function stemsOf(verb: string, count: Count): string[] {
  if (/[aeiou]c$/.test(verb)) return [`${verb}k`];
  const doubled = verb + verb.at(-1);
  const seen = (stem: string): number => count(`${stem}ed`) + count(`${stem}ing`);
  const commonerFirst = seen(doubled) > seen(verb) ? [doubled, verb] : [verb, doubled];
  if (EITHER_WAY.test(verb)) return commonerFirst;
  if (!SHORT_ENDING.test(verb)) return [verb];
  if (MONOSYLLABLE.test(verb)) return [doubled];
  // A longer verb doubles where its last syllable is stressed, which only a list or the corpus can tell.
  if (DOUBLING.test(verb) || PREFIXED.test(verb)) return seen(verb) > seen(doubled) ? commonerFirst : [doubled];
  return verb.endsWith('l') || seen(doubled) > seen(verb) ? commonerFirst : [verb];
}

function gerundsOf(verb: string, stems: readonly string[], count: Count): string[] {
  if (verb.endsWith('ie')) return [`${verb.slice(0, -2)}ying`];
  if (/[eoy]e$|^singe$|^be$/.test(verb)) return [`${verb}ing`];
  if (!verb.endsWith('e')) return stems.map((stem) => `${stem}ing`);
  // "Ageing" and "queueing" are right too, but "makeing" is a slip.
  const kept = /[gu]e$/.test(verb) && count(`${verb}ing`) > 0 ? [`${verb}ing`] : [];
  return [`${verb.slice(0, -1)}ing`, ...kept];
}

function thirdPersonsOf(verb: string, stems: readonly string[], count: Count): string[] {
  if (verb === 'have') return ['has'];
  if (/[^aeiou]y$/.test(verb)) return [`${verb.slice(0, -1)}ies`];
  if (/(?:[sxz]|[cs]h)$/.test(verb)) return stems.map((stem) => `${stem}es`);
  const takesEs = verb.endsWith('o') && (TAKING_ES.test(verb) || count(`${verb}es`) > count(`${verb}s`));
  return [takesEs ? `${verb}es` : `${verb}s`];
}

function regularParadigm(verb: string, count: Count): Paradigm {
  const stems = stemsOf(verb, count);
  const past = stems.map((stem) => `${stem.replace(/e$/, '').replace(/(?<=[^aeiou])y$/, 'i')}ed`);
  return {
    past,
    participle: past,
    gerund: gerundsOf(verb, stems, count),
    thirdPerson: thirdPersonsOf(verb, stems, count),
  };
}

/** Accepts "glum" for "glam" said thrice and never "glammed"; rejects the misspelt "glamed" and "glamd". */
function novelForms(verb: string, tagged: FormCounts[string] = {}): string[] {
  const total = Object.values(tagged).reduce((sum, count) => sum + count, 0);
  const plausible = (form: string): boolean =>
    /^[a-z]+$/.test(form) && !form.endsWith('ed') && form !== verb && form !== `${verb}d`;
  return Object.entries(tagged)
    .filter(([form, count]) => count >= MIN_NOVEL_TOKENS && count > total / 2 && plausible(form))
    .map(([form]) => form);
}

/**
 * A verb's forms. A corpus's counts hold misspellings and mistaggings, so they mostly serve to choose among spellings
 * that are possible. Only the last part of "e-mail" inflects.
 */
export function paradigmOf(lemma: string, counts: FormCounts = {}): Paradigm {
  const verb = /[^ -]*$/.exec(lemma)![0];
  const head = lemma.slice(0, lemma.length - verb.length);
  const count: Count = (form) => tokensOf(counts, head + form);
  const regular = regularParadigm(verb, count);
  const parts = principalParts(verb);
  const confirmed = [...(parts?.past ?? []), ...(parts?.participle ?? [])].some(
    (form) => form !== verb && !regular.past.includes(form) && count(form) > 0,
  );
  const regularSeen = regular.past.some((form) => count(form) > 0);
  const formsIn = (slot: Slot): readonly string[] => {
    if (slot === 'gerund' || slot === 'thirdPerson') return regular[slot];
    if (parts && (confirmed || !parts.derived)) return parts[slot];
    const novel = regularSeen || head !== '' ? [] : novelForms(verb, counts[SLOT_TAGS[slot]]);
    return novel.length > 0 ? [...novel, ...regular[slot]] : regular[slot];
  };
  const [past, participle, gerund, thirdPerson] = SLOTS.map((slot) => formsIn(slot).map((form) => head + form));
  return { past, participle, gerund, thirdPerson };
}
