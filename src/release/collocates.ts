import { readFileSync } from 'node:fs';
import { packagePath } from '../core/package.js';
import type { Collocate } from '../lexicon/types.js';

const FEWEST_DOCUMENTS = 3;

let commonNouns: ReadonlySet<string> | undefined;

/** A common word seen in several documents gives nothing away. The list catches names that were written in lower case. */
export function isPublic({ word, documents, name }: Collocate): boolean {
  commonNouns ??= new Set(readFileSync(packagePath('dictionaries/common-nouns.txt'), 'utf8').split(/\s+/));
  return !name && documents >= FEWEST_DOCUMENTS && commonNouns.has(word);
}
