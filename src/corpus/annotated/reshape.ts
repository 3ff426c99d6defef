/** Brings any dependency tree into the shape that `Relation` describes. */
import { isAdjective, isVerb, Relation, Tag } from '../../core/labels.js';
import type { Tree } from '../../core/sentence.js';
import { Foreign, type Draft } from './draft.js';
import { promoteFunctionWords } from './universal-tree.js';

const VERBS_WITH_SMALL_CLAUSE =
  /^(?:lets?|letting|ma[kd](?:es?|ing)|(?:want|watch|help|allow|expect|cause|need|like|enable|consider)(?:e?[sd]|ing)?|ha(?:ve|s|d|ving)|g[eo]t(?:s|ting|ten)?|see[sn]?|saw|hear[sd]?|feels?|felt|finds?|found)$/;

/** "made her leave" has a clause with a subject, where "told her to leave" has an object. */
export function lowerObjects(tree: Draft): void {
  const { arcs, heads, tags } = tree;
  for (let word = 0; word < arcs.length; word++) {
    if (arcs[word] !== Relation.xcomp && arcs[word] !== Relation.pred) continue;
    const verb = heads[word];
    const object = tree.child(verb, Relation.obj);
    if (object < verb || object > word || tree.has(verb, Relation.prt)) continue;
    if (!VERBS_WITH_SMALL_CLAUSE.test(tree.lemma(verb))) continue;
    if (!isVerb(tags[word]) && !isAdjective(tags[word]) && tree.lemma(verb) !== 'make') continue;
    tree.attach(object, word, Relation.nsubj);
    arcs[word] = Relation.ccomp;
  }
}

const isPrepositionTag = (tag: Tag): boolean => tag === Tag.IN || tag === Tag.TO;

function relationOf(tree: Draft, word: number): Relation {
  const arc = tree.arcs[word];
  const tag = tree.tags[word];
  const head = tree.heads[word];
  switch (arc) {
    case Foreign.dative:
      return isPrepositionTag(tag) ? Relation.prep : Relation.iobj;
    case Foreign.expl:
      return word > head && tag === Tag.PRP && tree.lemma(head) !== 'be' && tree.has(head, Relation.nsubj)
        ? Relation.obj
        : Relation.nsubj;
    case Foreign.csubj:
      if (word < head) return Relation.nsubj;
      return tree.has(word, Relation.nsubj) ? Relation.ccomp : Relation.xcomp;
    case Foreign.nmod:
    case Foreign.obl:
      if (isPrepositionTag(tag) || tag === Tag.RP) return Relation.prep;
      if (arc === Foreign.obl || isVerb(tree.tags[head])) return Relation.npadvmod;
      return word < head ? Relation.mod : Relation.dep;
    case Foreign.case:
    case Foreign.flat:
      return Relation.mod;
    case Foreign.cop:
    case Foreign.fixed:
    case Foreign.aside:
      return Relation.dep;
    default:
      return arc;
  }
}

/** Only Universal Dependencies makes function words depend on content words. */
function isUniversal({ arcs, tags, heads }: Draft): boolean {
  let universal = false;
  for (let word = 0; word < arcs.length; word++) {
    const arc = arcs[word];
    if (arc === Foreign.cop) return true;
    if (arc === Foreign.case && tags[word] !== Tag.POS && heads[word] > word) universal = true;
  }
  return universal;
}

/** `universal` says that the file is known to follow Universal Dependencies, which not every sentence shows. */
export function reshape(tree: Draft, universal: boolean): Tree {
  const { arcs, heads } = tree;
  if (universal || isUniversal(tree)) {
    promoteFunctionWords(tree);
    lowerObjects(tree);
  }
  for (let word = 0; word < arcs.length; word++) {
    const head = heads[word];
    arcs[word] = head < 0 ? Relation.root : relationOf(tree, word);
    // A stranded preposition has no object, whether or not a word stands for it: "(what) we asked for".
    if (arcs[word] === Relation.pobj && word < head - 1 && heads[head] >= 0) {
      tree.attach(word, heads[head], Relation.dep);
    }
  }
  return { heads, relations: arcs as Relation[] };
}
