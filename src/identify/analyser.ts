import { PARTICLES } from '../core/key.js';
import { isSentence, type Passage, type Sentence, type Tagged } from '../core/sentence.js';
import { amended, type Method, type PaperMethod, type Token, type Vote } from '../core/token.js';
import type { Annotator } from '../language/annotator.js';
import type { Model } from '../neural/model.js';
import { type Analysis, analysisOf } from './analysis.js';
import { withArguments } from './arguments/arguments.js';
import {
  chunkerVotes,
  chunkGrammarVotes,
  type MethodContext,
  parserVotes,
  type Ratios,
  taggerVotes,
} from './baldwin/index.js';
import { votedTokens } from './baldwin/tokens.js';
import { withComplementFrame } from './frames/complement-frame.js';
import { withOutOf } from './frames/out-of.js';
import { patternsOf } from './frames/patterns.js';
import { beginsOwnPhrase, withPreposition } from './frames/preposition.js';
import { prepositionalTokens } from './frames/prepositional-verbs.js';
import { loadModels, type Models } from './models.js';
import { TokenClassifier } from './network/classifier.js';
import { withSolidVerbsSplit } from './solid-verbs.js';

export interface AnalyserOptions {
  readonly method?: Method;
  readonly particles?: readonly string[];
  /** Take only the words of annotated input. */
  readonly reannotate?: boolean;
  readonly frames?: 'vpc' | 'all';
  /** Whether tokens get their objects and subjects. They do by default. */
  readonly arguments?: boolean;
  /** The path of a model file or folder that `train` wrote. */
  readonly model?: string;
  /** The chunk grammar's tables, where they come from the corpus at hand. */
  readonly ratios?: Ratios;
}

export interface Analyser {
  readonly annotator: Annotator;
  /** Changes whenever a model does. */
  readonly modelId: string;
  /** One analysis for each sentence. Many passages at once are quicker, and give the same. */
  analyse(...passages: Passage[]): Analysis[];
}

type Analyse = (sentences: readonly Tagged[]) => Analysis[];

const PAPER_VOTES: Record<PaperMethod, (annotator: Annotator, sentence: Tagged, context: MethodContext) => Vote[]> = {
  tagger: (_, sentence, context) => taggerVotes(sentence, context),
  chunker: (annotator, sentence, context) => chunkerVotes(annotator.chunk(sentence), context),
  'chunk-grammar': (annotator, sentence, context) => chunkGrammarVotes(annotator.chunk(sentence), context),
  parser: (annotator, sentence, context) => parserVotes(annotator.parse(sentence), context),
};

/** Building a classifier takes some milliseconds, so a program that analyses string after string gets the last again. */
let last: { model: Model; particles: string; classifier: TokenClassifier } | undefined;

function classifierFor(annotator: Annotator, model: Model, context: MethodContext): TokenClassifier {
  const particles = [...context.particles].join(' ');
  if (last?.model !== model || last.particles !== particles) {
    last = { model, particles, classifier: new TokenClassifier(annotator, model, context) };
  }
  return last.classifier;
}

export function createAnalyser(options: AnalyserOptions = {}): Analyser {
  const { method = 'combined', particles = PARTICLES } = options;
  const models = loadModels(options.model);
  const { annotator, dictionary } = models;
  const context = { particles: new Set(particles), lemma: annotator.lemma, ratios: models.ratios };

  const byPaper = (paperMethod: PaperMethod): Analyse => {
    const own = { ...context, ratios: options.ratios ?? context.ratios };
    return (sentences) =>
      sentences.map((sentence) => {
        const votes = PAPER_VOTES[paperMethod](annotator, sentence, own);
        return analysisOf(sentence, votedTokens(sentence, votes, annotator.lemma), votes);
      });
  };
  const classifier = method === 'combined' ? classifierFor(annotator, models.tokens, context) : undefined;
  const findVpcs: Analyse = method === 'combined' ? (sentences) => classifier!.analyse(sentences) : byPaper(method);

  const finished = (found: Analysis): Analysis => {
    let analysis = classifier ? refined(found, context, models) : found;
    if (options.frames === 'all') analysis = withPrepositionalVerbs(analysis, models);
    return analysis.tokens.length > 0 && options.arguments !== false ? withArguments(analysis, annotator) : analysis;
  };

  const analyse = (...passages: Passage[]): Analysis[] => {
    const sentences: Sentence[] = [];
    for (const passage of passages) {
      if (isSentence(passage)) sentences.push(options.reannotate ? annotator.bare(passage) : passage);
      else for (const sentence of annotator.sentences(passage)) sentences.push(sentence);
    }
    const tagged: Tagged[] = [];
    for (const sentence of sentences) {
      tagged.push(annotator.tag(classifier ? withSolidVerbsSplit(sentence, annotator, dictionary) : sentence));
    }
    const analyses: Analysis[] = [];
    for (const found of findVpcs(tagged)) analyses.push(finished(found));
    return analyses;
  };
  return { annotator, modelId: models.id, analyse };
}

function withPrepositionalVerbs(analysis: Analysis, { annotator, isKnownFrame }: Models): Analysis {
  const { sentence, tokens: found, votes } = analysis;
  const patterns = patternsOf(annotator.parse(sentence), found, annotator.lemma);
  const prepositional = prepositionalTokens(patterns, found, isKnownFrame);
  const tokens =
    prepositional.length === 0 ? found : found.concat(prepositional).sort((a, b) => a.verbIndex - b.verbIndex);
  return analysisOf(sentence, tokens, votes, analysis.windows, patterns);
}

/** The classifier's tokens with their further frames, and with the free combinations among them marked. */
function framed({ sentence, tokens }: Analysis, { dictionary, isKnownFrame }: Models): Token[] {
  const kept: Token[] = [];
  for (const plain of tokens) {
    if (beginsOwnPhrase(sentence, plain, dictionary)) continue;
    const token = withPreposition(sentence, withComplementFrame(sentence, plain, isKnownFrame), isKnownFrame);
    const isFree = token.directional && !dictionary.isEstablished(token.verb, token.particle!);
    kept.push(isFree ? amended(token, { free: true }) : token);
  }
  return kept;
}

function refined(analysis: Analysis, { lemma }: MethodContext, models: Models): Analysis {
  const { sentence, tokens: found, votes } = analysis;
  const tokens = withOutOf(sentence, found.length > 0 ? framed(analysis, models) : found, lemma, models.isKnownFrame);
  return tokens === found ? analysis : analysisOf(sentence, tokens, votes, analysis.windows);
}
