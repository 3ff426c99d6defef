import { Chunk } from '../../core/labels.js';
import type { Chunked } from '../../core/sentence.js';
import type { Vote } from '../../core/token.js';
import { arePremodifiers, chunkBefore, chunkEnd, isClauseBoundary, isPronounChunk, verbHead } from './chunks.js';
import { MAX_GAP, type MethodContext } from './method.js';

/** Section 5: from each particle chunk, search back for its verb chunk. */
export function chunkerVotes(sentence: Chunked, { particles }: Pick<MethodContext, 'particles'>): Vote[] {
  const { words, chunks } = sentence;
  const votes: Vote[] = [];
  for (let start = 1; start < chunks.length; start++) {
    if (chunks[start] !== Chunk.PRT) continue;
    const next = chunkEnd(sentence, start);
    const particleIndex = next - 1;
    if (!particles.has(words[particleIndex].toLowerCase())) continue;

    let split = false;
    let chunk = chunkBefore(sentence, start);
    while (chunk > 0 && particleIndex - chunk <= MAX_GAP && mayIntervene(sentence, chunk)) {
      split ||= chunks[chunk] === Chunk.NP;
      chunk = chunkBefore(sentence, chunk);
    }
    const verbIndex = chunks[chunk] === Chunk.VP ? verbHead(sentence, chunk) : -1;
    if (verbIndex < 0 || particleIndex - verbIndex - 1 > MAX_GAP) continue;

    const boundary = isClauseBoundary(sentence, next);
    const nounFollows = !boundary && chunks[next] === Chunk.NP;
    // A pronoun is never a joined object: "gave up hope" is transitive, "if he gives up it ends" is not.
    const transitive = split || (nounFollows && !isPronounChunk(sentence, next));
    const clear = split ? !nounFollows : boundary;
    votes.push({
      method: 'chunker',
      verbIndex,
      particleIndex,
      valence: transitive ? 'transitive' : 'intransitive',
      basis: clear ? 'clear' : 'guess',
    });
  }
  return votes;
}

/** Accepts "put the lid of the jar right back"; rejects "put it quickly back". */
function mayIntervene(sentence: Chunked, chunk: number): boolean {
  const { chunks } = sentence;
  switch (chunks[chunk]) {
    case Chunk.NP:
      return true;
    case Chunk.PP:
      return chunks[chunkBefore(sentence, chunk)] === Chunk.NP && chunks[chunkEnd(sentence, chunk)] === Chunk.NP;
    case Chunk.ADVP:
      return arePremodifiers(sentence, chunk, chunkEnd(sentence, chunk));
    default:
      return false;
  }
}
