/** Finds the fields that the user has named, and puts their values on the passages. */
import { basename } from 'node:path';
import { PERIODS, type Period, periodOf } from '../core/dates.js';
import { VpclexError } from '../core/errors.js';
import { type Fields, type Passage, type Place, isSentence } from '../core/sentence.js';
import type { Mark, Report } from './format.js';
import { simplified } from './raw/records.js';

export interface FieldChoice {
  /** Fields to put on each token, as its `metadata`. */
  readonly keep?: readonly string[];
  /** Fields that together say which document a record belongs to. */
  readonly document?: readonly string[];
  /** The field whose values are counted apart. `date:year` takes the year of a date. */
  readonly groupBy?: string;
}

export const chosenFields = ({ keep = [], document = [], groupBy }: FieldChoice): string[] => [
  ...new Set([keep, document, groupBy ?? []].flat()),
];

/** A document that lies within a file. */
export interface Part {
  readonly line: number;
  readonly name?: string;
  readonly fields: Fields;
}

/** A table of fields that stands beside the corpus. It is plain data. */
export interface MetadataTable {
  readonly file: string;
  /** The columns by which a text may find its row, best first. Files and ids stand as their `pathKey`. */
  readonly keys: readonly {
    readonly kind: 'id' | 'file' | 'field';
    readonly column: string;
    readonly rows: ReadonlyMap<string, Fields>;
  }[];
  /** Where the rows give first lines: each file's documents, in order. */
  readonly parts?: ReadonlyMap<string, readonly Part[]>;
}

/** The chosen fields that some text had, and a few of all its fields, for a message. */
export interface FieldsSeen {
  readonly found: Set<string>;
  readonly known: Set<string>;
}

/** Stands among the fields that were found, once some text has had a row in the table. */
const ROW = '';

const FIELDS_SHOWN = 20;

type Value = string | number | boolean;

const withoutEnding = (path: string): string => path.replace(/\.\w+(\.(gz|xz|zst))?$/, '');

export const pathKey = (path: string): string =>
  path.replaceAll('\\', '/').replace(/^\.\//, '').normalize().toLowerCase();

/** What a table may call a file: its path or any end of it, with or without its ending. The longest come first. */
function keysOfFile(file: string): string[] {
  const steps = pathKey(file).split('/');
  return steps.map((_, from) => steps.slice(from).join('/')).flatMap((path) => [path, withoutEnding(path)]);
}

const firstIn = <Item>(map: ReadonlyMap<string, Item> | undefined, keys: readonly string[]): Item | undefined =>
  keys.map((key) => map?.get(key)).find((item) => item !== undefined);

function dateInName(name = ''): Fields {
  const date = /^[12]\d{3}(?:-\d\d){0,2}(?![\d\p{L}])/u.exec(name)?.[0];
  return date === undefined ? {} : { date };
}

/** `folder` holds the file, `folder2` holds that, and so on. A date at the start of its name is its `date`. */
function pathFields(file: string): Fields {
  const [name, ...folders] = file.split(/[/\\]/).reverse();
  const named = folders
    .filter((folder) => !/^\.{0,2}$/.test(folder))
    .map((folder, up) => [`folder${up > 0 ? up + 1 : ''}`, folder]);
  return { file: withoutEnding(name), ...dateInName(name), ...(Object.fromEntries(named) as Fields) };
}

/** In any letter case and spacing, and with dots for what is nested: `user.name`. */
function lookUp(fields: unknown, name: string): unknown {
  if (typeof fields !== 'object' || fields === null) return undefined;
  const key = Object.hasOwn(fields, name)
    ? name
    : Object.keys(fields).find((own) => simplified(own) === simplified(name));
  if (key !== undefined) return (fields as Fields)[key];
  const dot = name.indexOf('.');
  return dot < 0 ? undefined : lookUp(lookUp(fields, name.slice(0, dot)), name.slice(dot + 1));
}

function plain(value: unknown): Value | undefined {
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  if (Array.isArray(value))
    return value.flatMap((item) => (typeof item === 'object' ? [] : (plain(item) ?? []))).join(', ') || undefined;
  return (typeof value === 'string' && value.trim().normalize()) || undefined;
}

/** A period of a date is `published:month`, or just `year` where the field is `date` and there is no such field. */
function valueOf(sources: readonly (Fields | undefined)[], name: string): Value | undefined {
  const own = sources.map((fields) => plain(lookUp(fields, name))).find((value) => value !== undefined);
  const colon = name.lastIndexOf(':');
  const period = name.slice(colon + 1) as Period;
  if (own !== undefined || !PERIODS.includes(period)) return own;
  const date =
    colon < 0
      ? (valueOf(sources, 'date') ?? (period === 'decade' ? valueOf(sources, 'year') : undefined))
      : valueOf(sources, name.slice(0, colon));
  return date === undefined ? undefined : periodOf(String(date), period);
}

function rowOf(
  { keys }: MetadataTable,
  { file, document }: Place,
  sources: readonly (Fields | undefined)[],
): Fields | undefined {
  for (const { kind, column, rows } of keys) {
    const value = valueOf(sources, column)?.toString() ?? '';
    const names = {
      field: [value],
      id: [pathKey(value), pathKey(document), ...keysOfFile(file)],
      file: [...keysOfFile(file), pathKey(value)],
    };
    const row = firstIn(rows, names[kind]);
    if (row !== undefined) return row;
  }
  return undefined;
}

/** The passages of one section, with their metadata, group and document. */
export function withMetadata(
  passages: readonly Passage[],
  marks: readonly Mark[],
  choice: FieldChoice & { readonly table?: MetadataTable },
  seen: FieldsSeen,
  report: Report,
): Passage[] {
  const { keep, document, groupBy, table } = choice;
  const file = passages[0]?.place.file ?? '';
  const ofPath = pathFields(file);
  const parts = firstIn(table?.parts, keysOfFile(file)) ?? [];

  function chosen(place: Place, marked?: Fields, part?: Part): Partial<Place> {
    const { fields, line, document: record } = place;
    const row = part?.fields ?? (table && rowOf(table, place, [fields, marked, ofPath]));
    if (row !== undefined) seen.found.add(ROW);
    else if (table) report({ kind: 'no-row', line, message: `This text has no row in ${table.file}.`, skipped: false });
    const sources = [row, fields, marked, dateInName(part?.name), ofPath];
    for (const name of seen.known.size < FIELDS_SHOWN ? sources.flatMap((each) => Object.keys(each ?? {})) : [])
      seen.known.add(name);
    const values = new Map(chosenFields(choice).map((name) => [name, valueOf(sources, name)]));
    for (const [name, value] of values) {
      if (value !== undefined) seen.found.add(name);
      else {
        const outcome =
          name === groupBy
            ? ', so it is counted, but in no group'
            : document?.includes(name)
              ? ', so it is a document of its own'
              : '';
        report({
          kind: `no-field ${name}`,
          line,
          message: `This text has no value for "${name}"${outcome}.`,
          skipped: false,
        });
      }
    }
    const names = document?.map((name) => values.get(name));
    return {
      fields: undefined,
      metadata: keep && Object.fromEntries(keep.map((name) => [name, values.get(name) ?? null])),
      group: groupBy === undefined ? undefined : values.get(groupBy)?.toString(),
      ...(part && { document: part.name ?? `${basename(file)}:${part.line}`, record }),
      ...(names?.every((name) => name !== undefined) && { document: names.join('/'), record }),
    };
  }

  let [at, begun] = [0, 0];
  let last: { place: Place; marked?: Fields; part?: Part; chosen: Partial<Place> } | undefined;
  return passages.map((passage) => {
    const { place } = passage;
    // The sentences of a treebank have no offset.
    const reached = ({ line, offset }: Mark): boolean =>
      isSentence(passage) ? line <= place.line : offset <= place.offset;
    while (at + 1 < marks.length && reached(marks[at + 1])) at++;
    const marked = marks[at]?.fields;
    while (parts[begun]?.line <= place.line) begun++;
    const part = parts[begun - 1] as Part | undefined;
    if (
      last?.place.document !== place.document ||
      last.part !== part ||
      last.place.fields !== place.fields ||
      last.marked !== marked
    ) {
      last = { place, marked, part, chosen: chosen(place, marked, part) };
    }
    return { ...passage, place: { ...place, ...last.chosen } };
  });
}

/** Throws at a chosen field that none of the text so far has had. */
export function requireFields(choice: FieldChoice, { found, known }: FieldsSeen, table?: MetadataTable): void {
  if (table !== undefined && !found.has(ROW)) {
    throw new VpclexError('bad-metadata', 'has no row for any text of the corpus.', {
      file: table.file,
      hint: 'It needs a column "file", "id" or "first_line", or a first column that is named after a field of the corpus.',
    });
  }
  const missing = chosenFields(choice).find((name) => !found.has(name));
  if (missing === undefined) return;
  const fields = [...known].slice(0, FIELDS_SHOWN).map((name) => JSON.stringify(name.slice(0, 30)));
  throw new VpclexError('usage', `The corpus has no value for the field "${missing}".`, {
    hint: `Its fields include ${fields.join(', ')}.`,
  });
}
