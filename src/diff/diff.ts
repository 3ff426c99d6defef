import { type Key, type Valence, keyOf } from '../core/key.js';
import { checkOptions, PROBABILITY } from '../core/options.js';
import type { Entry } from '../lexicon/index.js';
import { CHANGES, type Change, type Detail, changesBetween, vpcId } from './changes.js';
import { Frequencies, type Frequency } from './frequencies.js';
import { DEFAULT_SIGNIFICANCE } from './options.js';
import { type Shift, orderShifts, valenceShifts } from './shifts.js';
import { type NamedLexicon, type Source, sourceOf, warningsFor } from './sources.js';
import { logRatio } from './statistics.js';
import { type Criterion, type Judgement, VERDICTS, type Verdict, byStrength, judge } from './verdict.js';

export interface DiffOptions {
  /** The accepted chance of any false finding in the whole comparison. */
  readonly significance?: number;
}

/** `change` and `details` say what changed. The rest compares the corpora, and is there only if both have counts. */
export interface DiffEntry extends Key, Partial<Judgement> {
  readonly id: string;
  readonly valence: Valence;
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

/** Says which entries changed from A to B and, where both have counts, which VPCs set the corpora apart. */
export function diffLexicons(first: NamedLexicon, second: NamedLexicon, options: DiffOptions = {}): Diff {
  checkOptions(options, { significance: PROBABILITY });
  const { significance = DEFAULT_SIGNIFICANCE } = options;
  const [a, b] = [new Frequencies(first.lexicon), new Frequencies(second.lexicon)];
  const changes = changesBetween(a.lexicon, b.lexicon);
  const criterion = { significance, tests: changes.length };
  const shifts = a.words > 0 &&
    b.words > 0 && { valence: valenceShifts(a, b, significance), order: orderShifts(a, b, significance) };

  const compare = (entry: Entry): Pick<DiffEntry, 'a' | 'b'> & Partial<DiffEntry> => {
    const [inA, inB] = [a.sample(entry.id), b.sample(entry.id)];
    const frequencies = { a: a.frequency(entry.id, inA), b: b.frequency(entry.id, inB) };
    if (!shifts) return frequencies;
    if ((inA.count === 0 && !a.sought(entry)) || (inB.count === 0 && !b.sought(entry))) {
      return { ...frequencies, verdict: 'too-little-data', reason: 'not-sought' };
    }
    return {
      ...frequencies,
      logRatio: inA.count + inB.count > 0 ? logRatio(inA, inB) : undefined,
      ...judge(inA, inB, criterion),
      valenceShift: shifts.valence.get(vpcId(entry)),
      orderShift: shifts.order.get(entry.id),
    };
  };
  const entries = changes.map(({ entry, change, details }): DiffEntry => {
    return { id: entry.id, ...keyOf(entry), valence: entry.valence, change, details, ...compare(entry) };
  });

  const column = (field: 'change' | 'verdict'): unknown[] => entries.map((entry) => entry[field]);
  return {
    a: sourceOf(first.name, a),
    b: sourceOf(second.name, b),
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
