import { CsvError, parse } from 'csv-parse/sync';
import { VpclexError } from '../core/errors.js';
import { FRAMES, entryId, keyName, keyOf } from '../core/key.js';
import { keyProblem } from './rules.js';
import type { Decision } from './types.js';

export interface Review {
  readonly file: string;
  readonly decisions: readonly (Decision & { readonly line: number })[];
}

const SEPARATORS = ['\t', ';', ',', '|'];

/** The names that each column goes by, best first. The second ones let a lexicon's own TSV serve as a review. */
const COLUMNS = {
  decision: ['decision', 'review'],
  verb: ['verb'],
  particle: ['particle'],
  frame: ['frame', 'valence'],
  preposition: ['preposition'],
};
type Column = keyof typeof COLUMNS;
type Row = Record<Column, string>;

const DECISION_WORDS: readonly (readonly [Decision['decision'], RegExp])[] = [
  ['accept', /^(accept(ed)?|yes|y|keep)$/],
  ['reject', /^(reject(ed)?|no|n|drop)$/],
  ['add', /^add(ed)?$/],
];

/** A cell as a lexicon spells it, without the apostrophe that keeps a spreadsheet from seeing a formula. */
const tidy = (cell = ''): string =>
  cell
    .normalize()
    .toLowerCase()
    .replace(/[\s\p{Cc}\u200b]+/gu, ' ')
    .trim()
    .replace(/^'(?=[=+\-@])/, '');

const position = (names: readonly string[], column: Column): number =>
  COLUMNS[column].map((name) => names.indexOf(name)).find((index) => index >= 0) ?? -1;

/** The first line that names the columns. Whatever stands above it is a title. */
function findHeading(lines: readonly string[], file: string): { index: number; separator: string; names: string[] } {
  for (const [index, line] of lines.entries()) {
    for (const separator of SEPARATORS) {
      const names = line.split(separator).map((name) => tidy(name.replaceAll('"', '')));
      if (position(names, 'verb') < 0 || position(names, 'decision') < 0) continue;
      const twice = Object.keys(COLUMNS).find((name) => names.indexOf(name) !== names.lastIndexOf(name));
      if (!twice) return { index, separator, names };
      throw new VpclexError('review', `two columns are named "${twice}".`, {
        file,
        line: index + 1,
        hint: 'Rename one.',
      });
    }
  }
  throw new VpclexError('review', 'no line names the columns "decision" and "verb".', {
    file,
    hint: 'Start the table with: decision, verb, particle, frame, preposition.',
  });
}

function readRows(text: string, file: string): { row: Row; line: number }[] {
  const lines = text.split('\n');
  const { index, separator, names } = findHeading(lines, file);
  const rows: { row: Row; line: number }[] = [];
  let line = index + 2;
  try {
    parse(lines.slice(index + 1).join('\n'), {
      delimiter: separator,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: separator !== '\t',
      on_record(cells, { lines: linesRead }) {
        const fields = Object.keys(COLUMNS).map((column) => [column, tidy(cells[position(names, column as Column)])]);
        rows.push({ row: Object.fromEntries(fields) as Row, line });
        line = index + 2 + linesRead;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new VpclexError('review', 'a quotation mark opens a cell and is never closed.', { file, line, cause: error });
  }
  return rows;
}

function decisionOf(row: Row, file: string, line: number): Decision {
  const refuse = (problem: string, hint?: string): never => {
    throw new VpclexError('review', problem, { file, line, hint });
  };
  const decision =
    DECISION_WORDS.find(([, words]) => words.test(row.decision))?.[0] ??
    refuse(`"${row.decision}" is no decision.`, 'Write accept, reject or add, or leave the cell empty.');
  if (!row.verb) refuse('the row has a decision but no verb.');
  const frame =
    FRAMES.find((name) => name === row.frame) ??
    refuse(row.frame ? `"${row.frame}" is no frame.` : 'the row has no frame.', `Write one of ${FRAMES.join(', ')}.`);
  const key = keyOf({ ...row, frame });
  const problem = keyProblem(key);
  if (problem) refuse(`${problem}.`, 'Give verb, particle and preposition each in its own column.');
  return { ...key, decision };
}

/** Reads a table of decisions as the report or a spreadsheet saves it. Rows with no decision are left undecided. */
export function parseReview(text: string, file: string): Review {
  const decisions = new Map<string, Review['decisions'][number]>();
  for (const { row, line } of readRows(text, file)) {
    const repeatsHeading = row.verb === 'verb' && COLUMNS.decision.includes(row.decision);
    if (!row.decision || repeatsHeading) continue;
    const decision = decisionOf(row, file, line);
    const id = entryId(decision);
    const earlier = decisions.get(id);
    if (earlier && (earlier.decision === 'reject') !== (decision.decision === 'reject')) {
      const problem = `"${decision.decision}" for ${keyName(decision)} contradicts line ${earlier.line}.`;
      throw new VpclexError('review', problem, { file, line, hint: 'Delete one of the two rows.' });
    }
    if (!earlier || decision.decision === 'add') decisions.set(id, { ...decision, line });
  }
  return { file, decisions: [...decisions.values()] };
}
