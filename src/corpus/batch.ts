import { VpclexError } from '../core/errors.js';
import type { Passage } from '../core/sentence.js';
import { looksEnglish, requireVerbs } from './checks.js';
import type { Report } from './format.js';
import { formatNamed } from './formats.js';
import { type FieldChoice, type FieldsSeen, type MetadataTable, withMetadata } from './metadata.js';
import type { FormatSection } from './sections.js';
import { type Warning, mergeWarnings } from './warnings.js';

/** A worker's share of a corpus: part of a large file, or several small ones. It is plain data. */
export interface Batch {
  /** Its place in the corpus, from 0. */
  readonly index: number;
  readonly strict: boolean;
  /** Set where the tags that the files have will not be used. */
  readonly reannotate?: boolean;
  readonly choice?: FieldChoice;
  readonly sections: readonly FormatSection[];
}

export interface BatchContent {
  readonly passages: Passage[];
  readonly warnings: Warning[];
  readonly seen: FieldsSeen;
}

export async function readBatch(
  { sections, strict, reannotate, choice }: Batch,
  table?: MetadataTable,
): Promise<BatchContent> {
  const passages: Passage[] = [];
  const warnings: Warning[] = [];
  const seen: FieldsSeen = { found: new Set(), known: new Set() };
  for (const section of sections) {
    const { file } = section;
    const report: Report = ({ kind, line, message, skipped = true }) => {
      if (strict && skipped) {
        throw new VpclexError(kind, message, { file, line, hint: 'Mend it, or leave out --strict to skip it.' });
      }
      warnings.push({ kind, message, file, line, count: 1, skipped });
    };
    const read = [...(await formatNamed(section.format).read(section, report))];
    for (const passage of choice ? withMetadata(read, section.marks ?? [], { ...choice, table }, seen, report) : read)
      passages.push(passage);
    if (section.offset === 0) requireVerbs(read, section, section.format, !reannotate);
    if (!looksEnglish(read)) {
      const message = 'The text from here on does not look like English. Check the file and its encoding.';
      report({ kind: 'not-english', line: section.line, message, skipped: false });
    }
  }
  return { passages, warnings: mergeWarnings(warnings), seen };
}
