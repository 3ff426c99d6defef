import { VpclexError } from '../core/errors.js';
import { type Lexicon, readLexicon } from '../lexicon/index.js';
import { readRelease } from './archive.js';
import { inspectRelease, isRelease } from './validate.js';

export interface Previous {
  readonly lexicon: Lexicon;
  readonly changelog?: string;
}

/** Reads an earlier release from its folder or archive, which must be sound, or from its lexicon alone. */
export async function readPrevious(path: string): Promise<Previous> {
  if (!isRelease(path)) return { lexicon: await readLexicon(path) };
  const files = await readRelease(path);
  const { lexicon, problems } = inspectRelease(files);
  if (!lexicon || problems.length > 0) {
    throw new VpclexError('invalid-release', `is no sound release: ${problems[0].file} ${problems[0].message}`, {
      file: path,
      hint: 'Run `vpclex validate` on it, or name its lexicon.json to go by that alone.',
    });
  }
  return { lexicon, changelog: files.get('CHANGELOG.md')?.toString() };
}
