import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { firstFew } from '../core/terminal.js';
import { refusal } from '../io/overwrite.js';
import { type WriteOptions, checkFiles } from '../io/write.js';
import { readLexicon } from '../lexicon/index.js';
import type { CorpusRecord, Lexicon } from '../lexicon/types.js';
import { LEXICON_FILES, writeLexicon } from '../render/index.js';

/** `news.txt.gz` gives `news-lexicon`. Several inputs, a glob and standard input give `corpus-lexicon`. */
export function defaultFolder(inputs: readonly string[]): string {
  const name = inputs.length === 1 && existsSync(inputs[0]) ? basename(resolve(inputs[0])) : '';
  return `${name.replace(/(\.\w+)?\.(gz|xz|zst)$|\.[a-z]\w*$/i, '') || 'corpus'}-lexicon`;
}

export const lexiconPaths = (folder: string): string[] => LEXICON_FILES.map((name) => join(folder, name));

const checksums = (corpora: readonly CorpusRecord[]): string => String(corpora.map(({ sha256 }) => sha256).sort());

/** The folder that `extract` writes into. Beyond the rule for all output, only the same text may replace a lexicon. */
export class Destination {
  private constructor(
    private readonly folder: string,
    private readonly options: WriteOptions,
    /** Those of the lexicon that is to be replaced. */
    private readonly corpora?: readonly CorpusRecord[],
  ) {}

  /** Throws at once if the folder holds what this run may not replace. */
  static async claim(folder: string, options: WriteOptions): Promise<Destination> {
    const snapshot = checkFiles(folder, LEXICON_FILES, { ...options, kind: 'lexicon' });
    const path = join(folder, 'lexicon.json');
    const replaces = !options.force && existsSync(path) && statSync(path).size > 0;
    const earlier = replaces ? await readLexicon(path) : undefined;
    return new Destination(folder, { ...options, snapshot }, earlier?.header.corpora);
  }

  /** A checksum is known only at the end of a long run, but the size of one file of text mostly tells at once. */
  requireSize(path: string): void {
    const status = statSync(path);
    if (status.isFile() && this.corpora?.every(({ bytes }) => bytes !== status.size)) this.refuse(this.corpora);
  }

  async write(lexicon: Lexicon): Promise<void> {
    const { corpora } = this;
    if (corpora !== undefined && checksums(corpora) !== checksums(lexicon.header.corpora)) this.refuse(corpora);
    await writeLexicon(this.folder, lexicon, this.options);
  }

  private refuse(corpora: readonly CorpusRecord[]): never {
    const names = firstFew(corpora.map(({ name }) => name));
    throw refusal(this.folder, `holds a lexicon made from other text (${names}).`);
  }
}
