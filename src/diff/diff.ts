import { vpcId } from '../core/key.js';
import { checkOptions, PROBABILITY, type Rules } from '../core/options.js';
import { CHANGES, type Change, type Detail, type EntryChange, changesBetween } from './changes.js';
import { Frequencies, type Frequency } from './frequencies.js';
import { DEFAULT_SIGNIFICANCE, type Unit } from './options.js';
import { ROW_RULES, type Row, type RowOptions, rowsOf } from './rows.js';
import { type Shift, orderShifts, valenceShifts } from './shifts.js';
import { type NamedLexicon, type Source, sourceOf, warningsFor } from './sources.js';
import { logRatio } from './statistics.js';
import {
  type Criterion,
  type TestResult,
  type Sample,
  type Test,
  VERDICTS,
  type Verdict,
  byStrength,
  judgeAll,
  testOf,
} from './verdict.js';

export interface DiffOptions extends RowOptions {
  /** The accepted share of false findings among all findings. */
  readonly significance?: number;
}

export const DIFF_RULES: Rules<DiffOptions> = { ...ROW_RULES, significance: PROBABILITY };

/** `change` and `details` say what changed. The rest compares the corpora, and is there only if both have counts. */
export interface DiffEntry extends Row, Partial<TestResult> {
  readonly change: Change;
  readonly details: readonly Detail[];
  readonly a: Frequency;
  readonly b: Frequency;
  /** Positive where A has the higher rate. */
  readonly logRatio?: number;
  /** The share of transitive tokens, over all frames of this verb and particle. */
  readonly valenceShift?: Shift;
  /** The share of split tokens. */
  readonly orderShift?: Shift;
}

export interface Diff {
  readonly a: Source;
  readonly b: Source;
  readonly by: Unit;
  readonly warnings: readonly string[];
  readonly changes: Readonly<Record<Change, number>>;
  /** Absent unless both lexicons have counts. */
  readonly comparison?: Criterion & { readonly verdicts: Readonly<Record<Verdict, number>> };
  /** The findings, strongest first, and then the rest in the order of a lexicon. */
  readonly entries: readonly DiffEntry[];
}

function tally<Value extends string>(values: readonly Value[], found: readonly unknown[]): Record<Value, number> {
  const counts = values.map((value) => [value, found.filter((item) => item === value).length]);
  return Object.fromEntries(counts) as Record<Value, number>;
}

/** What became of a row, from what became of its entries. */
function changeOf(changes: readonly EntryChange[]): Pick<DiffEntry, 'change' | 'details'> {
  const [{ change, details } = { change: 'same' as const, details: [] }] = changes;
  if (changes.length <= 1) return { change, details };
  const alike = changes.every((other) => other.change === change);
  return { change: alike ? change : 'changed', details: [...new Set(changes.flatMap((other) => other.details))] };
}

/** Says which entries changed from A to B and, where both have counts, which VPCs set the corpora apart. */
export function diffLexicons(first: NamedLexicon, second: NamedLexicon, options: DiffOptions = {}): Diff {
  checkOptions(options, DIFF_RULES);
  const { significance = DEFAULT_SIGNIFICANCE, by = 'entry' } = options;
  const [a, b] = [new Frequencies(first.lexicon), new Frequencies(second.lexicon)];
  const changes = new Map(changesBetween(a.lexicon, b.lexicon).map((change) => [change.entry.id, change]));
  const counted = a.words > 0 && b.words > 0;
  const shifts = counted && { valence: valenceShifts(a, b, significance), order: orderShifts(a, b, significance) };

  const tests = new Map<string, Test>();
  const rows = rowsOf([a.lexicon, b.lexicon], options).map((row): DiffEntry => {
    const [inA, inB] = [a.sample(row.keys), b.sample(row.keys)];
    const own = row.keys.flatMap((id) => changes.get(id) ?? []);
    const compared = { ...row, ...changeOf(own), a: a.frequency(row.keys, inA), b: b.frequency(row.keys, inB) };
    if (!shifts) return compared;
    const missed = (side: Frequencies, { count }: Sample): boolean =>
      count === 0 && !(own.length > 0 ? own.some(({ entry }) => side.sought(entry)) : side.sought(row));
    if (missed(a, inA) || missed(b, inB)) return { ...compared, verdict: 'too-little-data', reason: 'not-sought' };
    if (inA.count + inB.count === 0) return { ...compared, verdict: 'too-little-data', reason: 'rare' };
    tests.set(row.id, testOf(inA, inB));
    return {
      ...compared,
      logRatio: logRatio(inA, inB),
      valenceShift: shifts.valence.get(vpcId(row)),
      orderShift: row.keys.map((id) => shifts.order.get(id)).find(Boolean),
    };
  });
  const { criterion, results } = judgeAll([...tests.values()], significance);
  const judged = new Map([...tests.keys()].map((id, index) => [id, results[index]]));
  const entries = rows.map((row): DiffEntry => ({ ...row, ...judged.get(row.id) }));

  const column = (field: 'change' | 'verdict'): unknown[] => entries.map((entry) => entry[field]);
  return {
    a: sourceOf(first.name, a),
    b: sourceOf(second.name, b),
    by,
    warnings: warningsFor([first.name, second.name], [a, b]),
    changes: tally(CHANGES, column('change')),
    comparison: shifts ? { ...criterion, verdicts: tally(VERDICTS, column('verdict')) } : undefined,
    entries: entries.sort(byStrength),
  };
}

/** How many entries fail a gate: those that B lacks, or with `any` all that are not the same. */
export function failures({ changes }: Diff, gate: 'removed' | 'any'): number {
  return changes.removed + (gate === 'any' ? changes.added + changes.changed : 0);
}
