import { isVerb, Relation, Tag } from '../../core/labels.js';
import type { Parsed } from '../../core/sentence.js';
import { complementsOf, governorOf } from '../../identify/frames/complements.js';
import type { Annotator } from '../../language/annotator.js';
import { type Labelled, type LabelledVpc, TRAINED } from './labelled.js';
import { nominalised } from './nominal.js';

/** Treebanks take the first word of "up to the door" for a preposition; the ERG takes it for an adverb or particle. */
function leadsPreposition({ words, tags, tree }: Parsed, at: number): boolean {
  const head = tree.heads[at];
  if (tree.relations[at] !== Relation.prep || head < 0 || head > at || !isVerb(tags[head])) return false;
  const dependents = tree.heads.flatMap((other, i) => (other === at && i > at ? [tree.relations[i]] : []));
  return dependents.includes(Relation.prep) && !dependents.includes(Relation.pobj) && words[at + 1] !== 'of';
}

/** A word with no object, left loose or hung on what follows: "put it on", "went back in", "ran out of milk". */
function isLoose({ words, tags, tree }: Parsed, at: number): boolean {
  const head = tree.heads[at];
  if (words[at + 1] === 'of') return words[at] === 'out';
  if (tree.relations[at] === Relation.advmod)
    return head > at && (tags[head] === Tag.IN || tags[head] === Tag.RB || tags[head] === Tag.RP);
  return (
    tree.relations[at] === Relation.ccomp ||
    (tags[at] === Tag.RP && tree.relations[at] !== Relation.prt && isVerb(tags[head]))
  );
}

export function labelTree(source: Labelled['source'], parsed: Parsed, annotator: Annotator): Labelled {
  // The silver lemmas come from rules that take *hoping* for *hop*.
  const sentence = { ...parsed, lemmas: undefined };
  const vpcs: LabelledVpc[] = [];
  const unsure: number[] = [];
  annotator.words(sentence).forEach(({ form: particle }, particleIndex) => {
    if (!TRAINED.has(particle)) return;
    const leads = leadsPreposition(sentence, particleIndex);
    const verbIndex = leads ? sentence.tree.heads[particleIndex] : governorOf(sentence, particleIndex);
    if (verbIndex < 0) {
      if (isLoose(sentence, particleIndex)) unsure.push(particleIndex);
      return;
    }
    const verb = annotator.lemma(sentence, verbIndex);
    if (verb === 'be') return;
    const { frame, valence, order, sure } = complementsOf(sentence, verbIndex, particleIndex);
    const conjunct = sentence.tree.relations[particleIndex] === Relation.conj;
    const relation = sentence.tree.relations[conjunct ? sentence.tree.heads[particleIndex] : particleIndex];
    const vpc = { verb, particle, verbIndex, particleIndex, ...(relation === Relation.prt && { adjunct: false }) };
    vpcs.push(sure ? nominalised({ ...vpc, valence, frame, order }, sentence) : { ...vpc, valence: null });
  });
  return { source, sentence, vpcs, unsure };
}
