import { compareKeys } from '../core/key.js';
import { COLUMNS, type Column, KEY_COLUMNS } from '../lexicon/review/file.js';
import type { Decision } from '../lexicon/types.js';
import { spreadsheetTsv } from './tsv.js';

type Row = Partial<Record<Column, string>>;

/** A row for the decision, and one more for each chosen example after the first. */
function rowsOf({ decision, correction, definition, note, examples = [], audit, ...key }: Decision): Row[] {
  const newKey = correction && {
    newVerb: correction.verb,
    newParticle: correction.particle ?? (key.particle && '-'),
    newFrame: correction.frame,
    newPreposition: correction.preposition,
  };
  const [example, ...others] = examples;
  return [
    { decision, ...key, ...newKey, definition, note, example, audit },
    ...others.map((example) => ({ ...key, example })),
  ];
}

/** A review file, with only the columns that it needs. */
export function reviewTsv(decisions: readonly Decision[]): string {
  const rows = decisions.toSorted(compareKeys).flatMap(rowsOf);
  const columns = (Object.keys(COLUMNS) as Column[]).filter(
    (column) => column === 'decision' || KEY_COLUMNS.includes(column) || rows.some((row) => row[column]),
  );
  const text = spreadsheetTsv([
    columns.map((column) => COLUMNS[column][0]),
    ...rows.map((row) => columns.map((column) => row[column])),
  ]);
  // Without the mark, Excel would garble a verb such as "sauté".
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}
