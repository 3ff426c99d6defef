/** The parts of a patch that go into the grammar. */
import { compareText } from '../../core/key.js';
import { VERSION } from '../../core/package.js';
import { counted } from '../../core/terminal.js';
import { compileTdlTemplate } from '../../render/tdl.js';
import { shippedTemplate } from '../../render/template.js';
import { KEEPS_GUESSES, commentsOn } from '../../tdl/index.js';
import { NATIVE_TOKENS } from './new-words.js';
import { SELECTOR_SUPERTYPE } from './particles.js';
import type { Patch } from './patch.js';

const template = (name: string): ((data: object) => string) => compileTdlTemplate(shippedTemplate(`patch/${name}.hbs`));

function plainComment({ word, wordClass, tokens }: Patch['plain'][number]): string {
  const evidence = tokens > 0 ? counted(tokens, 'token') : 'assumed';
  return `${word} (plain ${wordClass}): ${evidence}. Stands in for an unknown-word entry that the VPCs turn off.`;
}

/** The lexical entries of all three kinds with their comments, in the order of their identifiers. */
export function* definitionTexts({ grammar, added, plain, particles }: Patch): Generator<{ id: string; text: string }> {
  const items: { id: string; data: () => object }[] = [
    ...added.flatMap(({ entry, definitions }) =>
      definitions.map((definition) => ({
        id: definition.id,
        data: () => ({ comments: commentsOn(entry), definition }),
      })),
    ),
    ...plain.map((use) => ({
      id: use.definition.id,
      data: () => ({ comments: [plainComment(use)], definition: use.definition }),
    })),
    ...particles.flatMap((particle) =>
      particle.entry
        ? { id: particle.entry.id, data: () => ({ comments: [`${particle.particle} (particle)`], particle }) }
        : [],
    ),
  ];
  const fill = template('definition.tdl');
  const common = { orthography: grammar.dialect.orthography, definition: null, particle: null };
  for (const { id, data } of items.sort((a, b) => compareText(a.id, b.id))) {
    yield { id, text: fill({ ...common, ...data() }).trimEnd() };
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
