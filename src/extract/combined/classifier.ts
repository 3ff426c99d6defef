import { Relation } from '../../corpus/labels.js';
import type { Parsed, Tagged } from '../../corpus/sentence.js';
import type { Annotator } from '../../language/annotator.js';
import { best, softmax } from '../../neural/features.js';
import { Arena } from '../../neural/kernels.js';
import { storedLayers } from '../../neural/layers.js';
import type { Model } from '../../neural/model.js';
import { Scorer } from '../../neural/scorer.js';
import { governorOf } from '../governor.js';
import type { MethodContext } from '../methods/index.js';
import { treeToken } from '../paper-tokens.js';
import type { Analysis, Token, Vote } from '../token.js';
import { Candidates } from './candidates.js';
import { directionality, linkConfidence, type Reading, tokenOf } from './decision.js';
import { Dictionary } from './dictionary.js';
import { inputOf, type Pair } from './features.js';
import { GATE, GATE_THRESHOLD, gateScore, isInCompound } from './gate.js';
import { Network, OUTPUT, OUTPUTS, pairIndexOf } from './network.js';
import { stretchesOf } from './stretch.js';
import type { Reference } from './verbs.js';
import { allVotes } from './votes.js';

const ARENA_MEGABYTES = 32;
/** Less likely tokens are not worth reporting, even as doubtful. */
const LEAST_LINK = 0.15;
/** How far a corpus's own particle arcs are trusted. */
const ANNOTATED_CONFIDENCE = 0.97;
const NOTHING: readonly never[] = [];

/** The default method: decides each candidate from the four methods' votes and the words and structure around it. */
export class TokenClassifier {
  private readonly reference: Reference;
  private readonly candidates: Candidates;
  private readonly gate: Scorer;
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
    this.network = new Network(layers, annotator.model, pairIndexOf(model));
    this.gated = new Set(model.text('particles').split(' '));
  }

  analyse(sentence: Tagged): Analysis {
    const candidates = this.candidates.of(sentence);
    if (candidates.length === 0) return { sentence, tokens: NOTHING, votes: NOTHING };
    if (sentence.tree) return this.analyseParsed(sentence as Parsed, candidates);
    const { readings, votes } = this.read(
      sentence,
      candidates.filter((at) => this.passes(sentence, at)),
    );
    const likely = readings.filter(({ link }) => link >= LEAST_LINK);
    return { sentence, tokens: distinct(likely.map((reading) => tokenOf(this.reference, sentence, reading))), votes };
  }

  /** Whether the cheap first stage lets a particle word through. */
  passes(sentence: Tagged, at: number): boolean {
    const score = gateScore(this.gate, this.reference, sentence, at);
    if (score >= GATE_THRESHOLD) return true;
    return score > -Infinity && !this.gated.has(this.reference.annotator.words(sentence)[at].form);
  }

  /** A corpus's own tree gives verbs and frames. The network only sorts adverbs and possible directions. */
  private analyseParsed(sentence: Parsed, candidates: readonly number[]): Analysis {
    const { annotator, dictionary } = this.reference;
    const tokens: Token[] = [];
    const doubtful = new Map<number, Token>();
    for (const at of candidates) {
      const verb = governorOf(sentence, at);
      if (verb < 0 || isInCompound(sentence, at)) continue;
      const token = treeToken(sentence, verb, at, annotator.lemma, ANNOTATED_CONFIDENCE);
      if (token.verb === 'be') continue;
      if (sentence.tree.relations[at] === Relation.prt && !dictionary.isMotion(token.verb)) tokens.push(token);
      else doubtful.set(at, token);
    }
    const { readings, votes } = this.read(sentence, [...doubtful.keys()]);
    for (const [at, token] of doubtful) {
      const reading = readings.find(({ particleIndex }) => particleIndex === at);
      const directional = reading !== undefined && directionality(reading) > 0.5;
      if (sentence.tree.relations[at] === Relation.prt) tokens.push({ ...token, directional });
      else if (reading?.verbIndex === token.verbIndex && reading.link >= LEAST_LINK) {
        tokens.push({ ...token, directional, confidence: linkConfidence(reading) * ANNOTATED_CONFIDENCE });
      }
    }
    return { sentence, tokens: distinct(tokens.sort((a, b) => a.particleIndex! - b.particleIndex!)), votes };
  }

  private read(sentence: Tagged, candidates: readonly number[]): { readings: Reading[]; votes: Vote[] } {
    const readings: Reading[] = [];
    const votes: Vote[] = [];
    for (const stretch of stretchesOf(this.reference.annotator, sentence, candidates)) {
      const { start } = stretch;
      const local = allVotes(stretch.sentence, this.context);
      for (const vote of local) {
        if (!stretch.candidates.includes(vote.particleIndex)) continue;
        votes.push({ ...vote, verbIndex: vote.verbIndex + start, particleIndex: vote.particleIndex + start });
      }
      const input = inputOf(this.reference, stretch, local);
      const outputs = this.network.run(input);
      for (const { first, shares } of linkShares(input.pairs, outputs)) {
        const chosen = best(shares, shares.length - 1);
        const { verb, particle } = input.pairs[first + chosen];
        const row = outputs.slice((first + chosen) * OUTPUTS, (first + chosen + 1) * OUTPUTS);
        readings.push({ verbIndex: verb + start, particleIndex: particle + start, link: shares[chosen], outputs: row });
      }
    }
    return { readings, votes };
  }
}

/** For each candidate, its first pair and the probability of each of its verbs, then of having none. */
export function linkShares(pairs: readonly Pair[], outputs: Float32Array): { first: number; shares: number[] }[] {
  const groups: { first: number; shares: number[] }[] = [];
  for (let first = 0, end = 0; first < pairs.length; first = end) {
    const scores: number[] = [];
    while (end < pairs.length && pairs[end].particle === pairs[first].particle)
      scores.push(outputs[end++ * OUTPUTS + OUTPUT.link]);
    scores.push(0);
    groups.push({ first, shares: softmax(scores) });
  }
  return groups;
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
