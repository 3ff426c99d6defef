import { Args, Errors, Flags } from '@oclif/core';
import { setFlagsFromString } from 'node:v8';
import { counted } from '../core/terminal.js';
import { formatNames } from '../corpus/formats.js';
import type { InputFormat } from '../corpus/index.js';
import type { Size } from '../lexicon/types.js';
import type { ReadingOptions } from '../pipeline/options.js';
import { BaseCommand } from './command.js';
import { isFile, jobsFlag, methodFlag, modelFlag, strictFlag, wordsFlag } from './flags.js';
import { ProgressBar } from './progress.js';

/** There may be many, so the command also needs `strict = false`. oclif reads neither from a base class. */
export const corpusArgs = {
  corpus: Args.string({
    description: 'Files, folders or globs, compressed or not; - is standard input.',
    required: true,
    ignoreStdin: true,
  }),
};

/** How a corpus is read. */
export const readingFlags = {
  from: Flags.string({
    helpGroup: 'INPUT',
    helpValue: 'FORMAT',
    summary: `Format of the corpus, where its content does not tell: ${formatNames.toSorted().join(', ')}.`,
  }),
  encoding: Flags.string({
    helpGroup: 'INPUT',
    helpValue: 'NAME',
    summary: 'Encoding of the corpus, if it is not UTF-8, UTF-16 or Windows-1252.',
  }),
  'text-field': Flags.string({
    helpGroup: 'INPUT',
    helpValue: 'NAME',
    summary: 'Field or column that holds the text, in JSON, CSV and TSV.',
  }),
  columns: wordsFlag({ helpGroup: 'INPUT', helpValue: 'NAME,...', summary: 'Columns of a vertical file, in order.' }),
  reannotate: Flags.boolean({ helpGroup: 'INPUT', summary: 'Take only the words of an annotated corpus.' }),
  strict: strictFlag,
  jobs: jobsFlag,
};

const fieldsFlag = Flags.custom<string[]>({
  helpGroup: 'METADATA',
  helpValue: 'FIELD,...',
  parse: (input) => Promise.resolve(input.split(',').map((name) => name.trim())),
});

export const keepFlag = fieldsFlag({
  summary: 'Fields to put on each token: columns, JSON fields, front matter, attributes, "folder".',
});

export const documentFlag = fieldsFlag({
  summary: 'Fields that say which document a record belongs to, such as an episode.',
});

export const metadataFlag = Flags.string({
  helpGroup: 'METADATA',
  helpValue: 'FILE',
  summary: 'A table of further fields, with a row for each file, id or speaker, or each first_line of a document.',
});

/** What is counted besides the tokens. */
export const usageFlags = {
  examples: Flags.custom<number | 'all'>({
    helpValue: 'N|all',
    summary: 'Examples for each entry. The default is 5.',
    parse(input) {
      if (/^(all|\d+)$/.test(input)) return Promise.resolve(input === 'all' ? input : Number(input));
      throw new Errors.CLIError(`Expected a whole number or "all" but received: ${input}`);
    },
  })(),
  'group-by': Flags.string({
    helpGroup: 'METADATA',
    helpValue: 'FIELD',
    summary:
      'Count each value of this field apart, for "vpclex diff" to compare. "date:year" takes the year of a date.',
  }),
  document: documentFlag,
  metadata: metadataFlag,
};

/** What counts as a token. */
export const analysisFlags = {
  method: methodFlag,
  frames: Flags.option({
    options: ['vpc', 'all'] as const,
    summary: 'With "all", prepositional verbs (rely on) are found too. It parses every sentence, and is slower.',
  })(),
  directional: Flags.boolean({ summary: 'Keep the free combinations of a verb and a direction (peered down) too.' }),
  particles: wordsFlag({ summary: 'Particles to look for besides the usual 35.' }),
  model: modelFlag,
};

type CommonFlags = Omit<ReadingOptions, 'textField'> & { readonly 'text-field'?: string; readonly 'group-by'?: string };

/** A command that reads corpora. */
export abstract class CorpusCommand extends BaseCommand {
  protected readonly progress = new ProgressBar();
  private formats: readonly InputFormat[] = [];

  protected override async init(): Promise<void> {
    await super.init();
    // A batch's sentences outlive a collection or two, which can mislead V8 into making all later ones as old objects.
    setFlagsFromString('--no-allocation-site-pretenuring');
  }

  /** The flags as the library's options, with progress and warnings shown. `out` is the file of the result. */
  protected readingOptions(flags: CommonFlags, out?: string): ReadingOptions {
    const { from, encoding, columns, reannotate, strict, jobs, method, frames, directional, particles, model } = flags;
    return {
      ...{ from, encoding, textField: flags['text-field'], columns, reannotate, strict, jobs },
      ...{ method, frames, directional, particles, model },
      ...{ keep: flags.keep, document: flags.document, groupBy: flags['group-by'], examples: flags.examples },
      metadata: flags.metadata,
      outputs: isFile(out) ? [out] : [],
      onProgress: ({ words, bytes, totalBytes }) => this.progress.update(counted(words, 'word'), bytes, totalBytes),
      onFormats: (formats) => (this.formats = formats),
      onWarning: (message) => this.warn(message),
    };
  }

  /** Says how the files were read, so that a wrong guess at a format or a column shows. */
  protected noteFormats(): void {
    const several = this.formats.length > 1;
    const described = this.formats.map(({ format, textField, files }) => {
      const field =
        textField === undefined ? '' : `, ${/^[ct]sv$/.test(format) ? 'column' : 'field'} ${JSON.stringify(textField)}`;
      return `${format}${field}${several || files > 1 ? ` (${counted(files, 'file')})` : ''}`;
    });
    this.note(`Read as:  ${described.join('; ')}`);
  }

  protected noteSize({ words, sentences, documents, skipped }: Size): void {
    this.noteFormats();
    const read = [counted(words, 'word'), counted(sentences, 'sentence'), counted(documents, 'document')];
    if (skipped > 0) read.push(`${counted(skipped, 'malformed sentence')} skipped`);
    this.note(`Corpus:   ${read.join(', ')}`);
  }

  protected override note(message: string): void {
    this.progress.stop();
    super.note(message);
  }

  protected override async print(...args: Parameters<BaseCommand['print']>): Promise<void> {
    this.progress.stop();
    await super.print(...args);
    this.progress.stop();
  }
}
