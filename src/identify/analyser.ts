import { PARTICLES } from '../core/key.js';
import { isSentence, type Passage, type Sentence, type Tagged } from '../core/sentence.js';
import type { Method, PaperMethod, Token, Vote } from '../core/token.js';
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
  const { annotator, dictionary, isKnownFrame } = models;
  const context = { particles: new Set(particles), lemma: annotator.lemma, ratios: models.ratios };

  const byPaper = (paperMethod: PaperMethod): Analyse => {
    const own = { ...context, ratios: options.ratios ?? context.ratios };
    return (sentences) =>
      sentences.map((sentence) => {
        const votes = PAPER_VOTES[paperMethod](annotator, sentence, own);
        return analysisOf(sentence, votedTokens(sentence, votes, annotator.lemma), votes);
      });
  };
  const combined = (): Analyse => {
    const classifier = classifierFor(annotator, models.tokens, context);
    return (sentences) => classifier.analyse(sentences).map((analysis) => refined(analysis, context, models));
  };
  const findVpcs = method === 'combined' ? combined() : byPaper(method);
  const finish = (analysis: Analysis): Analysis => {
    const { sentence, tokens: found, votes } = analysis;
    if (options.frames !== 'all') return analysis;
    const vpcs = found.filter(({ free }) => !free);
    const patterns = patternsOf(annotator.parse(sentence), found, annotator.lemma);
    const tokens = [...found, ...prepositionalTokens(patterns, vpcs, isKnownFrame)].sort(
      (a, b) => a.verbIndex - b.verbIndex,
    );
    return analysisOf(sentence, tokens, votes, analysis.windows, patterns);
  };

  const analyse = (...passages: Passage[]): Analysis[] => {
    const sentences: Sentence[] = [];
    for (const passage of passages) {
      if (isSentence(passage)) sentences.push(options.reannotate ? annotator.bare(passage) : passage);
      else for (const sentence of annotator.sentences(passage)) sentences.push(sentence);
    }
    const split = (sentence: Sentence): Sentence =>
      method === 'combined' ? withSolidVerbsSplit(sentence, annotator, dictionary) : sentence;
    return findVpcs(sentences.map((sentence) => annotator.tag(split(sentence)))).map((analysis) =>
      withArguments(finish(analysis), annotator),
    );
  };
  return { annotator, modelId: models.id, analyse };
}

/** The classifier's tokens with their further frames, and with the free combinations among them marked. */
function refined(analysis: Analysis, { lemma }: MethodContext, { dictionary, isKnownFrame }: Models): Analysis {
  const { sentence, tokens: found, votes } = analysis;
  const refine = (plain: Token): Token => {
    const token = withPreposition(sentence, withComplementFrame(sentence, plain, isKnownFrame), isKnownFrame);
    return token.directional && !dictionary.isEstablished(token.verb, token.particle!)
      ? { ...token, free: true }
      : token;
  };
  const kept =
    found.length === 0 ? found : found.filter((token) => !beginsOwnPhrase(sentence, token, dictionary)).map(refine);
  const tokens = withOutOf(sentence, kept, lemma, isKnownFrame);
  return tokens === found ? analysis : analysisOf(sentence, tokens, votes, analysis.windows);
}
