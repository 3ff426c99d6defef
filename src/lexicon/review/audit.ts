/** Measures a lexicon's precision on a random sample of its entries. */
import { type Key, entryId } from '../../core/key.js';
import { counted, grouped } from '../../core/terminal.js';
import { seeded } from '../../stats/random.js';
import type { Audit, Decision, Header } from '../types.js';

/** With fewer verdicts the interval is too wide to be worth publishing. */
export const FEWEST_JUDGED = 20;

/** The normal quantile of a 95% interval. */
const Z = 1.959964;

interface Audited<Item> {
  readonly header: Pick<Header, 'corpora'>;
  /** As they were extracted: a sample of reviewed entries would hide the mistakes that it had itself found. */
  readonly entries: readonly Item[];
}

/** FNV-1a. */
function hash(text: string, start = 0x811c9dc5): number {
  let state = start;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  return state;
}

/**
 * The entries in the order in which an audit deals them. The corpora are the seed, so that nobody chooses the sample,
 * and an entry's place does not hang on the others, so that verdicts outlive a change of thresholds.
 */
export function auditOrder<Item extends Key>({ header, entries }: Audited<Item>): Item[] {
  const seed = hash(
    header.corpora
      .map(({ sha256 }) => sha256)
      .sort()
      .join(),
  );
  return entries
    .map((entry) => ({ entry, lot: seeded(hash(entryId(entry), seed))() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ entry }) => entry);
}

/** Wilson's score interval, for a sample that is drawn without replacement. */
function wilson(share: number, sample: number, population: number): [number, number] {
  const k = sample === population ? 0 : (Z ** 2 * (population - sample)) / (sample * (population - 1));
  const margin = Math.sqrt(k * share * (1 - share) + k ** 2 / 4);
  return [(share + k / 2 - margin) / (1 + k), (share + k / 2 + margin) / (1 + k)];
}

/** The verdicts that count: those before the first entry that has none, since skipping hard cases would flatter. */
export function verdictsOn(order: readonly Key[], decisions: ReadonlyMap<string, Decision>): Decision[] {
  const verdicts: Decision[] = [];
  for (const key of order) {
    const decision = decisions.get(entryId(key));
    if (!decision?.audit) break;
    verdicts.push(decision);
  }
  return verdicts;
}

export function auditFrom(verdicts: readonly Decision[], entries: number): Audit | undefined {
  const judged = verdicts.length;
  if (judged === 0 || judged < Math.min(FEWEST_JUDGED, entries)) return undefined;
  const right = verdicts.filter(({ audit }) => audit === 'right').length;
  const rounded = (share: number): number => Math.abs(Math.round(1000 * share)) / 1000;
  const [low, high] = wilson(right / judged, judged, entries);
  return { entries, judged, right, precision: rounded(right / judged), interval: [rounded(low), rounded(high)] };
}

export function auditOf(lexicon: Audited<Key>, decisions: ReadonlyMap<string, Decision>): Audit | undefined {
  if (![...decisions.values()].some(({ audit }) => audit)) return undefined;
  return auditFrom(verdictsOn(auditOrder(lexicon), decisions), lexicon.entries.length);
}

/** The result in one sentence, as the page, the README and TEI give it. */
export function auditText({ entries, judged, right, precision, interval: [low, high] }: Audit): string {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  return (
    `Precision before review: ${percent(precision)} (95% interval ${percent(low)} to ${percent(high)}). Of a random ` +
    `sample of ${grouped(judged)} among ${counted(entries, 'extracted entry', 'extracted entries')}, an audit judged ${grouped(right)} right.`
  );
}
