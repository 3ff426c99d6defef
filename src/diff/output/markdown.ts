import { printable } from '../../core/terminal.js';
import type { Listing } from './columns.js';
import type { Summary } from './summary.js';

/** Text that Markdown shows as it is, on one line. */
export function markdownText(text: string): string {
  return printable(text.replace(/\s+/g, ' ')).replace(/[\\`*_[\]<>|&~$#]/g, '\\$&');
}

export function markdownTable({ headings, rows }: Listing): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  return [
    line(headings.map(({ text }) => markdownText(text))),
    line(headings.map(({ numeric }) => (numeric ? '--:' : '---'))),
    ...rows.map((cells) => line(cells.map(markdownText))),
  ].join('\n');
}

export function summaryMarkdown({ title, sources, warnings, answers }: Summary): string {
  const blocks = [
    `# ${markdownText(title)}`,
    sources.map(({ label, description }) => `- **${markdownText(label)}**: ${markdownText(description)}`).join('\n'),
    ...warnings.map((warning) => `> **Warning:** ${markdownText(warning)}`),
    ...answers.flatMap(({ question, lines, lists }) => [
      `## ${markdownText(question)}`,
      ...lines.map(markdownText),
      ...lists.flatMap((list) => [`### ${markdownText(list.title)}`, markdownTable(list)]),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
