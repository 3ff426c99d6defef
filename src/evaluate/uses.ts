/** Labels for candidates in text that is not ours to keep, and so named by their position. See training/README.md. */
import { basename } from 'node:path';
import { VpclexError } from '../core/errors.js';
import type { Frame } from '../core/key.js';
import { countLineBreaks, spanInDocument } from '../core/position.js';
import type { Passage, Sentence } from '../core/sentence.js';
import { readColumns } from '../io/table.js';

/** What a label says of a particle word that has no object of its own. */
export interface LabelledUse {
  /** *prayed together*: an adverb that makes no VPC. */
  readonly adjunct: boolean;
  readonly directional?: boolean;
  readonly frame?: Frame;
}

const FRAME_LETTERS: Readonly<Record<string, Frame>> = {
  T: 'transitive',
  I: 'intransitive',
  C: 'clause',
  G: 'gerund',
  N: 'infinitive',
  P: 'predicate',
};

/** The labels that stand for a use, as a pattern. */
export const USE_LABEL = 'A|D?[TI]|[CGNP]';

export const useOf = (label: string): LabelledUse =>
  label === 'A'
    ? { adjunct: true }
    : { adjunct: false, directional: label.startsWith('D'), frame: FRAME_LETTERS[label.at(-1)!] };

export interface UseLabel {
  /** The last part of the file's path; for a member of an archive, of its path there. */
  readonly file: string;
  readonly line: number;
  /** Where the two words begin, as `identify` counts. */
  readonly verb: number;
  readonly particle: number;
  /** One of `USE_LABEL`, or `X` for no particle, or `?` for undecided. */
  readonly label: string;
}

const LABEL = new RegExp(`^(?:${USE_LABEL}|[X?])$`);

export async function readUseLabels(path: string): Promise<UseLabel[]> {
  const rows = await readColumns(path, ['file', 'line', 'verb', 'particle', 'label'], 'bad-labels');
  return rows.map(({ cells: [file, ...cells], line: row }) => {
    const label = cells.pop()!;
    const [line, verb, particle] = cells.map(Number);
    if (file && cells.every((cell) => /^\d+$/.test(cell)) && LABEL.test(label))
      return { file, line, verb, particle, label };
    const hint = 'A row holds a file, a line, two offsets and a label.';
    throw new VpclexError('bad-labels', 'is no labelled use.', { file: path, line: row, hint });
  });
}

export interface FoundLabel {
  readonly verbIndex: number;
  readonly particleIndex: number;
  readonly label: string;
}

/** Finds the words that labels name, and keeps track of the labels that have named none. */
export class UseLabels {
  readonly unmatched: Set<UseLabel>;
  private readonly byLine = new Map<string, UseLabel[]>();

  constructor(labels: readonly UseLabel[]) {
    this.unmatched = new Set(labels);
    for (const label of labels) {
      const name = `${label.file} ${label.line}`;
      this.byLine.set(name, [...(this.byLine.get(name) ?? []), label]);
    }
  }

  /** The labels on the lines that a passage covers. */
  near({ place, text, oneLine }: Passage): UseLabel[] {
    const file = basename(place.file);
    const lines = oneLine ? 1 : 1 + countLineBreaks(text);
    return Array.from({ length: lines }, (_, i) => this.byLine.get(`${file} ${place.line + i}`) ?? []).flat();
  }

  in(sentence: Sentence): FoundLabel[] {
    const near = this.near(sentence);
    if (near.length === 0) return [];
    const offsets = sentence.starts.map((start) => spanInDocument(sentence.place, sentence.text, start, start + 1)[0]);
    return near.flatMap((one) => {
      const [verbIndex, particleIndex] = [offsets.indexOf(one.verb), offsets.indexOf(one.particle)];
      if (verbIndex < 0 || particleIndex < 0) return [];
      this.unmatched.delete(one);
      return { verbIndex, particleIndex, label: one.label };
    });
  }
}
