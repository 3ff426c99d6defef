/** The evaluation of Baldwin (2005): each type is classified by a learner that has seen only other types. */
import { PAPER_METHODS, type Method, type PaperMethod } from '../core/token.js';
import {
  classify,
  DEFAULT_MIN_CONFIDENCE,
  byEntryType,
  Learner,
  pairVector,
  type Exemplar,
  type EntryType,
} from '../entries/index.js';
import type { Evidence } from '../evidence/index.js';
import type { Analysis } from '../identify/analysis.js';
import { loadModels } from '../identify/models.js';
import { seeded, shuffled } from '../stats/random.js';
import { analyseAll, evidenceFrom, type TrialOptions } from './analyse.js';
import { attemptsOf, guessesOf, type Case } from './cases.js';
import { figures, pairName, score, TypeTruth, type TypeFigures } from './score.js';

/** `concatenated` is the paper's own combination of its four methods. */
export type CrossValidation = Readonly<Record<Method | 'concatenated', TypeFigures>>;

const FOLDS = 10;
const SEED = 2005;

interface Instance {
  /** Instances of one pair always share a fold. */
  readonly pair: string;
  readonly features: number[];
  /** Undefined where the gold cannot say. */
  readonly label: boolean | undefined;
}

export function crossValidate(cases: readonly Case[], options: TrialOptions): CrossValidation {
  const analyse = (method: Method): Analysis[][] =>
    analyseAll(
      cases.map(({ passage }) => passage),
      method,
      options,
    );
  const runs = new Map(PAPER_METHODS.map((method) => [method, analyse(method)]));
  const paper = (...methods: PaperMethod[]): TypeFigures => {
    const analyses = pooled(methods.map((method) => runs.get(method) ?? []));
    const evidence = evidenceFrom(analyses.flat(), options);
    return validatePaper(methods, evidence, new TypeTruth(attemptsOf(cases, analyses)));
  };
  // The default method's entry model is not fitted to gold data, and so needs no folds.
  const combined = analyse('combined');
  const settings = {
    method: 'combined',
    directional: false,
    minCount: 1,
    minConfidence: DEFAULT_MIN_CONFIDENCE,
  } as const;
  const { entries } = classify(evidenceFrom(combined.flat(), options), settings, loadModels(options.model));
  return {
    tagger: paper('tagger'),
    chunker: paper('chunker'),
    'chunk-grammar': paper('chunk-grammar'),
    parser: paper('parser'),
    concatenated: paper(...PAPER_METHODS),
    combined: score(attemptsOf(cases, combined), guessesOf(entries)).types,
  };
}

/** Several methods' analyses of the same sentences as one: all their votes, and each token once. */
function pooled(runs: readonly Analysis[][][]): Analysis[][] {
  return runs[0].map((analyses, passage) =>
    analyses.map(({ sentence }, index) => {
      const alternatives = runs.map((run) => run[passage][index]);
      const tokens = alternatives.flatMap(({ tokens }) => tokens);
      const byWords = new Map(tokens.map((token) => [`${token.verbIndex} ${token.particleIndex}`, token]));
      return { sentence, tokens: [...byWords.values()], votes: alternatives.flatMap(({ votes }) => votes) };
    }),
  );
}

/** Only a pair that the methods have a token of can be found; the gold's other pairs count as missed. */
function validatePaper(methods: readonly PaperMethod[], evidence: Evidence, truth: TypeTruth): TypeFigures {
  const pairs = new Map(guessesOf(evidence.keys.map(({ key }) => key)).map((guess) => [pairName(guess), guess]));
  return byEntryType((entryType: EntryType) => {
    const instances = [...pairs].map(([pair, { verb, particle }]) => ({
      pair,
      features: pairVector(methods, evidence.pair(verb, particle), evidence),
      label: truth.label(pair, entryType),
    }));
    const found = acceptedInFolds(instances, (exemplars) => {
      const learner = new Learner(exemplars);
      return ({ features }) => learner.predict(features);
    }).filter(({ label }) => label !== undefined);
    return figures(found.filter(({ label }) => label).length, found.length, truth.attested[entryType].size);
  });
}

/** The instances that a classifier accepts when it has learnt from the other folds. */
export function acceptedInFolds<Item extends Instance>(
  instances: readonly Item[],
  learn: (exemplars: Exemplar[]) => (instance: Item) => boolean,
): Item[] {
  // Dealing the positives round first, and then the rest, stratifies the folds.
  const dealt = shuffled(instances, seeded(SEED)).sort((a, b) => Number(b.label ?? false) - Number(a.label ?? false));
  const folds = new Map([...new Set(dealt.map(({ pair }) => pair))].map((pair, index) => [pair, index % FOLDS]));
  return Array.from({ length: FOLDS }, (_, fold) => {
    const training = instances.filter(({ pair, label }) => folds.get(pair) !== fold && label !== undefined);
    const accepts = learn(training.map(({ features, label }) => ({ features, positives: Number(label), total: 1 })));
    return instances.filter((instance) => folds.get(instance.pair) === fold && accepts(instance));
  }).flat();
}
