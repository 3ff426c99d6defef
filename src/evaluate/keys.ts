/** Scoring a lexicon against labelled keys. */
import { VpclexError } from '../core/errors.js';
import { FRAME_VALENCE, type Frame, valenceId } from '../core/key.js';
import { counted } from '../core/terminal.js';
import { readColumns } from '../io/table.js';
import type { Lexicon } from '../lexicon/types.js';
import { calibrationError, type Figures, figures } from './score.js';

/** A `free` key is only a free combination of a verb and a direction. */
export type KeyLabel = 'true' | 'free' | 'wrong';

/** By `valenceId`. */
export type KeyLabels = ReadonlyMap<string, KeyLabel>;

const COLUMNS = ['verb', 'particle', 'valence', 'label'];
const LABELS: readonly string[] = ['true', 'free', 'wrong'] satisfies KeyLabel[];
const HINT = `The columns are ${COLUMNS.join(', ')}; a label is true, free or wrong.`;

export async function readKeyLabels(file: string): Promise<KeyLabels> {
  const labels = new Map<string, KeyLabel>();
  for (const { cells, line } of await readColumns(file, COLUMNS, 'bad-labels')) {
    const [verb, particle, valence, label] = cells.map((cell) => cell.toLowerCase());
    const fail = (problem: string): never => {
      throw new VpclexError('bad-labels', problem, { file, line, hint: HINT });
    };
    if (verb === '' || particle === '') fail('has no verb or no particle.');
    if (!Object.hasOwn(FRAME_VALENCE, valence)) fail(`"${valence}" is no valence.`);
    if (!LABELS.includes(label)) fail(`"${label}" is no label.`);
    const id = valenceId({ verb, particle, frame: valence as Frame });
    if ((labels.get(id) ?? label) !== label) fail('gives a second label to a key.');
    labels.set(id, label as KeyLabel);
  }
  if (labels.size === 0) throw new VpclexError('bad-labels', 'holds no labelled key.', { file, hint: HINT });
  return labels;
}

export interface KeyScores extends Figures {
  readonly labelled: number;
  /** The labelled keys that are entries, by their label. */
  readonly entries: Readonly<Record<KeyLabel, number>>;
  /** Expected calibration error, over the labelled keys that are entries or omitted. */
  readonly calibration: number;
}

/** Entries with no label are passed over, so the labelled keys should be a random sample of all candidates. */
export function scoreKeys(
  { entries, omitted = [] }: Pick<Lexicon, 'entries' | 'omitted'>,
  labels: KeyLabels,
): KeyScores {
  const accepted = new Set(entries.map(valenceId));
  const confidences = new Map<string, number>();
  for (const key of [...entries, ...omitted]) {
    const id = valenceId(key);
    if (key.confidence !== undefined) confidences.set(id, Math.max(key.confidence, confidences.get(id) ?? 0));
  }
  const having = (wanted: KeyLabel): string[] => [...labels].flatMap(([id, label]) => (label === wanted ? id : []));
  const entered = (label: KeyLabel): number => having(label).filter((id) => accepted.has(id)).length;
  const counts = { true: entered('true'), free: entered('free'), wrong: entered('wrong') };
  const outcomes = [...labels].flatMap(([id, label]) =>
    confidences.has(id) ? { confidence: confidences.get(id)!, right: label === 'true' } : [],
  );
  return {
    ...figures(counts.true, counts.true + counts.free + counts.wrong, having('true').length),
    labelled: labels.size,
    entries: counts,
    calibration: calibrationError(outcomes),
  };
}

/** Scores a lexicon against a file of labelled keys. */
export async function evaluateLexicon(lexicon: Lexicon, keys: string): Promise<KeyScores> {
  return scoreKeys(lexicon, await readKeyLabels(keys));
}

export function keyScoresText({ labelled, gold, entries, precision, recall, f, calibration }: KeyScores): string {
  return `${counted(labelled, 'labelled key')}, of which ${gold} true
Entries among them: ${entries.true} true, ${entries.free} free, ${entries.wrong} wrong
Precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)}, F ${f.toFixed(3)}
Expected calibration error: ${calibration.toFixed(3)}
`;
}
