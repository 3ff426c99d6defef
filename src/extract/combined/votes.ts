import type { Chunked, Parsed } from '../../corpus/sentence.js';
import { chunkerVotes, chunkGrammarVotes, type MethodContext, parserVotes, taggerVotes } from '../methods/index.js';
import type { Vote } from '../token.js';

export function allVotes(sentence: Chunked & Parsed, context: MethodContext): Vote[] {
  const votes = taggerVotes(sentence, context);
  votes.push(
    ...chunkerVotes(sentence, context),
    ...chunkGrammarVotes(sentence, context),
    ...parserVotes(sentence, context),
  );
  return votes;
}
