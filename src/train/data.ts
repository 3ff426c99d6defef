/** The tables in the data folder. */
import { join } from 'node:path';
import { readColumns } from '../io/table.js';

/** The cells of some columns of a table. */
export const tableRows = async (data: string, name: string, columns: string[]): Promise<(readonly string[])[]> =>
  (await readColumns(join(data, name), columns)).map(({ cells }) => cells);

/** Each dictionary's multi-word verbs. A row begins with the verb, and then the words that follow it. */
export async function dictionaryRows(data: string): Promise<Record<'oewn' | 'propbank', (readonly string[])[]>> {
  return {
    oewn: await tableRows(data, 'dictionaries/oewn.tsv', ['verb', 'particles']),
    propbank: await tableRows(data, 'dictionaries/propbank.tsv', ['verb', 'particles']),
  };
}
