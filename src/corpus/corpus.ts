import { resolve } from 'node:path';
import { VpclexError } from '../core/errors.js';
import { counted } from '../core/terminal.js';
import { Bytes, Meter, STANDARD_INPUT, chunksOf } from '../io/bytes.js';
import { checkEncoding, decode } from '../io/decode.js';
import { outputKindOf } from '../io/output-kind.js';
import type { Batch } from './batch.js';
import { type InputFile, findFiles } from './files/find.js';
import { notifyOwnOutput } from './files/own-output.js';
import { type Member, isArchived, unpack } from './files/unpack.js';
import { type FormatOptions, formatNamed } from './formats.js';
import { type FormatSection, SECTION_LENGTH, sectionsOf } from './sections.js';
import { emptyShard, hasShardName, isJobMarker, shardFormat } from './shard-format.js';
import { type Notify, type Warning, describeWarning, mergeWarnings } from './warnings.js';

export interface CorpusOptions extends FormatOptions {
  /** The encoding of every file. By default UTF-8, UTF-16 and Windows-1252 are told apart. */
  readonly encoding?: string;
  /** Stop at a malformed sentence or record, instead of skipping it. */
  readonly strict?: boolean;
  /** Set where only the words of annotated files will be used. */
  readonly reannotate?: boolean;
  /** A file that is no part of the corpus, though it may lie in its folder. */
  readonly except?: string;
}

/** How some of a corpus's files were read. */
export interface InputFormat {
  /** As `--from` takes it. */
  readonly format: string;
  /** The field or column that held the text. */
  readonly textField?: string;
  /** Members of archives count as files. */
  readonly files: number;
}

/** A file that gave text, as it is stored. */
export interface Source {
  readonly name: string;
  readonly bytes: number;
  readonly sha256: string;
}

/** Failures that only show a file to be no corpus, which is to be expected of some files in a folder or an archive. */
const NOT_A_CORPUS = new Set(['binary-file', 'no-text-field', 'not-prose']);

/** Files to be read as batches. Reading a corpus again starts its sources, warnings and progress afresh. */
export class Corpus implements AsyncIterable<Batch> {
  /** The paths of the files that will be read. */
  readonly files: readonly string[];
  /** Unknown if any input is a pipe. */
  readonly totalBytes: number | undefined;
  /** Complete once every batch has been taken. */
  sources: Source[] = [];
  /** About whole files. Those about sentences come with each batch. */
  warnings: readonly Warning[];
  /** In the order in which they were met. */
  formats: InputFormat[] = [];
  /** The characters that were read, and the bytes that were left out for not being prose. */
  private lengths = { read: 0, unread: 0 };
  private firstUnread?: VpclexError;
  private emptyFile?: string;
  private bytesBefore = 0;
  private meter = new Meter();
  private zipPosition = 0;

  constructor(
    readonly inputs: readonly string[],
    private readonly found: readonly InputFile[],
    private readonly findingWarnings: readonly Warning[],
    private readonly options: CorpusOptions,
  ) {
    this.files = found.map(({ path }) => path).filter((path) => path !== STANDARD_INPUT);
    const sized = found.every(({ size }) => size !== undefined);
    this.totalBytes = sized ? found.reduce((total, { size }) => total + size!, 0) : undefined;
    this.warnings = findingWarnings;
  }

  get bytesRead(): number {
    return this.bytesBefore + Math.max(this.meter.bytes, this.zipPosition);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Batch> {
    this.sources = [];
    this.warnings = this.findingWarnings;
    this.formats = [];
    this.lengths = { read: 0, unread: 0 };
    this.bytesBefore = 0;
    const { strict = false, reannotate } = this.options;
    let sections: FormatSection[] = [];
    let length = 0;
    let index = 0;
    for (const file of this.found) {
      for await (const section of this.readFile(file)) {
        sections.push(section);
        length += section.text.length;
        if (length < SECTION_LENGTH / 2) continue;
        yield { index: index++, strict, reannotate, sections };
        sections = [];
        length = 0;
      }
    }
    this.requireWhole();
    if (sections.length > 0) yield { index, strict, reannotate, sections };
    else requireText(this, index);
  }

  /** Throws where what was left out is likelier to be the corpus, or part of it, than a stray file beside it. */
  private requireWhole(): void {
    const { lengths, firstUnread, emptyFile, options } = this;
    if (firstUnread !== undefined && (options.strict || lengths.unread > lengths.read)) throw firstUnread;
    const hasShards = this.formats.some(({ format }) => format === shardFormat.name);
    if (emptyFile !== undefined && hasShards && options.strict) throw emptyShard(emptyFile);
  }

  private noteFormat({ format, state }: FormatSection): void {
    const textField = formatNamed(format).textField?.(state);
    const at = this.formats.findIndex((one) => one.format === format && one.textField === textField);
    const files = (this.formats[at]?.files ?? 0) + 1;
    this.formats[at < 0 ? this.formats.length : at] = { format, ...(textField !== undefined && { textField }), files };
  }

  private readonly notify: Notify = (kind, file, message) => {
    this.warnings = withNotice(this.warnings, kind, file, message);
  };

  private async *readFile(input: InputFile): AsyncGenerator<FormatSection> {
    const { path, size } = input;
    const bytes = new Bytes(this.meter.measure(chunksOf(path, size)));
    const stored = { file: path, bytes, path: size === undefined ? undefined : path, layers: [] };
    const listener = { notify: this.notify, reached: (position: number) => (this.zipPosition = position) };
    let gaveText = false;
    try {
      for await (const member of unpack(stored, listener)) {
        for await (const section of this.readMember(member, input)) {
          gaveText ||= section.format !== shardFormat.name;
          yield section;
        }
      }
      if (gaveText) {
        await bytes.skipRest();
        this.sources.push({ name: path, bytes: this.meter.bytes, sha256: this.meter.sha256() });
      }
    } finally {
      this.bytesBefore += size ?? this.meter.bytes;
      this.meter = new Meter();
      this.zipPosition = 0;
      // Not awaited: a decompressor that reads ahead may be waiting on a pipe that stays silent.
      bytes.close().catch(() => undefined);
    }
  }

  private async *readMember(member: Member, input: InputFile): AsyncGenerator<FormatSection> {
    const { file, bytes } = member;
    const named = input.named && !isArchived(member);
    // One result may be named on purpose. Among other files, as after `corpus/*`, it is there by chance.
    const wanted = named && (this.found.length === 1 || this.options.from !== undefined);
    let own = false;
    const admits = (sample: string): boolean => {
      const kind = outputKindOf(sample);
      own = kind === 'shard' ? input.amongText === true : kind !== undefined && !wanted;
      return !own;
    };
    const options = { ...this.options, ...member.readAs };
    let blank = true;
    try {
      for await (const section of sectionsOf(decode(bytes, file, options.encoding), file, options, admits)) {
        if (blank) this.noteFormat(section);
        blank = false;
        this.lengths.read += section.text.length;
        yield section;
      }
    } catch (error) {
      if (named || !(error instanceof VpclexError && NOT_A_CORPUS.has(error.code))) throw error;
      if (error.code === 'not-prose') {
        this.firstUnread ??= error;
        await bytes.skipRest();
        this.lengths.unread += bytes.length;
      }
      const hint = error.code === 'binary-file' ? '' : ` ${error.hint}`;
      return this.notify(error.code, file, `Left out, since it ${error.problem}${hint}`);
    }
    if (own) return notifyOwnOutput(this.notify, file);
    if (!blank) return;
    if (hasShardName(file)) throw emptyShard(file);
    if (!isJobMarker(file)) this.emptyFile ??= file;
    this.notify('empty-file', file, 'Left out, since it is empty.');
  }
}

function withNotice(warnings: readonly Warning[], kind: string, file: string, message: string): Warning[] {
  return mergeWarnings(warnings, [{ kind, file, message, count: 1, skipped: false }]);
}

/** Finds the files that `inputs` stand for: files, folders, glob patterns, and `-` for standard input. */
export async function openCorpus(inputs: readonly string[], options: CorpusOptions = {}): Promise<Corpus> {
  if (options.from !== undefined) formatNamed(options.from);
  await checkEncoding(options.encoding);
  let warnings: Warning[] = [];
  const found = await findFiles(inputs, (...notice) => {
    warnings = withNotice(warnings, ...notice);
  });
  const except = options.except && resolve(options.except);
  return new Corpus(
    inputs,
    found.filter(({ path }) => resolve(path) !== except),
    warnings,
    options,
  );
}

/** Throws if a corpus gave no words. `warnings`, those of its batches, may tell why. */
export function requireText(corpus: Corpus, words: number, warnings: readonly Warning[] = []): void {
  if (words > 0) return;
  const [first, ...others] = corpus.inputs;
  const reasons = mergeWarnings(corpus.warnings, warnings).filter(
    ({ kind, file }) => kind !== 'empty-file' || !corpus.inputs.includes(file),
  );
  const elsewhere = others.length === 0 ? '' : `, nor in ${counted(others.length, 'other input', 'other inputs')}`;
  throw new VpclexError('no-text', `has no readable text in it${elsewhere}.`, {
    file: first,
    hint: [...reasons.map(describeWarning), 'Check the files, or name their format with --from.'].join('\n'),
  });
}
