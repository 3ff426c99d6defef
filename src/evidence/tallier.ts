import { type Key, keyOf } from '../core/key.js';
import { Tag, isVerb } from '../core/labels.js';
import type { Place, Tagged } from '../core/sentence.js';
import type { Token, Vote } from '../core/token.js';
import type { Analysis } from '../identify/analysis.js';
import { VOTE_CELLS, voteCell } from '../identify/baldwin/index.js';
import { fingerprint, increment } from './counter.js';
import { CONFIDENCE_SCALE, SURE_CONFIDENCE } from './evidence.js';
import { offerExample, offerToken } from './examples.js';
import { type Extent, type GroupTally, addNamed, groupIn } from './groups.js';
import { type Marks, detached } from './quotation.js';
import { type DocumentPart, type Edges, partId } from './seams.js';
import { addToBucket, blockBucket, documentBucket } from './spread.js';
import { type Tally, countName, emptyKeyTally, emptyTally, tallyId } from './tally.js';
import { addUse } from './uses.js';
import { countWords, lowerCase } from './words.js';

/** How far after a verb a particle word counts as a chance of a VPC. */
const CHANCE_WINDOW = 6;

export interface TallierOptions {
  readonly particles: Iterable<string>;
  readonly lemma: (sentence: Tagged, index: number) => string;
  /** The examples that an entry may need. The default is the usual pool. */
  readonly examples?: number;
}

/** The first letter in either case, as a small number. */
const initialOf = (word: string): number => word.charCodeAt(0) & 31;

/** Counts analysed sentences, given in the corpus's order. */
export class Tallier {
  private tally = emptyTally();
  private readonly lemma: TallierOptions['lemma'];
  private readonly particles: ReadonlySet<string>;
  /** For each initial, a bit for each length that a particle has. It spares most words a look-up. */
  private readonly particleLengths = new Int32Array(32);
  private first?: DocumentPart;
  private open?: DocumentPart;
  private bucket = 0;
  /** The fingerprint of the open document, if a field names it. */
  private named?: number;
  private readonly examples: number;
  private tokens = 0;

  constructor({ particles, lemma, examples = 0 }: TallierOptions) {
    this.examples = examples;
    this.lemma = lemma;
    this.particles = new Set(particles);
    for (const particle of this.particles) this.particleLengths[initialOf(particle)] |= 1 << particle.length;
  }

  /** Roughly the memory that the tally takes. */
  get bytes(): number {
    const { counts, forms, votes, patterns, keys } = this.tally;
    return (
      32 * counts.size + 80 * forms.size + 300 * votes.size + 500 * patterns.size + 1500 * keys.size + 250 * this.tokens
    );
  }

  add({ sentence, tokens, votes }: Analysis): void {
    this.enter(sentence.place);
    const block = blockBucket(this.bucket, sentence.place);
    const words = countWords(sentence);
    this.addWords(sentence, tokens);
    this.tally.sentences++;
    this.tally.bucketWords[this.bucket] += words;
    this.tally.bucketWords[block] += words;
    const { group } = sentence.place;
    if (group !== undefined) this.addToGroup(groupIn(this.tally.groups, group), partId('', group), words, block);
    for (const token of tokens) this.addToken(sentence, token, block);
    for (const vote of votes) this.addVote(sentence, vote);
  }

  /** Counts one verb's pattern for `rank`. With `marks`, the sentence may become the pattern's example. */
  addPattern(sentence: Tagged, name: string, marks?: Marks): void {
    let pattern = this.tally.patterns.get(name);
    if (pattern === undefined) this.tally.patterns.set(detached(name), (pattern = { count: 0, examples: [] }));
    pattern.count++;
    if (marks !== undefined) pattern.examples = offerExample(pattern.examples, 1, sentence, marks);
  }

  /** Ends a batch: the next sentence need not follow the last one in the corpus. */
  endBatch(): Edges {
    const edges = { first: this.first, last: this.open === this.first ? undefined : this.open };
    this.first = this.open = undefined;
    return edges;
  }

  /** Hands over what has been counted, and starts again from nothing. */
  take(): Tally {
    const { tally } = this;
    this.tally = emptyTally();
    this.tokens = 0;
    return tally;
  }

  private enter(place: Place): void {
    if (this.open?.document !== place.document || this.open.file !== place.file) {
      this.open = { file: place.file, document: place.document, keys: new Set() };
      this.first ??= this.open;
      this.bucket = documentBucket(place);
      this.named = place.record === undefined ? undefined : fingerprint(place.document);
      this.addDocument(this.tally, '');
    }
  }

  /** Counts the open document once for whatever `id` names. */
  private addDocument(extent: Extent, id: string): void {
    const { keys } = this.open!;
    if (this.named !== undefined) addNamed(extent, this.named);
    else if (!keys.has(id)) {
      keys.add(detached(id));
      extent.documents++;
    }
  }

  private addToGroup(group: GroupTally, id: string, amount: number, block: number): void {
    group.count += amount;
    addToBucket(group.buckets, this.bucket, amount);
    addToBucket(group.buckets, block, amount);
    this.addDocument(group, id);
  }

  private addWords(sentence: Tagged, tokens: readonly Token[]): void {
    const { words, tags } = sentence;
    const { counts } = this.tally;
    let verb = 0;
    let verbIndex = -CHANCE_WINDOW - 1;
    for (let i = 0; i < words.length; i++) {
      const tag = tags[i];
      const word = words[i];
      if (this.particleLengths[initialOf(word)] & (1 << word.length)) {
        const particle = lowerCase(word);
        if (this.particles.has(particle)) {
          increment(counts, countName.particle(particle));
          if (i - verbIndex <= CHANCE_WINDOW) increment(counts, countName.chance(verb, particle));
        }
      }
      if (tag === Tag.NN || tag === Tag.NNS) {
        increment(counts, countName.noun(lowerCase(word)));
      } else if (tag === Tag.JJ) {
        increment(counts, countName.adjective(lowerCase(word)));
      } else if (isVerb(tag)) {
        verb = this.addVerb(sentence, i, tokens);
        verbIndex = i;
      }
    }
  }

  /** Returns the verb's fingerprint. */
  private addVerb(sentence: Tagged, index: number, tokens: readonly Token[]): number {
    const { counts, forms } = this.tally;
    const lemma = this.lemma(sentence, index);
    const tag = sentence.tags[index];
    const form = lowerCase(sentence.words[index]);
    const verb = countName.verb(lemma);
    increment(counts, verb);
    if (increment(counts, countName.form(verb, tag, form)) === 1) forms.add(detached(`${lemma}\t${tag}\t${form}`));
    for (const token of tokens) {
      if (token.verbIndex !== index || token.particle === undefined || token.free) continue;
      increment(counts, countName.withParticle(verb));
      break;
    }
    return verb;
  }

  private addToken(sentence: Tagged, token: Token, block: number): void {
    const sure = token.confidence >= SURE_CONFIDENCE;
    const id = tallyId(token, sure);
    let tally = this.tally.keys.get(id);
    if (tally === undefined) {
      const key = JSON.parse(JSON.stringify(keyOf(token))) as Key;
      this.tally.keys.set(detached(id), (tally = emptyKeyTally(key, sure)));
    }
    const confidence = Math.round(token.confidence * CONFIDENCE_SCALE);
    tally.count++;
    if (token.order !== 'other') tally[token.order]++;
    if (token.order === 'split' && token.pronoun) tally.splitPronouns++;
    if (token.directional) tally.directional++;
    this.addDocument(tally, id);
    tally.confidenceSum += confidence;
    tally.bestConfidence = Math.max(tally.bestConfidence, confidence);
    const nonDirectional = Math.round(confidence * (1 - (token.directionality ?? 0)));
    tally.nonDirectionalSum += nonDirectional;
    tally.bestNonDirectional = Math.max(tally.bestNonDirectional, nonDirectional);
    addToBucket(tally.buckets, this.bucket, 1);
    addToBucket(tally.buckets, block, 1);
    offerToken(tally, this.examples, sentence, token);
    tally.uses = addUse(tally.uses, sentence, token, this.bucket);
    this.tokens++;
    for (const noun of [token.object?.noun, token.subject?.noun]) {
      if (noun !== undefined && !this.tally.nouns.has(noun)) this.tally.nouns.add(detached(noun));
    }
    const { group: name } = sentence.place;
    if (name === undefined) return;
    const group = groupIn((tally.groups ??= new Map<string, GroupTally>()), name);
    if (token.order === 'joined' || token.order === 'split') group[token.order]++;
    if (token.order === 'split' && token.pronoun) group.splitPronouns++;
    this.addToGroup(group, partId(id, name), 1, block);
  }

  private addVote(sentence: Tagged, vote: Vote): void {
    const pair = `${this.lemma(sentence, vote.verbIndex)}\t${lowerCase(sentence.words[vote.particleIndex])}`;
    let cells = this.tally.votes.get(pair);
    if (cells === undefined) this.tally.votes.set(detached(pair), (cells = new Array<number>(VOTE_CELLS).fill(0)));
    cells[voteCell(vote)]++;
  }
}
