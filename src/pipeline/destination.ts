import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { VpclexError } from '../core/errors.js';
import { readLexicon } from '../lexicon/index.js';
import type { CorpusRecord } from '../lexicon/types.js';
import { LEXICON_FILES } from '../render/index.js';

/** `news.txt.gz` gives `news-lexicon`. Several inputs, a glob and standard input give `corpus-lexicon`. */
export function defaultFolder(inputs: readonly string[]): string {
  const name = inputs.length === 1 && existsSync(inputs[0]) ? basename(resolve(inputs[0])) : '';
  return `${name.replace(/(\.\w+)?\.(gz|xz|zst)$|\.[a-z]\w*$/i, '') || 'corpus'}-lexicon`;
}

export const lexiconPaths = (folder: string): string[] => LEXICON_FILES.map((name) => join(folder, name));

const checksums = (corpora: readonly CorpusRecord[]): string => String(corpora.map(({ sha256 }) => sha256).sort());

function refusal(folder: string, problem: string, cause?: unknown): VpclexError {
  const hint = 'Choose another --out, or replace it with --force.';
  return new VpclexError('output-exists', problem, { file: folder, hint, cause });
}

/** The lexicon that a folder already holds, which only another from the same corpora may replace. */
export class EarlierLexicon {
  private constructor(
    private readonly folder: string,
    private readonly corpora: readonly CorpusRecord[],
  ) {}

  /** Throws if the folder has files of a lexicon's names that are something else: a grammar's lexicon.tdl, say. */
  static async in(folder: string): Promise<EarlierLexicon | undefined> {
    const present = lexiconPaths(folder).find((path) => existsSync(path));
    if (present === undefined) return undefined;
    try {
      return new EarlierLexicon(folder, (await readLexicon(join(folder, 'lexicon.json'))).header.corpora);
    } catch (error) {
      if (!(error instanceof VpclexError)) throw error;
      throw refusal(
        folder,
        `already has a ${basename(present)}, which is not part of a lexicon that vpclex can read.`,
        error,
      );
    }
  }

  /** A checksum is known only at the end of a long run, but the size of one file of text mostly tells at once. */
  requireSize(path: string): void {
    const status = statSync(path);
    if (status.isFile() && !this.corpora.some(({ bytes }) => bytes === status.size)) this.refuse();
  }

  requireCorpora(corpora: readonly CorpusRecord[]): void {
    if (checksums(corpora) !== checksums(this.corpora)) this.refuse();
  }

  private refuse(): never {
    const names = this.corpora.slice(0, 3).map(({ name }) => name);
    if (this.corpora.length > names.length) names.push('…');
    throw refusal(this.folder, `holds a lexicon made from other text (${names.join(', ')}).`);
  }
}
