import { basename, dirname, join } from 'node:path';
import { VpclexError } from '../core/errors.js';
import type { Dialect } from '../tdl/index.js';
import { typesIn } from '../tdl/syntax.js';
import { type GrammarEntry, entriesOf, hasOrthography, merged, selectorOf } from './entries.js';
import { learnDialect } from './learn.js';
import { type Located, type Sources, isFile, loadSources, topFile } from './sources.js';
import {
  type Irregulars,
  type Synopsis,
  type Triggers,
  readIrregulars,
  readSemi,
  readTriggers,
  readVersion,
} from './tables.js';

/** The lexical entries of a grammar, with as much of its types as there is. */
export interface Definitions {
  readonly entries: readonly GrammarEntry[];
  readonly types: ReadonlyMap<string, Located>;
}

export interface Grammar extends Definitions {
  /** The file that loads the rest, or the lone lexicon. */
  readonly top: string;
  /** Set where a folder or a top file was read, and not a lone lexicon. */
  readonly folder?: string;
  readonly sources: Sources;
  readonly dialect: Dialect;
  /** Whether every type file was read, so that a name missing from `types` is truly undefined. */
  readonly typed: boolean;
  readonly irregulars?: Irregulars;
  readonly semi?: { readonly file: string; readonly predicates: ReadonlyMap<string, readonly Synopsis[]> };
  readonly triggers?: Triggers;
}

/** Outside every environment, an entry is told from a type by its spelling or its lexical type. */
export function isEntry(definition: Located): boolean {
  if (definition.role !== 'bare') return definition.role === 'entry';
  if (definition.id.endsWith('_le')) return false;
  return hasOrthography(definition) || typesIn(definition.body).some((type) => type.endsWith('_le'));
}

/** Sorts definitions into entries and types. `known` are types from elsewhere that the entries may inherit from. */
export function sortDefinitions(definitions: readonly Located[], known: Definitions['types'] = new Map()): Definitions {
  const having = (role: Located['role']): Located[] => [
    ...merged(definitions.filter((it) => it.role === role)).values(),
  ];
  const bare = having('bare');
  const types = merged([...known.values(), ...having('type'), ...bare.filter((it) => !isEntry(it))]);
  return { types, entries: entriesOf([...bare.filter(isEntry), ...having('entry')], types) };
}

export function noEntriesError(file: string): VpclexError {
  return new VpclexError('no-grammar', 'There is no lexical entry in this file or in those that it includes.', {
    file,
    hint: "Name the grammar's folder, its top file or its lexicon file.",
  });
}

async function readTables(
  folder: string,
  { year }: Dialect,
): Promise<Pick<Grammar, 'irregulars' | 'semi' | 'triggers'>> {
  const find = (...names: string[]): string | undefined => names.find((name) => isFile(join(folder, name)));
  const irregulars = find('irregs.tab');
  // The older releases have these two in other formats.
  const [triggers, semi] = year === '2025' ? [find('trigger.mtr'), find('etc/erg.smi', 'etc/surface.smi')] : [];
  return {
    irregulars: irregulars === undefined ? undefined : await readIrregulars(join(folder, irregulars)),
    triggers: triggers === undefined ? undefined : await readTriggers(join(folder, triggers)),
    semi: semi === undefined ? undefined : { file: semi, predicates: await readSemi(join(folder, semi)) },
  };
}

/** Reads a grammar from its folder, its top file or a lone lexicon file. */
export async function readGrammar(path: string): Promise<Grammar> {
  const top = topFile(path);
  const sources = await loadSources([top]);
  const { entries, types } = sortDefinitions(sources.definitions);
  if (entries.length === 0) throw noEntriesError(top);
  const typed =
    sources.definitions.some(({ role }) => role === 'type') && !sources.absent.some(({ role }) => role === 'type');
  const whole = top !== path || sources.definitions.some(({ role }) => role === 'entry');
  const folder = whole ? dirname(top) : undefined;
  const version = folder === undefined ? undefined : await readVersion(join(folder, 'Version.lsp'));
  const dialect = learnDialect(entries, typed ? types : undefined, version);
  return {
    top,
    folder,
    sources,
    entries,
    types,
    typed,
    dialect,
    ...(folder !== undefined && (await readTables(folder, dialect))),
  };
}

/** What had to be taken on trust, for want of the grammar's type files or particle entries. */
export function uncheckedIn({ typed, sources, entries, dialect, top }: Grammar): string[] {
  if (typed) return [];
  const absent = sources.absent.filter(({ role }) => role === 'type').map(({ path }) => path);
  const cause =
    absent.length > 0 ? `Type files are absent (${absent.join(', ')})` : `${basename(top)} loads no type files`;
  const usual = `those of the ERG of ${dialect.year}`;
  return [
    `${cause}, so it was not checked that lexical types and particle types are defined. They are taken to be ${usual}, with any that the entries use.`,
    ...(entries.some(selectorOf)
      ? []
      : [`The lexicon has no particle entries, so its particles are taken to be ${usual}.`]),
  ];
}
