/** Reads the file of `--list`: VPCs one a line, or in a table. */
import { VpclexError } from '../core/errors.js';
import { PARTICLES } from '../core/key.js';
import { SEPARATORS, type TableRow, findHeading, rowsBelow } from '../core/table.js';
import { readTextFile } from '../io/text-file.js';

/** What the column of VPCs may be called, best first. Beside a column of particles, only a bare verb is wanted. */
const VPC_COLUMNS = [/^(vpc|phrasal[_-]?verb|headword)s?$/, /^(verb|lemma)s?$/];
const WORDS = /^\p{L}[\p{L}\s'’/_.()[\]-]*$/u;
const NUMBER_OR_BULLET = /^(\d+[.)]?|[-*•])\s+/;
const HINT = 'Write one a line, such as "pick up", or head their column "vpc".';

const columnOf = (names: readonly string[], pattern: RegExp): number => names.findIndex((name) => pattern.test(name));

function vpcColumns(names: readonly string[]): number[] {
  const [whole, verb] = VPC_COLUMNS.map((pattern) => columnOf(names, pattern));
  if (whole >= 0 || verb < 0) return whole < 0 ? [] : [whole];
  return [verb, columnOf(names, /^particles?$/), columnOf(names, /^prepositions?$/)].filter((column) => column >= 0);
}

/** With no heading, the first cell of words is the VPC: `pick up,collect`. It may go on in the next: `pick,up`. */
function firstWords(cells: readonly string[]): string {
  const first = cells.findIndex((cell) => WORDS.test(cell));
  const goesOn = PARTICLES.includes(cells[first + 1]?.toLowerCase());
  return first < 0 ? '' : cells.slice(first, first + (goesOn ? 2 : 1)).join(' ');
}

function tidy({ cells, line }: TableRow): TableRow {
  return { cells: cells.map((cell) => cell.replace(NUMBER_OR_BULLET, '')), line };
}

export async function readVerbList(file: string): Promise<string[]> {
  // "# Week 1" is a comment even in a table, where "#" and "#1" are cells.
  const given = (await readTextFile(file)).normalize().replace(/^ *#[# ].*/gm, '');
  const heading = findHeading(given, (names) => vpcColumns(names).length > 0);
  const isTable = heading !== undefined && heading.names.length > 1;
  const text = isTable ? given : given.replace(/#.*/g, '');
  const separator = SEPARATORS.find((one) => text.includes(one)) ?? '\t';
  const top = isTable ? heading : { names: [], separator, line: heading?.line ?? 0 };
  const rows = rowsBelow(text, top, file, 'bad-list').map(tidy);
  if (rows.length === 0) throw new VpclexError('bad-list', 'lists no VPC.', { file, hint: HINT });
  // One line is a list in running text: "pick up, give up, take off".
  if (!isTable && rows.length === 1 && rows[0].cells.every((cell) => / \p{L}/u.test(cell))) {
    rows.push(...rows[0].cells.slice(1).map((cell) => ({ cells: [cell], line: rows[0].line })));
  }
  const columns = vpcColumns(top.names);
  return rows.map(({ cells, line }) => {
    const words = isTable
      ? columns
          .map((column) => cells[column] ?? '')
          .join(' ')
          .trimEnd()
      : firstWords(cells);
    if (WORDS.test(words)) return words;
    throw new VpclexError('bad-list', 'has no VPC on this line.', { file, line, hint: HINT });
  });
}
