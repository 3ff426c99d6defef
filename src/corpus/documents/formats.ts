/**
 * Documents are files that a library must open before they are text. Each is turned into the text of a simpler format,
 * and from there read like any other file. This part is always loaded, so it imports none of those libraries.
 */
import { Cursor } from '../../core/position.js';
import type { Paragraph } from '../../core/sentence.js';
import { type Format, hasExtension } from '../format.js';
import { jsonLines } from '../raw/json.js';
import { addParagraph } from '../raw/paragraphs.js';
import { csv } from '../raw/table.js';

export type DocumentFormat = 'docx' | 'epub' | 'pdf' | 'xlsx' | 'parquet';

/** What a file's first bytes tell. Which `package`, a zip file of XML, it is shows only in its list of parts. */
export type Container = 'package' | 'pdf' | 'parquet';

/** The parts that word processors, spreadsheets and e-book tools put first. */
const FIRST_PART = /^(\[Content_Types\]\.xml|_rels\/|docProps\/|word\/(_rels|\w+\.xml)|xl\/|mimetype)/;
const FIRST_NAME_OFFSET = 30;

export function containerOf(head: Buffer, file: string): Container | undefined {
  const start = head.toString('latin1');
  if (/^%PDF-\d/.test(start)) return 'pdf';
  // A page's header follows, or in an empty file the footer: both begin with this field.
  if (start.startsWith('PAR1\x15')) return 'parquet';
  const isPackage = hasExtension(file, 'docx|docm|xlsx|xlsm|epub') || FIRST_PART.test(start.slice(FIRST_NAME_OFFSET));
  return isPackage && start.startsWith('PK\x03\x04') ? 'package' : undefined;
}

/** Stands between paragraphs that share a line, as those of one page of a PDF do. */
export const PARAGRAPH_BREAK = '\u2029';

/** Paragraphs whose bounds are known, so that no line break needs to be guessed at. */
const prose: Omit<Format<undefined>, 'name' | 'detect'> = {
  start: () => undefined,
  cut: (text) => text.lastIndexOf('\n') + 1,
  read({ file, text, line, offset }) {
    const paragraphs: Paragraph[] = [];
    const cursor = new Cursor(text, line, offset);
    for (const { 0: paragraph, index } of text.matchAll(/[^\n\u2029]+/g)) {
      addParagraph(text, index, index + paragraph.length, (start, end) => {
        const { line, offset } = cursor.moveTo(start);
        paragraphs.push({ place: { file, document: file, line, offset }, text: text.slice(start, end) });
      });
    }
    return paragraphs;
  },
};

/** Stands for a line break inside a cell, so that a row's line is its number in the sheet. */
export const CELL_BREAK = '\u2028';

// In a record's text a carriage return breaks a line, but it is not counted as one.
const sheet: typeof csv = {
  ...csv,
  read: (section, report) => csv.read({ ...section, text: section.text.replaceAll(CELL_BREAK, '\r') }, report),
};

const READ_AS = { docx: prose, epub: prose, pdf: prose, xlsx: sheet, parquet: jsonLines };

/** How the text made from each is read. No text is taken for one of these: only `containerOf` finds them. */
export const documentFormats: readonly Format[] = Object.entries(READ_AS).map(([name, format]) => ({
  ...format,
  name,
  detect: () => false,
}));
