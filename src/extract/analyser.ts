import { isSentence, type Passage, type Sentence, type Tagged } from '../corpus/sentence.js';
import { type Annotator, loadAnnotator } from '../language/annotator.js';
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

const PAPER_VOTES: Record<PaperMethod, (annotator: Annotator, sentence: Tagged, context: MethodContext) => Vote[]> = {
  tagger: (_, sentence, context) => taggerVotes(sentence, context),
  chunker: (annotator, sentence, context) => chunkerVotes(annotator.chunk(sentence), context),
  'chunk-grammar': (annotator, sentence, context) => chunkGrammarVotes(annotator.chunk(sentence), context),
  parser: (annotator, sentence, context) => parserVotes(annotator.parse(sentence), context),
};

export function createAnalyser(options: AnalyserOptions = {}): Analyser {
  const { method = 'combined', particles = PARTICLES } = options;
  const annotator = loadAnnotator();
  const context = { particles: new Set(particles), lemma: annotator.lemma, ratios: options.ratios ?? loadRatios() };
  const analyse = (sentence: Tagged): Analysis => {
    const votes = PAPER_VOTES[method === 'combined' ? 'parser' : method](annotator, sentence, context);
    return { sentence, tokens: votedTokens(sentence, votes, annotator.lemma), votes };
  };
  const sentencesOf = (passage: Passage): Sentence[] => {
    if (!isSentence(passage)) return annotator.sentences(passage);
    return [options.reannotate ? annotator.bare(passage) : passage];
  };
  return {
    annotator,
    modelId: annotator.model.checksum.slice(0, 16),
    analyse: (passage) => sentencesOf(passage).map((sentence) => analyse(annotator.tag(sentence))),
  };
}
