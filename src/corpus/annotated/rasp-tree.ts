/** A tree from RASP's grammatical relations, which form a graph. */
import { isAdjective, isAdverb, isPunctuation, isVerb, Relation, Tag } from '../../core/labels.js';
import type { Tree } from '../../core/sentence.js';
import { Draft } from './draft.js';

export interface GrammaticalRelation {
  readonly name: string;
  /** A slot that holds no word of its own, such as `prt` or `to`. */
  readonly subtype: string | undefined;
  /** Head and dependent; in the scheme of 2002, a preposition may come first. */
  readonly words: readonly number[];
}

const isPreposition = (tag: Tag): boolean => tag === Tag.IN || tag === Tag.TO;

function modifierRelation(subtype: string | undefined, head: Tag, dependent: Tag): Relation {
  if (isVerb(head) && (subtype === 'prt' || dependent === Tag.RP) && dependent !== Tag.TO) return Relation.prt;
  if (isPreposition(dependent)) return Relation.prep;
  if (isAdverb(dependent) || dependent === Tag.WRB || dependent === Tag.RP) return Relation.advmod;
  return isVerb(head) ? Relation.npadvmod : Relation.mod;
}

function relationOf({ name, subtype }: GrammaticalRelation, head: Tag, dependent: Tag): Relation {
  if (name.endsWith('subj')) return Relation.nsubj;
  if (name.startsWith('det')) return Relation.mod;
  if (isPreposition(head) && /obj|comp/.test(name)) return Relation.pobj;
  switch (name) {
    case 'dobj':
    case 'obj':
    case 'obj2':
      return Relation.obj;
    case 'iobj':
    case 'pcomp':
      return Relation.prep;
    case 'ncmod':
      return modifierRelation(subtype, head, dependent);
    case 'xcomp':
      if (isPreposition(dependent)) return Relation.prep;
      return isVerb(dependent) ? Relation.xcomp : Relation.pred;
    case 'ccomp':
      return Relation.ccomp;
    case 'xmod':
    case 'cmod':
      if (isPreposition(dependent)) return Relation.prep;
      if (isVerb(head) || isAdjective(head)) return Relation.advcl;
      return name === 'cmod' ? Relation.relcl : Relation.acl;
    case 'aux':
      return Relation.aux;
    case 'conj':
      return Relation.conj;
    default:
      return Relation.dep;
  }
}

/** A word keeps its first head, and no arc may close a cycle. */
function link(tree: Draft, word: number, head: number, relation: Relation): void {
  let above = head;
  while (above >= 0 && above !== word) above = tree.heads[above];
  if (above < 0 && tree.heads[word] < 0) tree.attach(word, head, relation);
}

/** RASP makes the conjunction the head of its conjuncts. */
function chainConjuncts(tree: Draft, conjunction: number): void {
  const conjuncts = [...tree.heads.keys()].filter(
    (i) => tree.heads[i] === conjunction && tree.arcs[i] === Relation.conj,
  );
  if (conjuncts.length === 0) return;
  tree.move(conjunction, conjuncts[0], () => true);
  tree.promote(conjuncts[0], Relation.cc);
  conjuncts.slice(1).forEach((word, i) => tree.attach(word, conjuncts[i]));
}

function addRelation(tree: Draft, relation: GrammaticalRelation): void {
  const { tags } = tree;
  const { name, subtype, words } = relation;
  const [head, dependent] = words.slice(-2);
  const marker =
    words.length > 2
      ? words[0]
      : tree.words.findLastIndex((word, i) => i < dependent && word.toLowerCase() === subtype);
  if (marker >= 0 && /^(?:iobj|ncmod)$/.test(name) && subtype !== 'prt') {
    tree.tags[marker] = Tag.IN;
    link(tree, marker, head, Relation.prep);
    link(tree, dependent, marker, Relation.pobj);
    return;
  }
  if (name === 'obj2' && tree.has(head, Relation.obj)) tree.arcs[tree.child(head, Relation.obj)] = Relation.iobj;
  link(tree, dependent, head, relationOf(relation, tags[head], tags[dependent]));
  if (marker >= 0) link(tree, marker, dependent, subtype === 'to' ? Relation.aux : Relation.mark);
}

export function raspTree(words: readonly string[], tags: Tag[], relations: readonly GrammaticalRelation[]): Tree {
  const tree = new Draft(
    words,
    tags,
    undefined,
    words.map(() => -1),
    words.map(() => Relation.root),
  );
  for (const relation of relations) if (relation.words.length > 1) addRelation(tree, relation);
  tags.forEach((tag, word) => tag === Tag.CC && chainConjuncts(tree, word));
  for (const {
    name,
    words: [verb],
  } of relations) {
    const auxiliary = tree.arcs.findLastIndex(
      (arc, word) => name === 'passive' && arc === Relation.aux && tree.heads[word] === verb,
    );
    if (auxiliary >= 0) tree.arcs[auxiliary] = Relation.auxpass;
  }
  const roots = [...words.keys()].filter((word) => tree.heads[word] < 0);
  const root = roots.find((word) => tree.heads.includes(word)) ?? roots[0];
  for (const word of roots)
    if (word !== root) tree.attach(word, root, isPunctuation(tags[word]) ? Relation.punct : Relation.dep);
  return { heads: tree.heads, relations: tree.arcs as Relation[] };
}
