/** What JSON and tables share: records with fields, one of which holds the text. */
import { VpclexError } from '../../core/errors.js';
import { Cursor } from '../../core/position.js';
import type { Fields, Paragraph } from '../../core/sentence.js';
import { withLineFeeds } from '../../io/decode.js';
import { findParagraphs } from './paragraphs.js';

/** Usual names of a record's text and of its identifier, likeliest first. */
const TEXT_NAMES = [
  'text',
  'fulltext',
  'sentence',
  'content',
  'body',
  'utterance',
  'tweet',
  'review',
  'comment',
  'message',
];
const ID_NAMES = ['id', 'docid', 'documentid', 'textid'];

export const simplified = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** The index of each of `names` that is among the fields. The exact spelling goes first. */
function findFields(fields: readonly string[], names: readonly string[], exact = names[0]): number[] {
  const simple = fields.map(simplified);
  return names
    .map((name, at) => (at === 0 && fields.includes(exact) ? fields.indexOf(exact) : simple.indexOf(name)))
    .filter((index) => index >= 0);
}

/** The indexes of the field called `chosen`, or else of all with a usual name for text, likeliest first. */
export const namedTextFields = (fields: readonly string[], chosen?: string): number[] =>
  findFields(fields, chosen === undefined ? TEXT_NAMES : [simplified(chosen)], chosen);

/** The share of a field's values that match, among those that are not blank. */
function shareOf(values: readonly string[], pattern: RegExp): number {
  const filled = values.filter((value) => value.trim() !== '');
  return filled.length === 0 ? 0 : filled.filter((value) => pattern.test(value.slice(0, 200))).length / filled.length;
}

const holdsNumbers = (values: readonly string[]): boolean => shareOf(values, /^[\s$£€+-]*\d[\d\s.,:/%-]*$/) > 0.8;
const holdsPhrases = (values: readonly string[]): boolean => shareOf(values, /\p{L}\S*\s+\S*\p{L}/u) >= 0.2;
const holdsSentences = (values: readonly string[]): boolean => shareOf(values, /(\p{L}\S* ){2}\p{Ll}/u) >= 0.5;

/**
 * The index of the field that holds the text, or -1. A usual name is not enough: `review` may hold stars, and `content`
 * a label. `valuesOf` gives a field's values in the first records.
 */
export function textFieldOf(fields: readonly string[], valuesOf: (field: number) => string[], chosen?: string): number {
  const named = namedTextFields(fields, chosen).filter((field) => !holdsNumbers(valuesOf(field)));
  if (chosen !== undefined || named.length === 0 || simplified(fields[named[0]]) === 'text') return named[0] ?? -1;
  const phrases = named.find((field) => holdsPhrases(valuesOf(field)));
  return phrases ?? (fields.some((_, field) => holdsSentences(valuesOf(field))) ? -1 : named[0]);
}

export const idFieldOf = (fields: readonly string[]): number => findFields(fields, ID_NAMES)[0] ?? -1;

export function noTextField(file: string, fields: readonly string[], chosen?: string, more = ''): VpclexError {
  const shown = fields
    .slice(0, 12)
    .map((field) => JSON.stringify(field.slice(0, 30)))
    .join(', ');
  const [named] = namedTextFields(fields, chosen);
  const problem =
    named === undefined
      ? `has no field called "${chosen ?? 'text'}", only ${shown}.`
      : `has no running text in the field "${fields[named]}". Its fields are ${shown}.`;
  return new VpclexError('no-text-field', problem, {
    file,
    hint: `Name the one that holds the text with --text-field${more}.`,
  });
}

/** The paragraphs of a record that is a document of its own. All stand on the record's `line`. */
export function addRecord(
  given: string,
  file: string,
  document: string,
  line: number,
  paragraphs: Paragraph[],
  fields?: Fields,
): void {
  const text = withLineFeeds(given);
  const cursor = new Cursor(text, line, 0);
  findParagraphs(text, 0, text.length, (start, end) => {
    const place = { file, document, line, offset: cursor.moveTo(start).offset, ...(fields && { fields }) };
    paragraphs.push({ place, text: text.slice(start, end), oneLine: true });
  });
}
