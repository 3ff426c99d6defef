import type { Entry, Lexicon } from '../lexicon/index.js';
import { DIALECTS, type Dialect, type Erg } from '../tdl/dialect.js';
import { type TdlEntry, commentsOn, draftsOf, identifierStem } from '../tdl/entry.js';
import { identifierPool, tdlComment, tdlName, tdlString } from '../tdl/text.js';
import { type TemplateData, type TemplateEntry, templateData } from './template-data.js';
import { type Helpers, type Template, compileTemplate, shippedTemplate } from './template.js';

type Definition = TdlEntry & { readonly obstacle?: string | null };

export interface TdlData extends TemplateData {
  readonly erg: Pick<Dialect, 'year' | 'releases'>;
  readonly entries: readonly (TemplateEntry & {
    readonly comments: readonly string[];
    /** More than one where an imported entry has several senses. */
    readonly definitions: readonly Definition[];
  })[];
}

function definitionsOf(entry: Entry, dialect: Dialect, newId: (stem: string) => string): Definition[] {
  return draftsOf(entry, dialect).map((draft) => ({
    id: newId(identifierStem(entry)),
    ...draft.entry,
    obstacle: draft.obstacle ?? null,
  }));
}

/** What a TDL template gets: the common data, and each entry in the terms of that year's ERG. */
export function tdlData(lexicon: Lexicon, year: Erg): TdlData {
  const dialect = DIALECTS[year];
  // The ERG builds a verb with a direction by rule, so it gets such an entry only if someone has asked for it.
  const asked = lexicon.header.settings?.directional ?? true;
  const wanted = lexicon.entries.filter(({ directional, review }) => !directional || asked || review !== undefined);
  const common = templateData({ ...lexicon, entries: wanted });
  const newId = identifierPool();
  const entries = wanted.map((entry, index) => ({
    ...common.entries[index],
    comments: commentsOn(entry),
    definitions: definitionsOf(entry, dialect, newId),
  }));
  return { ...common, erg: { year, releases: dialect.releases }, entries };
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
  fillEntry ??= compileTemplate(shippedTemplate('entry.tdl.hbs'), { helpers: QUOTING });
  const text = fillEntry(definition).trimEnd();
  if (!definition.obstacle) return text;
  return `Commented out: ${tdlComment(definition.obstacle)}.\n${text}`.replace(/^/gm, '; ');
}

/** Compiles a template with the helpers that quote for TDL, and `tdlEntry`, which writes a whole entry. */
export function compileTdlTemplate(template: Template): (data: object) => string {
  return compileTemplate(template, { helpers: { ...QUOTING, tdlEntry } });
}

/** The whole lexicon for the ERG of one year. What that ERG cannot express is commented out, with the reason. */
export function renderTdl(lexicon: Lexicon, { erg, template }: { erg: Erg; template?: Template }): string {
  return compileTdlTemplate(template ?? shippedTemplate('lexicon.tdl.hbs'))(tdlData(lexicon, erg));
}

/** One entry as `renderTdl` writes it, without the comments on its evidence. */
export function entryTdl(entry: Entry, erg: Erg): string {
  return definitionsOf(entry, DIALECTS[erg], identifierPool()).map(tdlEntry).join('\n');
}
