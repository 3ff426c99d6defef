/** The parts of the reference data whose keys are labelled. A folder like training/ lists them in samples.tsv. */
import { join } from 'node:path';
import type { Passage } from '../core/sentence.js';
import { readColumns } from '../io/table.js';
import { readPassages } from './analyse.js';
import { dataFiles } from './treebanks.js';

export interface KeySample {
  readonly name: string;
  /** Only the keys of a `tuning` sample may be learnt from. */
  readonly role: 'tuning' | 'test';
  /** A pattern in the data folder. */
  readonly files: string;
  /** The part of each file, as shares of its documents. */
  readonly from: number;
  readonly to: number;
  /** The path of its labelled keys. */
  readonly keys: string;
}

export async function readSamples(labels: string): Promise<KeySample[]> {
  const rows = await readColumns(join(labels, 'samples.tsv'), ['name', 'role', 'files', 'from', 'to']);
  return rows.map(({ cells: [name, role, files, from, to] }) => {
    const keys = join(labels, 'keys', `${name}.tsv`);
    return { name, role: role as KeySample['role'], files, from: Number(from), to: Number(to), keys };
  });
}

export async function textOf(
  data: string,
  { files, from, to }: Pick<KeySample, 'files' | 'from' | 'to'>,
): Promise<Passage[]> {
  const parts: Passage[][] = [];
  for (const file of await dataFiles(data, files)) {
    const passages = await readPassages([file]);
    const documents = [...new Set(passages.map(({ place }) => place.document))];
    const wanted = new Set(documents.slice(Math.ceil(from * documents.length), Math.ceil(to * documents.length)));
    parts.push(passages.filter(({ place }) => wanted.has(place.document)));
  }
  return parts.flat();
}

/** The six reference corpora, whole. */
export const REFERENCE = { files: 'corpora/*.txt*', from: 0, to: 1 };
const RECENT = 'modern/*';

/** The reference corpora, and the recent text that comes before any test text. */
export async function trainingText(data: string, labels: string): Promise<Passage[]> {
  const tests = (await readSamples(labels)).filter(({ role, files }) => role === 'test' && files === RECENT);
  const recent = { files: RECENT, from: 0, to: Math.min(1, ...tests.map(({ from }) => from)) };
  return (await textOf(data, REFERENCE)).concat(await textOf(data, recent));
}
