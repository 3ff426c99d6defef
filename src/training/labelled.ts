/** Sentences with their VPCs, from treebanks, gold files and the project's own marked-up sentences. */
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';

import { isVerb, Relation, Tag } from '../corpus/labels.js';
import type { Parsed, Sentence } from '../corpus/sentence.js';
import { readTextFile } from '../corpus/text-file.js';
import { VpclexError } from '../errors.js';
import { complementsOf } from '../extract/complements.js';
import { governorOf } from '../extract/governor.js';
import { PARTICLES } from '../extract/particles.js';
import { type Frame, FRAME_VALENCE, type Token, type Valence } from '../extract/token.js';
import type { Annotator } from '../language/annotator.js';
import { packagePath } from '../package.js';
import { type GoldRecord, type GoldVpc, readGold } from './gold.js';
import { dataFiles, type Treebanks } from './treebanks.js';

/** Words that users are likely to add to the list are learnt along with it. */
export const TRAINED_PARTICLES = [...PARTICLES, 'round', 'home', 'past', 'aboard', 'forwards', 'backwards'];

export interface LabelledVpc {
  readonly verb: string;
  readonly particle: string;
  readonly verbIndex: number;
  readonly particleIndex: number;
  /** Null where the source cannot tell, or says only that the frame is another one. */
  readonly valence: Valence | null;
  readonly frame?: Frame;
  readonly order?: Token['order'];
  /** A treebank's `adverb` may well be a particle, and its `particle` may be directional. Other sources can tell. */
  readonly use: 'particle' | 'adverb' | 'directional';
}

export interface Labelled {
  readonly source: 'silver' | 'masc' | 'erg' | 'ud' | 'written' | 'user';
  /** With the source's tags and tree, if it has them. */
  readonly sentence: Sentence;
  readonly vpcs: readonly LabelledVpc[];
  /** Indices of words that are neither safe positives nor safe negatives. */
  readonly unsure: readonly number[];
}

const TRAINED = new Set(TRAINED_PARTICLES);
/** Only the trees say anything of the words beyond the canonical list. */
const isExtra = (form: string): boolean => TRAINED.has(form) && !PARTICLES.includes(form);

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
  if (tree.relations[at] === Relation.advmod) return head > at && (tags[head] === Tag.IN || tags[head] === Tag.RB || tags[head] === Tag.RP);
  return tree.relations[at] === Relation.ccomp || (tags[at] === Tag.RP && tree.relations[at] !== Relation.prt && isVerb(tags[head]));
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
    const use = relation === Relation.prt ? 'particle' : 'adverb';
    vpcs.push({ verb, particle, verbIndex, particleIndex, use, ...(sure ? { valence, frame, order } : { valence: null }) });
  });
  return { source, sentence, vpcs, unsure };
}

const bareSentence = (text: string, annotator: Annotator): Sentence =>
  annotator.bare({ place: { file: '', document: '', line: 1, offset: 0 }, text });

/** The words of a gold VPC: at its spans, or else the first fitting verb with the next such particle. */
function locate(sentence: Sentence, vpc: GoldVpc, taken: readonly LabelledVpc[], annotator: Annotator): [number, number] {
  const words = annotator.words(sentence);
  const wordAt = (codePoints: number): number => {
    const at = [...sentence.text].slice(0, codePoints).join('').length;
    return sentence.ends.findIndex((end) => end > at);
  };
  if (vpc.verbSpan && vpc.particleSpan) return [wordAt(vpc.verbSpan[0]), wordAt(vpc.particleSpan[0])];
  const isFree = (i: number): boolean => words[i].form === vpc.particle && !taken.some((other) => other.particleIndex === i);
  const fits = (i: number): boolean => [Tag.VB, Tag.VBD].some((tag) => annotator.lemmaAs(words[i], tag) === vpc.verb);
  const first = words.findIndex((_, i) => fits(i));
  const particle = words.findIndex((_, i) => i > first && isFree(i));
  return [words.findLastIndex((_, i) => i < particle && fits(i)), particle];
}

export function labelGold(source: Labelled['source'], record: GoldRecord, annotator: Annotator, file: string): Labelled {
  const sentence = bareSentence(record.text, annotator);
  const words = annotator.words(sentence);
  const vpcs: LabelledVpc[] = [];
  for (const vpc of record.vpcs) {
    const [verbIndex, particleIndex] = locate(sentence, vpc, vpcs, annotator);
    const found = verbIndex >= 0 && verbIndex < particleIndex && words[particleIndex].form === vpc.particle;
    if (!found && source === 'user') {
      const problem = `"${vpc.verb}" followed by "${vpc.particle}" is not in the text.`;
      throw new VpclexError('bad-gold', problem, { file, line: record.line, hint: 'Correct the VPC or its spans.' });
    }
    // The ERG builds "referred to as" with a particle, but it is a prepositional verb.
    if (!found || (source === 'erg' && vpc.particle === 'to' && vpc.verb === 'refer')) continue;
    const { verb, particle, valence } = vpc;
    vpcs.push({ verb, particle, verbIndex, particleIndex, valence, frame: valence ?? undefined, use: 'particle' });
  }
  const isUnsure = (form: string): boolean => record.unsure.includes(form) || isExtra(form);
  const unsure = words.flatMap(({ form }, i) => (isUnsure(form) && !vpcs.some((vpc) => vpc.particleIndex === i) ? [i] : []));
  return { source, sentence, vpcs, unsure };
}

const MARKED_FRAMES: Record<string, Frame> = { T: 'transitive', I: 'intransitive', C: 'clause', G: 'gerund', N: 'infinitive', P: 'predicate' };
const MARK = /\[([^\]]+)\]|\{(\w+):(D?)([TICGNP])\}/g;

/** Reads the markup of training/sentences: `She [handed] it {in:T}.` */
export function labelMarkup(line: string, annotator: Annotator): Labelled {
  const plain = (marked: string): string => marked.replace(MARK, '$1$2');
  const sentence = bareSentence(plain(line), annotator);
  const vpcs: LabelledVpc[] = [];
  let verbIndex = -1;
  for (const mark of line.matchAll(MARK)) {
    const index = sentence.ends.findIndex((end) => end > plain(line.slice(0, mark.index)).length);
    if (mark[1] !== undefined) verbIndex = index;
    else if (verbIndex >= 0) {
      const frame = MARKED_FRAMES[mark[4]];
      const verb = annotator.lemma({ ...sentence }, verbIndex);
      const use = mark[3] ? 'directional' : 'particle';
      vpcs.push({ verb, particle: mark[2].toLowerCase(), verbIndex, particleIndex: index, valence: FRAME_VALENCE[frame], frame, use });
    }
  }
  const unsure = annotator.words(sentence).flatMap(({ form }, i) => (isExtra(form) ? [i] : []));
  return { source: 'written', sentence, vpcs, unsure };
}

export async function readWritten(annotator: Annotator): Promise<Labelled[]> {
  const folder = packagePath('training/sentences');
  const files = (await readdir(folder)).filter((file) => file.endsWith('.txt')).sort();
  const texts = await Promise.all(files.map((file) => readTextFile(join(folder, file))));
  const lines = texts.flatMap((text) => text.split('\n')).filter((line) => line.trim() !== '' && !line.startsWith('#'));
  return lines.map((line) => labelMarkup(line, annotator));
}

/** Everything that the token classifier learns from, its held-out part included. */
export async function readLabelled(data: string, { silver, masc }: Treebanks, annotator: Annotator): Promise<Labelled[]> {
  const gold = async (source: 'erg' | 'ud'): Promise<Labelled[]> => {
    const [file] = await dataFiles(data, `gold/${source}-train.jsonl*`);
    return (await readGold(file)).map((record) => labelGold(source, record, annotator, file));
  };
  return [
    ...silver.map((sentence) => labelTree('silver', sentence, annotator)),
    ...masc.map((sentence) => labelTree('masc', sentence, annotator)),
    ...(await gold('erg')),
    ...(await gold('ud')),
    ...(await readWritten(annotator)),
  ];
}
