import { isSentence, type Passage, type Sentence, type Tagged } from '../corpus/sentence.js';
import { type Annotator, loadAnnotator } from '../language/annotator.js';
import { Model } from '../neural/model.js';
import { packagePath } from '../package.js';
import { TokenClassifier } from './combined/classifier.js';
import { withComplementFrame } from './complement-frame.js';
import { framesOf } from './frames.js';
import {
  chunkerVotes,
  chunkGrammarVotes,
  loadRatios,
  type MethodContext,
  parserVotes,
  type Ratios,
  taggerVotes,
} from './methods/index.js';
import { votedTokens } from './paper-tokens.js';
import { PARTICLES } from './particles.js';
import { withPreposition } from './preposition.js';
import { prepositionalTokens } from './prepositional-verbs.js';
import type { Analysis, Method, PaperMethod, Vote } from './token.js';

export interface AnalyserOptions {
  readonly method?: Method;
  readonly particles?: readonly string[];
  /** Keep directional uses, marked as such. */
  readonly directional?: boolean;
  /** Take only the words of annotated input. */
  readonly reannotate?: boolean;
  readonly frames?: 'vpc' | 'all';
  /** The path of a token classifier that `train` wrote. */
  readonly model?: string;
  /** The chunk grammar's tables, where they come from the corpus at hand. */
  readonly ratios?: Ratios;
}

export interface Analyser {
  readonly annotator: Annotator;
  /** Changes whenever a model does. */
  readonly modelId: string;
  /** One analysis for each sentence. */
  analyse(passage: Passage): Analysis[];
}

type Analyse = (sentence: Tagged) => Analysis;

const PAPER_VOTES: Record<PaperMethod, (annotator: Annotator, sentence: Tagged, context: MethodContext) => Vote[]> = {
  tagger: (_, sentence, context) => taggerVotes(sentence, context),
  chunker: (annotator, sentence, context) => chunkerVotes(annotator.chunk(sentence), context),
  'chunk-grammar': (annotator, sentence, context) => chunkGrammarVotes(annotator.chunk(sentence), context),
  parser: (annotator, sentence, context) => parserVotes(annotator.parse(sentence), context),
};

let shippedModel: Model | undefined;
/** Building a classifier takes some milliseconds, so a program that analyses string after string gets the last again. */
let last: { model: Model; particles: string; classifier: TokenClassifier } | undefined;

export function loadTokenModel(file?: string): Model {
  return file === undefined ? (shippedModel ??= Model.read(packagePath('models/tokens.bin'))) : Model.read(file);
}

function classifierFor(annotator: Annotator, model: Model, context: MethodContext): TokenClassifier {
  const particles = [...context.particles].join(' ');
  if (last?.model.checksum !== model.checksum || last.particles !== particles) {
    last = { model, particles, classifier: new TokenClassifier(annotator, model, context) };
  }
  return last.classifier;
}

export function createAnalyser(options: AnalyserOptions = {}): Analyser {
  const { method = 'combined', particles = PARTICLES } = options;
  const annotator = loadAnnotator();
  const model = loadTokenModel(options.model);
  const context = { particles: new Set(particles), lemma: annotator.lemma, ratios: loadRatios() };

  const byPaper = (paperMethod: PaperMethod): Analyse => {
    const own = { ...context, ratios: options.ratios ?? context.ratios };
    return (sentence) => {
      const votes = PAPER_VOTES[paperMethod](annotator, sentence, own);
      return { sentence, tokens: votedTokens(sentence, votes, annotator.lemma), votes };
    };
  };
  const combined = (): Analyse => {
    const classifier = classifierFor(annotator, model, context);
    return (sentence) => {
      const analysis = classifier.analyse(sentence);
      if (analysis.tokens.length === 0) return analysis;
      const tokens = analysis.tokens.map((token) => withPreposition(sentence, withComplementFrame(sentence, token)));
      return { ...analysis, tokens };
    };
  };
  const findVpcs = method === 'combined' ? combined() : byPaper(method);
  const analyse: Analyse = (sentence) => {
    const { tokens: found, votes } = findVpcs(sentence);
    const vpcs = found.filter((token) => options.directional || !token.directional);
    if (options.frames !== 'all') return { sentence, tokens: vpcs, votes };
    const frames = framesOf(annotator.parse(sentence), found, annotator.lemma);
    const tokens = [...vpcs, ...prepositionalTokens(frames, vpcs)].sort((a, b) => a.verbIndex - b.verbIndex);
    return { sentence, tokens, votes, frames };
  };

  const sentencesOf = (passage: Passage): Sentence[] => {
    if (!isSentence(passage)) return annotator.sentences(passage);
    return [options.reannotate ? annotator.bare(passage) : passage];
  };
  return {
    annotator,
    modelId: `${annotator.model.checksum.slice(0, 8)}-${model.checksum.slice(0, 8)}`,
    analyse: (passage) => sentencesOf(passage).map((sentence) => analyse(annotator.tag(sentence))),
  };
}
