/** Which child heads a phrase. As in ClearNLP, main verbs head clauses and prepositions head their phrases. */
import { isAdjective, isAdverb, isNoun, isPunctuation, isVerb, Tag } from '../../core/labels.js';

/** A node of a Penn tree, without its markup and speech repairs. */
export interface Phrase {
  /** `NP` of `NP-SBJ-1`. Empty in a leaf. */
  readonly category: string;
  /** `SBJ` of `NP-SBJ-1`. */
  readonly functions: readonly string[];
  /** `1` of `NP-SBJ-1`, by which traces refer to it. */
  readonly index?: string;
  /** Those that hold words. */
  readonly children: Phrase[];
  /** Those that hold none. */
  readonly empties: Phrase[];
  /** In an empty phrase, what it holds instead: `*T*-1`. */
  trace?: string;
  /** In a leaf. */
  readonly tag?: Tag;
  /** The words that it spans, from `start` up to `end`. */
  readonly start: number;
  end: number;
}

type Test = (child: Phrase) => boolean;
type Rule = (children: readonly Phrase[]) => Phrase | undefined;

const first =
  (test: Test): Rule =>
  (children) =>
    children.find(test);
const last =
  (test: Test): Rule =>
  (children) =>
    children.findLast(test);
const tagged =
  (test: (tag: Tag) => boolean): Test =>
  ({ tag }) =>
    tag !== undefined && test(tag);
const among = (...tags: Tag[]): Test => tagged((tag) => tags.includes(tag));
const labelled =
  (...categories: string[]): Test =>
  ({ category }) =>
    categories.includes(category);

export const isMark = tagged(isPunctuation);
export const isClause = labelled('S', 'SQ', 'SINV', 'SBAR', 'SBARQ', 'FRAG', 'RRC');
export const isNominal = labelled('NP', 'WHNP', 'NML', 'NX', 'NAC');
export const isConjunction: Test = (child) => child.tag === Tag.CC || child.category === 'CONJP';
const isPlain: Test = (child) => child.tag === undefined && child.functions.length === 0;

const CLAUSE = [
  first(labelled('VP')),
  first(tagged(isVerb)),
  first((child) => child.functions.includes('PRD')),
  first(among(Tag.MD, Tag.TO)),
  first((child) => isClause(child) && child.category !== 'SBAR' && child.functions.every((name) => name === 'IMP')),
  first((child) => isPlain(child) && !labelled('INTJ', 'PRN', 'ADVP', 'LST', 'WHNP', 'WHADVP')(child)),
];
const NOUN = [
  last(tagged(isNoun)),
  first((child) => isNominal(child) && child.children.at(-1)!.tag !== Tag.POS),
  last(among(Tag.PRP, Tag.CD, Tag.WP, Tag.EX, Tag.FW)),
  last((child) => tagged(isAdjective)(child) || labelled('QP', 'ADJP')(child)),
  last(tagged((tag) => !isPunctuation(tag) && tag !== Tag.POS && !isAdverb(tag))),
];
const PREPOSITION = [
  first(among(Tag.IN, Tag.TO, Tag.RP, Tag.VBG, Tag.VBN)),
  first(labelled('PP')),
  first(tagged(isAdverb)),
];
const ADJECTIVE = [last(tagged(isAdjective)), last(tagged(isVerb)), first(labelled('ADJP')), last(tagged(isNoun))];
const ADVERB = [last(tagged(isAdverb)), last(among(Tag.RP, Tag.IN, Tag.WRB)), first(labelled('ADVP'))];

const RULES: ReadonlyMap<string, readonly Rule[]> = new Map([
  ...['NP', 'WHNP', 'NML', 'NX', 'NAC'].map((category) => [category, NOUN] as const),
  ['PP', PREPOSITION],
  ['WHPP', PREPOSITION],
  ['ADJP', ADJECTIVE],
  ['WHADJP', ADJECTIVE],
  ['ADVP', ADVERB],
  ['WHADVP', ADVERB],
  ['PRT', [first(among(Tag.RP)), ...ADVERB]],
  ['QP', [last(among(Tag.CD))]],
  ['CONJP', [last((child) => !isMark(child))]],
  ['SBAR', [first(isClause)]],
]);
const ANY = [first((child) => !isMark(child) && !isConjunction(child))];

export function headChild(category: string, children: readonly Phrase[]): Phrase {
  if (children.length === 1) return children[0];
  for (const rules of [RULES.get(category) ?? CLAUSE, ANY]) {
    for (const rule of rules) {
      const head = rule(children);
      if (head !== undefined) return head;
    }
  }
  return children[0];
}

const kindOf = (child: Phrase): string =>
  child.tag === undefined ? (isClause(child) ? 'S' : child.category) : Tag[child.tag].slice(0, 2);

/** The children of a phrase in runs, one for each conjunct. A conjunction ends the run before it. */
export function conjuncts({ children, category }: Phrase): Phrase[][] {
  const lastConjunction = children.findLastIndex(isConjunction);
  const after = children.slice(lastConjunction + 1).filter((child) => !isMark(child));
  if (lastConjunction < 1 || after.length === 0 || category === 'QP') return [children];
  const kind = kindOf(headChild(category, after));
  // "(But) PP, and Kim left" coordinates nothing.
  const isConjunct: Test = (child) =>
    kind === 'VP' || kind === 'S' ? kindOf(child) === kind : ANY[0]([child]) === child;
  const runs: Phrase[][] = [[]];
  let complete = false;
  children.forEach((child, i) => {
    const previous = children[i - 1];
    const afterComma =
      i > 1 &&
      i < lastConjunction &&
      isMark(previous) &&
      previous.tag !== Tag.Hyphen &&
      kindOf(children[i - 2]) === kind;
    if (
      complete &&
      !isMark(child) &&
      !isConjunction(child) &&
      (afterComma || runs.at(-1)!.some((other, j) => j > 0 && isConjunction(other)))
    ) {
      runs.push([]);
      complete = false;
    }
    runs.at(-1)!.push(child);
    complete ||= isConjunct(child);
  });
  return runs;
}
