/** Running a method over labelled text in memory, just as `extract` would over a corpus of that text alone. */
import { PARTICLES } from '../core/key.js';
import { isSentence, type Passage } from '../core/sentence.js';
import type { Method } from '../core/token.js';
import { openCorpus, readBatch } from '../corpus/index.js';
import { evidenceOf, Tallier, type Evidence } from '../evidence/index.js';
import { createAnalyser } from '../identify/analyser.js';
import type { Analysis } from '../identify/analysis.js';
import { countBigrams, ratiosFrom, type BigramCounts, type Ratios } from '../identify/baldwin/index.js';
import { loadModels } from '../identify/models.js';

export interface TrialOptions {
  readonly particles?: readonly string[];
  readonly reannotate?: boolean;
  /** The path of a model file or folder from `vpclex train`. */
  readonly model?: string;
}

/** The analyses of each passage. */
export function analyseAll(passages: readonly Passage[], method: Method, options: TrialOptions = {}): Analysis[][] {
  const { particles = PARTICLES, reannotate = false, model } = options;
  const settings = { method, particles, reannotate, model, frames: 'vpc' as const };
  const analyser = createAnalyser({
    ...settings,
    ratios: method === 'chunk-grammar' ? ratiosOf(passages, model) : undefined,
  });
  // Copies, since a layer that one method added would pass for the corpus's own with the next.
  return passages.map((passage) => analyser.analyse({ ...passage }));
}

/** The chunk grammar's tables, from bigrams seen at least `minCount` times. */
export function ratiosOf(passages: Iterable<Passage>, model?: string, minCount = 1): Ratios {
  const { annotator } = loadModels(model);
  const counts: BigramCounts = new Map();
  for (const passage of passages) {
    for (const sentence of isSentence(passage) ? [{ ...passage }] : annotator.sentences(passage)) {
      countBigrams(counts, annotator.chunk(sentence), annotator.lemma);
    }
  }
  return ratiosFrom(counts, minCount);
}

export async function readPassages(inputs: readonly string[]): Promise<Passage[]> {
  const batches: Passage[][] = [];
  for await (const batch of await openCorpus(inputs)) batches.push((await readBatch(batch)).passages);
  return batches.flat();
}

export function evidenceFrom(
  analyses: Iterable<Analysis>,
  { particles = PARTICLES, model }: TrialOptions = {},
): Evidence {
  const tallier = new Tallier({ particles, annotator: loadModels(model).annotator });
  for (const analysis of analyses) tallier.add(analysis);
  return evidenceOf(tallier.take());
}

/** The default method's evidence, with no analysis kept for longer than it takes to count it. */
export function evidenceIn(passages: readonly Passage[], options: TrialOptions = {}): Evidence {
  const analyser = createAnalyser(options);
  function* analyses(): Generator<Analysis> {
    for (const passage of passages) yield* analyser.analyse({ ...passage });
  }
  return evidenceFrom(analyses(), options);
}
