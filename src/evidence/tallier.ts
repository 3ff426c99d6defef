import { type Key, keyOf } from '../core/key.js';
import type { Place, Tagged } from '../core/sentence.js';
import type { Token, Vote } from '../core/token.js';
import type { Analysis } from '../identify/analysis.js';
import { VOTE_CELLS, voteCell } from '../identify/baldwin/index.js';
import type { Annotator } from '../language/annotator.js';
import { fingerprint } from './counter.js';
import { CONFIDENCE_SCALE, SURE_CONFIDENCE } from './evidence.js';
import { offerExample, offerToken } from './examples.js';
import { type Extent, type GroupTally, addNamed, groupIn } from './groups.js';
import { type Marks, detached } from './quotation.js';
import { type DocumentPart, type Edges, partId } from './seams.js';
import { addToBucket, blockBucket, documentBucket } from './spread.js';
import { type Tally, emptyKeyTally, emptyTally, tallyId } from './tally.js';
import { addUse } from './uses.js';
import { WordCounter } from './word-counter.js';

export interface TallierOptions {
  readonly particles: Iterable<string>;
  readonly annotator: Annotator;
  /** The examples that an entry may need. The default is the usual pool. */
  readonly examples?: number;
}

/** Counts analysed sentences, given in the corpus's order. */
export class Tallier {
  private tally = emptyTally();
  private readonly annotator: Annotator;
  private readonly wordCounter: WordCounter;
  private first?: DocumentPart;
  private open?: DocumentPart;
  private bucket = 0;
  /** The fingerprint of the open document, if a field names it. */
  private named?: number;
  private readonly examples: number;
  private tokens = 0;

  constructor({ particles, annotator, examples = 0 }: TallierOptions) {
    this.examples = examples;
    this.annotator = annotator;
    this.wordCounter = new WordCounter(annotator, new Set(particles));
  }

  /** Roughly the memory that the tally takes. */
  get bytes(): number {
    const { counts, forms, votes, patterns, keys } = this.tally;
    return (
      32 * counts.size + 80 * forms.size + 300 * votes.size + 500 * patterns.size + 1500 * keys.size + 250 * this.tokens
    );
  }

  add({ sentence, tokens, votes }: Analysis): void {
    const block = this.addSentence(sentence);
    this.wordCounter.add(this.tally, sentence, tokens);
    for (const token of tokens) this.addToken(sentence, token, block);
    for (const vote of votes) this.addVote(sentence, vote);
  }

  /** Counts a sentence towards the size of the corpus alone. Returns the bucket of its block. */
  addSentence(sentence: Tagged): number {
    this.enter(sentence.place);
    const block = blockBucket(this.bucket, sentence.place);
    const words = this.annotator.countWords(sentence);
    this.tally.sentences++;
    this.tally.bucketWords[this.bucket] += words;
    this.tally.bucketWords[block] += words;
    const { group } = sentence.place;
    if (group !== undefined) this.addToGroup(groupIn(this.tally.groups, group), partId('', group), words, block);
    return block;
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
    this.wordCounter.flush(tally);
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
    tally.uses = addUse(tally.uses, sentence, this.annotator.words(sentence), token, this.bucket);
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
    const pair = `${this.annotator.lemma(sentence, vote.verbIndex)}\t${sentence.words[vote.particleIndex].toLowerCase()}`;
    let cells = this.tally.votes.get(pair);
    if (cells === undefined) this.tally.votes.set(detached(pair), (cells = new Array<number>(VOTE_CELLS).fill(0)));
    cells[voteCell(vote)]++;
  }
}
