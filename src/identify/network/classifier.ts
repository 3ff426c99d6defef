import type { Parsed, Tagged } from '../../core/sentence.js';
import type { Token, Vote } from '../../core/token.js';
import type { Annotator } from '../../language/annotator.js';
import { Arena } from '../../neural/kernels.js';
import type { Model } from '../../neural/model.js';
import { Scorer } from '../../neural/scorer.js';
import { type Analysis, analysisOf } from '../analysis.js';
import { type MethodContext, parserVotes, taggerVotes } from '../baldwin/index.js';
import { Candidates, type Reference } from './candidates.js';
import { tokenOf } from './decision.js';
import { Dictionary } from './dictionary.js';
import { type EncodedWindow, inputOf, allVotes, pairsOf } from './features.js';
import { GATE, GATE_THRESHOLD, gateScore } from './gate.js';
import { Network, networkMegabytes } from './network.js';
import { isLikely, type Prediction, predictionsOf } from './prediction.js';
import { SHORTCUT, shortlistOf } from './shortcut.js';
import { treeTokens, verbOf } from './trees.js';
import { type Window, windowsOf } from './window.js';

const NOTHING: readonly never[] = [];

/** A sentence with candidates that have passed the gate. */
interface Passed {
  /** Its place among the sentences that were given. */
  readonly index: number;
  readonly sentence: Tagged;
  /** Whether the corpus gave its tree. */
  readonly annotated: boolean;
  readonly candidates: readonly number[];
  readonly windows: EncodedWindow[];
}

/** The default method: decides each candidate from the four methods' votes and the words and structure around it. */
export class TokenClassifier {
  private readonly reference: Reference;
  private readonly candidates: Candidates;
  private readonly gate: Scorer;
  /** A model adapted to a user's gold has none, since it would repeat the old answers. */
  private readonly shortcut?: Scorer;
  readonly network: Network;
  /** The particle words that the gate has learnt. It lets a user's other ones through. */
  private readonly gated: ReadonlySet<string>;

  constructor(
    annotator: Annotator,
    model: Model,
    private readonly context: MethodContext,
  ) {
    const arena = new Arena(networkMegabytes(model, annotator.model));
    this.reference = { annotator, dictionary: Dictionary.of(model) };
    this.candidates = new Candidates(annotator, context.particles);
    this.gate = Scorer.stored(model, GATE, arena);
    if (model.hasPart(SHORTCUT.name)) this.shortcut = Scorer.stored(model, SHORTCUT, arena);
    this.network = Network.stored(model, annotator.model, arena);
    this.gated = new Set(model.text('particles').split(' '));
  }

  /** Each stage goes through all the sentences before the next begins, so that its weights stay in the cache. */
  analyse(sentences: readonly Tagged[]): Analysis[] {
    const analyses: Analysis[] = [];
    for (const sentence of sentences) analyses.push(analysisOf(sentence, NOTHING, NOTHING));
    for (const passed of this.encode(sentences)) analyses[passed.index] = this.decide(passed);
    return analyses;
  }

  /** The sentences that have a candidate which passes the gate, with their windows. */
  encode(sentences: readonly Tagged[]): Passed[] {
    const passed: Passed[] = [];
    for (let index = 0; index < sentences.length; index++) {
      const sentence = sentences[index];
      const candidates = this.candidatesOf(sentence);
      if (candidates.length === 0) continue;
      passed.push({ index, sentence, annotated: sentence.tree !== undefined, candidates, windows: [] });
    }
    for (const { sentence, candidates, windows } of passed) {
      for (const window of windowsOf(this.reference.annotator, sentence, candidates))
        windows.push(this.encoded(window));
    }
    return passed;
  }

  private encoded(window: Window): EncodedWindow {
    const votes = allVotes(window.sentence, this.context);
    const words = this.reference.annotator.words(window.sentence);
    return { window, words, votes, pairs: pairsOf(this.network.shape.features, this.reference, window, votes) };
  }

  private decide(passed: Passed): Analysis {
    const { sentence, windows: encoded } = passed;
    const predictions: Prediction[] = [];
    for (const window of encoded) this.predict(window, predictions);
    if (passed.annotated) return this.fromTree(sentence as Parsed, passed.candidates, predictions);
    const tokens: Token[] = [];
    for (const prediction of predictions) {
      if (isLikely(prediction)) tokens.push(tokenOf(this.reference, sentence, prediction));
    }
    const votes: Vote[] = [];
    const windows: Window[] = [];
    for (const window of encoded) {
      addVotes(window, votes);
      windows.push(window.window);
    }
    return analysisOf(sentence, distinct(tokens), votes, windows);
  }

  /** Most of these sentences are never chunked, so the chunk methods have no vote. */
  private fromTree(sentence: Parsed, candidates: readonly number[], predictions: readonly Prediction[]): Analysis {
    const { context } = this;
    const tokens = distinct(treeTokens(this.reference, sentence, candidates, predictions));
    if (tokens.length === 0) return analysisOf(sentence, tokens, NOTHING);
    return analysisOf(sentence, tokens, taggerVotes(sentence, context).concat(parserVotes(sentence, context)));
  }

  /** The particle words that go on to the network. */
  candidatesOf(sentence: Tagged): number[] {
    const passed: number[] = [];
    for (const at of this.candidates.of(sentence)) if (this.passes(sentence, at)) passed.push(at);
    return passed;
  }

  private passes(sentence: Tagged, at: number): boolean {
    const { reference } = this;
    if (sentence.tree) return verbOf(reference, sentence as Parsed, at) >= 0;
    const score = gateScore(this.gate, reference, sentence, at);
    return (
      score >= GATE_THRESHOLD || (score > -Infinity && !this.gated.has(reference.annotator.words(sentence)[at].form))
    );
  }

  /** Adds a prediction for each of a window's candidates, with indices into the whole sentence. */
  private predict(encoded: EncodedWindow, into: Prediction[]): void {
    const { window, words, pairs } = encoded;
    const { start } = window;
    const { settled: found, open } = this.shortcut ? shortlistOf(this.shortcut, encoded) : { settled: [], open: pairs };
    if (open.length > 0) {
      found.push(...predictionsOf(this.network, inputOf({ window, words, pairs: open })));
      found.sort((a, b) => a.particleIndex - b.particleIndex);
    }
    for (const { verbIndex, particleIndex, link, outputs } of found) {
      into.push({ verbIndex: verbIndex + start, particleIndex: particleIndex + start, link, outputs });
    }
  }
}

/** Adds the votes on a window's own candidates, with indices into the whole sentence. */
function addVotes({ window: { start, candidates }, votes }: EncodedWindow, into: Vote[]): void {
  for (const { method, verbIndex, particleIndex, valence, basis } of votes) {
    if (!candidates.includes(particleIndex)) continue;
    into.push({ method, verbIndex: verbIndex + start, particleIndex: particleIndex + start, valence, basis });
  }
}

/** "went on and on" is one token. */
function distinct(tokens: Token[]): Token[] {
  if (tokens.length < 2) return tokens;
  const kept = new Map<string, Token>();
  for (const token of tokens) {
    const key = `${token.verbIndex} ${token.particle}`;
    if (token.confidence > (kept.get(key)?.confidence ?? 0)) kept.set(key, token);
  }
  return [...kept.values()];
}
