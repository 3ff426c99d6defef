/** The log-likelihood tables that ship, with which the chunk grammar votes in the default method. */
import { ratiosOf, readPassages } from '../evaluate/analyse.js';
import { dataFiles } from '../evaluate/treebanks.js';

/** One paragraph in this many is read. */
const STRIDE = 2;

/** Keeps the file near half a megabyte. A rarer bigram says little that the chunker's own label does not. */
const LEAST_COUNT = 3;

/** The content of ratios.bin, from the raw corpora of a data folder. */
export async function trainRatios(data: string, model: string): Promise<Uint8Array> {
  const passages = await readPassages(await dataFiles(data, 'corpora/*.txt*'));
  const sample = passages.filter((_, index) => index % STRIDE === 0);
  return new Uint8Array(ratiosOf(sample, model, LEAST_COUNT).buffer);
}
