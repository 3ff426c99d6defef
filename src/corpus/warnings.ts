import { grouped } from '../core/terminal.js';

/** Every problem of one kind: the first, and how many there were. */
export interface Warning {
  readonly kind: string;
  readonly message: string;
  readonly file: string;
  readonly line?: number;
  readonly count: number;
  /** Whether each is a sentence or record that was left out. */
  readonly skipped: boolean;
}

function comesFirst(a: Warning, b: Warning): boolean {
  if (a.file !== b.file) return a.file < b.file;
  return a.line === b.line ? a.message <= b.message : (a.line ?? 0) < (b.line ?? 0);
}

/** Adds up warnings by kind. The order of adding never matters. */
export function mergeWarnings(...lists: readonly (readonly Warning[])[]): Warning[] {
  const kinds = new Map<string, Warning>();
  for (const warning of lists.flat()) {
    const known = kinds.get(warning.kind);
    const first = known === undefined || comesFirst(warning, known) ? warning : known;
    kinds.set(warning.kind, { ...first, count: warning.count + (known?.count ?? 0) });
  }
  return [...kinds.values()].sort((a, b) => (a.kind < b.kind ? -1 : 1));
}

export function describeWarning({ file, line, message, count, skipped }: Warning): string {
  const place = line === undefined ? file : `${file}:${line}`;
  const total = skipped ? `Skipped ${grouped(count)} of this kind.` : `There are ${grouped(count)} of this kind.`;
  return `${place}: ${message}${skipped || count > 1 ? ` ${total}` : ''}`;
}

/** Takes note of something about a whole file, such as why it was left out. */
export type Notify = (kind: string, file: string, message: string) => void;
