/** Documents that a program holds or makes, as a corpus. */
import { createHash, type Hash } from 'node:crypto';
import { VpclexError } from '../core/errors.js';
import { shown } from '../core/options.js';
import type { Batch } from './batch.js';
import type { CorpusOptions, InputFormat, Source } from './corpus.js';
import { SECTION_LENGTH, sectionsOf } from './sections.js';
import type { Warning } from './warnings.js';

/** A document in memory. It is read as a record of JSON Lines is, and may have other fields, such as a date. */
export interface TextDocument {
  /** The default is `documents:N`, for the Nth document. */
  readonly id?: string | number;
  /** Plain text. */
  readonly text: string;
}

export type Documents = Iterable<TextDocument> | AsyncIterable<TextDocument>;

/** Stands for the name of a file, in tokens, examples and the lexicon's header. */
const NAME = 'documents';

function lineOf(document: unknown, line: number): string {
  const { id, text, ...fields } = (document ?? {}) as Record<string, unknown>;
  const refusal = (problem: string, cause?: unknown): VpclexError =>
    new VpclexError('usage', problem, { file: NAME, line, hint: 'Give each document as { id, text }.', cause });
  if (typeof text !== 'string') throw refusal(`This document has no string called "text": ${shown(document)}.`);
  if (typeof (id ?? '') !== 'string' && typeof id !== 'number') throw refusal(`This document's "id" is ${shown(id)}.`);
  try {
    return `${JSON.stringify({ id, text, ...fields })}\n`;
  } catch (error) {
    throw refusal('This document has a field that JSON cannot hold.', error);
  }
}

/**
 * The documents become JSON Lines as they come. So they give just what a file of those records gives, and have its
 * checksum, and workers get a few long strings, which are cheaper to send than many objects.
 */
export class DocumentCorpus implements AsyncIterable<Batch> {
  readonly inputs = [NAME];
  readonly files: readonly string[] = [];
  readonly formats: readonly InputFormat[] = [];
  readonly warnings: readonly Warning[] = [];
  /** Of the texts alone. Only an array's is known, and only an array can be read twice. */
  readonly totalBytes: number | undefined;
  bytesRead = 0;
  /** Complete once every batch has been taken. */
  sources: Source[] = [];

  constructor(
    private readonly documents: Documents,
    private readonly options: CorpusOptions,
  ) {
    const sizeOf = (document?: TextDocument): number =>
      typeof document?.text === 'string' ? Buffer.byteLength(document.text) : 0;
    if (Array.isArray(documents))
      this.totalBytes = (documents as TextDocument[]).reduce((sum, each) => sum + sizeOf(each), 0);
    const option = (['from', 'encoding', 'textField', 'columns'] as const).find((name) => options[name] !== undefined);
    if (option !== undefined) {
      throw new VpclexError('usage', `The option "${option}" is for files, and not for documents in memory.`);
    }
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Batch> {
    const stored = { hash: createHash('sha256'), bytes: 0 };
    const pieces = this.pieces(stored);
    let index = 0;
    try {
      for await (const section of sectionsOf(pieces, NAME, { from: 'jsonl', textField: 'text' })) {
        yield { index: index++, strict: this.options.strict ?? false, sections: [section] };
      }
    } finally {
      // A caller who stops early must get the source closed: it may be a database's cursor.
      await pieces.return(undefined);
    }
    this.sources = [{ name: NAME, bytes: stored.bytes, sha256: stored.hash.digest('hex') }];
  }

  private async *pieces(stored: { hash: Hash; bytes: number }): AsyncGenerator<string> {
    let piece = '';
    let line = 0;
    const taken = (): string => {
      const text = piece;
      piece = '';
      stored.hash.update(text);
      stored.bytes += Buffer.byteLength(text);
      return text;
    };
    this.bytesRead = 0;
    for await (const document of this.documents) {
      piece += lineOf(document, ++line);
      this.bytesRead += Buffer.byteLength(document.text);
      if (piece.length >= SECTION_LENGTH / 4) yield taken();
    }
    yield taken();
  }
}
