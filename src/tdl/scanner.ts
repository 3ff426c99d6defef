import { VpclexError } from '../core/errors.js';
import { NOT_IN_IDENTIFIER } from './text.js';

const PUNCTUATION = [':=', ':+', ':<', '<!', '!>', '...', '.', '&', ',', '[', ']', '<', '>'] as const;

/** The first pattern that matches is the token. */
const PATTERNS = [
  // Compilers take the controls U+0080 to U+009F for letters, and text that was decoded wrongly has them.
  ['name', new RegExp(`[^${NOT_IN_IDENTIFIER}\\0-\\x1f\\x7f]+`, 'uy')],
  ['punctuation', new RegExp(PUNCTUATION.map((mark) => mark.replace(/[.+[\]]/g, '\\$&')).join('|'), 'y')],
  ['string', /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/y],
  ['coreference', new RegExp(`#[^${NOT_IN_IDENTIFIER}]+`, 'y')],
  ['symbol', new RegExp(`'[^${NOT_IN_IDENTIFIER}]+`, 'y')],
  ['keyword', /:[a-z]+/iy],
  ['regex', /\^[^$\\\n]*(?:\\.[^$\\\n]*)*\$/y],
  // Spelling rules have a syntax of their own, which says nothing about entries.
  ['letter-set', /%\s*\(\s*(?:letter-set|wild-card)\s*\((?:[^)\\]|\\.)*\)\s*\)/y],
  ['affix', /%(?:suffix|prefix)(?:\s*\((?:[^)\\\n]|\\.)*\))+/y],
] as const;

export type TokenKind =
  (typeof PUNCTUATION)[number] | Exclude<(typeof PATTERNS)[number][0], 'punctuation'> | 'docstring' | 'stray' | 'end';

const BLANK = /\s+|;.*/y;
const DOCSTRING_PART = /\\[^]|"""/g;
const NEXT_STATEMENT = /^(?:[^\s;:]+[ \t]*:[=+<]|:(?:begin|end|include)\b)/gm;

/** Reads TDL a token at a time, passing over comments. `kind`, `text` and `line` are the token not yet taken. */
export class Scanner {
  kind: TokenKind = 'end';
  text = '';
  line = 1;
  /** The line of the token taken last. */
  previousLine = 1;
  private start = 0;
  private position = 0;
  private nextLineEnd: number;

  constructor(
    private readonly source: string,
    private readonly file: string,
  ) {
    this.nextLineEnd = source.indexOf('\n');
  }

  error(problem: string, line = this.line, hint?: string): VpclexError {
    return new VpclexError('tdl-syntax', problem, { file: this.file, line, hint });
  }

  /** Takes the token and returns its text. */
  advance(): string {
    const taken = this.text;
    this.previousLine = this.line;
    this.skipComments();
    this.kind = this.scan();
    this.text = this.source.slice(this.start, this.position);
    return taken;
  }

  /** Gives up the statement begun on `firstLine`, for the next line that looks like one. `advance` must follow. */
  skipStatement(firstLine: number): void {
    const overran = this.line > firstLine && this.kind !== 'end';
    NEXT_STATEMENT.lastIndex = overran ? this.source.lastIndexOf('\n', this.start) + 1 : this.position;
    this.position = NEXT_STATEMENT.exec(this.source)?.index ?? this.source.length;
  }

  private markStart(): void {
    this.start = this.position;
    while (this.nextLineEnd !== -1 && this.nextLineEnd < this.start) {
      this.line++;
      this.nextLineEnd = this.source.indexOf('\n', this.nextLineEnd + 1);
    }
  }

  private matches(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    if (!pattern.test(this.source)) return false;
    this.position = pattern.lastIndex;
    return true;
  }

  private unclosed(what: string, mark: string): VpclexError {
    this.position = this.source.length;
    this.kind = 'end';
    return this.error(`This ${what} never ends.`, this.line, `Close it with ${mark}.`);
  }

  private skipComments(): void {
    for (;;) {
      if (this.matches(BLANK)) continue;
      this.markStart();
      if (!this.source.startsWith('#|', this.position)) return;
      const end = this.source.indexOf('|#', this.position + 2);
      if (end === -1) throw this.unclosed('comment', '|#');
      this.position = end + 2;
    }
  }

  private scan(): TokenKind {
    if (this.position === this.source.length) return 'end';
    if (this.source.startsWith('"""', this.position)) {
      this.position += 3;
      // Of the two things that match, only an escape has a backslash last but one.
      while (this.matches(DOCSTRING_PART)) if (this.source[this.position - 2] !== '\\') return 'docstring';
      throw this.unclosed('docstring', '"""');
    }
    for (const [kind, pattern] of PATTERNS) {
      if (!this.matches(pattern)) continue;
      return kind === 'punctuation' ? (this.source.slice(this.start, this.position) as TokenKind) : kind;
    }
    this.position++;
    return 'stray';
  }
}
