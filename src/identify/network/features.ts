import { FRAMES } from '../../core/key.js';
import { Chunk, isVerb, Relation } from '../../core/labels.js';
import type { Chunked, Parsed } from '../../core/sentence.js';
import type { Vote } from '../../core/token.js';
import type { Word } from '../../language/vocabulary.js';
import { both, hashText } from '../../neural/features.js';
import {
  voteCell,
  chunkerVotes,
  chunkGrammarVotes,
  type MethodContext,
  parserVotes,
  taggerVotes,
} from '../baldwin/index.js';
import { complementsOf } from '../frames/complements.js';
import { likelyLemma, possibleVerbs, type Reference } from './candidates.js';
import type { Window } from './window.js';

/** The features of each word, in order. Those from `Tag` on come from the tagger, the chunker and the parser. */
export enum WordFeature {
  Key,
  Suffix,
  Shape,
  TagClass,
  Tag,
  Chunk,
  Relation,
  /** How far off its head is. */
  Reach,
}
export const WORD_FEATURES = WordFeature.Reach + 1;

/** Fills the slot of a pair feature that does not apply. */
export const ABSENT = -1;

/** Kinds of pair feature, kept apart so that training can withhold one kind at a time. */
export enum Source {
  Context,
  /** Needs the verb to be known. */
  Lexical,
  /** Comes from the four methods. */
  Methods,
}

export const sourceOf = (feature: number): Source => feature & 3;

/** A candidate with one word that might be its verb. */
export interface Pair {
  readonly verb: number;
  readonly particle: number;
  /** Of the verb's lemma and the particle word. */
  readonly hash: number;
  /** Whether any dictionary has the pair. */
  readonly listed: boolean;
  readonly features: readonly number[];
}

/** A window as the network reads it. */
export interface Input {
  /** Each word's row in the vocabulary. */
  readonly rows: readonly number[];
  readonly features: readonly number[];
  /** Those of one candidate stand together. */
  readonly pairs: readonly Pair[];
}

export interface EncodedWindow {
  readonly window: Window;
  readonly words: readonly Word[];
  readonly votes: readonly Vote[];
  readonly pairs: readonly Pair[];
}

/** How a pair is described, by the name that a model gives. A released feature set never changes: add a new one. */
const PAIR_BY_FEATURE_SET = { 'network-1': pairOf };
export type FeatureSet = keyof typeof PAIR_BY_FEATURE_SET;
export const FEATURE_SETS = Object.keys(PAIR_BY_FEATURE_SET) as FeatureSet[];

export function pairsOf(featureSet: FeatureSet, reference: Reference, window: Window, votes: readonly Vote[]): Pair[] {
  const words = reference.annotator.words(window.sentence);
  const pairs: Pair[] = [];
  for (const particle of window.candidates) {
    const verbs = possibleVerbs(words, window.sentence.tags, particle);
    for (let rank = 0; rank < verbs.length; rank++) {
      pairs.push(PAIR_BY_FEATURE_SET[featureSet](reference, window, votes, verbs[rank], particle, rank));
    }
  }
  return pairs;
}

/** How far off a word's head is. */
export const reachOf = (heads: readonly number[], word: number): number =>
  heads[word] < 0 ? 0 : Math.max(-6, Math.min(heads[word] - word, 4));

export function inputOf({ window, words, pairs }: Omit<EncodedWindow, 'votes'>): Input {
  const { tags, chunks, tree } = window.sentence;
  const rows: number[] = [];
  const features: number[] = [];
  for (let i = 0; i < words.length; i++) {
    const { row, key, suffix3, shape, tagClass } = words[i];
    rows.push(row);
    features.push(key, suffix3, shape, tagClass, tags[i], chunks[i], tree.relations[i], reachOf(tree.heads, i));
  }
  return { rows, features, pairs };
}

/** The last word of the noun chunk that begins at `start`, or -1. */
function nounHead(chunks: readonly Chunk[], start: number): number {
  if (start >= chunks.length || chunks[start] !== Chunk.NP) return -1;
  let end = start;
  while (end + 1 < chunks.length && chunks[end + 1] === Chunk.Inside) end++;
  return end;
}

function pairOf(
  reference: Reference,
  { sentence }: Window,
  votes: readonly Vote[],
  verb: number,
  at: number,
  rank: number,
): Pair {
  const { tags, chunks, tree } = sentence;
  const words = reference.annotator.words(sentence);
  const features: number[] = [];
  const add = (source: Source, value: number | undefined): void => {
    features.push(value === undefined ? ABSENT : (both(features.length + 1, value) & ~3) | source);
  };

  const particle = words[at].key;
  const distance = at - verb;
  const joined = Math.min(distance, 2);
  const next = at + 1 < words.length ? words[at + 1].key : -1;
  const head = nounHead(chunks, at + 1);
  const follows = head >= 0 ? -2 : at + 1 < words.length ? tags[at + 1] : -1;
  add(Source.Context, distance);
  add(Source.Context, both(rank, isVerb(tags[verb]) ? 1 : 0));
  add(Source.Context, both(particle, joined));
  add(Source.Context, both(particle, next));
  add(Source.Context, head < 0 ? undefined : both(particle, words[head].key));
  add(Source.Context, both(both(particle, joined), words[verb].cluster));

  const lemma = likelyLemma(reference, sentence, verb, words[at].form);
  const pair = both(hashText(lemma), particle);
  const listing = reference.dictionary.listing(lemma, words[at].form);
  add(Source.Lexical, hashText(lemma));
  add(Source.Lexical, pair);
  add(Source.Lexical, both(both(pair, joined), head < 0 ? 0 : 1));
  add(Source.Lexical, head < 0 ? both(pair, next) : both(pair, words[head].key));
  add(Source.Lexical, listing === 0 ? undefined : listing & 15);
  add(Source.Lexical, listing === 0 ? undefined : both(listing >> 4, joined));
  add(Source.Lexical, listing === 0 ? undefined : both(particle, joined));
  add(Source.Lexical, reference.dictionary.isMotion(lemma) ? Math.sign(listing) : undefined);

  const cells = [0, 0, 0, 0];
  for (const vote of votes) {
    if (vote.verbIndex === verb && vote.particleIndex === at) cells[METHOD_ORDER[vote.method]] = voteCell(vote) + 1;
  }
  for (const cell of cells) add(Source.Methods, cell);
  const { frame, order, sure } = complementsOf(sentence, verb, at);
  add(Source.Methods, both(both(FRAMES.indexOf(frame), order === 'passive' ? 1 : 0), sure ? 1 : 0));
  add(Source.Methods, both(tree.heads[at] === verb ? tree.relations[at] : Relation.dep, follows));
  return { verb, particle: at, hash: pair, listed: listing !== 0, features };
}

const METHOD_ORDER = { tagger: 0, chunker: 1, 'chunk-grammar': 2, parser: 3 };

const LATER_METHODS = [chunkerVotes, chunkGrammarVotes, parserVotes];

export function allVotes(sentence: Chunked & Parsed, context: MethodContext): Vote[] {
  const votes = taggerVotes(sentence, context);
  for (const method of LATER_METHODS) for (const vote of method(sentence, context)) votes.push(vote);
  return votes;
}
