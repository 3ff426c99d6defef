import type { Chunk, Relation, Tag } from './labels.js';

/** Columns, JSON fields, front matter or attributes. */
export type Fields = Readonly<Record<string, unknown>>;

/** Where a stretch of text begins. */
export interface Place {
  /** The file as the user named it; an archive member is `archive.zip/member.txt`. */
  readonly file: string;
  readonly document: string;
  /** Line of the file, from 1. */
  readonly line: number;
  /** Code points from the start of the document. */
  readonly offset: number;
  /** All the fields of the record or document, where the user has named any. */
  readonly fields?: Fields;
  /** The values of the fields that `--keep` names, and that of `--group-by`. */
  readonly metadata?: Readonly<Record<string, string | number | boolean | null>>;
  readonly group?: string;
  /** Where fields name the `document`, what the file itself calls this part of it. `offset` counts in that. */
  readonly record?: string;
}

/** Raw text that no sentence crosses, exactly as the document has it: line breaks and all. */
export interface Paragraph {
  readonly place: Place;
  readonly text: string;
  /** Set where line breaks in `text` are not the file's, as in a JSON string. */
  readonly oneLine?: boolean;
}

export interface Tree {
  /** Each word's head, or -1 for a root. */
  readonly heads: number[];
  readonly relations: Relation[];
  /** Whether the parser had to guess. */
  readonly unsure?: boolean;
  /** Verbs whose object is a trace, where the treebank has traces. */
  readonly gaps?: ReadonlySet<number>;
  /** Heads of phrases that the treebank's function tags mark as adjuncts. */
  readonly adjuncts?: ReadonlySet<number>;
}

/** Words with the layers of annotation known so far: readers fill what the file has, and `language` adds the rest. */
export interface Sentence {
  readonly place: Place;
  /** As the document has it, or rebuilt from the words where a treebank gives no text. */
  readonly text: string;
  readonly oneLine?: boolean;
  /** Split as in the Penn Treebank, with brackets unescaped. */
  readonly words: string[];
  /** Each word's bounds in `text`, in UTF-16 units. */
  readonly starts: number[];
  readonly ends: number[];
  tags?: Tag[];
  /** Lower-case, with gaps where the file has none. */
  lemmas?: (string | undefined)[];
  chunks?: Chunk[];
  tree?: Tree;
}

export type Tagged = Sentence & { tags: Tag[] };
export type Chunked = Tagged & { chunks: Chunk[] };
export type Parsed = Tagged & { tree: Tree };

/** What a reader yields. */
export type Passage = Paragraph | Sentence;

export const isSentence = (passage: Passage): passage is Sentence => 'words' in passage;

export const isParsed = (sentence: Sentence): sentence is Parsed =>
  sentence.tags !== undefined && sentence.tree !== undefined;

const WORD = /[\p{L}\p{N}]/u;

/** Not punctuation. Tags play no part, so the size of a corpus depends on no model. */
export const isWord = (spelling: string): boolean => WORD.test(spelling);

/** A sentence's own words, or others in their places, with no annotation. */
export function unannotated(sentence: Sentence, words: readonly string[] = sentence.words): Sentence {
  const { place, text, starts, ends } = sentence;
  return { place, text, words: [...words], starts, ends };
}
