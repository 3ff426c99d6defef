import { VpclexError } from '../../core/errors.js';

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

const simplified = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

function findField(fields: readonly string[], names: readonly string[]): number {
  if (fields.includes(names[0])) return fields.indexOf(names[0]);
  const simple = fields.map(simplified);
  return names.map((name) => simple.indexOf(simplified(name))).find((index) => index >= 0) ?? -1;
}

/** The index of the field called `chosen`, or else of the one with a usual name for text; -1 if there is none. */
export const textFieldOf = (fields: readonly string[], chosen?: string): number =>
  findField(fields, chosen === undefined ? TEXT_NAMES : [chosen]);

export const idFieldOf = (fields: readonly string[]): number => findField(fields, ID_NAMES);

/** A record with no identifier is a document of its own. */
export const documentOf = (id: string | undefined, file: string, line: number): string => id || `${file}:${line}`;

export function noTextField(file: string, fields: readonly string[], chosen = 'text', more = ''): VpclexError {
  const shown = fields.slice(0, 12).map((field) => JSON.stringify(field.slice(0, 30)));
  return new VpclexError('no-text-field', `has no field called "${chosen}", only ${shown.join(', ')}.`, {
    file,
    hint: `Name the one that holds the text with --text-field${more}.`,
  });
}

/** Whether a file's name ends in one of `extensions`, given as `csv|tsv`, before any that shows compression. */
export const hasExtension = (file: string, extensions: string): boolean =>
  new RegExp(`\\.(${extensions})(\\.(gz|xz|zst))?$`, 'i').test(file);
