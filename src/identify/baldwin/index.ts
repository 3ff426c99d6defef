export { addBigrams, countBigrams, ratiosFrom, type BigramCounts } from './bigrams.js';
export { chunkGrammarVotes } from './chunk-grammar.js';
export { chunkerVotes } from './chunker.js';
export { type Lemmatiser, type MethodContext, VOTE_CELLS, voteCell } from './method.js';
export { parserVotes } from './parser.js';
export { type Ratios } from './ratios.js';
export { taggerVotes } from './tagger.js';
