import style from 'ansis';
import { aligned, printable } from '../../core/terminal.js';
import type { Summary, Tone } from './summary.js';

const COLOURS = { a: 'blue', b: 'yellow', added: 'green', removed: 'red', plain: 'cyan' } as const satisfies Record<
  Tone,
  string
>;

/** The summary for a terminal. Its warnings are left to the caller, since they belong on standard error. */
export function summaryText({ sources, answers }: Summary, colour: boolean): string {
  const blocks = [
    sources.map(({ label, description }) => `${style.bold(printable(label))}: ${printable(description)}`),
  ];
  for (const { question, lines, lists } of answers) {
    blocks.push([style.bold.underline(printable(question)), ...lines]);
    for (const list of lists) {
      const [headings, ...rows] = aligned(list);
      blocks.push([style.bold[COLOURS[list.tone]](printable(list.title)), style.dim(headings), ...rows]);
    }
  }
  const text = `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
  return colour ? text : style.strip(text);
}
