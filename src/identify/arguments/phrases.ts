/** Noun phrases, from tags where those settle the matter and from the tree where they do not. */
import { isAdjective, isAdverb, isNoun, isPunctuation, Relation, Tag } from '../../core/labels.js';
import type { Parsed } from '../../core/sentence.js';
import { timeNouns, wordSet } from '../../english/words.js';

/** Words of a sentence. `end` is exclusive. */
export interface Phrase {
  readonly head: number;
  readonly start: number;
  readonly end: number;
}

const BARE_TIME = timeNouns('bare');
const FLOATING = wordSet('all both each');
const BEFORE_PARTICLE = wordSet('right back straight way well on');
export const DEMONSTRATIVES = wordSet('this that these those');

export const formAt = ({ words }: Parsed, at: number): string => words[at]?.toLowerCase() ?? '';

export const isNominal = (tag: Tag): boolean =>
  isNoun(tag) ||
  tag === Tag.PRP ||
  tag === Tag.CD ||
  tag === Tag.DT ||
  tag === Tag.WP ||
  tag === Tag.WDT ||
  tag === Tag.EX;

export function childOf({ tree }: Parsed, head: number, relation: Relation): number {
  return tree.heads.findIndex((other, i) => other === head && tree.relations[i] === relation);
}

function dominates({ tree }: Parsed, head: number, word: number): boolean {
  let at = word;
  for (let steps = 0; at >= 0 && at !== head && steps < tree.heads.length; steps++) at = tree.heads[at];
  return at === head;
}

/** A head with the words next to it that depend on it, short of `verb` and without punctuation at its ends. */
export function phraseAt(sentence: Parsed, head: number, verb: number): Phrase {
  const { tags, tree } = sentence;
  if (tags[head] === Tag.PRP) return { head, start: head, end: head + 1 };
  // In "the form we filled in" the clause of the verb is no part of its own object.
  const clause = head < verb && dominates(sentence, head, verb);
  const belongs = (at: number): boolean =>
    at !== verb &&
    dominates(sentence, head, at) &&
    !(
      clause &&
      tree.heads.some((other, top) => other === head && dominates(sentence, top, verb) && dominates(sentence, top, at))
    );
  let [start, end] = [head, head + 1];
  while (start > 0 && belongs(start - 1)) start--;
  while (end < tags.length && belongs(end)) end++;
  while (start < head && isPunctuation(tags[start])) start++;
  while (end > head + 1 && (isPunctuation(tags[end - 1]) || tags[end - 1] === Tag.CC)) end--;
  return { head, start, end };
}

/** The head of the simple noun phrase that begins at `start`: *box* in "the old cereal box on the shelf". */
function baseHead(sentence: Parsed, start: number, limit: number): number {
  const { tags, tree } = sentence;
  if (tags[start] === Tag.PRP && tags[start + 1] !== Tag.POS && !(formAt(sentence, start) === 'her' && start + 1 < limit && isNoun(tags[start + 1])))
    return start;
  let head = -1;
  let last = -1;
  for (let at = start; at < limit; at++) {
    const tag = tags[at];
    const modifies = tree.relations[at] === Relation.mod && tree.heads[at] > at && tree.heads[at] < limit;
    if (isNoun(tag)) {
      // "picked up the kids yesterday", "gave up things people like"
      const apart = head >= 0 && (BARE_TIME.has(formAt(sentence, at)) || tags[head] === Tag.NNS);
      if (apart && tree.relations[head] !== Relation.mod) break;
      head = at;
    } else if (tag === Tag.POS) head = -1;
    else if (head >= 0) {
      if (tree.relations[head] !== Relation.mod || tree.heads[head] < at || tree.heads[head] >= limit) break;
    } else if (tag === Tag.DT || tag === Tag.PDT || tag === Tag.CD || tag === Tag.PRP$ || isAdjective(tag)) last = at;
    else if (tag === Tag.VBG || tag === Tag.VBN || tag === Tag.SYM || tag === Tag.FW || tag === Tag.X) last = at;
    else if (!modifies && !isAdverb(tag) && tag !== Tag.OpenQuote && tag !== Tag.Hyphen && tag !== Tag.PRP) {
      if (!(isAdjective(tags[at - 1]) && (tag === Tag.CC || tag === Tag.Comma) && isAdjective(tags[at + 1]))) break;
    }
  }
  return head >= 0 ? head : last;
}

/** What stands between verb and particle, less "right" in "put it right back". */
export function splitObject(sentence: Parsed, verb: number, particle: number): Phrase | undefined {
  const { tags } = sentence;
  const start = verb + 1;
  let end = particle;
  const trails = (at: number): boolean =>
    isAdverb(tags[at]) ||
    isPunctuation(tags[at]) ||
    tags[at] === Tag.RP ||
    tags[at] === Tag.CC ||
    (!isNoun(tags[at]) && BEFORE_PARTICLE.has(formAt(sentence, at))) ||
    (tags[at - 1] === Tag.PRP && FLOATING.has(formAt(sentence, at)));
  while (end > start + 1 && trails(end - 1)) end--;
  if (end <= start) return undefined;
  const head = baseHead(sentence, start, end);
  return { head: head >= 0 ? head : end - 1, start, end };
}

/** The noun phrase that begins at `start`, as far as the tree takes it. */
export function phraseFrom(sentence: Parsed, start: number, verb: number): Phrase | undefined {
  const { tags, tree } = sentence;
  const base = baseHead(sentence, start, tags.length);
  const parsed = tree.heads.findIndex((head, i) => i >= start && head === verb && tree.relations[i] === Relation.obj);
  const head = base >= 0 && (parsed < 0 || isNominal(tags[base])) ? base : parsed;
  if (head < 0) return undefined;
  let { end } = phraseAt(sentence, head, verb);
  // Parsers attach *of* to the verb now and then, where it never belongs.
  if (formAt(sentence, end) === 'of' && tags[head] !== Tag.PRP) end = phraseFrom(sentence, end + 1, verb)?.end ?? end;
  return { head, start: tags[start] === Tag.OpenQuote ? start + 1 : start, end };
}
