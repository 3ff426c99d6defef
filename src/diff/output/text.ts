import style from 'ansis';
import { printable } from '../../terminal.js';
import type { Listing } from './columns.js';
import type { Summary, Tone } from './summary.js';

const COLOURS = { a: 'blue', b: 'yellow', added: 'green', removed: 'red', plain: 'cyan' } as const satisfies Record<
  Tone,
  string
>;

function aligned({ headings, rows }: Listing): string[] {
  const lines = [headings.map(({ text }) => text), ...rows].map((cells) => cells.map(printable));
  const widths = headings.map((_, column) => lines.reduce((most, cells) => Math.max(most, cells[column].length), 0));
  const pad = (cell: string, column: number): string =>
    headings[column].numeric ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return lines.map((cells) => `  ${cells.map(pad).join('  ')}`.trimEnd());
}

/** The summary for a terminal. Its warnings are left to the caller, since they belong on standard error. */
export function summaryText({ sources, answers }: Summary, colour: boolean): string {
  const blocks = [
    sources.map(({ label, description }) => `${style.bold(printable(label))}: ${printable(description)}`),
  ];
  for (const { question, lines, lists } of answers) {
    blocks.push([style.bold.underline(question), ...lines]);
    for (const list of lists) {
      const [headings, ...rows] = aligned(list);
      blocks.push([style.bold[COLOURS[list.tone]](printable(list.title)), style.dim(headings), ...rows]);
    }
  }
  const text = `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
  return colour ? text : style.strip(text);
}
