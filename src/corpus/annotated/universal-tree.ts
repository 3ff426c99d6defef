/** Universal Dependencies makes content words heads. These steps make prepositions and the copula heads instead. */
import { isAdjective, isAdverb, isVerb, Relation, Tag } from '../../core/labels.js';
import { type Arc, Foreign, type Draft } from './draft.js';

const ALWAYS_OF_CLAUSE: ReadonlySet<Arc> = new Set([
  Relation.nsubj,
  Relation.aux,
  Relation.auxpass,
  Relation.mark,
  Foreign.expl,
  Foreign.csubj,
  Foreign.aside,
]);
const CLAUSE_ADVERB =
  /^(?:n['’o]t|never|also|always|still|just|now|then|often|already|actually|probably|usually|certainly|currently|sometimes|really|therefore|however|thus|even|only|definitely|generally|simply|all|both)$/;
const SUBORDINATOR = /^(?:while|whilst|if|when|though|although|that|whether|unless|once|because|so|whereas)$/;
const PREPOSITION_OF_CLAUSE = /^(?:about|of|on|upon|in|into|at|from|by|over|between|regarding)$/;

/** Whether a dependent of a predicate belongs to the whole clause: "Kim is NOT very proud of it TODAY". */
function isOfClause(tree: Draft, word: number, copula: number, predicate: number): boolean {
  const arc = tree.arcs[word];
  const tag = tree.tags[predicate];
  if (word < copula !== predicate < copula) return arc !== Foreign.case;
  if (isVerb(tag)) return false;
  if (ALWAYS_OF_CLAUSE.has(arc)) return true;
  switch (arc) {
    case Relation.advmod:
      if (word > predicate) return tree.lemma(word) !== 'enough';
      return (
        CLAUSE_ADVERB.test(tree.lemma(word)) ||
        !(isAdjective(tag) || isAdverb(tag) || tree.has(predicate, Foreign.case))
      );
    case Relation.conj:
      return isVerb(tree.tags[word]) || tree.has(word, Relation.nsubj);
    case Relation.npadvmod:
      return word > predicate;
    case Foreign.obl:
      return !isAdjective(tag) && !isAdverb(tag);
    case Relation.cc:
      return word < predicate;
    default:
      return arc === Relation.advcl;
  }
}

function promoteCopula(tree: Draft, copula: number): void {
  const predicate = tree.heads[copula];
  const tag = tree.tags[predicate];
  let arc: Arc = isAdverb(tag) || tag === Tag.WRB ? Relation.advmod : Relation.pred;
  if (tag === Tag.IN || tag === Tag.RP) arc = Relation.advmod;
  tree.move(predicate, copula, (word) => isOfClause(tree, word, copula, predicate));
  if (isVerb(tag)) arc = tree.has(predicate, Relation.nsubj) ? Relation.ccomp : Relation.xcomp;
  tree.promote(copula, arc);
}

/** The words of "out of", "because of" and "such as" in their places. Returns the word that takes the object. */
function arrangeFixed(tree: Draft, first: number): number {
  const second = first + 1;
  if (tree.arcs[second] !== Foreign.fixed || tree.heads[second] !== first) return first;
  const word = tree.lemma(first);
  if (word === 'such' || word === 'instead' || word === 'rather') {
    tree.promote(second, word === 'such' ? Relation.mod : Relation.advmod);
    return second;
  }
  const whole = word === 'because' || word === 'due';
  tree.arcs[second] = whole ? Relation.pobj : Relation.prep;
  return whole ? first : second;
}

function promotePreposition(tree: Draft, preposition: number): void {
  const { arcs, heads } = tree;
  const object = heads[preposition];
  if (preposition > object + 1 && arcs[object] !== Relation.root) {
    // Stranded: "what did you look at".
    tree.attach(preposition, heads[object], Relation.prep);
    arcs[object] = Relation.dep;
    return;
  }
  tree.promote(preposition, Relation.pobj, arcs[object] === Relation.conj ? Relation.conj : Relation.prep);
  const last = arrangeFixed(tree, preposition);
  const top = heads[preposition] === last ? last : preposition;
  heads[object] = last;
  tree.move(object, top, (word) => {
    if (word < preposition) return true;
    if (arcs[word] !== Relation.conj) return false;
    const other = tree.child(word, arcs[preposition + 1] === Relation.mark ? Relation.mark : Foreign.case);
    return other >= 0 && tree.tags[other] !== Tag.POS;
  });
}

/** A marker is a preposition in "after eating" and "about how it works", but not in "after we ate". */
function marksAsPreposition(tree: Draft, marker: number): boolean {
  const clause = tree.heads[marker];
  if (tree.tags[marker] !== Tag.IN || clause < marker) return false;
  const word = tree.lemma(marker);
  if (PREPOSITION_OF_CLAUSE.test(word)) return tree.arcs[marker + 1] !== Foreign.fixed;
  if (SUBORDINATOR.test(word) || tree.has(clause, Relation.nsubj)) return false;
  return tree.tags[clause] === Tag.VBG || tree.tags[marker + 1] === Tag.VBG;
}

/** "found out what she wanted" has a clause, in which *what* is the object. */
function openFreeRelative(tree: Draft, verb: number): void {
  const pronoun = tree.heads[verb];
  const tag = tree.tags[pronoun];
  if (tag !== Tag.WP && tag !== Tag.WRB) return;
  const stranded = tree.child(verb, Foreign.obl);
  let arc = tree.has(verb, Relation.nsubj) ? Relation.obj : Relation.nsubj;
  if (tag === Tag.WRB) arc = Relation.advmod;
  else if (stranded >= 0 && tree.tags[stranded] === Tag.IN) arc = Relation.dep;
  else if (arc === Relation.obj && tree.lemma(verb) === 'be') arc = Relation.pred;
  else if (arc === Relation.obj && tree.has(verb, Relation.obj)) arc = Relation.dep;
  const outer = tree.arcs[pronoun];
  const clause = outer === Relation.obj || outer === Relation.pred ? Relation.ccomp : outer;
  tree.move(pronoun, verb, () => true);
  tree.promote(verb, arc, outer === Relation.advmod ? Relation.advcl : clause);
}

function chainConjuncts({ arcs, heads }: Draft): void {
  const latest = new Map<number, number>();
  for (let word = 0; word < arcs.length; word++) {
    const first = heads[word];
    if (arcs[word] !== Relation.conj || first > word) continue;
    const previous = latest.get(first) ?? first;
    latest.set(first, word);
    heads[word] = previous;
    for (let other = previous + 1; other < word; other++) {
      if (arcs[other] === Relation.cc && (heads[other] === word || heads[other] === first)) heads[other] = previous;
    }
  }
}

/** The last word of a name is its head. */
function reverseName(tree: Draft, last: number): void {
  const first = tree.heads[last];
  if (first > last || (tree.arcs[last + 1] === Foreign.flat && tree.heads[last + 1] === first)) return;
  tree.move(first, last, () => true);
  tree.promote(last, Relation.mod);
}

/** A mark depends on the lowest word that spans it, and a mark at either end on the root. */
function raisePunctuation({ arcs, heads, tags }: Draft): void {
  const seenFrom = heads.map(() => -1);
  for (let mark = 0, left = -1, right = 0; mark < arcs.length; mark++) {
    if (arcs[mark] !== Relation.punct) left = mark;
    if (left === mark || tags[mark] === Tag.Hyphen) continue;
    while (right < mark || arcs[right] === Relation.punct) right++;
    let top = right < arcs.length ? right : left;
    if (top < 0) return;
    if (top === right) for (let at = left; at >= 0; at = heads[at]) seenFrom[at] = mark;
    while (seenFrom[top] !== mark && heads[top] >= 0) top = heads[top];
    if (!heads.includes(mark)) heads[mark] = top;
  }
}

function relabel(tree: Draft, word: number): void {
  const { arcs, heads, tags } = tree;
  const head = heads[word];
  const tag = tags[word];
  switch (arcs[word]) {
    case Relation.mark:
      if (tag === Tag.TO) arcs[word] = Relation.aux;
      else if (tag === Tag.WRB) arcs[word] = Relation.advmod;
      break;
    case Relation.xcomp:
      if (!isVerb(tag)) arcs[word] = tag === Tag.RB || tag === Tag.RP ? Relation.advmod : Relation.pred;
      break;
    case Relation.iobj:
      if (!tree.has(head, Relation.obj)) arcs[word] = Relation.obj;
      break;
    case Relation.nsubj:
      if (word > head && tags[tree.child(head, Foreign.expl)] === Tag.EX) arcs[word] = Relation.pred;
      break;
    case Relation.relcl:
      openFreeRelative(tree, word);
      break;
    case Relation.acl:
      if (tags[head] !== Tag.IN && tree.has(word, Relation.aux) && isInfinitivalRelative(tree, word)) {
        arcs[word] = Relation.relcl;
      }
      break;
    case Foreign.flat:
      reverseName(tree, word);
      break;
    default:
  }
}

/** "a form to fill in", but not "a decision to fill in the form". */
const isInfinitivalRelative = (tree: Draft, verb: number): boolean =>
  tree.tags[verb - 1] === Tag.TO && !COMPLEMENT_NOUN.test(tree.lemma(tree.heads[verb]));
const COMPLEMENT_NOUN =
  /^(?:ability|attempt|chance|decision|desire|effort|failure|need|opportunity|order|permission|plan|power|request|right|tendency)$/;

export function promoteFunctionWords(tree: Draft): void {
  const { arcs, heads, tags } = tree;
  for (let word = 0; word < arcs.length; word++) if (arcs[word] === Foreign.cop) promoteCopula(tree, word);
  for (let word = 0; word < arcs.length; word++) {
    const arc = arcs[word];
    if (arc === Foreign.case && heads[word] < word && (tags[word] === Tag.POS || tags[word] === Tag.RB)) continue;
    if (arc === Foreign.case || (arc === Relation.mark && marksAsPreposition(tree, word))) {
      promotePreposition(tree, word);
    }
  }
  for (let word = 0; word < arcs.length; word++) if (heads[word] >= 0) relabel(tree, word);
  if (arcs.includes(Relation.conj)) chainConjuncts(tree);
  raisePunctuation(tree);
}
