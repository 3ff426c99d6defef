/** What a parser says of a patch, and the figures that sum it up. */
import { entryId } from '../../core/key.js';
import { type GrammarEntry, keysOf } from '../entries.js';
import type { Addition } from '../patch/patch.js';
import type { Parse } from './engines.js';

/** What one sentence came to under one grammar. */
export interface Outcome {
  readonly readings: number;
  /** How many of them use no added entry. */
  readonly unaided: number;
  /** The parser hit a limit, so a lack of readings shows nothing. */
  readonly limited: boolean;
  readonly seconds: number;
  /** The ids of the VPCs, as a lexicon has them, whose entries some reading uses. */
  readonly keys: ReadonlySet<string>;
}

/** Reduces a parse to what the figures need. */
export function outcomeReader(entries: readonly GrammarEntry[], added: readonly Addition[]): (parse: Parse) => Outcome {
  const own = entries.filter((it) => it.verbType).map((it) => [it.id, keysOf(it).map(entryId)] as const);
  const patch = new Map(added.flatMap(({ entry, definitions }) => definitions.map(({ id }) => [id, [entryId(entry)]])));
  const keysById = new Map([...own, ...patch]);
  return ({ readings, limited, seconds }) => ({
    readings: readings.length,
    unaided: readings.filter((reading) => !reading.entries.some((id) => patch.has(id))).length,
    limited,
    seconds,
    keys: new Set(readings.flatMap((reading) => reading.entries.flatMap((id) => keysById.get(id) ?? []))),
  });
}

/** A sentence under the grammar as it is, and patched. */
export interface Trial {
  readonly sentence: string;
  /** The ids of the VPCs that it is known to have. */
  readonly keys: readonly string[];
  readonly before: Outcome;
  readonly after: Outcome;
}

export const isLost = ({ before, after }: Trial): boolean =>
  before.readings > 0 && after.readings === 0 && !after.limited;

export const isGained = ({ before, after }: Trial): boolean =>
  after.readings > 0 && before.readings === 0 && !before.limited;

export interface BeforeAndAfter {
  readonly before: number;
  readonly after: number;
}

export interface Comparison {
  readonly sentences: number;
  /** Sentences that hit a limit under either grammar. They are in none of the other figures. */
  readonly limited: number;
  readonly parsed: BeforeAndAfter;
  readonly gained: readonly string[];
  readonly lost: readonly string[];
  readonly vpcs: number;
  /** VPCs for which some reading has an entry with their verb, particle and frame. */
  readonly analysed: BeforeAndAfter;
  /** The mean, over the sentences that parse under both grammars. */
  readonly readings: BeforeAndAfter;
  readonly seconds: BeforeAndAfter;
}

export function compare(all: readonly Trial[]): Comparison {
  const trials = all.filter(({ before, after }) => !before.limited && !after.limited);
  const both = trials.filter(({ before, after }) => before.readings > 0 && after.readings > 0);
  const sum = (some: readonly Trial[], of: (outcome: Outcome, trial: Trial) => number): BeforeAndAfter => ({
    before: some.reduce((total, trial) => total + of(trial.before, trial), 0),
    after: some.reduce((total, trial) => total + of(trial.after, trial), 0),
  });
  return {
    sentences: all.length,
    limited: all.length - trials.length,
    parsed: sum(trials, ({ readings }) => Number(readings > 0)),
    gained: trials.filter(isGained).map(({ sentence }) => sentence),
    lost: trials.filter(isLost).map(({ sentence }) => sentence),
    vpcs: trials.reduce((total, { keys }) => total + keys.length, 0),
    analysed: sum(trials, (outcome, { keys }) => keys.filter((key) => outcome.keys.has(key)).length),
    readings: sum(both, ({ readings }) => readings / both.length),
    seconds: sum(trials, ({ seconds }) => seconds),
  };
}

/** What an entry brings, the best first: a first parse for a corpus sentence, one for its frame, or only readings. */
export const GAINS = ['sentence', 'frame', 'readings'] as const;
export type Gain = (typeof GAINS)[number];

export interface Check {
  readonly parser: string;
  /** The corpus's short examples of the added entries. */
  readonly examples: Comparison;
  /** The sentences that the user gave. */
  readonly sentences: Comparison;
  readonly probes: Pick<Comparison, 'sentences' | 'lost'>;
  /** Entries whose frames were parsed; and of those, how many did not parse one, or did parse a starred one. */
  readonly frames: { readonly tried: number; readonly dead: number; readonly overgenerating: number };
  /** For each added entry that did not generate all its frames, one of those. Absent if the parser cannot generate. */
  readonly notGenerated?: ReadonlyMap<string, string>;
  /** By the id of each added entry. */
  readonly gains: ReadonlyMap<string, Gain>;
}
