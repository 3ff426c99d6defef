import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeRelease } from '../../dist/release/index.js';
import { sampleLexicon } from './lexicon.js';
import { scratch } from './project.js';

export const METADATA = { title: 'VPCs in tales', authors: ['Family, Given', 'A Group'], license: 'CC-BY-4.0' };

export function release(options, lexicon = sampleLexicon()) {
  return writeRelease(lexicon, { ...METADATA, version: '1.0.0', out: join(scratch(), 'vpcs'), ...options });
}

/** The text of each file in a folder, by name. */
export const textsIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
