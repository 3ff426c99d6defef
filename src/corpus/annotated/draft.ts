import { Relation, type Tag } from '../../core/labels.js';
import { LabelTable } from './tags.js';

/** Relations that other schemes have and ours lacks. `reshape` turns each into a `Relation`. */
export enum Foreign {
  case = 100,
  cop,
  expl,
  csubj,
  dative,
  fixed,
  flat,
  nmod,
  obl,
  /** Belongs to a clause as a whole, like an interjection. */
  aside,
}

export type Arc = Relation | Foreign;

const arcs = new LabelTable<Arc>([
  [Relation.root, 'root ROOT'],
  [Relation.nsubj, 'nsubj nsubjpass nsubj:pass nsubj:outer'],
  [Relation.obj, 'obj dobj'],
  [Relation.iobj, 'iobj'],
  [Relation.prt, 'prt compound:prt'],
  [Relation.prep, 'prep agent'],
  [Relation.pobj, 'pobj pcomp'],
  [Relation.advmod, 'advmod neg quantmod'],
  [Relation.npadvmod, 'npadvmod tmod obl:tmod obl:npmod obl:unmarked nmod:tmod nmod:npmod nmod:unmarked'],
  [Relation.aux, 'aux'],
  [Relation.auxpass, 'auxpass aux:pass'],
  [Relation.pred, 'acomp attr oprd'],
  [Relation.ccomp, 'ccomp'],
  [Relation.xcomp, 'xcomp'],
  [Relation.advcl, 'advcl'],
  [Relation.relcl, 'relcl rcmod acl:relcl advcl:relcl'],
  [Relation.acl, 'acl vmod partmod infmod'],
  [Relation.mark, 'mark complm'],
  [Relation.conj, 'conj'],
  [Relation.cc, 'cc'],
  [Relation.mod, 'det predet amod nummod num number poss possessive compound nn nmod:poss nmod:desc'],
  [Relation.punct, 'punct'],
  [Relation.dep, 'dep appos preconj cc:preconj meta list orphan goeswith reparandum remnant clf foreign'],
  [Foreign.case, 'case'],
  [Foreign.cop, 'cop'],
  [Foreign.expl, 'expl'],
  [Foreign.csubj, 'csubj csubjpass'],
  [Foreign.dative, 'dative'],
  [Foreign.fixed, 'fixed mwe'],
  [Foreign.flat, 'flat name'],
  [Foreign.nmod, 'nmod'],
  [Foreign.obl, 'obl'],
  [Foreign.aside, 'discourse intj vocative parataxis dislocated'],
]);

/** Reads a relation of Universal Dependencies (1 or 2), ClearNLP or Stanford. An unknown subtype counts as its type. */
export const arcOf = (text: string, start: number, end: number): Arc | undefined =>
  arcs.get(text, start, end) ?? arcs.get(text.slice(start, end).toLowerCase().split(':')[0]);

/** Whether following heads from every word reaches a root. */
export function isTree(heads: readonly number[]): boolean {
  const reachedFrom = heads.map(() => -1);
  for (let word = 0; word < heads.length; word++) {
    let at = word;
    for (; at >= 0 && reachedFrom[at] === -1; at = heads[at]) reachedFrom[at] = word;
    if (at >= heads.length || (at >= 0 && reachedFrom[at] === word)) return false;
  }
  return true;
}

/** A dependency tree while it is being changed into our shape. */
export class Draft {
  constructor(
    readonly words: readonly string[],
    readonly tags: Tag[],
    readonly lemmas: readonly (string | undefined)[] | undefined,
    readonly heads: number[],
    readonly arcs: Arc[],
  ) {}

  /** The lemma, or failing that the word in lower case. */
  lemma(word: number): string {
    return this.lemmas?.[word] ?? this.words[word].toLowerCase();
  }

  /** The first dependent of `head` with this relation, or -1. */
  child(head: number, arc: Arc): number {
    const { heads, arcs } = this;
    for (let word = 0; word < heads.length; word++) if (heads[word] === head && arcs[word] === arc) return word;
    return -1;
  }

  has(head: number, arc: Arc): boolean {
    return this.child(head, arc) >= 0;
  }

  attach(word: number, head: number, arc: Arc = this.arcs[word]): void {
    this.heads[word] = head;
    this.arcs[word] = head < 0 ? Relation.root : arc;
  }

  /** Puts `word` in the place of its head, which becomes its dependent. */
  promote(word: number, oldHeadArc: Arc, arc: Arc = this.arcs[this.heads[word]]): void {
    const head = this.heads[word];
    this.attach(word, this.heads[head], arc);
    this.attach(head, word, oldHeadArc);
  }

  /** Hands dependents of `from` over to `to`. */
  move(from: number, to: number, test: (word: number) => boolean): void {
    const { heads } = this;
    for (let word = 0; word < heads.length; word++) {
      if (heads[word] === from && word !== to && test(word)) heads[word] = to;
    }
  }
}
