/** A dependency tree from a Penn tree, by head rules. */
import { isAdjective, isAdverb, isVerb, Relation, Tag } from '../../core/labels.js';
import type { Tree } from '../../core/sentence.js';
import { Draft } from './draft.js';
import { conjuncts, headChild, isClause, isConjunction, isMark, isNominal, type Phrase } from './penn-heads.js';
import { lowerObjects } from './reshape.js';

/** Function tags of phrases that no verb selects. Direction is left out, since *run into* is often so marked. */
const ADJUNCT = new Set(['TMP', 'LOC', 'MNR', 'PRP', 'ADV', 'EXT', 'BNF']);
const PASSIVE_AUXILIARY = /^(?:am|is|are|was|were|be|been|being|['’](?:s|m|re)|gets?|got|gotten|getting)$/i;
const ADVERBIAL = /^(?:because|although|while|until|unless|since|before|after)$/i;
const COPULA = /^(?:am|is|are|was|were|be|been|being|['’](?:s|m|re))$/i;

const has = (phrase: Phrase, name: string): boolean => phrase.functions.includes(name);
const isAdjunct = (phrase: Phrase): boolean =>
  phrase.functions.some((name) => ADJUNCT.has(name)) && !has(phrase, 'CLR') && !has(phrase, 'PRD');
const isVerbal = ({ category }: Phrase): boolean => category === 'VP' || category === 'SQ' || category === 'SINV';
const subjectOf = (clause: Phrase): Phrase | undefined =>
  clause.children.find(
    (child, i) => has(child, 'SBJ') || (i === 0 && child.category === 'NP' && clause.children.length > 1),
  );
/** "kept [the door open]" */
const isSmallClause = (phrase: Phrase): boolean =>
  phrase.category === 'S' &&
  !isAdjunct(phrase) &&
  !phrase.children.some((child) => child.category === 'VP' || isClause(child));

function wordRelation(tag: Tag, parent: Phrase, beforeHead: boolean): Relation {
  if (parent.category === 'SBAR' && beforeHead && tag !== Tag.RB) return Relation.mark;
  if (tag === Tag.RP && parent.category === 'VP') return Relation.prt;
  if (isAdverb(tag) || tag === Tag.WRB || tag === Tag.RP) return Relation.advmod;
  if (isNominal(parent)) return beforeHead || tag === Tag.POS || tag === Tag.CD ? Relation.mod : Relation.dep;
  if (parent.category === 'PP') return beforeHead ? Relation.advmod : Relation.pobj;
  if (parent.category === 'QP') return tag === Tag.CD ? Relation.mod : Relation.advmod;
  if ((isVerb(tag) || tag === Tag.MD || tag === Tag.TO) && beforeHead) return Relation.aux;
  return parent.category === 'ADJP' && beforeHead ? Relation.advmod : Relation.dep;
}

function clauseRelation(clause: Phrase, parent: Phrase, beforeHead: boolean, opening: string): Relation {
  if (isNominal(parent)) {
    const { tag } = clause.children[0];
    return clause.category === 'SBAR' && (tag !== Tag.IN || clause.empties.length > 0) ? Relation.relcl : Relation.acl;
  }
  if (isAdjunct(clause) || ADVERBIAL.test(opening) || (clause.category === 'SBAR' && beforeHead && !has(clause, 'TPC')))
    return Relation.advcl;
  if (!beforeHead && !isVerbal(parent) && isClause(parent)) return Relation.dep;
  if (clause.category === 'SBAR' || beforeHead || subjectOf(clause) !== undefined) return Relation.ccomp;
  return clause.category === 'S' && !has(clause, 'IMP') ? Relation.xcomp : Relation.ccomp;
}

/** What `child` is to `head`, another child of `parent`. */
function relationOf(child: Phrase, parent: Phrase, beforeHead: boolean, opening = ''): Relation {
  const { category, tag } = child;
  if (isMark(child)) return Relation.punct;
  if (isConjunction(child)) return Relation.cc;
  if (tag !== undefined) return wordRelation(tag, parent, beforeHead);
  if (has(child, 'SBJ')) return Relation.nsubj;
  if (category === 'PRT') return Relation.prt;
  if (category === 'PP' || category === 'WHPP') return Relation.prep;
  if (category === 'PRN' || category === 'INTJ' || has(child, 'VOC')) return Relation.dep;
  if (parent.category.endsWith('PP') && !beforeHead && !isAdjunct(child)) return Relation.pobj;
  if (category.endsWith('ADVP')) return Relation.advmod;
  if (isClause(child)) return clauseRelation(child, parent, beforeHead, opening);
  if (isNominal(parent) && beforeHead) return Relation.mod;
  if (category === 'VP') return isNominal(parent) ? Relation.acl : Relation.conj;
  if (has(child, 'PRD')) return Relation.pred;
  if (category.endsWith('ADJP'))
    return isNominal(parent) ? Relation.mod : isAdjunct(child) ? Relation.advcl : Relation.pred;
  if (!isNominal(child)) return Relation.dep;
  if (isAdjunct(child) || has(child, 'DIR') || /^(?:ADJP|ADVP|PP)$/.test(parent.category)) return Relation.npadvmod;
  if (isVerbal(parent) && !beforeHead) return Relation.obj;
  return category === 'NP' && child.functions.length === 0 && beforeHead ? Relation.nsubj : Relation.dep;
}

class Converter {
  readonly tree: Draft;
  readonly gaps = new Set<number>();
  readonly adjuncts = new Set<number>();
  /** Fronted phrases by their index, each with its head, and the traces that say where they belong. */
  private readonly fronted = new Map<string, { phrase: Phrase; head: number }>();
  private readonly traces: { index: string; head: number; relation: Relation }[] = [];

  constructor(words: readonly string[], tags: Tag[]) {
    this.tree = new Draft(
      words,
      tags,
      undefined,
      words.map(() => -1),
      words.map(() => Relation.root),
    );
  }

  /** Attaches the words within a phrase, and returns its head. */
  convert(phrase: Phrase): number {
    if (phrase.tag !== undefined) return phrase.start;
    const runs = conjuncts(phrase);
    const heads = runs.map((run) => this.convertRun(phrase, run));
    for (let i = 1; i < heads.length; i++) this.tree.attach(heads[i], heads[i - 1], Relation.conj);
    for (const empty of phrase.empties) this.readTrace(empty, phrase, heads);
    if (isAdjunct(phrase)) this.adjuncts.add(heads[0]);
    return heads[0];
  }

  private convertRun(parent: Phrase, children: readonly Phrase[]): number {
    const { tree } = this;
    const main = headChild(parent.category, children);
    const head = this.convert(main);
    let object = -1;
    for (const child of children) {
      if (child === main) continue;
      const word = this.convert(child);
      let relation = relationOf(child, parent, word < head, tree.words[child.start]);
      if (relation === Relation.aux && this.isPassive(word, head)) relation = Relation.auxpass;
      if (relation === Relation.obj && COPULA.test(tree.words[head])) relation = Relation.pred;
      if (relation === Relation.obj && object >= 0) tree.arcs[object] = Relation.iobj;
      if (relation === Relation.obj) object = word;
      if (relation === Relation.nsubj && word > head && tree.tags[head - 1] === Tag.EX) relation = Relation.pred;
      tree.attach(word, head, relation);
      if (parent.category === 'VP' && isSmallClause(child)) this.openSmallClause(child, word, head);
      if (child.index !== undefined && (child.category.startsWith('WH') || has(child, 'TPC'))) {
        this.fronted.set(child.index, { phrase: child, head: word });
      } else if (
        word < head &&
        !has(child, 'SBJ') &&
        (child.category === 'WHNP' || (parent.category === 'SBAR' && relation === Relation.dep && isNominal(child)))
      ) {
        tree.arcs[word] = this.relationWithoutTrace(head);
      }
    }
    return head;
  }

  private isPassive(auxiliary: number, verb: number): boolean {
    const { tree } = this;
    return (
      tree.tags[verb] === Tag.VBN &&
      PASSIVE_AUXILIARY.test(tree.words[auxiliary]) &&
      !tree.has(verb, Relation.auxpass) &&
      tree.words[verb] !== 'been' &&
      tree.words[verb] !== 'got'
    );
  }

  /** The role of a fronted pronoun in a treebank that has no traces. */
  private relationWithoutTrace(verb: number): Relation {
    const { tree } = this;
    if (!tree.has(verb, Relation.nsubj)) return Relation.nsubj;
    if (COPULA.test(tree.words[verb])) return tree.has(verb, Relation.pred) ? Relation.dep : Relation.pred;
    const preposition = tree.child(verb, Relation.prep);
    const stranded = preposition >= 0 && !tree.heads.includes(preposition);
    return stranded || tree.has(verb, Relation.obj) || tree.has(verb, Relation.xcomp) ? Relation.dep : Relation.obj;
  }

  /** The subject of a verbless clause is the object of the verb above it: "kept the door open". */
  private openSmallClause(clause: Phrase, predicate: number, verb: number): void {
    const { tree } = this;
    const subject = tree.child(predicate, Relation.nsubj);
    const tag = tree.tags[predicate];
    if (subject >= 0) tree.attach(subject, verb, Relation.obj);
    else if (
      tree.tags[verb] === Tag.VBN &&
      clause.empties.some((empty) => /^\*(?:-\d+)?$/.test(empty.trace ?? '')) &&
      isAdjective(tag)
    )
      this.gaps.add(verb);
    if (tree.has(predicate, Relation.pobj)) tree.arcs[predicate] = Relation.prep;
    else tree.arcs[predicate] = isAdverb(tag) || tag === Tag.RP || tag === Tag.IN ? Relation.advmod : Relation.pred;
  }

  private readTrace(empty: Phrase, parent: Phrase, heads: readonly number[]): void {
    const { trace = '' } = empty;
    if (!trace.startsWith('*') || trace === '*?*' || trace === '*U*') return;
    const relation =
      empty.category === 'NP' || empty.category === 'ADJP' ? relationOf(empty, parent, false) : undefined;
    if (relation === Relation.obj) for (const head of heads) this.gaps.add(head);
    if (!trace.startsWith('*T*-') || relation === undefined) return;
    // A stranded preposition has no object, so its fronted phrase stays with the clause.
    if (relation !== Relation.pobj) this.traces.push({ index: trace.slice('*T*-'.length), head: heads[0], relation });
  }

  attachFronted(): void {
    for (const { index, head, relation } of this.traces) {
      const found = this.fronted.get(index);
      this.fronted.delete(index);
      if (found !== undefined && head >= found.phrase.end) this.tree.attach(found.head, head, relation);
    }
  }
}

export function treeOf(root: Phrase, words: readonly string[], tags: Tag[], traces: boolean): Tree {
  const converter = new Converter(words, tags);
  converter.convert(root);
  converter.attachFronted();
  const { tree, gaps, adjuncts } = converter;
  lowerObjects(tree);
  return { heads: tree.heads, relations: tree.arcs as Relation[], gaps: traces ? gaps : undefined, adjuncts };
}
