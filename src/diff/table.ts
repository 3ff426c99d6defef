import { type Key, type Valence, compareKeys, keyOf } from '../core/key.js';
import { checkOptions, PROBABILITY } from '../core/options.js';
import type { Entry } from '../lexicon/index.js';
import type { DiffOptions } from './diff.js';
import { Frequencies, type Frequency } from './frequencies.js';
import { DEFAULT_SIGNIFICANCE } from './options.js';
import { type NamedLexicon, type Source, sourceOf, warningsFor } from './sources.js';
import { logRatio, sumOf } from './statistics.js';
import { type Criterion, type Judgement, type Sample, byStrength, judge } from './verdict.js';

export interface TableEntry extends Key {
  readonly id: string;
  readonly valence: Valence;
  /** One for each lexicon. */
  readonly frequencies: readonly Frequency[];
  /** The corpus with the highest rate, where that is a finding against all the others together. */
  readonly typicalOf?: string;
  readonly logLikelihood?: number;
  readonly logRatio?: number;
}

/** VPCs by corpus. */
export interface Table {
  readonly lexicons: readonly Source[];
  readonly warnings: readonly string[];
  /** Absent unless two or more lexicons have counts. */
  readonly comparison?: Criterion;
  /** Those typical of one corpus, strongest first, and then the rest in the order of a lexicon. */
  readonly entries: readonly TableEntry[];
}

function pooled(samples: readonly Sample[]): Sample {
  const parts = samples.flatMap((sample) => (sample.parts.length > 0 ? sample.parts : [sample]));
  return { ...sumOf(samples), parts };
}

/** Sets any number of lexicons side by side. */
export function tabulateLexicons(lexicons: readonly NamedLexicon[], options: DiffOptions = {}): Table {
  checkOptions(options, { significance: PROBABILITY });
  const names = lexicons.map(({ name }) => name);
  const sides = lexicons.map(({ lexicon }) => new Frequencies(lexicon));
  const keys = new Map<string, Entry>(sides.flatMap(({ entries }) => [...entries]));
  const counted = sides.filter(({ words }) => words > 0).length;
  // Picking the highest rate is as good as testing every corpus.
  const criterion = { significance: options.significance ?? DEFAULT_SIGNIFICANCE, tests: keys.size * counted };

  const rows = [...keys.values()].sort(compareKeys).map((entry): [TableEntry, Judgement?] => {
    const samples = sides.map((side) => side.sample(entry.id));
    const frequencies = sides.map((side, index) => side.frequency(entry.id, samples[index]));
    const row = { id: entry.id, ...keyOf(entry), valence: entry.valence, frequencies };
    const [top, ...others] = samples
      .filter(({ count, total }, index) => total > 0 && (count > 0 || sides[index].sought(entry)))
      .sort((a, b) => b.count / b.total - a.count / a.total);
    if (others.length === 0) return [row];
    const rest = pooled(others);
    const judgement = judge(top, rest, criterion);
    if (judgement.verdict !== 'more-in-a') return [row];
    const { logLikelihood } = judgement;
    return [
      { ...row, typicalOf: names[samples.indexOf(top)], logLikelihood, logRatio: logRatio(top, rest) },
      judgement,
    ];
  });

  return {
    lexicons: sides.map((side, index) => sourceOf(names[index], side)),
    warnings: warningsFor(names, sides),
    comparison: counted > 1 ? criterion : undefined,
    entries: rows.sort(([, a], [, b]) => byStrength(a, b)).map(([row]) => row),
  };
}
