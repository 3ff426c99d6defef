import type { Tag } from '../../core/labels.js';
import type { Chunked, Parsed, Sentence, Tagged, Tree } from '../../core/sentence.js';
import { CHUNKER, chunkWords } from '../../language/chunker.js';
import { PARSER, parseWords, LEFT, RIGHT, SHIFT } from '../../language/parser.js';
import { sentenceEnds, SPLITTER } from '../../language/splitter.js';
import { TAGGER, tagWords } from '../../language/tagger.js';
import { Tokeniser } from '../../language/tokeniser.js';
import type { Vocabulary, Word } from '../../language/vocabulary.js';
import type { Model } from '../../neural/model.js';
import { Scorer } from '../../neural/scorer.js';
import type { Random } from '../../stats/random.js';
import { ScorerTrainer } from '../neural/scorer.js';
import { withNoise } from './noise.js';

export interface SyntaxTraining {
  readonly model: Model;
  readonly vocabulary: Vocabulary;
  readonly epochs: number;
  readonly random: Random;
}

const PARAGRAPH_SENTENCES = 6;
/** How often the parser follows its own wrong move, to learn how to recover. */
const EXPLORATION = 0.7;

export function trainSplitter(training: SyntaxTraining, sentences: readonly Sentence[]): void {
  const tokeniser = new Tokeniser(training.vocabulary);
  const ended = sentences.filter(({ text }) => /[.?!…]["'’”)]*$/.test(text));
  const paragraphs: string[][] = [];
  for (let i = 0; i < ended.length; i += PARAGRAPH_SENTENCES) {
    paragraphs.push(ended.slice(i, i + PARAGRAPH_SENTENCES).map(({ text }) => text));
  }
  ScorerTrainer.train({ ...training, shape: SPLITTER }, paragraphs, (texts, trainer) => {
    let offset = 0;
    const starts = new Set(texts.map((text) => (offset += text.length + 1)));
    const spellings = tokeniser.tokenise(texts.join(' '));
    sentenceEnds(trainer, spellings, (next) => {
      trainer.learn((label) => label === Number(starts.has(spellings.starts[next])));
    });
  });
}

export function trainTagger(training: SyntaxTraining, sentences: readonly Parsed[]): void {
  const { vocabulary, random } = training;
  ScorerTrainer.train({ ...training, shape: TAGGER }, sentences, ({ words, tags }, trainer) => {
    const features = withNoise(words, tags, vocabulary, random);
    tagWords(trainer, features, vocabulary.edge, (i) => trainer.learn((tag) => tag === Number(tags[i])));
  });
}

/** The later stages learn from the tagger's own tags, mistakes and all. */
function withOwnTags({ model, vocabulary, random }: SyntaxTraining): (sentence: Tagged) => [Word[], Tag[]] {
  const tagger = Scorer.stored(model, TAGGER);
  return (sentence) => {
    const words = withNoise(sentence.words, sentence.tags, vocabulary, random);
    return [words, tagWords(tagger, words, vocabulary.edge)];
  };
}

export function trainChunker(training: SyntaxTraining, sentences: readonly Chunked[]): void {
  const tag = withOwnTags(training);
  ScorerTrainer.train({ ...training, shape: CHUNKER }, sentences, (sentence, trainer) => {
    chunkWords(trainer, ...tag(sentence), (i) => trainer.learn((chunk) => chunk === Number(sentence.chunks[i])));
  });
}

export function trainParser(training: SyntaxTraining, sentences: readonly Parsed[]): void {
  const tag = withOwnTags(training);
  const rooted = sentences.filter(({ tree }) => tree.heads.filter((head) => head < 0).length === 1);
  ScorerTrainer.train({ ...training, shape: PARSER }, rooted, (sentence, trainer) => {
    const explores = training.random() < EXPLORATION;
    parseWords(trainer, ...tag(sentence), (stack, next, own) => {
      const right = trainer.learn(bestMoves(sentence.tree, stack, next));
      return explores || right < 0 ? own : right;
    });
  });
}

/** The moves that lose the fewest gold arcs from this state: Goldberg and Nivre's (2013) dynamic oracle. */
export function bestMoves(
  { heads, relations }: Tree,
  stack: readonly number[],
  next: number,
): (move: number) => boolean {
  const top = stack[stack.length - 1];
  const below = stack.length > 1 ? stack[stack.length - 2] : -1;
  const open = next < heads.length;
  let orphans = 0;
  for (let i = next; i < heads.length; i++) if (heads[i] === top) orphans++;
  const head = heads[top];
  const lostRoot = head < 0 ? 1 : 0;
  const left = open ? orphans + lostRoot + Number(head > next || (head === below && below >= 0)) : Infinity;
  const right = below >= 0 ? orphans + lostRoot + Number(head >= next) : Infinity;
  let shift = open ? 0 : Infinity;
  if (open) {
    for (const i of stack) shift += Number(heads[i] === next) + Number(heads[next] === i && i !== top);
    if (heads[next] < 0) shift++;
  }
  const least = Math.min(left, right, shift);
  return (move) => {
    if (move === SHIFT) return shift === least;
    if (move < RIGHT) return left === least && (head !== next || move - LEFT === Number(relations[top]));
    return right === least && (head !== below || move - RIGHT === Number(relations[top]));
  };
}
