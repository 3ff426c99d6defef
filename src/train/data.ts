/** The tables in the data folder. */
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { readTextFile } from '../io/text-file.js';

/** The rows of a TSV file, less its header. */
export const tableRows = async (data: string, name: string): Promise<string[][]> =>
  parse(await readTextFile(join(data, name)), { delimiter: '\t', quote: false, from: 2 });

/** Each dictionary's multi-word verbs. A row begins with the verb, and then the words that follow it. */
export async function dictionaryRows(data: string): Promise<Record<'oewn' | 'propbank', string[][]>> {
  return {
    oewn: await tableRows(data, 'dictionaries/oewn.tsv'),
    propbank: await tableRows(data, 'dictionaries/propbank.tsv'),
  };
}
