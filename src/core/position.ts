import type { Place } from './sentence.js';

const ASTRAL = /[\ud800-\udbff][\udc00-\udfff]/g;

/** `charCodeAt`, for loops that meet strings of every inner kind: V8 would look the method up anew for each unit. */
export const unitAt = (text: string, index: number): number => String.prototype.charCodeAt.call(text, index);

export function countCodePoints(text: string): number {
  let count = text.length;
  while (ASTRAL.test(text)) count--;
  return count;
}

/** As `slice`, in code points. Those are the string's own units unless it has surrogates. */
export const slicePoints = (text: string, start: number, end?: number): string =>
  /[\ud800-\udfff]/.test(text) ? [...text].slice(start, end).join('') : text.slice(start, end);

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Moves forward through a text, keeping count of its lines and code points. */
export class Cursor {
  private index = 0;
  private nextBreak: number;
  private nextAstral: number;

  constructor(
    private readonly text: string,
    public line: number,
    public offset: number,
  ) {
    this.nextBreak = text.indexOf('\n');
    this.nextAstral = this.astralFrom(0);
  }

  moveTo(index: number): this {
    this.offset += index - this.index;
    this.index = index;
    while (this.nextBreak >= 0 && this.nextBreak < index) {
      this.line++;
      this.nextBreak = this.text.indexOf('\n', this.nextBreak + 1);
    }
    while (this.nextAstral >= 0 && this.nextAstral < index) {
      this.offset--;
      this.nextAstral = this.astralFrom(this.nextAstral + 2);
    }
    return this;
  }

  private astralFrom(index: number): number {
    ASTRAL.lastIndex = index;
    const found = ASTRAL.exec(this.text)?.index ?? -1;
    ASTRAL.lastIndex = 0;
    return found;
  }
}

/** Text that would stand at offset `from` or later, but for the markup before it, stands `by` code points further on. */
export interface Shift {
  readonly from: number;
  readonly by: number;
  /** How many more line breaks the file has before it than the text has. */
  readonly lines: number;
}

/** The place of text that has had markup taken out of it. A place further into that text keeps the same `shifts`. */
export interface ShiftedPlace extends Place {
  readonly shifts?: readonly Shift[];
}

/** Where `text.slice(start, end)` stands in the document as it was given, in code points. `text` begins at `place`. */
export function spanInDocument(place: ShiftedPlace, text: string, start: number, end: number): [number, number] {
  const first = place.offset + countCodePoints(text.slice(0, start));
  const last = first + countCodePoints(text.slice(start, end)) - 1;
  const shifted = (offset: number): number => offset + (place.shifts?.findLast(({ from }) => from <= offset)?.by ?? 0);
  return [shifted(first), shifted(last) + 1];
}

/** The line of the file on which `text[index]` stands. `text` begins at `place`. */
export function lineInFile({ line, offset, shifts }: ShiftedPlace, text: string, index: number): number {
  const before = text.slice(0, index);
  const at = shifts === undefined ? 0 : offset + countCodePoints(before);
  return line + countLineBreaks(before) + (shifts?.findLast(({ from }) => from <= at)?.lines ?? 0);
}
