import { existsSync, realpathSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename } from 'node:path';
import type { VpclexError } from '../../core/errors.js';
import { DIALECTS } from '../../tdl/index.js';
import { typesIn } from '../../tdl/syntax.js';
import { type GrammarEntry, selectorOf } from '../entries.js';
import { type Definitions, type Grammar, isEntry, sortDefinitions, uncheckedIn } from '../grammar.js';
import { learnDialect } from '../learn.js';
import { type Located, ODD_IDENTIFIER, hasControl, includedFile, isFile, loadSources } from '../sources.js';
import { type Clash, duplicates, reusedNames, unprotectedVerbs } from './clashes.js';
import { type Mistake, type Target, error, mistakesIn, warning } from './mistakes.js';

export interface TdlFault extends Mistake {
  readonly file: string;
  readonly line?: number;
}

export interface TdlValidation {
  /** How many lexical entries the file has. */
  readonly entries: number;
  readonly faults: readonly TdlFault[];
  /** What could not be checked, or was taken for granted. */
  readonly unchecked: readonly string[];
}

/** The compilers define the root of the hierarchy themselves. */
const TOP_TYPE = '*top*';

const realPath = (file: string): string => (existsSync(file) ? realpathSync(file) : file);

/** vpclex reads a file with a byte-order mark, but PET's compiler crashes on one. */
async function byteOrderFaults(file: string): Promise<TdlFault[]> {
  if (!isFile(file)) return [];
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(3), 0, 3, 0).finally(() => handle.close());
  if (!/^(?:efbbbf|fffe|feff)/.test(buffer.toString('hex'))) return [];
  const message = 'The file starts with a byte-order mark, which crashes the compiler. Save it as UTF-8 without one.';
  return [{ file, line: 1, ...error('byte-order-mark', message) }];
}

/** Types cannot stand in a lexicon, so a patch keeps those of `vpc.tdl` in `vpc-types.tdl`. */
function companionOf(file: string): string | undefined {
  const companion = file.replace(/\.tdl$/, '-types.tdl');
  return companion !== file && isFile(companion) ? companion : undefined;
}

function targetOf(own: Definitions, others: readonly GrammarEntry[], grammar?: Grammar): Target {
  const learnt = grammar?.dialect ?? learnDialect(own.entries);
  const dialect = grammar ? learnt : { ...learnt, particles: DIALECTS[learnt.year].particles };
  const selectors = [...dialect.particles.values(), ...own.entries.flatMap((entry) => selectorOf(entry) ?? [])];
  // What a working grammar's entries use must be defined somewhere.
  const inUse = new Set(others.flatMap(({ type, predicate }) => [type, predicate?.quoted === false && predicate.text]));
  const defines = (type: string): boolean | undefined =>
    type === TOP_TYPE || own.types.has(type) || (grammar?.typed ? false : inUse.has(type) || undefined);
  return { dialect, defines, selectors: new Set(selectors) };
}

function* typeFaults(definitions: readonly Located[], entries: number, { defines }: Target): Iterable<Clash> {
  for (const definition of definitions) {
    if (definition.role === 'instance' || isEntry(definition)) continue;
    const parents = typesIn(definition.body);
    for (const parent of parents.filter((name) => defines(name) === false)) {
      yield [definition, error('unknown-type', `inherits from ${parent}, which this grammar lacks.`)];
    }
    if (definition.role === 'bare' && definition.kind === 'definition' && entries > 0) {
      yield [
        definition,
        warning('type-in-lexicon', 'looks like a type, which defines nothing in a lexicon. Move it to a type file.'),
      ];
    }
  }
}

function notesOn(file: string, target: Target, companion?: string, grammar?: Grammar): string[] {
  if (grammar === undefined) {
    return [
      `With no grammar given, ${basename(file)} was taken to be for the ERG of ${target.dialect.year}, and was not checked for undefined types, or for clashes with a grammar's identifiers and entries.`,
    ];
  }
  const types = companion && `The types in ${basename(companion)} were counted as defined, so include that file too.`;
  return [...uncheckedIn(grammar), ...(types ? [types] : [])];
}

/** Finds the mistakes in a file of lexical entries, most of which a compiler lets through. */
export async function validateTdl(file: string, grammar?: Grammar): Promise<TdlValidation> {
  const syntaxErrors: VpclexError[] = [];
  // A file that the grammar loads is read in the environment that the grammar gives it.
  const loadedAs = grammar?.sources.includes.find(
    (include) => realPath(includedFile(include) ?? '') === realPath(file),
  );
  const { definitions, files } = await loadSources([file], syntaxErrors, loadedAs?.role);
  const companion = companionOf(file);
  const companionTypes = companion ? sortDefinitions((await loadSources([companion])).definitions).types : [];

  // The grammar may include the file already, and a file does not clash with itself.
  const ownPaths = new Set(files.map(realPath));
  const shared = new Set(grammar?.sources.files.filter((path) => ownPaths.has(realPath(path))));
  const otherDefinitions = grammar?.sources.definitions.filter((it) => !shared.has(it.file)) ?? [];
  const others = (shared.size > 0 ? sortDefinitions(otherDefinitions) : grammar)?.entries ?? [];

  const own = sortDefinitions(definitions, new Map([...(grammar?.types ?? []), ...companionTypes]));
  const target = targetOf(own, others, grammar);
  const clashes: Clash[] = [
    ...reusedNames(definitions, otherDefinitions, shared.size > 0),
    ...definitions
      .filter(({ id }) => hasControl(id))
      .map((it): Clash => [it, warning('odd-identifier', ODD_IDENTIFIER)]),
    ...typeFaults(definitions, own.entries.length, target),
    ...own.entries.flatMap((entry) => mistakesIn(entry, target).map((mistake): Clash => [entry, mistake])),
    ...duplicates(own.entries, others),
    // Where the grammar has the file already, there is no guess left to lose.
    ...(others.length > 0 && shared.size === 0 ? unprotectedVerbs(own.entries, others) : []),
  ];
  const faults: TdlFault[] = [
    ...(await Promise.all(files.map(byteOrderFaults))).flat(),
    ...syntaxErrors.map((it) => ({
      file: it.file!,
      line: it.line,
      ...error(it.code, [it.problem, it.hint].join(' ').trim()),
    })),
    ...clashes.map(([{ file, line, id }, it]) => ({ file, line, ...it, message: `"${id}" ${it.message}` })),
  ];
  faults.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line! - b.line!);
  const usedCompanion = [...companionTypes].length > 0 ? companion : undefined;
  return { entries: own.entries.length, faults, unchecked: notesOn(file, target, usedCompanion, grammar) };
}
