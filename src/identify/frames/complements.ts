import { FRAME_VALENCE, type Frame, type Valence } from '../../core/key.js';
import { isAdjective, isVerb, Relation, Tag } from '../../core/labels.js';
import type { Parsed, Tagged } from '../../core/sentence.js';
import type { Token } from '../../core/token.js';
import { timeNouns, withPlurals } from '../../english/words.js';

export interface Complements extends Pick<Token, 'order' | 'pronoun'> {
  readonly frame: Frame;
  readonly valence: Valence;
  /** Index of the object's head, where the tree has one. */
  readonly object?: number;
  /** False where the tree fits either valence, as in *a chance to give up*. */
  readonly sure: boolean;
}

const HAVE = new Set(['have', 'has', 'had', 'having', 'hath', 'hast', 'ha', 'a', 'of']);
const HAVE_CLITIC = /^['’]?(?:ve|d|s)$/;
/** "he is gone off" and "she's come back" are perfects. */
const BE_PERFECT = /^(?:gone|come|fallen|risen|arrived)$/;
const ADJUNCT_NOUNS = new Set([...timeNouns('relative'), ...withPlurals('way place reason')]);
const TOUGH = /^(?:hard|harder|easy|easier|difficult|tough|impossible|simple|tricky|worth)$/;

function child({ tree }: Parsed, head: number, relation: Relation, from = 0): number {
  for (let i = from; i < tree.heads.length; i++) if (tree.heads[i] === head && tree.relations[i] === relation) return i;
  return -1;
}

function someChild({ tree }: Parsed, head: number, test: (index: number, relation: Relation) => boolean): boolean {
  return tree.heads.some((h, i) => h === head && test(i, tree.relations[i]));
}

const lower = ({ words }: Parsed, index: number): string => words[index].toLowerCase();
const DEMONSTRATIVE = /^(?:this|that|these|those)$/i;

/** Whether the object that begins at `at` is a pronoun. Accepts "check this out"; rejects "check this book out". */
export function isPronoun({ words, tags }: Tagged, at: number, particle: number): boolean {
  return tags[at] === Tag.PRP || (at === particle - 1 && DEMONSTRATIVE.test(words[at]));
}

const isWh = (tag: Tag): boolean => tag >= Tag.WDT && tag <= Tag.WRB;

/** Accepts "it was handed in" and "money set aside"; rejects "she had packed and gone off". */
function isPassive(sentence: Parsed, verb: number): boolean {
  const { tags, tree } = sentence;
  if (BE_PERFECT.test(lower(sentence, verb))) return false;
  if (child(sentence, verb, Relation.auxpass) >= 0) return true;
  if (tags[verb] !== Tag.VBN) return false;
  const isHave = (i: number): boolean => HAVE.has(lower(sentence, i)) || HAVE_CLITIC.test(lower(sentence, i));
  if (someChild(sentence, verb, (i, relation) => relation === Relation.aux && isHave(i))) return false;
  const head = tree.heads[verb];
  const sharesAuxiliary = tree.relations[verb] === Relation.conj && head >= 0 && head < verb && isVerb(tags[head]);
  if (sharesAuxiliary && tags[head] === Tag.VBN) return isPassive(sentence, head);
  return !(sharesAuxiliary && tags[head] === Tag.VBD && child(sentence, head, Relation.pred) < 0);
}

/** Whether the gap of a relative clause lies elsewhere: "the day he passed out", "the firm she signed up with". */
function hasOtherGap(sentence: Parsed, verb: number): boolean {
  return someChild(sentence, verb, (i, relation) => {
    if (relation === Relation.prep) return i < verb || child(sentence, i, Relation.pobj, i) < 0;
    return sentence.tags[i] === Tag.WRB;
  });
}

/** Accepts "the form we filled in" and "it is hard to give up"; rejects "the guest who turned up". */
function objectGap(sentence: Parsed, verb: number): 'yes' | 'no' | 'maybe' {
  const { tags, tree } = sentence;
  if (tree.gaps) return tree.gaps.has(verb) ? 'yes' : 'no';
  const head = tree.heads[verb];
  if (head < 0 || hasOtherGap(sentence, verb)) return 'no';
  const subject = child(sentence, verb, Relation.nsubj);
  if (tree.relations[verb] === Relation.relcl) {
    if (ADJUNCT_NOUNS.has(lower(sentence, head))) return 'no';
    if (subject < 0) return 'maybe';
    const relativeSubject = isWh(tags[subject]) || lower(sentence, subject) === 'that';
    return relativeSubject || someChild(sentence, subject, (i) => isWh(tags[i])) ? 'no' : 'yes';
  }
  const afterTough = verb >= 2 && isAdjective(tags[verb - 2]) && TOUGH.test(lower(sentence, verb - 2));
  if (afterTough) return 'maybe';
  const inRelative = tree.relations[head] === Relation.relcl && tree.relations[verb] === Relation.xcomp;
  return inRelative && objectGap(sentence, head) === 'yes' ? 'maybe' : 'no';
}

/** The frame of a verb with no object. A quotation is no clause: "cried out that it hurt", not "cried out, 'Stop!'". */
function objectlessFrame(sentence: Parsed, verb: number, last: number): Frame {
  const { tags } = sentence;
  if (last + 1 >= tags.length || tags[last + 1] >= Tag.Comma) return 'intransitive';
  if (child(sentence, verb, Relation.ccomp, last) >= 0) return 'clause';
  const open = child(sentence, verb, Relation.xcomp, last);
  if (open >= 0 && isWh(tags[last + 1])) return 'clause';
  if (open >= 0 && tags[last + 1] === Tag.TO) return 'infinitive';
  if (open >= 0 && tags[open] === Tag.VBG) return 'gerund';
  return open >= 0 || child(sentence, verb, Relation.pred, last + 1) >= 0 ? 'predicate' : 'intransitive';
}

function complements(frame: Frame, order: Token['order'], sure: boolean): Complements {
  return { frame, valence: FRAME_VALENCE[frame], order, pronoun: false, sure };
}

/** Reads a verb's frame off the tree. Selected prepositions are not its business. */
export function complementsOf(sentence: Parsed, verb: number, particle = verb): Complements {
  const { tree } = sentence;
  const object = child(sentence, verb, Relation.obj);
  if (object >= 0) {
    const order = object < verb ? 'other' : object < particle ? 'split' : 'joined';
    return {
      frame: 'transitive',
      valence: 'transitive',
      order,
      pronoun: isPronoun(sentence, object, particle),
      object,
      sure: true,
    };
  }
  if (isPassive(sentence, verb)) {
    // A main verb with a subject and no auxiliary is as often a mistagged past tense.
    const bare = tree.heads[verb] < 0 && child(sentence, verb, Relation.auxpass) < 0;
    return complements('transitive', 'passive', !bare);
  }
  const frame = objectlessFrame(sentence, verb, Math.max(verb, particle));
  if (frame !== 'intransitive') return complements(frame, 'other', true);
  const gap = objectGap(sentence, verb);
  if (gap === 'yes') return complements('transitive', 'other', true);
  // "took out and lit a cigar" shares the object, but "sat down and lit a cigar" does not.
  const next = child(sentence, verb, Relation.conj);
  const mayShare = next === particle + 2 && child(sentence, next, Relation.obj) >= 0;
  return complements(frame, 'other', gap === 'no' && !mayShare);
}

/**
 * The verb that a particle word follows and depends on without an object of its own, or -1. Treebanks call many
 * particles adverbs, so those count. Accepts "fell apart" and both words of "switch it on and off"; rejects "sat on it".
 */
export function governorOf(sentence: Parsed, at: number): number {
  const { heads, relations } = sentence.tree;
  const head = heads[at];
  if (head < 0 || head > at || heads.some((other, i) => other === at && relations[i] === Relation.pobj)) return -1;
  if (relations[at] === Relation.conj)
    return at - head <= 3 && !isVerb(sentence.tags[at]) ? governorOf(sentence, head) : -1;
  const adverbial =
    relations[at] === Relation.prt || relations[at] === Relation.advmod || relations[at] === Relation.pred;
  return adverbial && isVerb(sentence.tags[head]) ? head : -1;
}
