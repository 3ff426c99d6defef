/** JSON Lines, and JSON whose records stand in an array. */
import { VpclexError } from '../../core/errors.js';
import { Cursor } from '../../core/position.js';
import type { Paragraph } from '../../core/sentence.js';
import { type Format, type Report, hasExtension } from '../format.js';
import { addRecord, idFieldOf, namedTextFields, noTextField, textFieldOf } from './records.js';

interface Fields {
  readonly text: string;
  readonly id: string;
}

type JsonRecord = Readonly<Record<string, unknown>>;

const LINES_SAMPLED = 20;

/** The start of a record too long for the sample to hold. */
const UNFINISHED_RECORD = /^\s*\{\s*"[^"\n]*"\s*:[^\n]{10000}/;

/** A string, or a number that Python writes though JSON has no such thing. */
const STRING_OR_NAN = /("[^"\\]*(?:\\.[^"\\]*)*"?)|NaN|-?Infinity/g;

function recordOf(line: string): JsonRecord | undefined {
  if (!line.startsWith('{') || !line.endsWith('}')) return undefined;
  try {
    return JSON.parse(line) as JsonRecord;
  } catch {
    const mended = line.replace(STRING_OR_NAN, (_, string?: string) => string ?? 'null');
    return mended === line ? undefined : recordOf(mended);
  }
}

const recordsOf = (texts: readonly string[]): JsonRecord[] =>
  texts.map(recordOf).filter((record) => record !== undefined);

function firstLines(sample: string): string[] {
  const lines = sample.trimStart().split('\n', LINES_SAMPLED);
  return lines.map((line) => line.trim()).filter((line) => line !== '');
}

function idOf(record: JsonRecord, field: string, line: string): string | undefined {
  const id = record[field];
  if (typeof id !== 'number') return typeof id === 'string' ? id : undefined;
  if (Math.abs(id) <= Number.MAX_SAFE_INTEGER) return String(id);
  // Parsing rounds a long number, such as a tweet's, and would make neighbours one document.
  return line.match(/-?\d{16,}/g)?.find((digits) => Number(digits) === id) ?? String(id);
}

function fieldsOf(records: readonly JsonRecord[], file: string, textField?: string): Fields {
  const fields = [...new Set(records.flatMap((record) => Object.keys(record)))];
  const valuesOf = (field: number): string[] =>
    records
      .map((record) => record[fields[field]])
      .flatMap((value) => (typeof value === 'string' || typeof value === 'number' ? [String(value)] : []));
  const text = textField === undefined ? textFieldOf(fields, valuesOf) : (namedTextFields(fields, textField)[0] ?? -1);
  if (text < 0) throw noTextField(file, fields, textField);
  return { text: fields[text], id: fields[idFieldOf(fields)] ?? 'id' };
}

/** For a sample that holds no whole record. */
function guessedFields(sample: string, textField?: string): Fields {
  const fields = Array.from(sample.matchAll(/[{,]\s*"([\w -]+)"\s*:/g), (match) => match[1]);
  return {
    text: fields[namedTextFields(fields, textField)[0]] ?? textField ?? 'text',
    id: fields[idFieldOf(fields)] ?? 'id',
  };
}

/** Gathers the paragraphs of records. */
class RecordReader {
  readonly paragraphs: Paragraph[] = [];

  constructor(
    private readonly file: string,
    private readonly fields: Fields,
    private readonly report: Report,
    private readonly keepsFields: boolean,
  ) {}

  /** A record with no id is named by its `number`, or else by its line. */
  add(json: string, line: number, number?: number, record = recordOf(json)): void {
    const { file, fields, report } = this;
    const content = record?.[fields.text];
    if (record === undefined) {
      report({ kind: 'malformed-json', line, message: 'This record is not a JSON object.' });
    } else if (typeof content === 'string') {
      addRecord(
        content,
        file,
        idOf(record, fields.id, json) || (number === undefined ? `${file}:${line}` : `${file}#${number}`),
        line,
        this.paragraphs,
        this.keepsFields ? record : undefined,
      );
    } else {
      report({ kind: 'record-without-text', line, message: `This record has no string called "${fields.text}".` });
    }
  }
}

export const jsonLines: Format<Fields> = {
  name: 'jsonl',
  verbatim: true,

  detect(sample, file) {
    if (hasExtension(file, 'jsonl|ndjson') || UNFINISHED_RECORD.test(sample)) return true;
    const lines = firstLines(sample);
    const likeRecords = lines.filter((line) => /^\{\s*"/.test(line));
    return 2 * likeRecords.length >= lines.length && likeRecords.some(recordOf);
  },

  start(sample, file, { textField }) {
    const records = recordsOf(firstLines(sample));
    return records.length > 0 ? fieldsOf(records, file, textField) : guessedFields(sample, textField);
  },

  textField: ({ text }) => text,
  cut: (text) => text.lastIndexOf('\n') + 1,

  read({ file, line, text, state, marks }, report) {
    const reader = new RecordReader(file, state, report, marks !== undefined);
    text.split('\n').forEach((given, index) => {
      const json = given.trim();
      if (json !== '') reader.add(json, line + index);
    });
    return reader.paragraphs;
  },
};

/** The brackets that are open around a record: in an array, in an object's array, or none. */
type Nesting = '[' | '{[' | '';

interface JsonState extends Fields {
  readonly nesting: Nesting;
  /** Whether the records are bare strings. */
  readonly strings: boolean;
  /** How many records have been passed. Every section but the first begins after one. */
  readonly count: number;
}

/** A code fence or comments above the JSON, as where it was copied from a chat or a settings file. */
const PREAMBLE = /^(?:\s*(?:```json|\/\/.*)\r*\n)*/;
const withoutPreamble = (sample: string): string => sample.replace(PREAMBLE, '');

/** The index after the string that begins at `at`, or -1. */
function stringEnd(text: string, at: number): number {
  for (let end = text.indexOf('"', at + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return end + 1;
  }
  return -1;
}

/** The bounds of each whole record, found without parsing it, and whether all brackets are closed in the end. */
function scan(text: string, nesting: Nesting, open: string): { records: [number, number][]; closed: boolean } {
  const records: [number, number][] = [];
  const marks = /["[\]{}]/g;
  marks.lastIndex = PREAMBLE.exec(text)![0].length;
  /** Brackets below the records' level are only counted. */
  let depth = 0;
  let start = -1;
  for (let mark = marks.exec(text); mark !== null; mark = marks.exec(text)) {
    const { 0: character, index } = mark;
    if (character === '"') {
      const end = stringEnd(text, index);
      if (end < 0) return { records, closed: false };
      // An object's other arrays may hold labels, so strings are records only in an array that is the whole file.
      if (depth === 0 && open === '[') records.push([index, end]);
      marks.lastIndex = end;
    } else if (character === '[' || character === '{') {
      if (depth === 0 && nesting.startsWith(open + character)) open += character;
      else if (depth++ === 0) start = open === nesting ? index : -1;
    } else if (depth === 0) open = open.slice(0, -1);
    else if (--depth === 0 && start >= 0) records.push([start, index + 1]);
  }
  return { records, closed: depth === 0 && open === '' };
}

const scanSection = (text: string, { nesting, count }: JsonState): ReturnType<typeof scan> =>
  scan(text, nesting, count > 0 ? nesting : '');

const ARRAY_START = /^\s*\[\s*(\{\s*"[^"\n]*"\s*:|"(?:[^"\\\n]|\\.)*("\s*(,\s*"|\]\s*$)|$)|\[\s*["{\d])/;
const SPREAD_OBJECT = /^\s*\{[ \t]*\n\s*"[^"\n]*"\s*:/;
/** An object that is a whole file on one line, and has an array of records. */
const WRAPPER = /^\s*\{(?![^]*\n\s*\S)[^]*?"\s*:\s*\[\s*\{\s*"/;

function startJson(sample: string, file: string, textField?: string): JsonState {
  const nestings: Nesting[] = /^\s*\[/.test(sample) ? ['['] : ['', '{['];
  const found = nestings.map((nesting) => {
    const texts = scan(sample, nesting, '')
      .records.slice(0, LINES_SAMPLED)
      .map((bounds) => sample.slice(...bounds));
    return { nesting, records: recordsOf(texts) };
  });
  const hasText = (record: JsonRecord): boolean => namedTextFields(Object.keys(record), textField).length > 0;
  const { nesting, records } =
    found.find(({ records }) => records.some(hasText)) ??
    found.findLast(({ records }) => records.length > 0) ??
    found[0];
  if (/^\s*\[\s*\[/.test(sample)) {
    throw new VpclexError('no-text-field', 'is a JSON array of arrays.', {
      file,
      hint: 'Make each record a string, or an object with a field called "text".',
    });
  }
  const fields = records.length > 0 ? fieldsOf(records, file, textField) : guessedFields(sample, textField);
  return { ...fields, nesting, strings: /^\s*\[\s*"/.test(sample), count: 0 };
}

function parsedString(json: string): string | undefined {
  try {
    return JSON.parse(json) as string;
  } catch {
    return undefined;
  }
}

export const json: Format<JsonState> = {
  name: 'json',
  verbatim: true,
  detect(given, file) {
    const sample = hasExtension(file, 'json') ? withoutPreamble(given) : given;
    return (
      ARRAY_START.test(sample) || SPREAD_OBJECT.test(sample) || (hasExtension(file, 'json') && WRAPPER.test(sample))
    );
  },
  start: (sample, file, { textField }) => startJson(withoutPreamble(sample), file, textField),
  prose: (sample) => (/^\s*\[\s*"/.test(sample) ? sample.replace(/\\(?:u....|.)|"/g, ' ') : ''),
  textField: ({ text, strings }) => (strings ? undefined : text),
  cut: (text, state) => scanSection(text, state).records.at(-1)?.[1] ?? 0,
  advance: ({ text, state }) => ({ ...state, count: state.count + scanSection(text, state).records.length }),

  read({ file, line, text, state, last, marks }, report) {
    const reader = new RecordReader(file, state, report, marks !== undefined);
    const cursor = new Cursor(text, line, 0);
    const { records, closed } = scanSection(text, state);
    records.forEach(([start, end], index) => {
      const given = text.slice(start, end);
      const record = given.startsWith('"') ? { [state.text]: parsedString(given) } : undefined;
      reader.add(given, cursor.moveTo(start).line, state.count + index + 1, record);
    });
    if (last === true && !closed) {
      const message = 'The JSON is not closed, so the file is cut short or has a stray quote or bracket.';
      report({ kind: 'truncated-file', line: cursor.moveTo(records.at(-1)?.[1] ?? 0).line, message });
    }
    return reader.paragraphs;
  },
};
