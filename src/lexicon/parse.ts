/** Parses a lexicon's JSON as it arrives, so that its text is never in memory beside its entries. */
import { VpclexError } from '../core/errors.js';
import { countLineBreaks } from '../core/position.js';
import { MAX_MILLION_CHARACTERS, tooLong } from '../io/text-file.js';

/** About half a million entries, whose objects fill the smallest of Node's default heaps. */
const MAX_MILLION_IN_ALL = 1000;

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\[]{}'].map((mark) =>
  mark.charCodeAt(0),
);

/** `text` begins on `firstLine` of the file. */
function parsed(text: string, file: string, firstLine: number): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const [message, position] = (cause as Error).message.split(/(?: in JSON)? at position /);
    const problem = message.replace(/, (\.\.\.)?"(.*)"(\.\.\.)? is not valid JSON$/s, ' near $2').replace(/\s+/g, ' ');
    throw new VpclexError('invalid-lexicon', `is not valid JSON: ${problem}.`, {
      file,
      line: position === undefined ? undefined : firstLine + countLineBreaks(text.slice(0, parseInt(position))),
      hint: 'Mend it, or write it again if it was cut short.',
      cause,
    });
  }
}

/**
 * Cuts the lists of a JSON object into batches of items, and gives each batch to `JSON.parse`, which finds every fault.
 * What remains is an outline, which has each batch's number and line breaks in its place.
 */
export class BatchParser {
  private readonly batches: unknown[][] = [];
  private outline = '';
  private line = 1;
  private length = 0;
  /** The text since the last cut. */
  private pending = '';
  private depth = 0;
  private inString = false;
  private escaped = false;
  private isObject = false;
  private list?: 'begun' | 'continued';

  constructor(
    private readonly file: string,
    /** Sees each item of a list while it is young, and may change it. */
    private readonly onItem: (item: unknown) => void,
  ) {}

  write(piece: string): void {
    let [start, itemEnd] = [0, 0];
    const cutAt = (end: number): void => {
      this.pending += piece.slice(start, end);
      start = end;
    };
    for (let at = this.inString ? this.endOfString(piece, 0) + 1 : 0; at < piece.length; at++) {
      const code = piece.charCodeAt(at);
      if (code === QUOTE) {
        at = this.endOfString(piece, at + 1);
      } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
        if (++this.depth === 1) this.isObject = code === OPEN_OBJECT;
        if (this.depth !== 2 || code !== OPEN_LIST || !this.isObject) continue;
        cutAt(at + 1);
        this.keep(this.pending);
        this.list = 'begun';
      } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
        if (--this.depth === 2 && this.list) itemEnd = at + 1;
        if (this.depth !== 1 || !this.list) continue;
        cutAt(at);
        this.parseBatch();
        this.list = undefined;
      }
    }
    if (itemEnd > start) {
      cutAt(itemEnd);
      this.parseBatch();
    }
    cutAt(piece.length);
    this.length += piece.length;
    if (this.length > MAX_MILLION_IN_ALL * 1e6) throw tooLong(this.file, MAX_MILLION_IN_ALL);
    if (this.outline.length + this.pending.length > MAX_MILLION_CHARACTERS * 1e6)
      throw tooLong(this.file, MAX_MILLION_CHARACTERS);
  }

  end(): unknown {
    const data = parsed(this.outline + this.pending, this.file, 1);
    if (!this.isObject) return data;
    const filled = (value: unknown): unknown =>
      Array.isArray(value) ? value.flatMap((batch: number) => this.batches[batch]) : value;
    return Object.fromEntries(Object.entries(data as object).map(([name, value]) => [name, filled(value)]));
  }

  /** The place of the closing quote, or the end of the piece if the string goes on. */
  private endOfString(piece: string, from: number): number {
    let at = from + Number(this.escaped);
    for (let code; at < piece.length && (code = piece.charCodeAt(at)) !== QUOTE;) at += code === BACKSLASH ? 2 : 1;
    this.inString = at >= piece.length;
    this.escaped = at > piece.length;
    return at;
  }

  private keep(text: string): void {
    this.outline += text;
    this.line += countLineBreaks(text);
    this.pending = '';
  }

  private parseBatch(): void {
    // A later batch begins with a comma, and so needs an item to follow.
    const later = this.list === 'continued';
    const items = (parsed(`[${later ? '{}' : ''}${this.pending}]`, this.file, this.line) as unknown[]).slice(
      Number(later),
    );
    items.forEach(this.onItem);
    this.keep(`${later ? ',' : ''}${this.batches.push(items) - 1} ${'\n'.repeat(countLineBreaks(this.pending))}`);
    this.list = 'continued';
  }
}
