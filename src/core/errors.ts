export interface ErrorDetails {
  readonly file?: string;
  readonly line?: number;
  /** What the user can do next. */
  readonly hint?: string;
  readonly cause?: unknown;
}

/** An expected failure. Its message names the file, the line and the next step, so no stack trace is needed. */
export class VpclexError extends Error {
  override readonly name = 'VpclexError';
  readonly file?: string;
  readonly line?: number;
  readonly hint?: string;

  /** `code` is stable and kebab-case; `usage` marks a wrong request rather than a failed one. */
  constructor(
    readonly code: string,
    readonly problem: string,
    { file, line, hint, cause }: ErrorDetails = {},
  ) {
    const place = file === undefined ? '' : `${file}${line === undefined ? '' : `:${line}`}: `;
    super(`${place}${problem}${hint === undefined ? '' : ` ${hint}`}`, { cause });
    this.file = file;
    this.line = line;
    this.hint = hint;
  }
}
