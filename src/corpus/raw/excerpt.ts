import { Cursor, type Shift, countCodePoints, countLineBreaks } from '../../core/position.js';
import type { Paragraph } from '../../core/sentence.js';
import type { Section } from '../format.js';
import { addParagraph } from './paragraphs.js';

/** A run of a paragraph's text, and the index in the section at which it stands. */
interface Run {
  readonly text: string;
  readonly index: number;
}

/** Joins the runs of text between a file's markup into paragraphs, and keeps track of where each word stood. */
export class Excerpt {
  readonly paragraphs: Paragraph[] = [];
  private readonly cursor: Cursor;
  private runs: Run[] = [];

  constructor(
    private readonly section: Section,
    private readonly documentAt: (index: number) => string = () => section.file,
  ) {
    this.cursor = new Cursor(section.text, section.line, section.offset);
  }

  /** The last run of the open paragraph. */
  get last(): string | undefined {
    return this.runs.at(-1)?.text;
  }

  /** Adds text that stands at `index`, or that stands for the markup there. Runs must come in the file's order. */
  add(given: string, index: number): void {
    const text = this.runs.length === 0 ? given.trimStart() : given;
    if (text !== '') this.runs.push({ text, index: index + given.length - text.length });
  }

  /** Keeps the next word apart from the last. */
  addSpace(index: number): void {
    if (/\S/.test(this.last?.at(-1) ?? '')) this.add(' ', index);
  }

  /** Adds text without the matches of a global pattern. `replace` may give text to stand for a match. */
  addWithout(text: string, index: number, markup: RegExp, replace?: (match: string, index: number) => string): void {
    let from = 0;
    for (const { 0: match, index: at } of text.matchAll(markup)) {
      this.add(text.slice(from, at), index + from);
      this.add(replace?.(match, index + at) ?? '', index + at);
      from = at + match.length;
    }
    this.add(text.slice(from), index + from);
  }

  trimLast(end: RegExp): void {
    const last = this.runs.pop();
    if (last !== undefined) this.runs.push({ ...last, text: last.text.trimEnd().replace(end, '') });
  }

  endParagraph(): void {
    const { runs, cursor } = this;
    if (runs.length === 0) return;
    this.runs = [];
    const whole = runs.map(({ text }) => text).join('');
    let run = 0;
    let runStart = 0;
    addParagraph(whole, 0, whole.length, (start, end) => {
      while (runStart + runs[run].text.length <= start) runStart += runs[run++].text.length;
      const index = runs[run].index + start - runStart;
      const { line, offset } = cursor.moveTo(index);
      const shifts: Shift[] = [];
      let [from, lineInText] = [offset, line];
      for (let at = start; runStart + runs[run].text.length < end; at = runStart) {
        runStart += runs[run++].text.length;
        from += countCodePoints(whole.slice(at, runStart));
        lineInText += countLineBreaks(whole.slice(at, runStart));
        cursor.moveTo(runs[run].index);
        shifts.push({ from, by: cursor.offset - from, lines: cursor.line - lineInText });
      }
      const place = { file: this.section.file, document: this.documentAt(index), line, offset, shifts };
      this.paragraphs.push({ place, text: whole.slice(start, end) });
    });
  }
}
