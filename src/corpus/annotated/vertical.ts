/** Vertical files, as CWB, Sketch Engine and TreeTagger write them: a word a line, with structure tags between. */
import { VpclexError } from '../../core/errors.js';
import type { Sentence } from '../../core/sentence.js';
import type { LayoutOptions, Report, Section } from '../format.js';
import { afterBlankLine, afterLastMatch, type AnnotatedFormat, lineEnd, mostly } from './sections.js';
import { SentenceBuilder } from './sentence-builder.js';
import { tagSetOf, type TagSetName } from './tag-sets.js';
import { unescapeWord } from './words.js';

/** Where each column is, or -1. */
interface Columns {
  readonly word: number;
  readonly tag: number;
  readonly lemma: number;
}

interface VerticalState extends Columns {
  readonly tagSet: TagSetName | undefined;
  readonly marksSentences: boolean;
  readonly document: string;
}

type Rows = readonly (readonly string[])[];

/** A line with a tab is a word, even if it starts with `<`. */
const STRUCTURE = /^ *<(\/?)([\w:?!-]+)[^\t]*> *$/;
const DOCUMENT = /^(?:text|doc)$/;
const BOUNDARY = /^(?:s|p|u|sp|text|doc|head|item|div)$/;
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
  const word = mostly(rows, (row) => /^\d+$/.test(row[0])) && columns.length > 1 ? 1 : 0;
  const rest = columns.slice(word + 1);
  // Universal tags say least, so they are the last choice.
  const tagged = rest.filter((column) => tagSetIn(rows, column) !== undefined);
  const tag = tagged.find((column) => tagSetIn(rows, column) !== 'universal') ?? tagged[0] ?? -1;
  const initial = (text = ''): string => text.charAt(0).toLowerCase();
  const alike = rest.filter((column) => mostly(rows, (row) => initial(row[column]) === initial(row[word]), 0.6));
  const lemma = alike.find(
    (column) => !mostly(rows, (row) => row[column]?.toLowerCase() === row[word]?.toLowerCase(), 1),
  );
  return { word, tag, lemma: lemma ?? -1 };
}

function namedColumns(names: readonly string[]): Columns {
  const find = (pattern: RegExp): number => names.findIndex((name) => pattern.test(name));
  const word = find(/^(?:word|form)$/i);
  if (word < 0) {
    throw new VpclexError('usage', 'The columns do not include "word".', { hint: 'Try --columns word,tag,lemma.' });
  }
  return { word, tag: find(/^(?:tag|pos)$/i), lemma: find(/^(?:lemma|lempos)$/i) };
}

function detect(sample: string): boolean {
  const rows = rowsOf(sample);
  if (!mostly(rows, (row) => row.every((cell) => !/\S \S+ |<\//.test(cell)), 0.95)) return false;
  if (/^<s[ >]/m.test(sample) && mostly(rows, (row) => !row[0].trim().includes(' '))) return true;
  const { tag } = guessColumns(rows);
  return tag >= 0 && new Set(rows.map((row) => row[tag])).size > 1;
}

function start(sample: string, file: string, { columns }: LayoutOptions): VerticalState {
  const rows = rowsOf(sample);
  const found = columns === undefined ? guessColumns(rows) : namedColumns(columns);
  return { ...found, tagSet: tagSetIn(rows, found.tag), marksSentences: /^ *<s[ >]/m.test(sample), document: file };
}

function cut(text: string, { marksSentences }: VerticalState): number {
  const afterSentence = text.lastIndexOf('</s>\n') + 1;
  if (afterSentence > 0) return afterSentence + '/s>\n'.length;
  if (marksSentences) return afterLastMatch(text, /\n(?= *<s[ >])/g);
  return afterBlankLine(text) || afterLastMatch(text, /^\.(?:\t.*)?\n(?=[A-Z])/gm);
}

const documentName = (tag: string, file: string, line: () => number): string =>
  decode(/[\s:]id=(["'])(.*?)\1/.exec(tag)?.[2] ?? '') || `${file}:${line()}`;

function advance({ text, state, file, line }: Section<VerticalState>): VerticalState {
  const end = afterLastMatch(text, /^ *<(?:text|doc)(?=[ >][^\t\n]*$)/gm);
  if (end === 0) return state;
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
    if (word !== '') {
      const tag = builder.tagOf(word, decode(cells[state.tag] ?? ''), line);
      builder.add(word, tag, line, lemmaOf(cells[state.lemma], word));
    } else if (!state.marksSentences) builder.end();
  });
  builder.end();
  return builder.sentences;
}

export const vertical: AnnotatedFormat<VerticalState> = { name: 'vertical', detect, start, cut, advance, read };
