/** Each verb's pattern: the particles and prepositions that depend on it, as Blaheta and Johnson (2001) count them. */
import { PARTICLES, FRAME_VALENCE } from '../../core/key.js';
import { isVerb, Relation, Tag } from '../../core/labels.js';
import type { Parsed } from '../../core/sentence.js';
import type { Token } from '../../core/token.js';
import type { Lemmatiser } from '../baldwin/index.js';
import { isFreeSecond, isPlainAdjunct, SELECTABLE } from './adjuncts.js';
import { complementsOf } from './complements.js';

/**
 * A `stranded` preposition has no object after it. An `agent` is the *by* of a passive. A `direction` is an adverb that
 * makes no VPC.
 */
export type Role = 'particle' | 'preposition' | 'stranded' | 'agent' | 'adjunct' | 'direction';

export interface Dependent {
  readonly word: string;
  readonly role: Role;
}

export interface Pattern<Item extends Dependent = Dependent> {
  readonly verb: string;
  /** The subject of a passive counts as an object. */
  readonly objects: 0 | 1 | 2;
  /** Those that follow the verb, in order, as far as the longest tuple needs. */
  readonly dependents: readonly Item[];
}

interface PlacedDependent extends Dependent {
  readonly index: number;
}

export interface PlacedPattern extends Pattern<PlacedDependent> {
  readonly verbIndex: number;
  readonly passive: boolean;
}

/** Triples are the longest tuples. */
const MOST_COMPLEMENTS = 2;
const PARTICLE_WORDS = new Set(PARTICLES);
/** Words that are never a particle, whatever a parser says. */
const ONLY_PREPOSITIONS = new Set('at for from into of upon with'.split(' '));
/** Participles that have become the first word of a preposition. */
const OPENS_PREPOSITION = /^(?:according|owing)$/i;
const WORD = /^\p{L}+$/u;

/** Whether the verb may select this dependent. */
export const isComplement = ({ role }: Dependent): boolean =>
  role === 'particle' || role === 'preposition' || role === 'stranded';

class PatternReader {
  /** Each word's first dependent to its right, and the next dependent of the same head: -1 for none. */
  private readonly first: number[];
  private readonly next: number[];

  constructor(
    private readonly sentence: Parsed,
    private readonly tokens: readonly Token[],
  ) {
    const { heads } = sentence.tree;
    this.first = heads.map(() => -1);
    this.next = heads.map(() => -1);
    for (let word = heads.length - 1; word >= 0; word--) {
      const head = heads[word];
      if (head < 0 || head > word) continue;
      this.next[word] = this.first[head];
      this.first[head] = word;
    }
  }

  read(verbIndex: number, verb: string): PlacedPattern {
    const { relations } = this.sentence.tree;
    if (relations[verbIndex] === Relation.aux || relations[verbIndex] === Relation.auxpass) {
      return { verb, verbIndex, objects: 0, passive: false, dependents: [] };
    }
    const { valence, order, object } = complementsOf(this.sentence, verbIndex);
    const passive = order === 'passive' || (object !== undefined && this.hasPassiveAuxiliary(verbIndex));
    const dependents = this.dependents(verbIndex, passive);
    // What is missing after a stranded preposition is its own object: "she can be relied on".
    const ofPreposition = object === undefined && dependents.some(({ role }) => role === 'stranded');
    const double = object !== undefined && (passive || this.child(verbIndex, Relation.iobj) >= 0);
    const vpc = this.tokens.find((token) => token.verbIndex === verbIndex);
    const transitive =
      vpc === undefined ? valence === 'transitive' && !ofPreposition : FRAME_VALENCE[vpc.frame] === 'transitive';
    const objects = transitive ? (double ? 2 : 1) : 0;
    return { verb, verbIndex, objects, passive, dependents };
  }

  private hasPassiveAuxiliary(verb: number): boolean {
    const { heads, relations } = this.sentence.tree;
    return heads.some((head, word) => head === verb && relations[word] === Relation.auxpass);
  }

  private child(head: number, relation: Relation): number {
    let word = this.first[head];
    while (word >= 0 && this.sentence.tree.relations[word] !== relation) word = this.next[word];
    return word;
  }

  private dependents(verb: number, passive: boolean): PlacedDependent[] {
    const { words, tree } = this.sentence;
    const dependents: PlacedDependent[] = [];
    let complements = 0;
    let last: PlacedDependent | undefined;
    const add = (index: number, inAdjunct: boolean): void => {
      const word = words[index].toLowerCase();
      const relation = tree.relations[index];
      const adverb = relation === Relation.prt || (relation === Relation.advmod && PARTICLE_WORDS.has(word));
      if (complements === MOST_COMPLEMENTS || !(adverb || relation === Relation.prep) || !WORD.test(word)) return;
      // Trees hang the second word of "run out of" and "shy away from" on the first.
      const chained = this.child(index, Relation.prep) === index + 1 && this.child(index, Relation.pobj) < 0;
      const free =
        inAdjunct ||
        (last !== undefined &&
          relation === Relation.prep &&
          isFreeSecond(word, last.role === 'particle' && last.index === index - 1));
      const role = free ? 'adjunct' : this.roleOf(verb, index, adverb || chained, passive);
      const dependent = { word, role, index };
      if (isComplement(dependent)) [last, complements] = [dependent, complements + 1];
      if (isComplement(dependent) || dependents.length < MOST_COMPLEMENTS) dependents.push(dependent);
      if (chained && PARTICLE_WORDS.has(word)) add(index + 1, !isComplement(dependent));
    };
    for (let word = this.first[verb]; word >= 0; word = this.next[word]) add(word, false);
    return dependents;
  }

  /** `bare` says that the word is no preposition with a phrase of its own. */
  private roleOf(verb: number, index: number, bare: boolean, passive: boolean): Role {
    const { words, tags, tree } = this.sentence;
    const word = words[index].toLowerCase();
    const object = this.child(index, Relation.pobj);
    const token = this.tokens.find(({ verbIndex, particleIndex }) => verbIndex === verb && particleIndex === index);
    if (token !== undefined) return token.free ? 'direction' : 'particle';
    if (word === 'by' && passive && object >= 0 && tags[object] !== Tag.VBG) return 'agent';
    const apart = tree.adjuncts?.has(index) || tags[index - 1] === Tag.Comma;
    // "bailed out of the deal" has a VPC, but "jumped out of the car" has none.
    if (bare && !ONLY_PREPOSITIONS.has(word))
      return tree.relations[index] === Relation.prt && !apart ? 'particle' : 'direction';
    if (apart || !SELECTABLE.has(word) || OPENS_PREPOSITION.test(words[index - 1])) return 'adjunct';
    if (object >= 0) return isPlainAdjunct(this.sentence, word, object) ? 'adjunct' : 'preposition';
    if (this.child(index, Relation.prep) === index + 1) return 'adjunct';
    return isStranded(tags, index) ? 'stranded' : 'preposition';
  }
}

const AFTER_STRANDING = new Set([Tag.Stop, Tag.Comma, Tag.CC, Tag.MD, Tag.VBZ, Tag.VBP, Tag.VBD, Tag.IN, Tag.TO]);

/** Whether no object can follow a preposition. Accepts "the noise we put up with is gone"; rejects "put up with it". */
export function isStranded(tags: readonly Tag[], preposition: number): boolean {
  let next = preposition + 1;
  while (tags[next] === Tag.RB || tags[next] === Tag.CloseQuote || tags[next] === Tag.CloseBracket) next++;
  return next >= tags.length || AFTER_STRANDING.has(tags[next]);
}

/** A pattern for every verb, those with no particle or preposition too. `tokens`, the sentence's VPCs, tell particles from directions. */
export function patternsOf(sentence: Parsed, tokens: readonly Token[], lemma: Lemmatiser): PlacedPattern[] {
  const reader = new PatternReader(
    sentence,
    tokens.filter(({ confidence }) => confidence >= 0.5),
  );
  const patterns: PlacedPattern[] = [];
  sentence.tags.forEach((tag, index) => {
    if (isVerb(tag)) patterns.push(reader.read(index, lemma(sentence, index)));
  });
  return patterns;
}

/** The words that an example of a pattern points at. A verb alone needs no example. */
export function marksOf({
  verbIndex,
  dependents,
}: PlacedPattern): Pick<Token, 'verbIndex' | 'particleIndex' | 'prepositionIndex'> | undefined {
  if (dependents.length === 0) return undefined;
  const complements = dependents.filter(isComplement);
  const particleIndex = complements.find(({ role }) => role === 'particle')?.index;
  return { verbIndex, particleIndex, prepositionIndex: complements.find(({ role }) => role !== 'particle')?.index };
}

/** The name under which a pattern is counted: `put 0 up:particle with:preposition`, with tabs between. */
export function patternName({ verb, objects, dependents }: Pattern): string {
  let name = `${verb}\t${objects}`;
  for (const { word, role } of dependents) name += `\t${word}:${role}`;
  return name;
}

export function namedPattern(name: string): Pattern {
  const [verb, objects, ...items] = name.split('\t');
  const dependents = items.map((item) => item.split(':')).map(([word, role]) => ({ word, role: role as Role }));
  return { verb, objects: Number(objects) as Pattern['objects'], dependents };
}
