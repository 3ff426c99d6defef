/** A PDF says where each run of letters stands, and no more. This finds the lines and paragraphs that a reader sees. */
import { PARTICLES } from '../../core/key.js';

/** In points, from the top left of the page. `y` is the baseline. */
export interface Run {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly size: number;
}

/** Its size is that of most of its letters. */
export type Line = Run;

/** The value with the greatest weight. */
function commonest(weighted: Iterable<readonly [value: number, weight: number]>): number | undefined {
  const weights = new Map<number, number>();
  for (const [value, weight] of weighted) weights.set(value, (weights.get(value) ?? 0) + weight);
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
}

const sizeOf = (runs: readonly Run[]): number =>
  commonest(runs.map(({ size, text }) => [Math.round(10 * size) / 10, text.length])) ?? 0;

function joined(all: readonly Run[]): Line {
  const size = sizeOf(all);
  const { y } = all.reduce((longest, run) => (run.text.length > longest.text.length ? run : longest));
  const isNoteMark = (run: Run): boolean => run.size < 0.85 * size && run.y < y && /^[\d*†‡, ]+$/.test(run.text);
  let [text, right] = ['', all[0].x];
  for (const run of all) {
    if (!isNoteMark(run)) text += (run.x - right > 0.2 * size ? ' ' : '') + run.text;
    right = run.x + run.width;
  }
  return { text: text.replace(/\s+/g, ' ').trim(), x: all[0].x, y, width: right - all[0].x, size };
}

/** The lines of a page, in the order in which the file draws them. That is the order of reading in nearly all files. */
export function linesOf(runs: readonly Run[]): Line[] {
  const lines: Run[][] = [];
  for (const run of runs) {
    const last = lines.at(-1)?.at(-1);
    const isBlank = run.text.trim() === '';
    if (last !== undefined && Math.abs(run.y - last.y) < 0.6 * Math.max(run.size, last.size)) lines.at(-1)?.push(run);
    else if (!isBlank) lines.push([run]);
  }
  return lines.map(joined).filter(({ text }) => text !== '');
}

const PAGE_NUMBER = /^\W*(page )?(\d+|[ivx]+)( ?(of|\/) ?\d+)?\W*$/i;

/** The highest and the lowest lines of a page, if they stand apart from the rest. */
function marginsOf(page: readonly Line[], leading: number): Line[] {
  const heights = page.map(({ y }) => y).sort((a, b) => a - b);
  return [heights, heights.toReversed()].flatMap(([edge, ...others]) => {
    const inner = others.find((y) => Math.abs(y - edge) > 2) ?? Infinity;
    return page.filter(({ y, size }) => Math.abs(y - edge) <= 2 && Math.abs(inner - y) > 1.25 * leading * size);
  });
}

/** Drops page numbers, and running heads: lines that other pages have in the same margin, but for a number at one end. */
function withoutMargins(pages: readonly Line[][], leading: number): Line[][] {
  const shape = ({ text, y }: Line): string =>
    `${Math.round(y / 4)} ${text.replace(/^\d+ | \d+( ?(of|\/) ?\d+)?$/g, '')}`;
  const margins = new Set(pages.flatMap((page) => marginsOf(page, leading)));
  const times = new Map<string, number>();
  for (const line of margins) times.set(shape(line), (times.get(shape(line)) ?? 0) + 1);
  // A sentence that happens to open two pages is no head.
  const isHead = (line: Line): boolean => times.get(shape(line))! > 1 && !/\p{Ll}{2}[.?!]["'’”]?$/u.test(line.text);
  const isEverywhere = (line: Line): boolean => times.get(shape(line))! > Math.max(2, pages.length / 2);
  const isFurniture = (line: Line): boolean => PAGE_NUMBER.test(line.text) || isHead(line) || isEverywhere(line);
  return pages.map((page) => page.filter((line) => !(margins.has(line) && isFurniture(line))));
}

/** The distance between the lines of a paragraph, as a multiple of their size. */
function leadingOf(pages: readonly Line[][]): number {
  const steps = pages.flatMap((page) =>
    page.slice(1).flatMap((line, above) => {
      const step = (line.y - page[above].y) / line.size;
      // A line that begins in lower case mostly carries on the one above.
      const weight = /^\p{Ll}/u.test(line.text) ? 100 : 1;
      return step > 0.8 && step < 3 ? [[Math.round(20 * step) / 20, weight] as const] : [];
    }),
  );
  return commonest(steps) ?? 1.2;
}

const FINAL_MARK = /(?<!\b(Mrs?|Ms|Dr|St))[.?!…:]["'’”)\]]*$/;
const BULLET = /^[•◦▪‣●\uf0b7\uf0a7] ?/;

/** A line, with the edges of the column in which it stands. */
interface Placed extends Line {
  readonly left: number;
  readonly right: number;
}

/** The column is that of the lines around this one that overlap it. */
function placed(line: Line, index: number, page: readonly Line[]): Placed {
  const near = page
    .slice(Math.max(0, index - 8), index + 9)
    .filter(({ x, width }) => x <= line.x + line.width && x + width >= line.x);
  return {
    ...line,
    left: Math.min(...near.map(({ x }) => x)),
    right: Math.max(...near.map(({ x, width }) => x + width)),
  };
}

/** Whether `next` carries on the paragraph of `line`. It may be the first of a new page. */
function carriesOn(line: Placed, next: Placed, leading: number, newPage: boolean): boolean {
  if (Math.abs(line.size - next.size) > 0.1 * line.size || BULLET.test(next.text)) return false;
  const isFinal = FINAL_MARK.test(line.text);
  const runsOn = /^\p{Ll}/u.test(next.text) && !isFinal;
  if (!newPage && next.y - line.y > (runsOn ? 2 : 1.15) * leading * line.size) return false;
  if (runsOn) return true;
  const firstWord = (next.width * (next.text.split(' ', 1)[0].length + 1)) / next.text.length;
  const hadRoom = line.x + line.width + 1.5 * firstWord + line.size < line.right;
  const isIndented = isFinal && next.x - next.left > 0.8 * next.size;
  return !hadRoom && !isIndented;
}

const WORD = /\p{L}+(?:-\p{L}+)*/gu;

/**
 * Joins the lines of a paragraph. A hyphen at the end of a line only broke "hand-ed", but belongs to "break-in": it stays
 * if the document has the word with it elsewhere, or has both halves and never the two as one.
 */
function joiner(pages: readonly Line[][]): (lines: readonly string[]) => string {
  const text = pages.flatMap((page) => page.map((line) => line.text)).join('\n');
  const words = new Set(
    text
      .replace(/\p{L}+[-‐\u00ad]\n\p{L}+/gu, ' ')
      .toLowerCase()
      .match(WORD),
  );
  const belongs = (first: string, second: string): boolean =>
    words.has(`${first}-${second}`) ||
    (!words.has(first + second) && (PARTICLES.includes(second) || (words.has(first) && words.has(second))));
  const mend = (_: string, first: string, hyphen: string, second: string): string =>
    hyphen === '\u00ad' || (/^\p{Ll}/u.test(second) && !belongs(first.toLowerCase(), second)) ? first : `${first}-`;
  return (lines) =>
    lines
      .join('\n')
      .replace(/(?<!\p{L})(\p{L}+)([-‐\u00ad])\n(?=(\p{L}+))/gu, mend)
      .replace(/(?<=\S[—–])\n|\n(?=—\S)/g, '')
      .replace(BULLET, '')
      .replaceAll('\n', ' ');
}

/** The paragraphs that begin on each page, and the number of pages with no text. */
export function paragraphsByPage(all: readonly Line[][]): { paragraphs: string[][]; blank: number } {
  const leading = leadingOf(all);
  const pages = withoutMargins(all, leading);
  const bodySize = sizeOf(pages.flat());
  const found = pages.map((): string[][] => []);
  let open: { lines: string[]; last: Placed } | undefined;
  for (const [number, page] of pages.entries()) {
    // Footnotes stand between the two halves of a sentence that runs on to the next page.
    const notes = page.findLastIndex(({ size }) => size > 0.93 * bodySize) + 1;
    let body = open;
    for (const [index, line] of page.map(placed).entries()) {
      const goesOn = open !== undefined && carriesOn(open.last, line, leading, index === 0);
      open = { lines: goesOn ? open!.lines : [], last: line };
      if (open.lines.push(line.text) === 1) found[number].push(open.lines);
      if (notes === 0 || index < notes) body = open;
    }
    open = body;
  }
  const join = joiner(pages);
  return { paragraphs: found.map((page) => page.map(join)), blank: pages.filter((page) => page.length === 0).length };
}
