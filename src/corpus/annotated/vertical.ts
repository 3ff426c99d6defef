/** Vertical files, as CWB, Sketch Engine and TreeTagger write them: a word a line, with structure tags between. */
import { VpclexError } from '../../core/errors.js';
import type { Sentence } from '../../core/sentence.js';
import type { LayoutOptions, Report, Section } from '../format.js';
import { BLANK, TEXT_ID } from '../raw/coca.js';
import { afterBlankLine, afterLastMatch, type AnnotatedFormat, lineEnd, mostly } from './sections.js';
import { SentenceBuilder } from './sentence-builder.js';
import { tagSetOf, type TagSetName } from './tag-sets.js';
import { fromUniversal } from './tags.js';
import { unescapeWord } from './words.js';

/** Where each column is, or -1. */
interface Columns {
  readonly word: number;
  readonly tag: number;
  readonly lemma: number;
  /** Those of Universal Dependencies, which say what its tags do not. */
  readonly features: number;
}

interface VerticalState extends Columns {
  readonly tagSet: TagSetName | undefined;
  readonly marksSentences: boolean;
  readonly document: string;
}

type Rows = readonly (readonly string[])[];

/** A line with a tab is a word, even if it starts with `<`. */
const STRUCTURE = /^ *<(\/?)([\w:?!-]+)[^\t]*> *$/;
const DOCUMENT = /^(?:text|doc|speech)$/;
const BOUNDARY = /^(?:s|sentence|p|paragraph|u|sp|speech|text|doc|head|item|div)$/;
const SENTENCE_START = /^ *<s(?:entence)?[ >]/m;
/** Korp names the columns in a comment. */
const DECLARED_COLUMNS = /^<!-- #vrt positional-attributes: (.*?) *-->/m;
/** COCA has these, and its texts' ids, in the column of the words. */
const PARAGRAPH_MARK = /^<[ph]>$/;
const LEMMA_SUFFIX = /(?<=.)-[a-z]$/;
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

const decode = (text: string): string =>
  text.includes('&') ? text.replace(/&(amp|lt|gt|quot|apos);/g, (_, name: string) => ENTITIES[name]) : text;

const rowsOf = (sample: string): Rows =>
  sample
    .split('\n')
    .filter((line) => line.trim() !== '' && !STRUCTURE.test(line))
    .map((line) => line.trimEnd().split('\t'));

const tagSetIn = (rows: Rows, column: number): TagSetName | undefined => tagSetOf(rows.map((row) => row[column] ?? ''));

function guessColumns(rows: Rows): Columns {
  const columns = [...(rows[rows.length >> 1] ?? []).keys()];
  const word = columns.find((column) => !mostly(rows, (row) => /^\d[\d.]*(?:E\+\d+)?$/.test(row[column]))) ?? 0;
  const rest = columns.slice(word + 1);
  // Universal tags say least, so they are the last choice.
  const isFilled = (column: number): boolean => rows.some((row) => /[A-Za-z]/.test(row[column] ?? ''));
  const tagged = rest.filter((column) => isFilled(column) && tagSetIn(rows, column) !== undefined);
  const tag = tagged.find((column) => tagSetIn(rows, column) !== 'universal') ?? tagged[0] ?? -1;
  const initial = (text = ''): string => text.charAt(0).toLowerCase();
  const alike = rest.filter((column) => mostly(rows, (row) => initial(row[column]) === initial(row[word]), 0.6));
  // A column that nearly always repeats the word is its regular spelling.
  const lemma = alike.find(
    (column) => !mostly(rows, (row) => row[column]?.toLowerCase() === row[word]?.toLowerCase(), 0.99),
  );
  const features = rest.find((column) => rows.some((row) => /^[A-Z]\w+=[A-Z\d]/.test(row[column] ?? '')));
  return { word, tag, lemma: lemma ?? -1, features: features ?? -1 };
}

function namedColumns(names: readonly string[]): Columns {
  const find = (pattern: RegExp): number => names.findIndex((name) => pattern.test(name));
  const word = find(/^(?:word|form)$/i);
  if (word < 0) {
    throw new VpclexError('usage', 'The columns do not include "word".', { hint: 'Try --columns word,tag,lemma.' });
  }
  return {
    word,
    tag: find(/^(?:tag|[ux]?pos)$/i),
    lemma: find(/^(?:lemma|lempos)$/i),
    features: find(/^(?:feats|features|msd)$/i),
  };
}

function detect(sample: string): boolean {
  const rows = rowsOf(sample);
  const isText = (cell: string): boolean => /\S \S+ |<\//.test(cell) && !/^\w+=\S+ \w+=/.test(cell);
  if (!mostly(rows, (row) => !row.some(isText), 0.95)) return false;
  if (SENTENCE_START.test(sample) && mostly(rows, (row) => !row[0].trim().includes(' '))) return true;
  const { tag } = guessColumns(rows);
  return tag >= 0 && new Set(rows.map((row) => row[tag])).size > 1;
}

function start(sample: string, file: string, { columns }: LayoutOptions): VerticalState {
  const rows = rowsOf(sample);
  const names = columns ?? DECLARED_COLUMNS.exec(sample)?.[1].split(' ');
  const found = names === undefined ? guessColumns(rows) : namedColumns(names);
  return { ...found, tagSet: tagSetIn(rows, found.tag), marksSentences: SENTENCE_START.test(sample), document: file };
}

/** A pattern for the start of a line, up to its word. */
const upToWord = ({ word }: Columns): string => String.raw`(?:[^\t\n]*\t){${word}}`;

function cut(text: string, state: VerticalState): number {
  for (const end of ['</s>\n', '</sentence>\n']) {
    const at = text.lastIndexOf(end);
    if (at >= 0) return at + end.length;
  }
  if (state.marksSentences) return afterLastMatch(text, /\n(?= *<s(?:entence)?[ >])/g);
  const stop = String.raw`^${upToWord(state)}\.(?:\t.*)?\n(?=${upToWord(state)}[A-Z])`;
  return afterBlankLine(text) || afterLastMatch(text, new RegExp(stop, 'gm'));
}

const documentName = (tag: string, file: string, line: () => number): string =>
  decode(/[\s:]id=(["'])(.*?)\1/.exec(tag)?.[2] ?? '') || `${file}:${line()}`;

function advance({ text, state, file, line }: Section<VerticalState>): VerticalState {
  const end = afterLastMatch(text, /^ *<(?:text|doc|speech)(?=[ >][^\t\n]*$)/gm);
  if (end === 0) {
    const ids = text.matchAll(new RegExp(String.raw`^${upToWord(state)}(?:@@|##)(\d+)(?=\s)`, 'gm'));
    return { ...state, document: [...ids].at(-1)?.[1] ?? state.document };
  }
  const lineOfTag = (): number => line + text.slice(0, end).split('\n').length - 1;
  return { ...state, document: documentName(text.slice(end, lineEnd(text, end)), file, lineOfTag) };
}

function lemmaOf(cell: string | undefined, word: string): string | undefined {
  if (cell === undefined || /^(?:|_|<unknown>|&lt;unknown&gt;|@\w+@)$/.test(cell)) return undefined;
  // TreeTagger lists alternatives: "lay|lie".
  return cell.includes('|') ? undefined : decode(LEMMA_SUFFIX.test(word) ? cell : cell.replace(LEMMA_SUFFIX, ''));
}

function read({ file, text, line: firstLine, state }: Section<VerticalState>, report: Report): Sentence[] {
  const builder = new SentenceBuilder(file, state.document, state.tagSet, report);
  builder.endsAtStops = !state.marksSentences;
  text.split('\n').forEach((content, index) => {
    const line = firstLine + index;
    const structure = STRUCTURE.exec(content);
    if (structure !== null) {
      const [, closing, name] = structure;
      if (name === 'g') builder.space = false;
      if (BOUNDARY.test(name)) builder.end();
      if (DOCUMENT.test(name) && closing === '') builder.document = documentName(content, file, () => line);
      return;
    }
    const cells = content.trimEnd().split('\t');
    const word = unescapeWord(decode(cells[state.word]?.trim() ?? ''));
    const id = TEXT_ID.exec(word)?.[1];
    if (id !== undefined || PARAGRAPH_MARK.test(word)) {
      builder.end();
      builder.document = id ?? builder.document;
    } else if (word !== '') {
      const label = decode(cells[state.tag] ?? '');
      const features =
        state.tagSet === 'universal' && cells[state.features]?.includes('=') ? cells[state.features] : undefined;
      const tag =
        (features === undefined ? undefined : fromUniversal(label, features, word)) ?? builder.tagOf(word, label, line);
      builder.add(word, tag, line, lemmaOf(cells[state.lemma], word));
    } else if (!state.marksSentences) builder.end();
  });
  builder.end();
  return builder.sentences.filter(({ text }) => !BLANK.test(text));
}

export const vertical: AnnotatedFormat<VerticalState> = { name: 'vertical', detect, start, cut, advance, read };
