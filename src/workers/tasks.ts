/** What can be done with a batch of a corpus, on whichever thread. */
import { limitGarbage } from '../core/garbage.js';
import { type Batch, type Warning, readBatch } from '../corpus/index.js';
import type { FieldsSeen, MetadataTable } from '../corpus/metadata.js';
import {
  type LocatedSentence,
  type LocatedToken,
  type TokenFilter,
  locatedSentence,
  locatedTokens,
} from '../evidence/located-token.js';
import type { Edges } from '../evidence/seams.js';
import type { EvidenceSettings } from '../evidence/shard.js';
import { Tallier } from '../evidence/tallier.js';
import type { Tally } from '../evidence/tally.js';
import { type Analyser, createAnalyser } from '../identify/analyser.js';
import type { Analysis } from '../identify/analysis.js';
import { type BigramCounts, type Ratios, countBigrams } from '../identify/baldwin/index.js';
import { patternName, marksOf } from '../identify/frames/patterns.js';

export interface TaskSetup extends EvidenceSettings {
  readonly model?: string;
  readonly ratios?: Ratios;
  readonly filter?: TokenFilter;
  /** Spares what a tally needs only for the other purpose. That of a shard serves both. */
  readonly purpose?: 'lexicon' | 'ranking';
  readonly examples?: number;
  readonly metadata?: MetadataTable;
}

interface Collector<Found> {
  readonly add: (analysis: Analysis) => void;
  /** What there is to send after a batch, or after the `last` one. */
  readonly take: (last: boolean) => Found;
}

function collectTally({ annotator, modelId }: Analyser, setup: TaskSetup, maxBytes: number): Collector<TallyPart> {
  const tallier = new Tallier({ particles: setup.particles, annotator, examples: setup.examples });
  return {
    add(analysis) {
      if (setup.purpose === 'ranking') tallier.addSentence(analysis.sentence);
      else tallier.add(analysis);
      if (analysis.patterns === undefined) return;
      for (const pattern of analysis.patterns) {
        tallier.addPattern(
          analysis.sentence,
          patternName(pattern),
          setup.purpose === 'lexicon' ? undefined : marksOf(pattern),
        );
      }
    },
    take: (last) => ({
      modelId,
      edges: tallier.endBatch(),
      tally: last || tallier.bytes > maxBytes ? tallier.take() : undefined,
    }),
  };
}

interface TallyPart {
  readonly modelId: string;
  readonly edges: Edges;
  readonly tally?: Tally;
}

function collectTokens(_: Analyser, { filter = { minConfidence: 0 } }: TaskSetup): Collector<LocatedToken[]> {
  const tokens: LocatedToken[] = [];
  return {
    add(analysis) {
      if (analysis.tokens.length > 0) tokens.push(...locatedTokens(analysis, filter));
    },
    take: () => tokens.splice(0),
  };
}

function collectSentences(_: Analyser, { filter = { minConfidence: 0 } }: TaskSetup): Collector<LocatedSentence[]> {
  const sentences: LocatedSentence[] = [];
  return { add: (analysis) => sentences.push(locatedSentence(analysis, filter)), take: () => sentences.splice(0) };
}

function collectBigrams({ annotator }: Analyser): Collector<BigramCounts> {
  let counts: BigramCounts = new Map();
  return {
    add: ({ sentence }) => countBigrams(counts, annotator.chunk(sentence), annotator.lemma),
    take() {
      const taken = counts;
      counts = new Map();
      return taken;
    },
  };
}

const COLLECTORS = { tally: collectTally, tokens: collectTokens, sentences: collectSentences, bigrams: collectBigrams };

export type TaskName = keyof typeof COLLECTORS;
export type FoundBy<Name extends TaskName> = ReturnType<ReturnType<(typeof COLLECTORS)[Name]>['take']>;

export interface Result<Found = unknown> {
  readonly found: Found;
  readonly words: number;
  readonly warnings: readonly Warning[];
  readonly seen?: FieldsSeen;
}

export interface Task {
  run(batch: Batch): Promise<Result>;
  finish(): Result;
}

/** Enough for each stage to make good use of the cache, and few enough to be collected young. */
const PASSAGES_AT_ONCE = 32;

/** A task hands over what it holds whenever that exceeds `maxBytes`. */
export function startTask(name: TaskName, setup: TaskSetup, maxBytes: number): Task {
  const analyser = createAnalyser({ ...setup, arguments: setup.purpose !== 'ranking' });
  const { add, take } = COLLECTORS[name](analyser, setup, maxBytes);
  return {
    async run(batch) {
      const { passages, warnings, seen } = await readBatch(batch, setup.metadata);
      let words = 0;
      for (let start = 0; start < passages.length; start += PASSAGES_AT_ONCE) {
        for (const analysis of analyser.analyse(...passages.slice(start, start + PASSAGES_AT_ONCE))) {
          words += analyser.annotator.countWords(analysis.sentence);
          add(analysis);
        }
      }
      limitGarbage();
      return { found: take(false), words, warnings, seen };
    },
    finish: () => ({ found: take(true), words: 0, warnings: [] }),
  };
}
