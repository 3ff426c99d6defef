import { isVerb, Tag } from '../../core/labels.js';
import type { Tagged } from '../../core/sentence.js';
import { endingsOf, Lemmatiser, REPAIRS, stemOf } from '../../language/lemmatiser.js';
import { formOf } from '../../language/spellings.js';
import type { Vocabulary } from '../../language/vocabulary.js';
import type { Model } from '../../neural/model.js';
import { increase, increaseWithin, ranked, total } from '../../stats/counts.js';

/** Each inflected verb form with the evidence for each of its lemmas. */
export type Inflections = Map<string, Map<string, number>>;

/** Evidence from the ERG's table outweighs a few slips in a treebank. */
const LISTED = 3;
const WORD = /^'?[a-z]+(?:-[a-z]+)?$/;

/** `irregs` is the ERG's irregs.tab, which lists a great many regular forms too. */
export function inflectionsOf(sentences: readonly Tagged[], irregs: string): Inflections {
  const inflections: Inflections = new Map();
  for (const [, form, lemma] of irregs.matchAll(/^(?!nevermatch)([a-z]+) V_\S+ ([a-z]+)\s*$/gm)) {
    if (!inflections.get(form)?.has(lemma)) increaseWithin(inflections, form, lemma, LISTED);
  }
  for (const { words, tags, lemmas } of sentences) {
    tags.forEach((tag, i) => {
      const lemma = lemmas?.[i];
      if (!isVerb(tag) || lemma === undefined || !/^[a-z]/.test(lemma) || !WORD.test(lemma)) return;
      const form = formOf(words[i]);
      const inflected = tag !== Tag.VB && tag !== Tag.VBP;
      // An inflected form given as its own lemma is a slip, unless the verb is one like *put* or *shed*.
      const slip = inflected && form === lemma && /(?:..[^e]ed|ing|[^s]s)$/.test(form);
      if (WORD.test(form) && !slip) increaseWithin(inflections, form, lemma);
    });
  }
  return inflections;
}

/** The listed verbs, less participles listed in their own right, and those that the treebanks show bare. */
export function verbsOf(inflections: Inflections, listed: Iterable<string>): Set<string> {
  const verbs = new Set([...listed].filter((verb) => WORD.test(verb)));
  for (const verb of verbs) {
    const stem = /^(.{2,}[^e])(?:ed|ing)$/.exec(verb)?.[1];
    if (stem !== undefined && /[aeiou]/.test(stem) && (verbs.has(stem) || verbs.has(`${stem}e`))) verbs.delete(verb);
  }
  for (const [form, lemmas] of inflections) {
    const bare = lemmas.get(form) ?? 0;
    if (bare >= 2 && bare > total(lemmas) / 2 && !/ed$|ing$/.test(form)) verbs.add(form);
  }
  return verbs;
}

export function trainLemmatiser(
  model: Model,
  vocabulary: Vocabulary,
  inflections: Inflections,
  verbs: Set<string>,
): void {
  const lemmaOf = new Map<string, string>();
  const repairCounts = new Map<string, Map<number, number>>();
  for (const [form, lemmas] of inflections) {
    const [found] = ranked(lemmas).filter(([lemma, count]) => lemma !== form && verbs.has(lemma) && count >= 2);
    if (!found || found[1] < total(lemmas) / 20) continue;
    lemmaOf.set(form, found[0]);
    const stem = stemOf(form);
    const repair = stem === undefined ? -1 : REPAIRS.findIndex((apply) => apply(stem) === found[0]);
    if (repair >= 0) for (const ending of endingsOf(stem!)) increaseWithin(repairCounts, ending, repair);
  }
  const repairs = new Map<string, number>();
  for (const [ending, counts] of repairCounts) if (total(counts) >= 3) increase(repairs, ending, ranked(counts)[0][0]);

  const regular = { verbs: [...verbs].sort(), irregular: {}, repairs: Object.fromEntries(repairs) };
  const byRule = new Lemmatiser(regular, vocabulary);
  const irregular = [...lemmaOf].filter(([form, lemma]) => byRule.lemma(form, Tag.VBD) !== lemma);
  model.set('lemmas', JSON.stringify({ ...regular, irregular: Object.fromEntries(irregular) }));
}
