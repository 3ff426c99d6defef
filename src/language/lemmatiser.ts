import { isVerb, Tag } from '../core/labels.js';
import type { Model } from '../neural/model.js';
import type { Vocabulary } from './vocabulary.js';

/** How a stem, once its ending is gone, becomes the lemma: *walk*ed, *hop*ing (hope), *hopp*ing, *tri*ed. */
export const REPAIRS: readonly ((stem: string) => string | undefined)[] = [
  (stem) => stem,
  (stem) => `${stem}e`,
  (stem) => (/([b-df-hj-np-tvxz])\1$|ck$/.test(stem) ? stem.slice(0, -1) : undefined),
  (stem) => (stem.endsWith('i') ? `${stem.slice(0, -1)}y` : undefined),
];

/** A verb form without its regular ending, if it has one. */
export function stemOf(form: string): string | undefined {
  return /^(.*[aeiouy].*|..+)(?:ed|ing|in')$/.exec(form)?.[1] ?? /^(.+(?:[sxzoi]|[cs]h))es$/.exec(form)?.[1];
}

/** The ends of a stem that predict its repair, most telling first. The last ones mark only vowels and consonants. */
export function endingsOf(stem: string): string[] {
  const pattern = stem
    .replace(/qu/g, 'q')
    .replace(/[^aeiou]/g, 'C')
    .replace(/[aeiou]/g, 'V');
  const syllables = /V.*C.*V/.test(pattern) ? '+' : '1';
  const doubled = stem.at(-1) === stem.at(-2) ? '2' : '';
  const last = stem.slice(-1);
  return [
    `${syllables}${pattern.slice(-4, -3)}${stem.slice(-3)}`,
    `${syllables}${pattern.slice(-3, -2)}${stem.slice(-2)}`,
    `${syllables}${pattern.slice(-3, -1)}${doubled}${last}`,
    `${pattern.slice(-3)}${doubled}`,
  ];
}

/** Whether a form is a lemma itself, or has its letters and a regular ending. Accepts *faffed* for *faff*. */
export function mayInflect(lemma: string, form: string): boolean {
  const stem = stemOf(form);
  return (
    form === lemma || form === `${lemma}s` || (stem !== undefined && REPAIRS.some((repair) => repair(stem) === lemma))
  );
}

export interface LemmaTables {
  readonly verbs: readonly string[];
  /** Forms that the rules get wrong. */
  readonly irregular: Record<string, string>;
  /** The usual repair for each ending. */
  readonly repairs: Record<string, number>;
}

export const lemmaTables = (model: Model): LemmaTables => JSON.parse(model.text('lemmas')) as LemmaTables;

/** Old and dialect forms, which the treebanks and the ERG lack. */
const NONSTANDARD = `pent pen, brung bring, ta'en take, clomb climb, clumb climb, drownded drown, riz rise, snuck sneak,
  spake speak, wrapt wrap, writ write, girt gird, shew show, shewn show, tuk take, git get, gits get, gittin get, gittin' get, trow throw, trew throw, ketch catch, druv drive, sot sit,
  sawn saw, mown mow, smote smite, smitten smite, hove heave, clad clothe, shod shoe, gilt gild`;

/** Dictionaries list these, for idioms such as *laid back*, but they are no base forms. */
const PAST_FORMS = ['clad', 'got', 'laid'];

/** What a speaker may run into a verb: *ehcome*, *andshut*. */
const FILLER = /^(?:[aeou]h|u[hm]m?|erm?|and|but)(?=.{3})/;

/** Short first parts that make real verbs: *re-enter*, *e-mail*, *x-ray*, *out-think*. */
const JOINS_BY_HYPHEN =
  /^(?:re|de|co|un|[aeuvxtg]|ad|hi|ko|back|down|out|over|up|off|time|well|long|half|one|two|hand|side|right|second|first|high)$/;

const PREFIX = /^(?:be|re|un|out|over|under|mis|pre|up)(?=.{3})/;

export class Lemmatiser {
  private readonly verbs: Set<string>;
  private readonly irregular: Map<string, string>;
  private readonly repairs: Map<string, number>;

  constructor(
    tables: LemmaTables,
    private readonly vocabulary: Vocabulary,
  ) {
    this.verbs = new Set(tables.verbs.filter((verb) => !PAST_FORMS.includes(verb)));
    this.irregular = new Map([
      ...NONSTANDARD.split(/,\s+/).map((pair) => pair.split(' ') as [string, string]),
      ...Object.entries(tables.irregular),
    ]);
    this.repairs = new Map(Object.entries(tables.repairs));
  }

  static of(model: Model, vocabulary: Vocabulary): Lemmatiser {
    return new Lemmatiser(lemmaTables(model), vocabulary);
  }

  lemma(form: string, tag: Tag): string {
    if (isVerb(tag)) return this.verb(form, tag);
    return tag === Tag.NNS ? this.singular(form) : form;
  }

  /** The tag only tells apart forms that are verbs in their own right: *they saw it off* as *see* or *saw*. */
  private verb(form: string, tag: Tag): string {
    const irregular = this.irregular.get(form);
    if (tag === Tag.VBZ && irregular === undefined && /[^s]s$/.test(form) && this.verbs.has(form.slice(0, -1))) {
      return form.slice(0, -1);
    }
    if (this.verbs.has(form) && (irregular === undefined || tag === Tag.VB || tag === Tag.VBP)) return form;
    if (form === "'s") return 'be';
    if (/^a-[a-z]+in[g']?$/.test(form)) return this.verb(form.slice(2), Tag.VBG);
    const hyphen = form.lastIndexOf('-') + 1;
    if (hyphen > 0 && hyphen < form.length) {
      const rest = this.verb(form.slice(hyphen), tag);
      return this.isFalseStart(form.slice(0, hyphen), form.slice(hyphen), rest) ? rest : form.slice(0, hyphen) + rest;
    }
    const lemma = irregular ?? this.regular(form, tag);
    if (this.verbs.has(lemma) || this.vocabulary.has(lemma)) return lemma;
    const unfilled = FILLER.test(form) ? this.verb(form.replace(FILLER, ''), tag) : '';
    return this.verbs.has(unfilled) ? unfilled : this.respelt(lemma);
  }

  /**
   * Whether all before the last hyphen is a stutter or a word broken off. Accepts *c-c-come*, *wa-hang* and *and-shut*;
   * rejects *double-check* and *e-mail*.
   */
  private isFalseStart(start: string, form: string, lemma: string): boolean {
    if (this.verbs.has(start + lemma)) return false;
    const parts = start.split('-').slice(0, -1);
    const last = parts[parts.length - 1];
    if (last.length <= 2 && form.startsWith(last) && !/^(?:re|de|co|un|e)$/.test(last)) return true;
    if (!this.verbs.has(lemma) || JOINS_BY_HYPHEN.test(last) || !/^[a-z']+$/.test(last)) return false;
    return (
      last.length <= 2 ||
      form.startsWith(last) ||
      (FILLER.test(`${last}...`) && last.length <= 3) ||
      this.vocabulary.isFunctionWord(last)
    );
  }

  /**
   * A corpus's own lemma for a verb, unless it cannot have this form and tag while a known verb can. Rejects *scar* for
   * *scared* and *saw* for the past tense *saw*; accepts *rout* for *routed*, and *receive* for *recieved*.
   */
  mended(given: string, form: string, tag: Tag): string {
    const own = this.verb(form, tag);
    if (own === given || !this.verbs.has(own)) return given;
    if (given === form) return tag === Tag.VB || tag === Tag.VBP ? given : own;
    const stem = stemOf(form);
    if (stem === undefined || !mayInflect(given, form)) return given;
    return spells(given, stem) && !(form.endsWith('ying') && given.endsWith('ye')) ? given : own;
  }

  /** The known verb behind a spelling that copies speech. Accepts *ma'e*, *figgure* and *loosn*; rejects *glork*. */
  private respelt(lemma: string): string {
    const restored = lemma.includes("'") ? [...'hktvd', ''].map((letter) => lemma.replace("'", letter)) : [];
    const options = [...restored, lemma.replace(/([^aeiou])\1/, '$1'), lemma.replace(/(?<=[^aeiour])n$/, 'en')];
    const found = options.find((option) => this.verbs.has(option) || this.irregular.has(option)) ?? lemma;
    return this.verbs.has(found) ? found : (this.irregular.get(found) ?? found);
  }

  private regular(form: string, tag: Tag): string {
    if (/^(?:un|under)?[dltv]ying$/.test(form)) return form.replace('ying', 'ie');
    const dropsG = (tag !== Tag.VB && tag !== Tag.VBP) || this.vocabulary.has(`${form}g`);
    const stem = stemOf(form.replace(/(?<=..)in$/, dropsG ? 'ing' : 'in'));
    if (stem === undefined) {
      if (/[^su']s$/.test(form)) return form.slice(0, -1);
      const prefix = tag === Tag.VBD || tag === Tag.VBN ? (PREFIX.exec(form)?.[0] ?? '') : '';
      return prefix + (this.irregular.get(form.slice(prefix.length)) ?? form.slice(prefix.length));
    }
    const options: string[] = [];
    const known: string[] = [];
    for (const repair of REPAIRS) {
      const option = repair(stem);
      if (option !== undefined && spells(option, stem)) (this.verbs.has(option) ? known : options).push(option);
    }
    return known.length === 1 ? known[0] : this.likeliest(stem, known.length > 0 ? known : options);
  }

  /** Of several known verbs, or else of several unknown ones, that a stem may come from. */
  private likeliest(stem: string, options: readonly string[]): string {
    const ending = endingsOf(stem).find((candidate) => this.repairs.has(candidate)) ?? '';
    // These double letters are the lemma's own: *faffed*, *chilled* and *firewalled*, against *signalled*.
    const double = /(?:ff|ss|zz|^[^aeiou]+[aeiou]ll|[bcfhw]all|[rt]oll|[fhm]ill|drill|[bs]ell)$/.test(stem);
    const usual = double ? stem : (REPAIRS[this.repairs.get(ending) ?? 0](stem) ?? stem);
    const ranked = options.includes(usual) ? [usual, ...options] : options;
    if (this.verbs.has(ranked[0]) || (double && ranked[0] === stem)) return ranked[0];
    return ranked.find((option) => this.vocabulary.has(option)) ?? usual;
  }

  private singular(form: string): string {
    const options = [form.replace(/ies$/, 'y'), form.replace(/(?<=[sxz]|[cs]h)es$/, ''), form.replace(/s$/, '')];
    return options.find((option) => option !== form && this.vocabulary.has(option)) ?? options[2];
  }
}

/** *hop* would have doubled its last letter, so *hoping* cannot come from it. */
function spells(lemma: string, stem: string): boolean {
  return lemma !== stem || !/^[^aeiou]*[aeiou][bdgklmnprtv]$/.test(lemma);
}
