/** Control characters but tab and line feed, and the marks that reorder a line. */
const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out the characters that a terminal would act on, as JSON would: `\u001b`. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A number with thousands marked, the same in every locale. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** `1 entry`, `2,000 entries`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** For a message: `a, b, c, …`. */
export const firstFew = (names: readonly string[], most = 3): string =>
  names.slice(0, most).join(', ') + (names.length > most ? ', …' : '');

interface Grid {
  readonly headings: readonly { readonly text: string; readonly numeric: boolean }[];
  readonly rows: readonly (readonly string[])[];
}

/** The lines of a table, with figures flush right. */
export function aligned({ headings, rows }: Grid): string[] {
  const lines = [headings.map(({ text }) => text), ...rows].map((cells) => cells.map(printable));
  const widths = headings.map((_, column) => lines.reduce((most, cells) => Math.max(most, cells[column].length), 0));
  const pad = (cell: string, column: number): string =>
    headings[column].numeric ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return lines.map((cells) => `  ${cells.map(pad).join('  ')}`.trimEnd());
}
