/** What the script of a comparison's page is given. */
import type { Key } from '../../core/key.js';
import type { ExamplePart } from '../../render/display.js';

export interface PageRow extends Omit<Key, 'frame'> {
  /** The first is the row's name, which no other row has. */
  readonly cells: readonly string[];
  /** The names of the filters that it passes. */
  readonly filters: readonly string[];
  /** For each corpus. */
  readonly examples: readonly (readonly (readonly ExamplePart[])[])[];
  /** Tokens per million words in A and in B, where there is a plot. */
  readonly rates?: readonly [number, number];
  readonly finding?: 'more-in-a' | 'more-in-b';
  /** Where the corpora lie along an axis, and the row has tokens enough. */
  readonly trend?: {
    readonly direction?: 'rising' | 'falling';
    readonly counts: readonly number[];
    readonly fitted: readonly [number, number];
  };
}

export interface PageData {
  /** Of the corpora. */
  readonly names: readonly string[];
  /** For each corpus, where they are groups that are numbers or dates. */
  readonly axis?: readonly { readonly position: number; readonly words: number }[];
  readonly headings: readonly { readonly text: string; readonly numeric: boolean; readonly about?: string }[];
  /** The strongest findings first. */
  readonly rows: readonly PageRow[];
  /** Each verb's forms in the corpora. */
  readonly forms: Readonly<Record<string, readonly string[]>>;
}
