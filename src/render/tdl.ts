import type { Entry, Lexicon } from '../lexicon/index.js';
import { DIALECTS, type Dialect, type Erg } from '../tdl/dialect.js';
import { type TdlEntry, commentsOn, draftsOf, identifierStem } from '../tdl/entry.js';
import { identifierPool, tdlComment, tdlName, tdlString } from '../tdl/text.js';
import { someNames } from './display.js';
import { templateData } from './template-data.js';
import {
  type Helpers,
  LazyList,
  type Template,
  compileBlock,
  compileTemplate,
  inPieces,
  shippedTemplate,
} from './template.js';

type Definition = TdlEntry & { readonly obstacle?: string | null };

/** More than one where an imported entry has several senses. */
function definitionsOf(entry: Entry, dialect: Dialect, newId: (stem: string) => string): Definition[] {
  return draftsOf(entry, dialect).map((draft) => ({
    id: newId(identifierStem(entry)),
    ...draft.entry,
    obstacle: draft.obstacle ?? null,
  }));
}

const QUOTING: Helpers = {
  tdlComment,
  tdlString,
  tdlStrings: (texts: readonly string[]) => texts.map(tdlString).join(', '),
  // Lexical types hold `*`, which our own names avoid.
  tdlType: (name: string) => name.split('*').map(tdlName).join('*'),
};

let fillEntry: ((entry: TdlEntry) => string) | undefined;

function tdlEntry(definition: Definition): string {
  fillEntry ??= compileBlock(shippedTemplate('entry.tdl.hbs'), QUOTING);
  const text = fillEntry(definition).trimEnd();
  if (!definition.obstacle) return text;
  return `Commented out: ${tdlComment(definition.obstacle)}.\n${text}`.replace(/^/gm, '; ');
}

/** Compiles a template with the helpers that quote for TDL, and `tdlEntry`, which writes a whole entry. */
export function compileTdlTemplate(template: Template): (data: object) => string {
  return compileTemplate(template, { helpers: { ...QUOTING, tdlEntry } });
}

/** The same for a shipped template that is filled for each entry: see `compileBlock`. */
export const compileTdlBlock = (template: Template): ((data: object) => string) =>
  compileBlock(template, { ...QUOTING, tdlEntry });

/** The whole lexicon for the ERG of one year. What that ERG cannot express is commented out, with the reason. */
export function renderTdl(
  lexicon: Lexicon,
  { erg: year, template }: { erg: Erg; template?: Template },
): Iterable<string> {
  const dialect = DIALECTS[year];
  const { header } = lexicon;
  const erg = { year, releases: dialect.releases };
  const corpusNames = someNames(header.corpora.map(({ name }) => name));
  // The ERG builds a verb with a direction by rule, so it gets such an entry only if someone has asked for it.
  const asked = header.settings?.directional ?? true;
  const wanted = lexicon.entries.filter(({ directional, review }) => !directional || asked || review !== undefined);
  const newId = identifierPool();
  const inTdl = (entry: Entry): object => ({
    comments: commentsOn(entry),
    definitions: definitionsOf(entry, dialect, newId),
  });
  if (template) {
    const common = templateData({ ...lexicon, entries: wanted });
    const entries = common.entries.map((entry, index) => Object.assign(entry, inTdl(wanted[index])));
    return [compileTdlTemplate(template)({ ...common, erg, corpusNames, entries })];
  }
  const entries = new LazyList(wanted, inTdl);
  const fill = compileTdlTemplate(shippedTemplate('lexicon.tdl.hbs'));
  return inPieces(fill({ header, erg, corpusNames, entries }), [entries]);
}

/** One entry as `renderTdl` writes it, without the comments on its evidence. */
export function entryTdl(entry: Entry, erg: Erg): string {
  return definitionsOf(entry, DIALECTS[erg], identifierPool()).map(tdlEntry).join('\n');
}
