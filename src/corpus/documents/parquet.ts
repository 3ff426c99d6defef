import {
  type AsyncBuffer,
  type SchemaTree,
  asyncBufferFromFile,
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import type { Member, UnpackListener } from '../files/unpack.js';
import { type Text, lines, tooLarge, unreadable, wholeFile } from './document.js';

/** A row group is in memory whole. A file may have any number of them. */
const ROW_GROUP = { megabytes: 1000, millionRows: 10 };

const BINARY_TYPES: readonly unknown[] = ['BYTE_ARRAY', 'FIXED_LEN_BYTE_ARRAY'];

/** Accepts text, numbers, dates and records of them; rejects lists, such as vectors, and records that hold a picture. */
function isPlain({ element, children, path }: SchemaTree): boolean {
  // Old programs store text as bytes that say nothing of themselves, but only in columns of their own.
  const isBytes = BINARY_TYPES.includes(element.type) && !element.converted_type && !element.logical_type;
  return element.repetition_type !== 'REPEATED' && !(isBytes && path.length > 1) && children.every(isPlain);
}

/** Identifiers are often 64 bits long, and a number would round them. */
function jsonValue(_: string, value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  return value instanceof Uint8Array ? undefined : value;
}

async function sourceOf(member: Member): Promise<AsyncBuffer> {
  if (member.path !== undefined) return asyncBufferFromFile(member.path);
  const data = await wholeFile(member);
  return { byteLength: data.length, slice: (start, end) => new Uint8Array(data.subarray(start, end)).buffer };
}

async function* records(member: Member, { reached }: UnpackListener): AsyncGenerator<string> {
  const file = await sourceOf(member);
  const metadata = await parquetMetadataAsync(file);
  const columns = parquetSchema(metadata).children.flatMap((column) => (isPlain(column) ? column.element.name : []));
  if (columns.length === 0) {
    throw unreadable(
      member.file,
      'has only lists and binary data in its columns.',
      'Give the text a column of its own.',
    );
  }
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const read = group.columns.filter(({ meta_data }) => columns.includes(meta_data?.path_in_schema[0] ?? ''));
    const bytes = read.reduce((sum, { meta_data }) => sum + Number(meta_data?.total_uncompressed_size), 0);
    if (bytes > ROW_GROUP.megabytes * 1e6 || group.num_rows > ROW_GROUP.millionRows * 1e6) {
      const problem = `has a row group of over ${ROW_GROUP.megabytes} MB or ${ROW_GROUP.millionRows} million rows.`;
      throw tooLarge(member.file, problem, 'Write it with smaller ones, as row_group_size=10000 does in pyarrow.');
    }
    const rowEnd = rowStart + Number(group.num_rows);
    const rows = await parquetReadObjects({ file, metadata, columns, compressors, rowStart, rowEnd });
    yield* lines(rows, (row) => JSON.stringify(row, jsonValue));
    if (member.path !== undefined) reached(Math.floor((file.byteLength * rowEnd) / Number(metadata.num_rows)));
    rowStart = rowEnd;
  }
}

/** The rows as JSON Lines, with every plain column. */
export const readParquet = (member: Member, listener: UnpackListener): Text => ({ pieces: records(member, listener) });
