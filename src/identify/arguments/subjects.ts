/** What stands before a verb: its subject, or an object that has been moved there. */
import { isAdverb, isNoun, isVerb, Relation, Tag } from '../../core/labels.js';
import type { Parsed } from '../../core/sentence.js';
import { wordSet } from '../../english/words.js';
import { DEMONSTRATIVES, childOf, formAt, isNominal } from './phrases.js';

const AUXILIARY =
  /^(?:am|is|are|was|were|be|been|being|have|has|had|having|do|does|did|get|gets|got|getting|gotten|['’](?:s|m|re|ve|d))$/;
const FLOATING = wordSet('all both each');
const RELATIVE = wordSet('who whom which that');
const MOST_STEPS = 4;

/** The word before a verb's auxiliaries and adverbs. */
export function beforeVerbGroup(sentence: Parsed, verb: number): number {
  const { tags } = sentence;
  const isHedge = (at: number): boolean => /^(?:kind|sort)$/.test(formAt(sentence, at)) && formAt(sentence, at + 1) === 'of';
  const skips = (at: number): boolean =>
    isHedge(at) || isHedge(at - 1) ||
    isAdverb(tags[at]) ||
    tags[at] === Tag.MD ||
    (isVerb(tags[at]) && AUXILIARY.test(formAt(sentence, at))) ||
    (FLOATING.has(formAt(sentence, at)) && at > 0 && (tags[at - 1] === Tag.PRP || skips(at - 1)));
  let at = verb - 1;
  while (at >= 0 && skips(at)) at--;
  return at;
}

/** A pronoun that can only be the subject. Accepts "they have given up"; rejects "friends of them gave up". */
export function pronounSubject(sentence: Parsed, verb: number): number {
  const at = beforeVerbGroup(sentence, verb);
  const { tags } = sentence;
  if (at < 0 || tags[at] !== Tag.PRP) return -1;
  const form = formAt(sentence, at);
  if (/^(?:i|he|she|we|they)$/.test(form))
    return formAt(sentence, at - 1) === 'and' && isNoun(tags[at - 2]) && form === 'i' ? -1 : at;
  return /^(?:it|you)$/.test(form) && sentence.tree.relations[at] !== Relation.pobj && formAt(sentence, at - 1) !== 'of'
    ? at
    : -1;
}

/** The noun that a relative pronoun stands for. Accepts *plane* in "the plane that took off"; rejects "that took off". */
export function antecedentOf(sentence: Parsed, at: number): number {
  const { tags } = sentence;
  if (!RELATIVE.has(formAt(sentence, at)) || tags[at] === Tag.DT) return -1;
  const before = tags[at - 1] === Tag.Comma ? at - 2 : at - 1;
  return before >= 0 && isNoun(tags[before]) ? before : -1;
}

/** The head of a verb's subject, or -1. In "she tried to give up" and "she sighed and gave up" it is *she*. */
export function subjectOf(sentence: Parsed, verb: number, steps = 0): number {
  const { tags, tree } = sentence;
  const pronoun = pronounSubject(sentence, verb);
  if (pronoun >= 0) return pronoun;
  const before = beforeVerbGroup(sentence, verb);
  if (before >= 0 && RELATIVE.has(formAt(sentence, before))) return before;
  const own = tree.heads.findLastIndex((head, i) => head === verb && i < verb && tree.relations[i] === Relation.nsubj);
  if (own >= 0) return own;
  const [head, relation] = [tree.heads[verb], tree.relations[verb]];
  const follows = before >= 0 && (isNominal(tags[before]) || DEMONSTRATIVES.has(formAt(sentence, before)));
  if (follows) {
    if ((relation === Relation.acl || relation === Relation.relcl) && head >= 0 && head < verb) return head;
    // "Thanks, Kim go on" has an imperative, but "saw the plane take off" has none.
    return tags[verb] !== Tag.VB || before < verb - 1 || isVerb(tags[head]) ? topOf(sentence, before, verb) : -1;
  }
  const inverted = childOf(sentence, verb, Relation.nsubj);
  if (inverted >= 0 || head < 0 || head > verb || steps === MOST_STEPS) return inverted;
  if (relation === Relation.xcomp && isVerb(tags[head])) {
    const object = childOf(sentence, head, Relation.obj);
    return object > head && object < verb ? object : subjectOf(sentence, head, steps + 1);
  }
  return relation === Relation.conj && isVerb(tags[head]) ? subjectOf(sentence, head, steps + 1) : -1;
}

/** The head of the whole noun phrase that ends at `last`: *price* in "the price of oil". */
function topOf(sentence: Parsed, last: number, verb: number): number {
  const { tags, tree } = sentence;
  let at = last;
  for (;;) {
    const [head, relation] = [tree.heads[at], tree.relations[at]];
    const up = relation === Relation.pobj && head >= 0 ? tree.heads[head] : relation === Relation.conj ? head : -1;
    if (up < 0 || up >= at || up >= verb || !isNominal(tags[up])) return at;
    at = up;
  }
}

/** The head of an object before its verb: "the form we filled in", "what did you find out", "hard to give up". */
export function frontedObject(sentence: Parsed, verb: number, subject: number): number {
  const { tags, tree } = sentence;
  for (let at = verb, steps = 0; at >= 0 && steps < MOST_STEPS; steps++) {
    const object = tree.heads.findIndex(
      (head, i) => head === at && i < at && i !== subject && tree.relations[i] === Relation.obj,
    );
    if (object >= 0) return object;
    const [head, relation] = [tree.heads[at], tree.relations[at]];
    const marker = tags.findLastIndex(
      (tag, i) => i < Math.min(at, subject) && i > head && head < at && (tag === Tag.WP || tag === Tag.WDT),
    );
    if (marker >= 0) return marker;
    if ((relation === Relation.relcl || relation === Relation.acl) && head >= 0 && head !== subject) {
      return RELATIVE.has(formAt(sentence, head + 1)) && head + 1 !== subject ? head + 1 : head;
    }
    at = relation === Relation.xcomp || relation === Relation.conj ? head : -1;
  }
  return tags.findLastIndex((tag, i) => i < verb && i !== subject && (tag === Tag.WP || tag === Tag.WDT));
}
