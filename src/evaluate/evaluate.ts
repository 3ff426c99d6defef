import { PARTICLES } from '../core/key.js';
import {
  BOOLEAN,
  checkOptions,
  oneOf,
  PROBABILITY,
  requireValue,
  type Rules,
  STRING,
  STRING_OR_STRINGS,
  STRINGS,
} from '../core/options.js';
import { type Method, METHODS } from '../core/token.js';
import { classify, DEFAULT_MIN_CONFIDENCE } from '../entries/index.js';
import type { TokenFilter } from '../evidence/located-token.js';
import { loadModels } from '../identify/models.js';
import { analyseAll, evidenceFrom, type TrialOptions } from './analyse.js';
import { attemptsOf, guessesOf, rawCase, treebankCases, type Case } from './cases.js';
import { crossValidate, type CrossValidation } from './cross-validation.js';
import { readGold } from './gold.js';
import { withMadeUpVerbs } from './made-up-verbs.js';
import { pairName, score, type Attempt, type Guess, type Scores, type TypeFigures } from './score.js';

export interface EvaluateOptions extends Omit<TrialOptions, 'particles'> {
  /** The default is `combined`. */
  readonly method?: Method;
  /** The least probability that makes a token or an entry. The default is 0.5. */
  readonly minConfidence?: number;
  /** Counts free combinations too. */
  readonly directional?: boolean;
  /** Annotated copies of the gold's text, whose annotation is used. Gold records that they lack are left out. */
  readonly treebanks?: readonly string[];
  /** Scores only the VPCs of these verbs, such as those withheld from training. */
  readonly verbs?: readonly string[];
  /** Adds the paper's cross-validation of every method. */
  readonly crossValidate?: boolean;
}

const RULES: Rules<EvaluateOptions> = {
  method: oneOf(METHODS),
  minConfidence: PROBABILITY,
  treebanks: STRINGS,
  verbs: STRINGS,
  crossValidate: BOOLEAN,
  reannotate: BOOLEAN,
  directional: BOOLEAN,
  model: STRING,
};

export interface Evaluation extends Scores {
  readonly method: Method;
  /** The gold records that were scored. */
  readonly records: number;
  /** The types if there were no entry classifier, and every token's type were an entry. */
  readonly tokenTypes: TypeFigures;
  /** By how many tokens a pair has, in the gold or as found, whichever is more. */
  readonly bands: readonly ({ readonly band: string } & Pick<Scores, 'tokenValence' | 'types'>)[];
  /** Recall with made-up verbs in place of the gold's own. Absent with treebanks, which annotate the real ones. */
  readonly madeUpVerbs?: { readonly recall: number; readonly recallWithValence: number; readonly gold: number };
  readonly crossValidation?: CrossValidation;
}

const BANDS = [
  { band: '1', least: 1, most: 1 },
  { band: '2-4', least: 2, most: 4 },
  { band: '5+', least: 5, most: Infinity },
];

/** Scores a method on the text of gold files, taken as one corpus. */
export async function evaluate(gold: string | readonly string[], options: EvaluateOptions = {}): Promise<Evaluation> {
  requireValue('The gold', gold, STRING_OR_STRINGS);
  checkOptions(options, RULES);
  const { method = 'combined', minConfidence = DEFAULT_MIN_CONFIDENCE, directional = false, treebanks } = options;
  const filter = { minConfidence, directional };
  let cases: Case[] = [];
  for (const file of [gold].flat()) cases = cases.concat((await readGold(file)).map((each) => rawCase(each, file)));
  const records = cases.map(({ record }) => record);
  if (treebanks) cases = await treebankCases(records, treebanks);
  const particles = [...new Set([...PARTICLES, ...records.flatMap(({ vpcs }) => vpcs.map((vpc) => vpc.particle))])];
  const trial = { ...options, particles };

  const analyses = analyseAll(
    cases.map(({ passage }) => passage),
    method,
    trial,
  );
  const attempts = attemptsOf(cases, analyses, filter);
  const evidence = evidenceFrom(analyses.flat(), trial);
  const entries = guessesOf(classify(evidence, { method, minCount: 1, ...filter }, loadModels(options.model)).entries);
  const scored = (pair: string): boolean =>
    options.verbs?.some((verb) => pair.startsWith(pairName({ verb, particle: '' }))) ?? true;
  return {
    method,
    records: cases.length,
    ...score(attempts, entries, scored),
    tokenTypes: score(
      attempts,
      attempts.flatMap(({ tokens }) => tokens),
      scored,
    ).types,
    bands: scoreBands(attempts, entries, scored),
    madeUpVerbs: treebanks || options.verbs ? undefined : scoreMadeUpVerbs(cases, method, filter, trial),
    crossValidation: options.crossValidate ? crossValidate(cases, trial) : undefined,
  };
}

function scoreBands(
  attempts: readonly Attempt[],
  entries: readonly Guess[],
  scored: (pair: string) => boolean,
): Evaluation['bands'] {
  const inGold = countPairs(attempts.flatMap(({ vpcs }) => vpcs.map(pairName)));
  const asFound = countPairs(attempts.flatMap(({ tokens }) => tokens.map(pairName)));
  const frequency = (pair: string): number => Math.max(1, inGold.get(pair) ?? 0, asFound.get(pair) ?? 0);
  return BANDS.map(({ band, least, most }) => {
    const { tokenValence, types } = score(
      attempts,
      entries,
      (pair) => scored(pair) && frequency(pair) >= least && frequency(pair) <= most,
    );
    return { band, tokenValence, types };
  });
}

function countPairs(pairs: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const pair of pairs) counts.set(pair, (counts.get(pair) ?? 0) + 1);
  return counts;
}

function scoreMadeUpVerbs(
  cases: readonly Case[],
  method: Method,
  filter: TokenFilter,
  trial: TrialOptions,
): Evaluation['madeUpVerbs'] {
  const { annotator } = loadModels(trial.model);
  const altered = cases
    .filter(({ record }) => record.vpcs.length > 0)
    .map(({ record, passage }) => rawCase(withMadeUpVerbs(record, annotator), passage.place.file));
  const analyses = analyseAll(
    altered.map(({ passage }) => passage),
    method,
    trial,
  );
  const { token, tokenValence } = score(attemptsOf(altered, analyses, filter), []);
  return { recall: token.recall, recallWithValence: tokenValence.recall, gold: token.gold };
}
