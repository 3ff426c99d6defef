import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { VpclexError } from '../../core/errors.js';
import { compareText } from '../../core/key.js';
import { checkOptions } from '../../core/options.js';
import { VERSION } from '../../core/package.js';
import { counted } from '../../core/terminal.js';
import { WRITE_RULES, type WriteOptions, writeFiles } from '../../io/write.js';
import { decidedIds } from '../../lexicon/review/record.js';
import { compileTdlTemplate } from '../../render/tdl.js';
import { shippedTemplate } from '../../render/template.js';
import { commentsOn } from '../../tdl/index.js';
import type { Grammar } from '../grammar.js';
import { SELECTOR_SUPERTYPE } from './particles.js';
import type { Patch } from './plan.js';
import { gapsTable, reportOn } from './report.js';
import { suiteFiles } from './suite.js';

function plainComment({ word, wordClass, tokens }: Patch['plain'][number]): string {
  const evidence = tokens > 0 ? counted(tokens, 'token') : 'assumed';
  return `${word} (plain ${wordClass}): ${evidence}. Stands in for the unknown-word entry that its VPCs turn off.`;
}

/** The lexical entries of all three kinds, in the order of their identifiers. */
function lexicalItems({ added, plain, particles }: Patch): object[] {
  const items = [
    ...added.flatMap(({ entry, definitions }) =>
      definitions.map((it) => ({ id: it.id, comments: commentsOn(entry), definition: it })),
    ),
    ...plain.map((use) => ({ id: use.definition.id, comments: [plainComment(use)], definition: use.definition })),
    ...particles.flatMap((particle) =>
      particle.entry ? [{ id: particle.entry.id, comments: [`${particle.particle} (particle)`], particle }] : [],
    ),
  ];
  return items.sort((a, b) => compareText(a.id, b.id)).map((item) => ({ definition: null, particle: null, ...item }));
}

/** The files of a patch, by name. All are there every time, so that none is left over from an earlier run. */
export function patchFiles(patch: Patch): Record<string, string> {
  const { name, grammar, particles, irregulars, semi } = patch;
  const { year, orthography } = grammar.dialect;
  const data = {
    version: VERSION,
    year,
    orthography,
    particles,
    supertype: SELECTOR_SUPERTYPE,
    items: lexicalItems(patch),
  };
  const fill = (template: string): string => compileTdlTemplate(shippedTemplate(`patch/${template}.hbs`))(data);
  return {
    'report.md': reportOn(patch),
    'gaps.tsv': gapsTable(patch),
    [`${name}.tdl`]: fill('entries.tdl'),
    [`${name}-types.tdl`]: fill('types.tdl'),
    [`${name}-trigger.mtr`]: fill('trigger.mtr'),
    [`${name}-irregs.tab`]: irregulars.map(({ form, rule, stem }) => `${form} ${rule} ${stem}\n`).join(''),
    [`${name}.smi`]: `predicates:\n\n${semi.map((line) => `  ${line}\n`).join('')}`,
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

/** Writes all of a patch's files or none, and returns their paths. */
export async function writePatch(patch: Patch, out: string, options: WriteOptions = {}): Promise<string[]> {
  checkOptions(options, WRITE_RULES);
  refuseGrammarFolder(out, patch.grammar);
  const inputs = [...(options.inputs ?? []), ...patch.grammar.sources.files];
  return writeFiles(out, patchFiles(patch), {
    ...options,
    inputs,
    kind: 'patch',
    decisions: decidedIds(patch.lexicon),
  });
}
