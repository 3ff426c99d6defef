import type { Valence } from '../../core/key.js';
import { Chunk, isVerb, Tag } from '../../core/labels.js';
import type { Chunked } from '../../core/sentence.js';
import type { Vote } from '../../core/token.js';
import { timeNouns } from '../../english/words.js';
import {
  arePremodifiers,
  chunkBefore,
  chunkEnd,
  isClauseBoundary,
  isPronounChunk,
  nounChunkEnd,
  nounHead,
  verbHead,
} from './chunks.js';
import { MAX_GAP, type MethodContext } from './method.js';
import { Bigram, ratio } from './ratios.js';

const PASSIVE_AUXILIARY = /^(?:be|am|is|are|was|were|been|being|['’](?:m|re)|gets?|got|gotten|getting)$/i;
const TIME_NOUNS = timeNouns('bare');

/** The sequence `verb chunk, noun chunk?, adverb chunk?, particle word`. Chunks are named by their first word. */
interface Candidate {
  readonly verbChunk: number;
  readonly verbIndex: number;
  /** The noun chunk in between, or -1. */
  readonly objectChunk: number;
  readonly mannerAdverb: boolean;
  readonly particleIndex: number;
  /** What the chunker took the particle word for. */
  readonly label: Chunk;
}

type ValenceVote = Pick<Vote, 'valence' | 'basis'>;

const voteFor = (valence: Valence, basis: Vote['basis']): readonly ValenceVote[] => [{ valence, basis }];
const NO_EVIDENCE: readonly ValenceVote[] = [];
const INTRANSITIVE = voteFor('intransitive', 'clear');
const TRANSITIVE = voteFor('transitive', 'clear');
const LIKELY_INTRANSITIVE = voteFor('intransitive', 'guess');
const LIKELY_TRANSITIVE = voteFor('transitive', 'guess');
const NOT_TRANSITIVE = voteFor('transitive', 'against');
const NEITHER = [...voteFor('intransitive', 'against'), ...NOT_TRANSITIVE];

/** Section 6: from each verb chunk, search right for a particle word in a particle, preposition or adverb chunk. */
export function chunkGrammarVotes(sentence: Chunked, context: MethodContext): Vote[] {
  const votes: Vote[] = [];
  for (let chunk = 0; chunk < sentence.chunks.length; chunk++) {
    if (sentence.chunks[chunk] !== Chunk.VP) continue;
    const candidate = findCandidate(sentence, chunk, context.particles);
    // After the copula the word is a predicate: "the war is over".
    if (!candidate || context.lemma(sentence, candidate.verbIndex) === 'be') continue;
    const { verbIndex, particleIndex } = candidate;
    for (const { valence, basis } of judge(sentence, candidate, context)) {
      votes.push({ method: 'chunk-grammar', verbIndex, particleIndex, valence, basis });
    }
  }
  return votes;
}

function findCandidate(sentence: Chunked, verbChunk: number, particles: ReadonlySet<string>): Candidate | undefined {
  const { words, chunks } = sentence;
  const verbIndex = verbHead(sentence, verbChunk);
  if (verbIndex < 0) return undefined;
  let chunk = chunkEnd(sentence, verbChunk);
  const objectChunk = chunks[chunk] === Chunk.NP ? chunk : -1;
  if (objectChunk >= 0) chunk = nounChunkEnd(sentence, chunk);

  let mannerAdverb = false;
  for (let adverbs = 0; adverbs <= 1; adverbs++) {
    const label = chunks[chunk];
    if (label !== Chunk.PRT && label !== Chunk.PP && label !== Chunk.ADVP) return undefined;
    const end = chunkEnd(sentence, chunk);
    const particleIndex = end - 1;
    if (particleIndex - verbIndex - 1 > MAX_GAP) return undefined;
    const word = words[particleIndex].toLowerCase();
    // "back" is the particle in "gave it back to Kim", and a modifier in "put it back on".
    const modifies = chunks[end] === Chunk.PRT && arePremodifiers(sentence, chunk, end);
    if (!modifies && particles.has(word) && arePremodifiers(sentence, chunk, particleIndex)) {
      return { verbChunk, verbIndex, objectChunk, mannerAdverb, particleIndex, label };
    }
    mannerAdverb = word.endsWith('ly');
    if (!modifies && (label !== Chunk.ADVP || !(mannerAdverb || arePremodifiers(sentence, chunk, end)))) break;
    chunk = end;
  }
  return undefined;
}

/** The linguistic tests of section 2, and attachment resolution where none applies. */
function judge(sentence: Chunked, candidate: Candidate, context: MethodContext): readonly ValenceVote[] {
  const { words, chunks } = sentence;
  const split = candidate.objectChunk >= 0;
  const next = candidate.particleIndex + 1;
  // Rejects "looked carefully at" and "handed quickly in".
  if (candidate.mannerAdverb) return split ? NOT_TRANSITIVE : NEITHER;

  if (!isClauseBoundary(sentence, next)) {
    if (chunks[next] === Chunk.NP) {
      // A pronoun object must be split: accepts "saw him off"; rejects "relied on him" and "put it on him".
      if (isPronounChunk(sentence, next)) return split ? NOT_TRANSITIVE : NEITHER;
      return split ? resolveSplit(sentence, candidate, context) : resolveJoined(sentence, candidate, context);
    }
    // Accepts "turned up at noon"; rejects "ran out of the room" and "insisted on leaving", where it has a complement.
    const adjunctFollows = (chunks[next] === Chunk.PP || chunks[next] === Chunk.ADVP) && !/^of$/i.test(words[next]);
    if (candidate.label !== Chunk.PRT && !adjunctFollows) return NO_EVIDENCE;
  }

  const passive = isPassive(sentence, candidate);
  const fronted = frontedNoun(sentence, candidate.verbChunk, passive);
  // A stranded preposition looks the same: "the book that Kim referred to", "it was referred to".
  if ((passive || fronted >= 0) && candidate.label === Chunk.PP) {
    const attaches = !split && fronted >= 0 && prefersVerb(sentence, candidate, nounHead(sentence, fronted), context);
    return attaches ? LIKELY_TRANSITIVE : NO_EVIDENCE;
  }
  return split || passive || fronted >= 0 ? TRANSITIVE : INTRANSITIVE;
}

/** Accepts "was handed in" and "got mixed up"; rejects "has turned up" and "was going to have left off". */
function isPassive({ words, tags }: Chunked, { verbChunk, verbIndex }: Candidate): boolean {
  if (tags[verbIndex] !== Tag.VBN) return false;
  for (let index = verbIndex - 1; index >= verbChunk; index--) {
    if (isVerb(tags[index])) return PASSIVE_AUXILIARY.test(words[index]);
  }
  // A participle with no auxiliary: "the essays handed in".
  return true;
}

/**
 * The noun chunk that stands before the verb as its object, or -1: a passive's subject, or the head of an object
 * relative. Accepts "the essay which Kim handed in"; rejects "the guest who turned up".
 */
function frontedNoun(sentence: Chunked, verbChunk: number, passive: boolean): number {
  const { tags, chunks } = sentence;
  const subject = chunkBefore(sentence, verbChunk);
  if (chunks[subject] !== Chunk.NP) return -1;
  if (passive) return subject;
  const relativiser = chunkBefore(sentence, subject);
  if (tags[relativiser] !== Tag.WDT && tags[relativiser] !== Tag.WP) return -1;
  // Rejects "the barn in which Kim woke up".
  const head = chunkBefore(sentence, relativiser);
  if (chunks[head] === Chunk.PP) return -1;
  return chunks[head] === Chunk.NP ? head : relativiser;
}

/** Whether the noun goes with the verb more than with the particle word. The chunker's label breaks a tie. */
function prefersVerb(sentence: Chunked, candidate: Candidate, noun: string, { lemma, ratios }: MethodContext): boolean {
  const withVerb = ratio(ratios, Bigram.VerbNoun, lemma(sentence, candidate.verbIndex), noun);
  const withParticle = ratio(
    ratios,
    Bigram.PrepositionNoun,
    sentence.words[candidate.particleIndex].toLowerCase(),
    noun,
  );
  return withVerb === withParticle ? candidate.label === Chunk.PRT : withVerb > withParticle;
}

/** "handed in the essay" is transitive and "flops around all day" is not; "slept in the barn" is no VPC. */
function resolveJoined(sentence: Chunked, candidate: Candidate, context: MethodContext): readonly ValenceVote[] {
  const noun = nounHead(sentence, candidate.particleIndex + 1);
  if (!prefersVerb(sentence, candidate, noun, context)) return NO_EVIDENCE;
  return TIME_NOUNS.has(noun) ? LIKELY_INTRANSITIVE : LIKELY_TRANSITIVE;
}

/** Weighs the three structures of "hand the paper in here". */
function resolveSplit(
  sentence: Chunked,
  candidate: Candidate,
  { lemma, ratios }: MethodContext,
): readonly ValenceVote[] {
  const verb = lemma(sentence, candidate.verbIndex);
  const particle = sentence.words[candidate.particleIndex].toLowerCase();
  const object = nounHead(sentence, candidate.objectChunk);
  const noun = nounHead(sentence, candidate.particleIndex + 1);
  const verbParticle = ratio(ratios, Bigram.VerbPreposition, verb, particle);
  const particleNoun = ratio(ratios, Bigram.PrepositionNoun, particle, noun);

  const asParticle = verbParticle * ratio(ratios, Bigram.VerbNoun, verb, noun);
  const onVerb = verbParticle * particleNoun;
  const onObject = ratio(ratios, Bigram.NounPreposition, object, particle) * particleNoun;
  const rival = Math.max(onVerb, onObject);
  return (asParticle === rival ? candidate.label === Chunk.PRT : asParticle > rival) ? LIKELY_TRANSITIVE : NO_EVIDENCE;
}
