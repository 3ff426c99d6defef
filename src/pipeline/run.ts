import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { VpclexError } from '../core/errors.js';
import { shown } from '../core/options.js';
import { DocumentCorpus, type Documents } from '../corpus/in-memory.js';
import {
  type Batch,
  type Corpus,
  type Warning,
  openCorpus,
  requireText,
  shardFormat,
  describeWarning,
  mergeWarnings,
} from '../corpus/index.js';
import { Marker } from '../corpus/marks.js';
import { type FieldsSeen, type MetadataTable, chosenFields, requireFields } from '../corpus/metadata.js';
import { examplesWanted } from '../evidence/examples.js';
import { type BigramCounts, addBigrams, ratiosFrom } from '../identify/baldwin/index.js';
import { outputKindOfFile } from '../io/output-kind.js';
import { checkOutput } from '../io/write.js';
import { runTask } from '../workers/pool.js';
import type { FoundBy, TaskName, TaskSetup } from '../workers/tasks.js';
import { type Inputs, type ReadingOptions, settingsOf } from './options.js';
import { Spool } from './spool.js';

export interface Listener {
  /** Takes each shard among the inputs. */
  readonly onShard: (text: string, place: { file: string; line: number }) => void;
  /** Told of the first file of text, as it is stored, before any work is done on it. */
  readonly onText?: (path: string) => void;
}

/** A single file that has not shown a field in so many batches never will. Of several files, a later one may. */
const BATCHES_FOR_A_FIELD = 20;

const isPath = (input: unknown): input is string => typeof input === 'string';

async function corpusOf(inputs: Inputs, options: ReadingOptions): Promise<Corpus | DocumentCorpus> {
  const { from, encoding, textField, columns, strict, reannotate } = options;
  const reading = { from, encoding, textField, columns, strict, reannotate };
  const items: unknown[] = Array.isArray(inputs) ? inputs : [inputs];
  if (items.length > 0 && items.every(isPath)) return openCorpus(items, { ...reading, except: options.metadata });
  const isIterable = Symbol.iterator in Object(inputs) || Symbol.asyncIterator in Object(inputs);
  if (isIterable && !items.some(isPath)) return new DocumentCorpus(inputs as Documents, reading);
  throw new VpclexError('usage', `The corpus must be paths or documents, not ${shown(inputs)}.`, {
    hint: 'Give a path, an array of paths, or an array or async iterable of { id, text }.',
  });
}

async function metadataOf(
  { files, inputs }: Corpus | DocumentCorpus,
  options: ReadingOptions,
): Promise<MetadataTable | undefined> {
  if (options.metadata === undefined) return undefined;
  const { readMetadataTable } = await import('../corpus/metadata-table.js');
  return readMetadataTable(
    options.metadata,
    chosenFields(options),
    files.length > 1 ? undefined : (files[0] ?? inputs[0]),
  );
}

/** An earlier result among a corpus's files is not read unless it is named, and so may be replaced. A shard may be read. */
function isPassedOver(path: string, inputs: Inputs): boolean {
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  const named = [inputs].flat().some((input) => typeof input === 'string' && resolve(input) === resolve(path));
  return !named && ![undefined, 'shard'].includes(outputKindOfFile(path));
}

/** One run over the inputs: the passes that its method needs, its progress, and its warnings. */
export class Run {
  hasText = false;
  /** Read so far, in this pass. */
  words = 0;
  private warnings: Warning[] = [];

  private constructor(
    readonly corpus: Corpus | DocumentCorpus,
    readonly options: ReadingOptions,
    private readonly metadata?: MetadataTable,
  ) {}

  /** Fails at once if an output could not be written, or is one of the files read. */
  static async open(inputs: Inputs, options: ReadingOptions): Promise<Run> {
    const { model, outputs = [] } = options;
    const corpus = await corpusOf(inputs, options);
    for (const path of outputs)
      checkOutput(path, { inputs: [...(isPassedOver(path, inputs) ? [] : corpus.files), model, options.metadata] });
    return new Run(corpus, options, await metadataOf(corpus, options));
  }

  /** Sentences and records left out so far. */
  get skipped(): number {
    return this.warnings.reduce((sum, { count, skipped }) => sum + (skipped ? count : 0), 0);
  }

  async *perform<Name extends TaskName>(
    name: Name,
    listener: Listener,
    wanted: Pick<TaskSetup, 'filter' | 'purpose'> = {},
  ): AsyncGenerator<FoundBy<Name>> {
    const setup: TaskSetup = {
      ...settingsOf(this.options),
      model: this.options.model,
      ...wanted,
      metadata: this.metadata,
      examples: examplesWanted(this.options.examples),
    };
    const text = this.textBatches(listener);
    if (setup.method === 'chunk-grammar') yield* this.twoPasses(name, setup, text, listener);
    else yield* this.pass(name, setup, text);
    if (this.hasText && !(this.corpus instanceof DocumentCorpus)) requireText(this.corpus, this.words, this.warnings);
    this.options.onFormats?.(this.corpus.formats);
    for (const warning of mergeWarnings(this.corpus.warnings, this.warnings)) {
      this.options.onWarning?.(describeWarning(warning));
    }
  }

  /** The chunk grammar resolves attachment by the corpus's own log-likelihood ratios (Baldwin 2005, section 6). */
  private async *twoPasses<Name extends TaskName>(
    name: Name,
    setup: TaskSetup,
    text: AsyncIterable<Batch>,
    listener: Listener,
  ): AsyncGenerator<FoundBy<Name>> {
    const spool = this.corpus.totalBytes === undefined ? await Spool.open() : undefined;
    try {
      const bigrams: BigramCounts = new Map();
      // The first pass needs only tags and chunks, so it asks for the cheapest method.
      const cheap = { ...setup, method: 'tagger', frames: 'vpc' } as const;
      for await (const found of this.pass('bigrams', cheap, spool?.record(text) ?? text)) addBigrams(bigrams, found);
      const ratios = ratiosFrom(bigrams);
      bigrams.clear();
      yield* this.pass(name, { ...setup, ratios }, spool?.replay() ?? this.textBatches(listener));
    } finally {
      await spool?.close();
    }
  }

  private async *pass<Name extends TaskName>(
    name: Name,
    setup: TaskSetup,
    batches: AsyncIterable<Batch>,
  ): AsyncGenerator<FoundBy<Name>> {
    const { corpus, options } = this;
    this.words = 0;
    this.warnings = [];
    // Reading runs ahead of the work, so each batch's position is noted for when its result comes.
    const positions: number[] = [];
    async function* noted(): AsyncGenerator<Batch> {
      for await (const batch of batches) {
        positions.push(corpus.bytesRead);
        yield batch;
      }
    }
    const fields: FieldsSeen = { found: new Set(), known: new Set() };
    let done = 0;
    for await (const { found, words, warnings, seen } of runTask(name, setup, noted(), options.jobs)) {
      for (const set of ['found', 'known'] as const) seen?.[set].forEach((field) => fields[set].add(field));
      if (++done === BATCHES_FOR_A_FIELD && corpus.files.length <= 1 && this.words > 0)
        requireFields(options, fields, this.metadata);
      this.words += words;
      this.warnings = mergeWarnings(this.warnings, warnings);
      const bytes = positions.shift() ?? corpus.bytesRead;
      options.onProgress?.({ words: this.words, bytes, totalBytes: corpus.totalBytes });
      yield found;
    }
    if (this.words > 0) requireFields(options, fields, this.metadata);
  }

  private async *textBatches({ onShard, onText }: Listener): AsyncGenerator<Batch> {
    const { keep, document, groupBy } = this.options;
    const choice = chosenFields(this.options).length > 0 || this.metadata ? { keep, document, groupBy } : undefined;
    const marker = new Marker();
    for await (const batch of this.corpus) {
      const sections = batch.sections.filter(({ format }) => format !== shardFormat.name);
      for (const { format, text, file, line } of batch.sections) {
        if (format !== shardFormat.name) continue;
        for (const [i, shard] of text.split('\n').entries()) {
          if (shard.trim() !== '') onShard(shard.trim(), { file, line: line + i });
        }
      }
      if (sections.length === 0) continue;
      const path = this.hasText
        ? undefined
        : this.corpus.files.find((one) => `${sections[0].file}/`.startsWith(`${one}/`));
      if (path !== undefined) onText?.(path);
      this.hasText = true;
      for (const [i, section] of choice ? sections.entries() : [])
        sections[i] = { ...section, marks: await marker.marksOf(section) };
      yield { ...batch, choice, sections };
    }
  }
}
