/** The parts of a patch that go into the grammar. */
import { compareText } from '../../core/key.js';
import { VERSION } from '../../core/package.js';
import { counted } from '../../core/terminal.js';
import type { Entry } from '../../lexicon/index.js';
import { compileTdlBlock, compileTdlTemplate } from '../../render/tdl.js';
import { shippedTemplate } from '../../render/template.js';
import { KEEPS_GUESSES, type TdlEntry, commentsOn } from '../../tdl/index.js';
import { NATIVE_TOKENS } from './new-words.js';
import { type ParticleSupport, SELECTOR_SUPERTYPE } from './particles.js';
import type { Patch, PlainEntry } from './patch.js';

const template = (name: string): ((data: object) => string) => compileTdlTemplate(shippedTemplate(`patch/${name}.hbs`));

type Defined =
  PlainEntry | { id: string; entry: Entry; definition: TdlEntry } | { id: string; particle: ParticleSupport };

function templateData(item: Defined): { comments: string[]; definition: TdlEntry | null; particle?: ParticleSupport } {
  if ('entry' in item) return { comments: commentsOn(item.entry), definition: item.definition };
  if ('particle' in item) return { comments: [`${item.particle.particle} (particle)`], definition: null, ...item };
  const { word, wordClass, tokens, definition } = item;
  const evidence = tokens > 0 ? counted(tokens, 'token') : 'assumed';
  const comment = `${word} (plain ${wordClass}): ${evidence}. Stands in for an unknown-word entry that the VPCs turn off.`;
  return { comments: [comment], definition };
}

/** The lexical entries of all three kinds with their comments, in the order of their identifiers. */
export function* definitionTexts({ grammar, added, plain, particles }: Patch): Generator<{ id: string; text: string }> {
  const items: Defined[] = [
    ...added.flatMap(({ entry, definitions }) =>
      definitions.map((definition) => ({ id: definition.id, entry, definition })),
    ),
    ...plain,
    ...particles.flatMap((particle) => (particle.entry ? { id: particle.entry.id, particle } : [])),
  ];
  const fill = compileTdlBlock(shippedTemplate('patch/definition.tdl.hbs'));
  const { orthography } = grammar.dialect;
  for (const item of items.sort((a, b) => compareText(a.id, b.id))) {
    yield { id: item.id, text: fill({ orthography, ...templateData(item) }).trimEnd() };
  }
}

/** The file of entries, a piece at a time. */
export function* entriesText(patch: Patch): Generator<string> {
  const unshifted = patch.added.some(({ definitions }) => definitions.some((it) => it.unshifted));
  yield template('entries.tdl')({ version: VERSION, year: patch.grammar.dialect.year, unshifted });
  for (const { text } of definitionTexts(patch)) yield `\n${text}\n`;
}

export function supportTexts(patch: Patch): Record<'types' | 'triggers' | 'irregulars' | 'semi', string> {
  const { grammar, particles, onsets, irregulars, semi } = patch;
  const data = {
    year: grammar.dialect.year,
    particles,
    supertype: SELECTOR_SUPERTYPE,
    onsets: onsets.map((name) => ({ name, parent: name.replace(KEEPS_GUESSES, '_or_unk') })),
    nativeTokens: NATIVE_TOKENS,
  };
  return {
    types: template('types.tdl')(data),
    triggers: template('trigger.mtr')(data),
    irregulars: irregulars.map(({ form, rule, stem }) => `${form} ${rule} ${stem}\n`).join(''),
    semi: `predicates:\n\n${semi.map((line) => `  ${line}\n`).join('')}`,
  };
}
