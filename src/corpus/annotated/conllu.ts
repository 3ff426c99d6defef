/** CoNLL-U, with its forerunner CoNLL-X and its extensions such as PARSEME's .cupt. */
import { VpclexError } from '../../core/errors.js';
import type { Sentence } from '../../core/sentence.js';
import type { Report, Section } from '../format.js';
import { type Columns, ConlluSentence } from './conllu-sentence.js';
import { afterBlankLine, afterLastMatch, type AnnotatedFormat, lineEnd, mostly } from './sections.js';
import { tagSetOf, type TagSetName } from './tag-sets.js';

export interface ConlluState {
  readonly columns: Columns;
  /** Of the XPOS column. Undefined where it is empty, or holds a treebank's own tags. */
  readonly tagSet: TagSetName | undefined;
  readonly universal: boolean;
  /** Whether a spreadsheet has put quotes around cells. */
  readonly quoted: boolean;
  readonly document: string;
}

const STANDARD_COLUMNS = 'ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC'.split(' ');
const HASH = 35;
const NEW_DOCUMENT = '# newdoc';
const WORD_LINE = /^\d+(?:[-.]\d+)?\t/;
/** Spaces in place of tabs: recognised, so that the message can name the fault. */
const SPACED_WORD_LINE = /^\d+(?: +\S+){5} +(?:\d+|_) +\S+ +\S+ +\S+ *$/;

const wordLines = (sample: string): string[] => sample.split('\n').filter((line) => /^[^#\s]/.test(line));

/** A spreadsheet quotes a cell that has a quote or a comma in it, and doubles the quote. Some quote every cell. */
const SPREADSHEET_QUOTES = /^"#|^"?\d+"?\t(?:""""|"[^"\t\n]+"\t"[^"\t\n]+")\t/m;
const QUOTED_CELL = /(?<=^|\t)"((?:[^"\t\n]|"")*)"(?=\t|$)/gm;

const unquoted = (text: string): string => text.replace(QUOTED_CELL, (_, cell: string) => cell.replaceAll('""', '"'));
const withoutQuotes = (sample: string): string => (SPREADSHEET_QUOTES.test(sample) ? unquoted(sample) : sample);

/** The columns of CoNLL-U, with commas or semicolons between them. */
const SAVED_AS_CSV = /^"?1"?([,;])(?:[^,;\t\n]*\1){5}"?\d+"?\1"?[A-Za-z:]+"?\1.*\n"?2"?\1/m;

function detect(given: string): boolean {
  const sample = withoutQuotes(given);
  if (SAVED_AS_CSV.test(sample) && /[,;]"?_"?[,;]/.test(sample)) return true;
  if (/^# global\.columns *=/.test(sample)) return true;
  const lines = wordLines(sample);
  const isWordLine = (line: string): boolean => {
    const cells = line.split('\t');
    return (WORD_LINE.test(line) && cells.length >= 8 && /^(?:\d+|_)$/.test(cells[6])) || SPACED_WORD_LINE.test(line);
  };
  if (/^# (?:text|sent_id) *=/m.test(sample)) return lines.some(isWordLine);
  return mostly(lines, (line) => /^\d/.test(line)) && mostly(lines, isWordLine, 0.5) && /^1[\s-]/.test(lines[0]);
}

function start(given: string, file: string): ConlluState {
  const sample = withoutQuotes(given);
  if (!/^\d+\t/m.test(sample) && SAVED_AS_CSV.test(sample)) {
    throw new VpclexError('not-tab-separated', 'is CoNLL-U that was saved as CSV.', {
      file,
      hint: 'Save it with tabs between its columns.',
    });
  }
  const declared = /^# global\.columns *=(.*)/m.exec(sample)?.[1].trim().split(/\s+/);
  const rows = wordLines(sample).map((line) => line.split('\t'));
  const names = declared ?? STANDARD_COLUMNS.slice(0, mostly(rows, (row) => row.length === 8) ? 8 : undefined);
  const [id, form, lemma, upos, xpos, feats, head, deprel, , misc] = STANDARD_COLUMNS.map((name) =>
    names.indexOf(name),
  );
  if (form < 0) {
    throw new VpclexError('missing-column', 'The columns that global.columns names do not include FORM.', {
      file,
      hint: 'Name the column that holds the words FORM.',
    });
  }
  const expressions = names.indexOf('PARSEME:MWE');
  const tagSetIn = (column: number): TagSetName | undefined => {
    const tagSet = tagSetOf(rows.map((row) => row[column] ?? '_').filter((tag) => tag !== '_'));
    return tagSet === 'universal' ? undefined : tagSet;
  };
  // CoNLL-X files may have their Penn tags in either column.
  const tagColumn = tagSetIn(xpos) === undefined && tagSetIn(upos) === 'penn' ? upos : xpos;
  const count = (pattern: RegExp): number => rows.filter((row) => pattern.test(row[deprel] ?? '')).length;
  return {
    columns: { count: names.length, id, form, lemma, upos, xpos: tagColumn, feats, head, deprel, misc, expressions },
    tagSet: tagSetIn(tagColumn),
    universal: count(/^(?:prep|pobj|ROOT|attr|acomp|prt)$/) === 0,
    quoted: sample !== given,
    document: file,
  };
}

/** The name that the `# newdoc` comment at `at` gives its document. */
function documentName(text: string, at: number, file: string, line: () => number): string {
  return /^# newdoc(?: id)? *= *(.*\S)/.exec(text.slice(at, lineEnd(text, at)))?.[1] ?? `${file}:${line()}`;
}

const plain = (section: Section<ConlluState>): Section<ConlluState> =>
  section.state.quoted ? { ...section, text: unquoted(section.text) } : section;

function advance(section: Section<ConlluState>): ConlluState {
  const { text, state, file, line } = plain(section);
  const at = text.lastIndexOf(`\n${NEW_DOCUMENT}`) + 1;
  if (!text.startsWith(NEW_DOCUMENT, at)) return state;
  return { ...state, document: documentName(text, at, file, () => line + text.slice(0, at).split('\n').length - 1) };
}

function* read(given: Section<ConlluState>, report: Report): Generator<Sentence> {
  const section = plain(given);
  const { text, state, file } = section;
  const open = new ConlluSentence(section, report);
  let { document } = state;
  for (let at = 0, line = section.line, end; at <= text.length; at = end + 1, line++) {
    end = lineEnd(text, at);
    const first = text.charCodeAt(at);
    const comment = first === HASH && (state.columns.id === 0 || text.charCodeAt(at + 1) === 32);
    const blank = end === at || (first <= 32 && text.slice(at, end).trim() === '');
    if (comment || blank || open.restartsAt(at)) {
      const sentence = open.finish(document);
      if (sentence !== undefined) yield sentence;
    }
    if (!comment && !blank) open.addLine(at, end, line);
    else if (text.startsWith('# text =', at)) open.text = text.slice(at + '# text ='.length, end).trim();
    else if (text.startsWith(NEW_DOCUMENT, at)) document = documentName(text, at, file, () => line);
  }
  const sentence = open.finish(document);
  if (sentence !== undefined) yield sentence;
}

export const conllu: AnnotatedFormat<ConlluState> = {
  name: 'conllu',
  detect,
  start,
  // Without blank lines, a sentence begins at the first comment or first word after a word.
  cut: (text) => afterBlankLine(text) || afterLastMatch(text, /^\d+\t.*\n(?=#|1[\t-])/gm),
  advance,
  read,
};
