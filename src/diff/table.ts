import { checkOptions } from '../core/options.js';
import { DIFF_RULES, type DiffOptions } from './diff.js';
import { Frequencies, type Frequency } from './frequencies.js';
import { DEFAULT_SIGNIFICANCE } from './options.js';
import { type Row, rowsOf } from './rows.js';
import { type NamedLexicon, type Source, sourceOf, warningsFor } from './sources.js';
import { logRatio, sumOf } from './statistics.js';
import { type Axis, type Trend, type TrendTest, judgeTrends, trendTest } from './trends.js';
import { type Criterion, type TestResult, type Sample, type Test, judgeAll, leastEffect, testOf } from './verdict.js';

export interface TableEntry extends Row, Pick<TestResult, 'interval'> {
  /** One for each lexicon. */
  readonly frequencies: readonly Frequency[];
  /** The corpus with the highest rate, where that is a finding against all the others together. */
  readonly typicalOf?: string;
  readonly logLikelihood?: number;
  readonly logRatio?: number;
  readonly trend?: Trend;
}

/** VPCs by corpus. */
export interface Table {
  readonly lexicons: readonly Source[];
  /** Where the corpora are the groups of one lexicon, the field that made them. */
  readonly field?: string;
  readonly warnings: readonly string[];
  /** Absent unless two or more lexicons have counts. */
  readonly comparison?: Criterion;
  /** Where the groups are numbers or dates. */
  readonly trends?: Axis & Criterion;
  /** Trends and then those typical of one corpus, strongest first; then the rest in the order of a lexicon. */
  readonly entries: readonly TableEntry[];
}

function pooled(samples: readonly Sample[]): Sample {
  const parts = samples.flatMap((sample) => (sample.parts.length > 0 ? sample.parts : [sample]));
  return { ...sumOf(samples), parts, repeats: samples.reduce((sum, { repeats = 0 }) => sum + repeats, 0) };
}

const distinctRate = ({ count, repeats = 0, total }: Sample): number => (count - repeats) / total;

/** A table whose corpora may lie along an axis. */
export function tableOf(lexicons: readonly NamedLexicon[], options: DiffOptions, axis?: Axis): Table {
  const { significance = DEFAULT_SIGNIFICANCE } = options;
  const names = lexicons.map(({ name }) => name);
  const sides = lexicons.map(({ lexicon }) => new Frequencies(lexicon));
  const counted = sides.filter(({ words }) => words > 0).length;
  const leaders: { index: number; name: string; test: Test }[] = [];
  const trendTests: (TrendTest | undefined)[] = [];

  const entries = rowsOf(
    sides.map(({ lexicon }) => lexicon),
    options,
  ).map((row, index): TableEntry => {
    const samples = sides.map((side) => side.sample(row.keys));
    const entry = sides.find((side) => side.entries.has(row.keys[0]))?.entries.get(row.keys[0]) ?? row;
    const [top, ...others] = samples
      .filter(({ count, total }, side) => total > 0 && (count > 0 || sides[side].sought(entry)))
      .sort((a, b) => distinctRate(b) - distinctRate(a));
    if (others.length > 0 && top.count > 0) {
      leaders.push({ index, name: names[samples.indexOf(top)], test: testOf(top, pooled(others)) });
    }
    if (axis) trendTests.push(trendTest(samples, axis.positions));
    return { ...row, frequencies: sides.map((side, at) => side.frequency(row.keys, samples[at])) };
  });

  // Picking the highest rate is as good as testing every corpus.
  const { criterion, results } = judgeAll(
    leaders.map(({ test }) => test),
    significance,
    counted,
  );
  results.forEach(({ verdict, logLikelihood, interval }, at) => {
    const { index, name, test } = leaders[at];
    if (verdict !== 'more-in-a') return;
    entries[index] = {
      ...entries[index],
      typicalOf: name,
      logLikelihood,
      logRatio: logRatio(test.a, test.b),
      interval,
    };
  });
  const judged = axis && judgeTrends(trendTests, axis, significance);
  judged?.trends.forEach((trend, index) => (entries[index] = { ...entries[index], trend }));

  return {
    lexicons: sides.map((side, index) => sourceOf(names[index], side)),
    warnings: warningsFor(names, sides),
    comparison: counted > 1 ? criterion : undefined,
    trends: judged && { ...axis, ...judged.criterion },
    entries: entries.sort(
      (a, b) =>
        leastEffect(b.trend?.interval) - leastEffect(a.trend?.interval) ||
        leastEffect(b.interval) - leastEffect(a.interval),
    ),
  };
}

/** Sets any number of lexicons side by side. */
export function tabulateLexicons(lexicons: readonly NamedLexicon[], options: DiffOptions = {}): Table {
  checkOptions(options, DIFF_RULES);
  return tableOf(lexicons, options);
}
