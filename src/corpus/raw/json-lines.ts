import { VpclexError } from '../../core/errors.js';
import type { Paragraph } from '../../core/sentence.js';
import type { Format } from '../format.js';
import { documentOf, hasExtension, idFieldOf, noTextField, textFieldOf } from './fields.js';
import { addRecord } from './paragraphs.js';

interface Fields {
  readonly text: string;
  readonly id: string;
}

type JsonRecord = Readonly<Record<string, unknown>>;

const LINES_SAMPLED = 20;

/** The start of a record too long for the sample to hold. */
const UNFINISHED_RECORD = /^\s*\{\s*"[^"\n]*"\s*:[^\n]{10000}/;
/** An array of records, or an object spread over lines. */
const JSON_DOCUMENT = /^\s*(\[\s*\{|\{[ \t]*\n)\s*"[^"\n]*"\s*:/;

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

export const jsonLines: Format<Fields> = {
  name: 'jsonl',
  verbatim: true,

  detect(sample, file) {
    if (hasExtension(file, 'jsonl|ndjson') || UNFINISHED_RECORD.test(sample) || JSON_DOCUMENT.test(sample)) return true;
    const lines = firstLines(sample);
    const likeRecords = lines.filter((line) => /^\{\s*"/.test(line));
    return 2 * likeRecords.length >= lines.length && likeRecords.some(recordOf);
  },

  start(sample, file, { textField }) {
    if (JSON_DOCUMENT.test(sample)) {
      throw new VpclexError('not-json-lines', 'is JSON, but not JSON Lines.', {
        file,
        hint: `Put each record on a line of its own; jq -c '.[]' does that for an array.`,
      });
    }
    const fields = [...new Set(firstLines(sample).flatMap((line) => Object.keys(recordOf(line) ?? {})))];
    const text = textFieldOf(fields, textField);
    if (text < 0 && fields.length > 0) throw noTextField(file, fields, textField);
    return { text: fields[text] ?? textField ?? 'text', id: fields[idFieldOf(fields)] ?? 'id' };
  },

  cut: (text) => text.lastIndexOf('\n') + 1,

  read({ file, line: firstLine, text, state: fields }, report) {
    const paragraphs: Paragraph[] = [];
    text.split('\n').forEach((given, index) => {
      const json = given.trim();
      if (json === '') return;
      const line = firstLine + index;
      const record = recordOf(json);
      const content = record?.[fields.text];
      if (record === undefined) {
        report({ kind: 'malformed-json', line, message: 'This line is not a JSON object.' });
      } else if (typeof content === 'string') {
        addRecord(content, file, documentOf(idOf(record, fields.id, json), file, line), line, paragraphs);
      } else {
        report({ kind: 'record-without-text', line, message: `This record has no string called "${fields.text}".` });
      }
    });
    return paragraphs;
  },
};
