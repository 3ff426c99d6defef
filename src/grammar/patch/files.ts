import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { VpclexError } from '../../core/errors.js';
import { checkOptions } from '../../core/options.js';
import type { Snapshot } from '../../io/overwrite.js';
import { type OutputOptions, WRITE_RULES, type WriteOptions, checkFiles, writeFiles } from '../../io/write.js';
import { decidedIds } from '../../lexicon/review/record.js';
import type { Grammar } from '../grammar.js';
import { gapsTable } from './gaps.js';
import type { Patch } from './patch.js';
import { reportOn } from './report.js';
import { suiteFiles } from './suite.js';
import { entriesText, supportTexts } from './texts.js';

/** A patch's files, each made when asked for. All are there every time, so that none is left from an earlier run. */
export function patchFiles(patch: Patch): Record<string, () => Iterable<string>> {
  const { name } = patch;
  const { types, triggers, irregulars, semi } = supportTexts(patch);
  return {
    'report.md': () => [reportOn(patch)],
    'gaps.tsv': () => gapsTable(patch),
    [`${name}.tdl`]: () => entriesText(patch),
    [`${name}-types.tdl`]: () => [types],
    [`${name}-trigger.mtr`]: () => [triggers],
    [`${name}-irregs.tab`]: () => [irregulars],
    [`${name}.smi`]: () => [semi],
    ...suiteFiles(patch),
  };
}

function refuseGrammarFolder(out: string, { folder, sources, semi }: Grammar): void {
  if (folder === undefined || !existsSync(out)) return;
  const files = semi ? [...sources.files, join(folder, semi.file)] : sources.files;
  if (!files.some((file) => realpathSync(dirname(file)) === realpathSync(out))) return;
  throw new VpclexError('usage', "holds the grammar's own files, which a patch never touches.", {
    file: out,
    hint: 'Choose another output.',
  });
}

function outputOptions({ grammar, lexicon }: Patch, options: WriteOptions): OutputOptions {
  const inputs = [...(options.inputs ?? []), ...grammar.sources.files];
  return { ...options, inputs, kind: 'patch', decisions: decidedIds(lexicon) };
}

/** Throws if `writePatch` would refuse this folder. Call it before long work, and pass the result on as `snapshot`. */
export function checkPatchFolder(patch: Patch, out: string, options: WriteOptions = {}): Snapshot {
  refuseGrammarFolder(out, patch.grammar);
  return checkFiles(out, Object.keys(patchFiles(patch)), outputOptions(patch, options));
}

/** Writes all of a patch's files or none, and returns their paths. */
export async function writePatch(patch: Patch, out: string, options: WriteOptions = {}): Promise<string[]> {
  checkOptions(options, WRITE_RULES);
  refuseGrammarFolder(out, patch.grammar);
  return writeFiles(out, patchFiles(patch), outputOptions(patch, options));
}
