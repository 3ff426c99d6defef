import type { Parsed, Tagged } from '../../corpus/sentence.js';
import type { Annotator } from '../../language/annotator.js';
import { Arena } from '../../neural/kernels.js';
import { storedLayers } from '../../neural/layers.js';
import type { Model } from '../../neural/model.js';
import { Scorer } from '../../neural/scorer.js';
import { type MethodContext, parserVotes, taggerVotes } from '../methods/index.js';
import type { Analysis, Token, Vote } from '../token.js';
import { Candidates } from './candidates.js';
import { tokenOf } from './decision.js';
import { Dictionary } from './dictionary.js';
import { type Input, inputOf } from './features.js';
import { GATE, GATE_THRESHOLD, gateScore } from './gate.js';
import { GLANCE, glanceAt } from './glance.js';
import { Network, pairIndexOf } from './network.js';
import { isLikely, type Reading, readingsOf } from './reading.js';
import { type Stretch, stretchesOf } from './stretch.js';
import { isOpenQuestion, treeTokens } from './trees.js';
import type { Reference } from './verbs.js';
import { allVotes } from './votes.js';

const ARENA_MEGABYTES = 32;
const NOTHING: readonly never[] = [];

interface Question {
  readonly stretch: Stretch;
  readonly votes: readonly Vote[];
  readonly input: Input;
}

/** The default method: decides each candidate from the four methods' votes and the words and structure around it. */
export class TokenClassifier {
  private readonly reference: Reference;
  private readonly candidates: Candidates;
  private readonly gate: Scorer;
  /** A model adapted to a user's gold has none, since it would repeat the old answers. */
  private readonly glance?: Scorer;
  private readonly network: Network;
  /** The particle words that the gate has learnt. It lets a user's other ones through. */
  private readonly gated: ReadonlySet<string>;

  constructor(
    annotator: Annotator,
    model: Model,
    private readonly context: MethodContext,
  ) {
    const layers = storedLayers(model, new Arena(ARENA_MEGABYTES));
    this.reference = { annotator, dictionary: Dictionary.of(model) };
    this.candidates = new Candidates(annotator, context.particles);
    this.gate = new Scorer(layers, GATE);
    if (model.has(`${GLANCE.name}.table`)) this.glance = new Scorer(layers, GLANCE);
    this.network = new Network(layers, annotator.model, pairIndexOf(model));
    this.gated = new Set(model.text('particles').split(' '));
  }

  /** Each stage goes through all the sentences before the next begins, so that its weights stay in the cache. */
  analyse(sentences: readonly Tagged[]): Analysis[] {
    const { reference, context } = this;
    const annotated = sentences.map(({ tree }) => tree !== undefined);
    const passed = sentences.map((sentence) => this.candidatesOf(sentence));
    const stretches = sentences.map((sentence, i) => stretchesOf(reference.annotator, sentence, passed[i]));
    const questions = stretches.map((own) =>
      own.map((stretch): Question => {
        const votes = allVotes(stretch.sentence, context);
        return { stretch, votes, input: inputOf(reference, stretch, votes) };
      }),
    );
    const readings = questions.map((own) =>
      own.length === 0 ? NOTHING : own.flatMap((question) => this.read(question)),
    );
    return sentences.map((sentence, i) => {
      if (annotated[i]) return this.fromTree(sentence as Parsed, readings[i]);
      if (readings[i].length === 0) return { sentence, tokens: NOTHING, votes: NOTHING };
      const tokens = readings[i].filter(isLikely).map((reading) => tokenOf(reference, sentence, reading));
      return { sentence, tokens: distinct(tokens), votes: questions[i].flatMap(sentenceVotes) };
    });
  }

  /** Most of these sentences are never chunked, so the chunk methods have no vote. */
  private fromTree(sentence: Parsed, readings: readonly Reading[]): Analysis {
    const { context } = this;
    const tokens = distinct(treeTokens(this.reference, sentence, this.candidates.of(sentence), readings));
    if (tokens.length === 0) return { sentence, tokens, votes: NOTHING };
    return { sentence, tokens, votes: taggerVotes(sentence, context).concat(parserVotes(sentence, context)) };
  }

  /** The particle words that go on to the network. */
  candidatesOf(sentence: Tagged): number[] {
    const all = this.candidates.of(sentence);
    if (all.length === 0) return all;
    if (sentence.tree) return all.filter((at) => isOpenQuestion(this.reference, sentence as Parsed, at));
    return all.filter((at) => {
      const score = gateScore(this.gate, this.reference, sentence, at);
      if (score >= GATE_THRESHOLD) return true;
      return score > -Infinity && !this.gated.has(this.reference.annotator.words(sentence)[at].form);
    });
  }

  private read({ stretch: { start, candidates }, input }: Question): Reading[] {
    const { glance } = this;
    const glanced = glance ? candidates.map((at) => glanceAt(glance, input, at)) : [undefined];
    const settled = glanced.every((reading) => reading !== undefined);
    return (settled ? glanced : readingsOf(input.pairs, this.network.run(input))).map(
      ({ verbIndex, particleIndex, link, outputs }) => ({
        verbIndex: verbIndex + start,
        particleIndex: particleIndex + start,
        link,
        outputs,
      }),
    );
  }
}

/** The votes on a stretch's own candidates, with indices into the whole sentence. */
function sentenceVotes({ stretch: { start, candidates }, votes }: Question): Vote[] {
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
