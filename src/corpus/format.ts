import type { Fields, Passage } from '../core/sentence.js';

/** What the user can say about a file's layout where its content does not. */
export interface LayoutOptions {
  /** The field or column that holds the text, in JSON, CSV and TSV. */
  readonly textField?: string;
  /** The columns of a vertical file, in order. */
  readonly columns?: readonly string[];
}

/** The fields that hold from a place in a file on. */
export interface Mark {
  readonly line: number;
  readonly offset: number;
  readonly fields: Fields;
}

/** A stretch of one file that can be read without the rest of it. */
export interface Section<State = unknown> {
  readonly file: string;
  /** The line of the file on which `text` begins, from 1. */
  readonly line: number;
  /** Code points of the file before `text`. */
  readonly offset: number;
  readonly text: string;
  /** What the format knew when it reached `text`. */
  readonly state: State;
  /** Set where the file ends with `text`. */
  readonly last?: boolean;
  /** Set where the user has named fields. Records then bring their own too. */
  readonly marks?: readonly Mark[];
}

/** Something wrong with the input that does not prevent reading on. */
export interface Problem {
  /** Stable and kebab-case. Each kind is shown once, with its first place and its total. */
  readonly kind: string;
  readonly line: number;
  /** A full sentence. */
  readonly message: string;
  /** Whether a sentence or record was left out, which strict reading refuses. True unless stated. */
  readonly skipped?: boolean;
}

export type Report = (problem: Problem) => void;

/**
 * A corpus format. `read` runs in the workers. The rest runs on the main thread, so `cut` and `advance` must be as
 * cheap as a `lastIndexOf`. `State` is plain data, since it travels between them.
 */
export interface Format<State = unknown> {
  /** As `--from` takes it. */
  readonly name: string;
  /** Set to get the text exactly as the file has it. Otherwise lines end in `\n` and byte-order marks are gone. */
  readonly verbatim?: boolean;
  /** Whether a file that begins with `sample` is in this format. The sample is whole lines where it has any. */
  detect(sample: string, file: string, options?: LayoutOptions): boolean;
  /** The state at the top of a file: its columns, its tag set. May throw a `VpclexError`. */
  start(sample: string, file: string, options: LayoutOptions): State | Promise<State>;
  /** What would be read as prose, in a format that takes nearly any file. It must look like prose. */
  prose?(sample: string): string;
  /** The field or column that is read, as the user would name it. */
  textField?(state: State): string | undefined;
  /** The last index of `text` at which a section may begin, or 0 to ask for more text. */
  cut(text: string, state: State): number;
  /** The state after a section, where it changes: the document that is open, say. */
  advance?(section: Section<State>): State;
  /** Asynchronous only to load a library. A file with no documents of its own is one document, named `file`. */
  read(section: Section<State>, report: Report): Iterable<Passage> | Promise<Iterable<Passage>>;
}

/** Whether a file's name ends in one of `extensions`, given as `csv|tsv`, before any that shows compression. */
export const hasExtension = (file: string, extensions: string): boolean =>
  extensions.split('|').includes(/\.(\w+?)(?:\.(?:gz|xz|zst))?$/i.exec(file)?.[1].toLowerCase() ?? '');
