import { VpclexError } from '../../core/errors.js';
import { FRAMES, type Frame, type Key, entryId, keyName, keyOf, takesPreposition } from '../../core/key.js';
import { findHeading, requireOnce, rowsBelow } from '../../core/table.js';
import { keyProblem } from '../rules.js';
import type { Decision } from '../types.js';
import { conflictBetween, joinDecisions, sameDecision, tidyDecision, tidyText, tidyWord } from './decision.js';

/** A decision, and where its first row stands. */
export interface PlacedDecision extends Decision {
  readonly file: string;
  readonly line: number;
}

/** The decisions of one or more files, with one for each key. */
export interface Review {
  readonly files: readonly string[];
  readonly decisions: readonly PlacedDecision[];
  readonly warnings: readonly string[];
}

/**
 * The names that each column goes by, best first. The second ones let a lexicon's own TSV serve as a review. A plain
 * `note` or `example` is not among them: reviewers keep private notes there, which must not be published.
 */
export const COLUMNS = {
  decision: ['decision', 'review'],
  verb: ['verb'],
  particle: ['particle'],
  frame: ['frame', 'valence'],
  preposition: ['preposition'],
  newVerb: ['new_verb'],
  newParticle: ['new_particle'],
  newFrame: ['new_frame'],
  newPreposition: ['new_preposition'],
  definition: ['entry_definition'],
  note: ['entry_note'],
  example: ['chosen_example'],
  audit: ['audit_verdict'],
};
export type Column = keyof typeof COLUMNS;
type Row = Record<Column, string>;

export const KEY_COLUMNS: readonly string[] = ['verb', 'particle', 'frame', 'preposition'] satisfies Column[];

/** These keep their capitals. */
const PROSE: readonly string[] = ['definition', 'note', 'example'] satisfies Column[];

const DECISION_WORDS: readonly (readonly [Decision['decision'], RegExp])[] = [
  ['accept', /^(accept(ed)?|yes|y|keep)$/],
  ['reject', /^(reject(ed)?|no|n|drop)$/],
  ['add', /^add(ed)?$/],
  ['correct', /^correct(ed)?$/],
];

const VERDICTS = ['right', 'wrong'] as const;

/** A message names no more conflicts than this. */
const CONFLICTS_NAMED = 50;

const position = (names: readonly string[], column: Column): number =>
  COLUMNS[column].map((name) => names.indexOf(name)).find((index) => index >= 0) ?? -1;

function readRows(text: string, file: string, warnings: string[]): { row: Row; line: number }[] {
  const heading = findHeading(text, (names) => position(names, 'verb') >= 0 && position(names, 'decision') >= 0);
  if (heading === undefined) {
    throw new VpclexError('review', 'no line names the columns "decision" and "verb".', {
      file,
      hint: 'Start the table with: decision, verb, particle, frame, preposition.',
    });
  }
  const { names } = heading;
  const firstNames = Object.values(COLUMNS).map(([name]) => name);
  requireOnce(firstNames, heading, file, 'review');
  if (names.includes('definition') && position(names, 'definition') < 0) {
    warnings.push(`${file}:${heading.line}: the column "definition" is ignored. Name it entry_definition to use it.`);
  }
  const columns = (Object.keys(COLUMNS) as Column[]).map((column) => ({
    column,
    at: position(names, column),
    tidy: PROSE.includes(column) ? tidyText : tidyWord,
  }));
  return rowsBelow(text, heading, file, 'review').map(({ cells, line }) => {
    const fields = columns.map(({ column, at, tidy }) => [column, tidy(cells[at])]);
    return { row: Object.fromEntries(fields) as Row, line };
  });
}

type Refuse = (problem: string, hint?: string) => never;

function keyIn(cells: Record<keyof Key, string>, refuse: Refuse): Key {
  const frame =
    FRAMES.find((name) => name === cells.frame) ??
    refuse(
      cells.frame ? `"${cells.frame}" is no frame.` : 'the row has no frame.',
      `Write one of ${FRAMES.join(', ')}.`,
    );
  const key = keyOf({ ...cells, frame });
  const problem = keyProblem(key);
  return problem ? refuse(`${problem}.`, 'Give verb, particle and preposition each in its own column.') : key;
}

/** An empty cell keeps the key's word, a dash drops it, and a frame that takes no preposition drops that. */
function correctionIn(row: Row, refuse: Refuse): Key | undefined {
  const { newVerb, newParticle, newFrame, newPreposition } = row;
  if (!newVerb && !newParticle && !newFrame && !newPreposition) return undefined;
  const word = (cell: string, old: string): string => (cell === '-' ? '' : cell || old);
  const frame = newFrame || row.frame;
  const preposition = word(newPreposition, takesPreposition(frame as Frame) ? row.preposition : '');
  return keyIn({ verb: newVerb || row.verb, particle: word(newParticle, row.particle), frame, preposition }, refuse);
}

function decisionOf(row: Row, refuse: Refuse): Decision {
  const { definition, note, example } = row;
  let decision = DECISION_WORDS.find(([, words]) => words.test(row.decision))?.[0];
  if (row.decision && !decision) {
    refuse(`"${row.decision}" is no decision.`, 'Write accept, reject, add or correct, or leave the cell empty.');
  }
  const audit = VERDICTS.find((verdict) => verdict === row.audit);
  if (row.audit && !audit) refuse(`"${row.audit}" is no verdict.`, 'Write right or wrong, or leave the cell empty.');
  if (!row.verb) refuse('the row has a decision but no verb.');
  const key = keyIn(row, refuse);
  const correction = correctionIn(row, refuse);
  // A lexicon's own TSV says "corrected" of the entry that a correction made.
  if (row.decision === 'corrected' && !correction) decision = 'accept';
  if (correction && decision !== 'correct') refuse('the row has a new key.', 'Write "correct" as its decision.');
  if (decision === 'correct' && entryId(correction ?? key) === entryId(key)) {
    refuse('the correction changes nothing.', 'Fill in new_verb, new_particle, new_frame or new_preposition.');
  }
  return tidyDecision({ ...key, decision, correction, definition, note, examples: example ? [example] : [], audit });
}

function decisionsIn(text: string, file: string, warnings: string[]): PlacedDecision[] {
  const decisions = readRows(text, file, warnings).flatMap(({ row, line }) => {
    const repeatsHeading = row.verb === 'verb' && COLUMNS.decision.includes(row.decision);
    const says = Object.entries(row).some(([column, cell]) => cell && !KEY_COLUMNS.includes(column));
    if (repeatsHeading || !says) return [];
    const decision = decisionOf(row, (problem, hint) => {
      throw new VpclexError('review', problem, { file, line, hint });
    });
    return { ...decision, file, line };
  });
  if (decisions.length === 0) warnings.push(`${file}: holds no decisions.`);
  return decisions;
}

/** How a row contradicts an earlier one on its key, if it does. */
function conflictWith(earlier: readonly PlacedDecision[], row: PlacedDecision): string | undefined {
  for (const other of earlier) {
    const [theirs, ours] = conflictBetween(other, row) ?? [];
    const place = other.file === row.file ? `line ${other.line}` : `${other.file}:${other.line}`;
    if (ours) return `${ours} for ${keyName(row)} contradicts ${place}, which has ${theirs}.`;
  }
  return undefined;
}

function conflictError([first, ...others]: readonly (PlacedDecision & { problem: string })[]): VpclexError {
  const named = others.slice(0, CONFLICTS_NAMED - 1).map(({ file, line, problem }) => `${file}:${line}: ${problem}`);
  if (others.length > named.length) named.push(`There are ${others.length - named.length} more conflicts.`);
  const hint = 'Delete one row of each pair, or open both files in the report and choose there.';
  return new VpclexError('review', [first.problem, ...named].join('\n'), { file: first.file, line: first.line, hint });
}

/** Reads tables of decisions as the report or a spreadsheet saves them. The rows of one key add up. */
export function parseReview(tables: readonly { file: string; text: string }[]): Review {
  const warnings: string[] = [];
  const rowsById = new Map<string, PlacedDecision[]>();
  const conflicts = [];
  for (const row of tables.flatMap(({ text, file }) => decisionsIn(text, file, warnings))) {
    const rows = rowsById.get(entryId(row)) ?? [];
    rowsById.set(entryId(row), rows);
    const problem = conflictWith(rows, row);
    if (problem) conflicts.push({ ...row, problem });
    else if (!rows.some((other) => sameDecision(other, row))) rows.push(row);
  }
  if (conflicts.length > 0) throw conflictError(conflicts);
  const decisions = [...rowsById.values()].map((rows) => {
    const [{ file, line }] = rows;
    return { ...rows.reduce<Decision>(joinDecisions, rows[0]), file, line };
  });
  return { files: tables.map(({ file }) => file), decisions, warnings };
}
