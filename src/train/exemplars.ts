/** The memories of Baldwin's learner: what the evidence for true and false entries looks like, in corpora of all sizes. */
import { unannotated } from '../core/sentence.js';
import { PAPER_METHODS, type PaperMethod } from '../core/token.js';
import {
  byEntryType,
  memoryFile,
  pairVector,
  serialiseMemory,
  ENTRY_TYPES,
  type Exemplar,
  type Memory,
} from '../entries/index.js';
import { analyseAll, evidenceFrom } from '../evaluate/analyse.js';
import { guessesOf } from '../evaluate/cases.js';
import { pairName, TypeTruth, type Attempt } from '../evaluate/score.js';
import type { Analysis } from '../identify/analysis.js';
import { loadModels } from '../identify/models.js';
import { seeded, shuffled } from '../stats/random.js';
import type { Labelled } from './labels/index.js';

const SEED = 2005;

/** In sentences. Each size cuts the same text into corpora anew. */
const PAPER_SIZES = [1, 100, 4000, 20_000, 100_000];
/** More of the smallest corpora would only repeat the same few vectors. */
const MOST_CORPORA = 4000;

/** The content of each method's file, by its name in the models folder. */
export function trainExemplars(labelled: readonly Labelled[], model?: string): Record<string, string> {
  const { annotator } = loadModels(model);
  // The source's own annotation is dropped, since the learner must meet our models' mistakes.
  const text = shuffled(labelled, seeded(SEED)).map((item) => ({ ...item, sentence: unannotated(item.sentence) }));
  const files: Record<string, string> = {};
  const annotated = text.slice(0, Math.max(...PAPER_SIZES));
  for (const { sentence } of annotated) annotator.parse(annotator.chunk(sentence));
  for (const method of PAPER_METHODS)
    files[memoryFile(method)] = serialiseMemory(paperMemory(method, annotated, model));
  return files;
}

function* corporaOf<Item>(items: readonly Item[], sizes: readonly number[]): Generator<Item[]> {
  for (const size of sizes) {
    const end = Math.min(items.length, size * MOST_CORPORA);
    for (let start = 0; start < end; start += size) yield items.slice(start, start + size);
  }
}

/** Counts equal vectors as one exemplar. */
class Exemplars {
  private readonly byVector = new Map<string, Exemplar>();

  /** An undefined label is one that the source cannot give. */
  add(features: readonly number[], label: boolean | undefined): void {
    if (label === undefined) return;
    const { positives, total } = this.byVector.get(features.join()) ?? { positives: 0, total: 0 };
    this.byVector.set(features.join(), { features, positives: positives + Number(label), total: total + 1 });
  }

  /** Commonest first, which soon narrows a search. */
  list(): Exemplar[] {
    return [...this.byVector.values()].sort((a, b) => b.total - a.total);
  }
}

/** As in the paper, a pair is positive for an entry type if its corpus attests it so. */
function paperMemory(method: PaperMethod, text: readonly Labelled[], model?: string): Memory {
  const exemplars = byEntryType(() => new Exemplars());
  for (const corpus of corporaOf(text, PAPER_SIZES)) {
    const analyses = analyseAll(
      corpus.map(({ sentence }) => sentence),
      method,
      { model },
    ).flat();
    const truth = new TypeTruth(corpus.map((item, index) => attemptOf(item, analyses[index])));
    const evidence = evidenceFrom(analyses, { model });
    const found = new Set(evidence.keys.map(({ key }) => pairName(key)));
    for (const pair of evidence.votedPairs().filter((pair) => found.has(pairName(pair)))) {
      const features = pairVector([method], pair, evidence);
      for (const entryType of ENTRY_TYPES) exemplars[entryType].add(features, truth.label(pairName(pair), entryType));
    }
  }
  return byEntryType((entryType) => exemplars[entryType].list());
}

function attemptOf({ sentence, vpcs, unsure }: Labelled, { tokens }: Analysis): Attempt {
  const adverbs = vpcs.filter(({ adjunct }) => adjunct === undefined).map(({ particleIndex }) => particleIndex);
  return {
    vpcs: vpcs.filter(({ adjunct }) => adjunct === false),
    unsure: [...unsure, ...adverbs].map((index) => sentence.words[index].toLowerCase()),
    tokens: guessesOf(tokens),
  };
}
