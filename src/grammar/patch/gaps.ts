/** The entries that a grammar lacks, and what the patch does about each. */
import { compareKeys, entryId } from '../../core/key.js';
import type { Entry } from '../../lexicon/index.js';
import { spreadsheetTsv } from '../../render/tsv.js';
import { GAINS, type Gain } from '../check/findings.js';
import type { Patch } from './patch.js';

export interface Gap {
  readonly entry: Entry;
  readonly action: 'added' | 'held back';
  /** The new identifiers, or the reason. */
  readonly detail: string;
  readonly gain?: Gain;
}

/** Those that bring a first parse come first, where a parser has told; and then the commonest. */
export function gapsOf({ added, heldBack, check }: Patch): Gap[] {
  const gaps: Gap[] = [
    ...added.map(({ entry, definitions }): Gap => ({
      entry,
      action: 'added',
      detail: definitions.map(({ id }) => id).join(' '),
      gain: check?.gains.get(entryId(entry)),
    })),
    ...heldBack.map(({ entry, reason }): Gap => ({ entry, action: 'held back', detail: reason })),
  ];
  const rank = ({ gain = 'readings' }: Gap): number => GAINS.indexOf(gain);
  return gaps.sort(
    (a, b) => rank(a) - rank(b) || (b.entry.count ?? 0) - (a.entry.count ?? 0) || compareKeys(a.entry, b.entry),
  );
}

const COLUMNS = [
  'verb',
  'particle',
  'preposition',
  'frame',
  'count',
  'confidence',
  'action',
  'detail',
  'example',
  'gain',
];
const ROWS_AT_ONCE = 1000;

export function* gapsTable(patch: Patch): Generator<string> {
  yield spreadsheetTsv([COLUMNS]);
  const gaps = gapsOf(patch);
  for (let start = 0; start < gaps.length; start += ROWS_AT_ONCE) {
    yield spreadsheetTsv(
      gaps.slice(start, start + ROWS_AT_ONCE).map(({ entry, action, detail, gain }) => {
        const { verb, particle, preposition, frame, count, confidence, examples } = entry;
        return [verb, particle, preposition, frame, count, confidence, action, detail, examples?.[0]?.text, gain];
      }),
    );
  }
}
