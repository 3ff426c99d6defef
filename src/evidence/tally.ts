import { type Key, entryId } from '../core/key.js';
import type { Size } from '../lexicon/types.js';
import { type Counter, addCounts, emptyCounter, fingerprint } from './counter.js';
import { type ExamplePool, type RatedExample, addPool, chooseExamples } from './examples.js';
import { type Extent, type GroupTallies, addExtent, addGroups, documentsOf } from './groups.js';
import { BUCKETS, type SparseBuckets, addToBucket } from './spread.js';
import { type Uses, addUses } from './uses.js';

const KEY_SUMS = [
  'count',
  'joined',
  'split',
  'passive',
  'splitPronouns',
  'directional',
  'confidenceSum',
  'nonDirectionalSum',
] as const;

/** The sure tokens of one key, or its doubtful ones. */
export interface KeyTally extends Record<(typeof KEY_SUMS)[number], number>, Extent, ExamplePool {
  readonly key: Key;
  readonly sure: boolean;
  bestConfidence: number;
  bestNonDirectional: number;
  readonly buckets: SparseBuckets;
  uses: Uses;
  groups?: GroupTallies;
}

export interface PatternTally {
  count: number;
  examples: RatedExample[];
}

/** Evidence while it is being gathered: plain data that crosses between threads, and adds up in any order. */
export interface Tally extends Extent {
  sentences: number;
  skipped: number;
  /** Words in both rows of spread buckets. */
  readonly bucketWords: number[];
  /** By `tallyId`. */
  readonly keys: Map<string, KeyTally>;
  /** By verb and particle, with a tab between. */
  readonly votes: Map<string, number[]>;
  /** Lemma, tag and form of every verb, with tabs between. Their counts are in `counts`. */
  readonly forms: Set<string>;
  /** Under the fingerprints of `countName`. */
  readonly counts: Counter;
  readonly patterns: Map<string, PatternTally>;
  /** Every noun that has headed an object or a subject. */
  readonly nouns: Set<string>;
  readonly groups: GroupTallies;
}

export const tallyId = (key: Key, sure: boolean): string => entryId(key) + (sure ? '' : '?');

/** The fingerprint of each thing that `Tally.counts` counts. Those about a verb start from the verb's own. */
export const countName = {
  noun: (form: string): number => fingerprint(form, 1),
  particle: (particle: string): number => fingerprint(particle, 2),
  verb: (lemma: string): number => fingerprint(lemma, 3),
  adjective: (form: string): number => fingerprint(form, 4),
  chance: (verb: number, particle: string): number => fingerprint(particle, verb),
  withParticle: (verb: number): number => fingerprint('', verb + 1),
  form: (verb: number, tag: number, form: string): number => fingerprint(form, verb + 2 + tag),
};

export function emptyTally(): Tally {
  return {
    sentences: 0,
    documents: 0,
    skipped: 0,
    bucketWords: new Array<number>(2 * BUCKETS).fill(0),
    keys: new Map(),
    votes: new Map(),
    forms: new Set(),
    counts: emptyCounter(),
    patterns: new Map(),
    nouns: new Set(),
    groups: new Map(),
  };
}

export function emptyKeyTally(key: Key, sure: boolean): KeyTally {
  return {
    key,
    sure,
    count: 0,
    joined: 0,
    split: 0,
    passive: 0,
    documents: 0,
    splitPronouns: 0,
    directional: 0,
    confidenceSum: 0,
    nonDirectionalSum: 0,
    bestConfidence: 0,
    bestNonDirectional: 0,
    buckets: [],
    examples: [],
    directionalExamples: [],
    uses: [],
  };
}

export function sizeOf(tally: Tally): Size {
  const { bucketWords, sentences, skipped } = tally;
  const documents = documentsOf(tally);
  return { words: bucketWords.slice(0, BUCKETS).reduce((a, b) => a + b), sentences, documents, skipped };
}

function addNumbers(into: number[], from: readonly number[]): void {
  for (let i = 0; i < from.length; i++) into[i] += from[i];
}

function addKeyTally(into: KeyTally, from: KeyTally, examples: number): void {
  for (const sum of KEY_SUMS) into[sum] += from[sum];
  into.bestConfidence = Math.max(into.bestConfidence, from.bestConfidence);
  into.bestNonDirectional = Math.max(into.bestNonDirectional, from.bestNonDirectional);
  for (let i = 0; i < from.buckets.length; i += 2) addToBucket(into.buckets, from.buckets[i], from.buckets[i + 1]);
  addExtent(into, from);
  addPool(into, from, examples);
  into.uses = addUses(into.uses, from.uses);
  if (from.groups) addGroups((into.groups ??= new Map() as GroupTallies), from.groups);
}

function addPatternTally(into: PatternTally, from: PatternTally): void {
  into.count += from.count;
  into.examples = chooseExamples([...into.examples, ...from.examples], 1);
}

function addMap<Value>(into: Map<string, Value>, from: Map<string, Value>, add: (a: Value, b: Value) => void): void {
  for (const [name, value] of from) {
    const known = into.get(name);
    if (known === undefined) into.set(name, value);
    else add(known, value);
  }
}

/** Adds `from` to `into`, which takes over its parts: `from` must not be used again. */
export function addTally(into: Tally, from: Tally, examples = 0): void {
  into.sentences += from.sentences;
  addExtent(into, from);
  addGroups(into.groups, from.groups);
  for (const noun of from.nouns) into.nouns.add(noun);
  into.skipped += from.skipped;
  addNumbers(into.bucketWords, from.bucketWords);
  addMap(into.keys, from.keys, (a, b) => addKeyTally(a, b, examples));
  addMap(into.votes, from.votes, addNumbers);
  addMap(into.patterns, from.patterns, addPatternTally);
  for (const form of from.forms) into.forms.add(form);
  addCounts(into.counts, from.counts.slots, from.counts.size);
}
