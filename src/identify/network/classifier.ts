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
import { type EncodedWindow, inputOf, allVotes } from './features.js';
import { GATE, GATE_THRESHOLD, gateScore } from './gate.js';
import { Network, networkMegabytes } from './network.js';
import { isLikely, type Prediction, predictionsOf } from './prediction.js';
import { SHORTCUT, shortcutAt } from './shortcut.js';
import { treeTokens, verbOf } from './trees.js';
import { type Window, windowsOf } from './window.js';

const NOTHING: readonly never[] = [];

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
    const { reference } = this;
    const annotated = sentences.map(({ tree }) => tree !== undefined);
    const encoded = this.encode(sentences);
    const predictions = encoded.map((own) =>
      own.length === 0 ? NOTHING : own.flatMap((encodedWindow) => this.predict(encodedWindow)),
    );
    return sentences.map((sentence, i) => {
      if (annotated[i]) return this.fromTree(sentence as Parsed, predictions[i]);
      if (predictions[i].length === 0) return analysisOf(sentence, NOTHING, NOTHING);
      const tokens = predictions[i].filter(isLikely).map((prediction) => tokenOf(reference, sentence, prediction));
      const windows = encoded[i].map(({ window }) => window);
      return analysisOf(sentence, distinct(tokens), encoded[i].flatMap(sentenceVotes), windows);
    });
  }

  /** The windows of each sentence, as the network and the shortcut read them. */
  encode(sentences: readonly Tagged[]): (readonly EncodedWindow[])[] {
    const { reference, context } = this;
    const passed = sentences.map((sentence) => this.candidatesOf(sentence));
    const windows = sentences.map((sentence, i) =>
      passed[i].length === 0 ? NOTHING : windowsOf(reference.annotator, sentence, passed[i]),
    );
    const encoded = (window: Window): EncodedWindow => {
      const votes = allVotes(window.sentence, context);
      const input = inputOf(this.network.shape.features, reference, window, votes);
      return { window, words: reference.annotator.words(window.sentence), votes, input };
    };
    return windows.map((own) => (own.length === 0 ? NOTHING : own.map(encoded)));
  }

  /** Most of these sentences are never chunked, so the chunk methods have no vote. */
  private fromTree(sentence: Parsed, predictions: readonly Prediction[]): Analysis {
    const { context } = this;
    const tokens = distinct(treeTokens(this.reference, sentence, this.candidates.of(sentence), predictions));
    if (tokens.length === 0) return analysisOf(sentence, tokens, NOTHING);
    return analysisOf(sentence, tokens, taggerVotes(sentence, context).concat(parserVotes(sentence, context)));
  }

  /** The particle words that go on to the network. */
  candidatesOf(sentence: Tagged): number[] {
    const all = this.candidates.of(sentence);
    if (all.length === 0) return all;
    if (sentence.tree) return all.filter((at) => verbOf(this.reference, sentence as Parsed, at) >= 0);
    return all.filter((at) => {
      const score = gateScore(this.gate, this.reference, sentence, at);
      if (score >= GATE_THRESHOLD) return true;
      return score > -Infinity && !this.gated.has(this.reference.annotator.words(sentence)[at].form);
    });
  }

  private predict(encoded: EncodedWindow): Prediction[] {
    const { start, candidates } = encoded.window;
    const { shortcut } = this;
    const shortcuts = shortcut ? candidates.map((at) => shortcutAt(shortcut, encoded, at)) : [undefined];
    const settled = shortcuts.every((prediction) => prediction !== undefined);
    return (settled ? shortcuts : predictionsOf(this.network, encoded.input)).map(
      ({ verbIndex, particleIndex, link, outputs }) => ({
        verbIndex: verbIndex + start,
        particleIndex: particleIndex + start,
        link,
        outputs,
      }),
    );
  }
}

/** The votes on a window's own candidates, with indices into the whole sentence. */
function sentenceVotes({ window: { start, candidates }, votes }: EncodedWindow): Vote[] {
  return votes
    .filter(({ particleIndex }) => candidates.includes(particleIndex))
    .map(({ method, verbIndex, particleIndex, valence, basis }) => ({
      method,
      verbIndex: verbIndex + start,
      particleIndex: particleIndex + start,
      valence,
      basis,
    }));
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
