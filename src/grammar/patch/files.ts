import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { VpclexError } from '../../core/errors.js';
import { compareText } from '../../core/key.js';
import { checkOptions } from '../../core/options.js';
import { VERSION } from '../../core/package.js';
import { counted } from '../../core/terminal.js';
import type { Snapshot } from '../../io/overwrite.js';
import { type OutputOptions, WRITE_RULES, type WriteOptions, checkFiles, writeFiles } from '../../io/write.js';
import { decidedIds } from '../../lexicon/review/record.js';
import { compileTdlTemplate } from '../../render/tdl.js';
import { shippedTemplate } from '../../render/template.js';
import { KEEPS_GUESSES, commentsOn } from '../../tdl/index.js';
import type { Grammar } from '../grammar.js';
import { NATIVE_TOKENS } from './new-words.js';
import { SELECTOR_SUPERTYPE } from './particles.js';
import type { Patch } from './plan.js';
import { gapsTable, reportOn } from './report.js';
import { suiteFiles } from './suite.js';

const template = (name: string): ((data: object) => string) => compileTdlTemplate(shippedTemplate(`patch/${name}.hbs`));

function plainComment({ word, wordClass, tokens }: Patch['plain'][number]): string {
  const evidence = tokens > 0 ? counted(tokens, 'token') : 'assumed';
  return `${word} (plain ${wordClass}): ${evidence}. Stands in for an unknown-word entry that the VPCs turn off.`;
}

/** The lexical entries of all three kinds with their comments, in the order of their identifiers. */
export function definitionTexts({ grammar, added, plain, particles }: Patch): { id: string; text: string }[] {
  const items = [
    ...added.flatMap(({ entry, definitions }) =>
      definitions.map((it) => ({ id: it.id, comments: commentsOn(entry), definition: it })),
    ),
    ...plain.map((use) => ({ id: use.definition.id, comments: [plainComment(use)], definition: use.definition })),
    ...particles.flatMap((particle) =>
      particle.entry ? [{ id: particle.entry.id, comments: [`${particle.particle} (particle)`], particle }] : [],
    ),
  ];
  const fill = template('definition.tdl');
  const common = { orthography: grammar.dialect.orthography, definition: null, particle: null };
  return items
    .sort((a, b) => compareText(a.id, b.id))
    .map((item) => ({ id: item.id, text: fill({ ...common, ...item }).trimEnd() }));
}

/** The parts of a patch that go into the grammar. */
export function grammarFiles(patch: Patch): Record<'entries' | 'types' | 'triggers' | 'irregulars' | 'semi', string> {
  const { grammar, particles, onsets, irregulars, semi } = patch;
  const data = {
    version: VERSION,
    year: grammar.dialect.year,
    particles,
    supertype: SELECTOR_SUPERTYPE,
    onsets: onsets.map((name) => ({ name, parent: name.replace(KEEPS_GUESSES, '_or_unk') })),
    nativeTokens: NATIVE_TOKENS,
    definitions: definitionTexts(patch),
  };
  return {
    entries: template('entries.tdl')(data),
    types: template('types.tdl')(data),
    triggers: template('trigger.mtr')(data),
    irregulars: irregulars.map(({ form, rule, stem }) => `${form} ${rule} ${stem}\n`).join(''),
    semi: `predicates:\n\n${semi.map((line) => `  ${line}\n`).join('')}`,
  };
}

/** The files of a patch, by name. All are there every time, so that none is left over from an earlier run. */
export function patchFiles(patch: Patch): Record<string, string> {
  const { name } = patch;
  const { entries, types, triggers, irregulars, semi } = grammarFiles(patch);
  return {
    'report.md': reportOn(patch),
    'gaps.tsv': gapsTable(patch),
    [`${name}.tdl`]: entries,
    [`${name}-types.tdl`]: types,
    [`${name}-trigger.mtr`]: triggers,
    [`${name}-irregs.tab`]: irregulars,
    [`${name}.smi`]: semi,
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
