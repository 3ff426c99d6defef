/** An evaluation as tables for the terminal. */
import { counted, grouped } from '../core/terminal.js';
import { ENTRY_TYPES } from '../entries/index.js';
import type { Evaluation } from './evaluate.js';
import type { Figures, TypeFigures } from './score.js';

const fixed = (value: number): string => value.toFixed(3);
const cells = ({ precision, recall, f }: Figures): string[] => [precision, recall, f].map(fixed);
const row = (name: string, figures: Figures): string[] => [name, ...cells(figures), grouped(figures.gold)];
const typeRow = (name: string, types: TypeFigures): string[] => [
  name,
  ...ENTRY_TYPES.map((entryType) => cells(types[entryType]).join(' ')),
];

function table(rows: readonly string[][]): string {
  const width = (column: number): number => Math.max(...rows.map((cells) => cells[column].length));
  const padded = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column));
  return rows.map((cells) => cells.map(padded).join('   ')).join('\n');
}

export function evaluationText(evaluation: Evaluation): string {
  const { method, records, types, tokenTypes, bands, madeUpVerbs, calibration, crossValidation } = evaluation;
  const parts = [
    table([
      [`${method}, ${counted(records, 'gold record')}`, 'P', 'R', 'F', 'gold'],
      row('token', evaluation.token),
      row('token strict', evaluation.tokenStrict),
      row('token+valence', evaluation.tokenValence),
      ...ENTRY_TYPES.map((entryType) => row(`type ${entryType}`, types[entryType])),
      ...ENTRY_TYPES.map((entryType) => row(`type ${entryType}, unclassified`, tokenTypes[entryType])),
    ]),
    table([
      [
        'F by tokens of the pair',
        'token+valence',
        ...ENTRY_TYPES.map((entryType) => `type ${entryType}`),
        'gold types',
      ],
      ...bands.map(({ band, tokenValence, types }) => [
        band,
        fixed(tokenValence.f),
        ...ENTRY_TYPES.map((entryType) => fixed(types[entryType].f)),
        grouped(types.any.gold),
      ]),
    ]),
    `Expected calibration error: ${fixed(calibration.tokens)} for tokens, ${fixed(calibration.entries)} for entries.`,
  ];
  if (madeUpVerbs) {
    const { recall, recallWithValence, gold } = madeUpVerbs;
    parts.push(
      `Recall with made-up verbs: ${fixed(recall)}, or ${fixed(recallWithValence)} with valence, of ${counted(gold, 'token')}.`,
    );
  }
  if (crossValidation) {
    const rows = Object.entries(crossValidation).map(([name, types]) => typeRow(name, types));
    parts.push(table([['10-fold cross-validation', ...ENTRY_TYPES.map((entryType) => `${entryType} P R F`)], ...rows]));
  }
  return `${parts.join('\n\n')}\n`;
}
