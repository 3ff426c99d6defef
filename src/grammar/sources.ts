import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { VpclexError } from '../core/errors.js';
import { readTextFile } from '../io/text-file.js';
import { fileError } from '../io/write.js';
import { parseTdl } from '../tdl/parser.js';
import type { Definition, Statement } from '../tdl/syntax.js';

/** Far more than a grammar has, and few enough to stop includes that multiply. */
const MAX_FILES = 2000;

const TOP_FILE = 'english.tdl';
const LEXICON_FILE = /^lexicon.*\.tdl(\.gz)?$/i;

export interface Place {
  readonly file: string;
  readonly line: number;
}

/** `bare`: outside every environment, as in a lone lexicon. */
export type Role = 'type' | 'entry' | 'instance' | 'bare';

export interface Located extends Definition, Place {
  readonly role: Role;
}

export interface Include extends Place {
  readonly path: string;
  readonly role: Role;
}

/** The definitions of a TDL file and of all that it includes, in the order of loading. */
export interface Sources {
  readonly definitions: Located[];
  readonly files: string[];
  readonly includes: Include[];
  /** Includes of types and rules whose file is not there. */
  readonly absent: Include[];
  /** Oddities that compilers let through. */
  readonly warnings: string[];
}

export const hasControl = (id: string): boolean => /[\p{Cc}\ufffd]/u.test(id);
export const ODD_IDENTIFIER =
  'holds a control character or a stray byte, perhaps from text that was once decoded wrongly.';

export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** Compilers take any bytes, so a few that fit no encoding are no reason to refuse a grammar. */
export async function readGrammarFile(file: string, warnings: string[] = []): Promise<string> {
  try {
    return await readTextFile(file);
  } catch (error) {
    if (!(error instanceof VpclexError && error.code === 'unknown-encoding' && isFile(file))) throw error;
    warnings.push(`${file}:${error.line}: A byte here is not UTF-8. The file is read past all such bytes.`);
    return readTextFile(file, 'utf-8');
  }
}

/** The file that loads a grammar, given its folder or that file. */
export function topFile(path: string): string {
  let names: string[];
  try {
    if (path === '-' || !statSync(path).isDirectory()) return path;
    names = readdirSync(path);
  } catch (error) {
    throw fileError(error, path);
  }
  const lexicons = names.filter((name) => LEXICON_FILE.test(name));
  const top = [TOP_FILE, 'lexicon.tdl'].find((name) => names.includes(name)) ?? (lexicons.length === 1 && lexicons[0]);
  if (top) return join(path, top);
  throw new VpclexError('no-grammar', `This folder has no ${TOP_FILE} and no lexicon.tdl.`, {
    file: path,
    hint: "Name the grammar's folder, its top file or its lexicon file.",
  });
}

/** Recent releases have a top file of its own for PET, at this path from the grammar's folder. */
export const petTopFor = (top: string): string => join('pet', `${basename(top, '.tdl')}-for-pet.tdl`);

/** The file that an include names, if it is there. */
export function includedFile({ path, file }: Include): string | undefined {
  const base = isAbsolute(path) ? path : join(dirname(file), path);
  return [`${base}.tdl`, base].find(isFile);
}

/** The top file's include that new entries or types follow: the one that the ERG has for them, or else the last. */
export function anchorFor({ includes }: Sources, top: string, role: Role): Include | undefined {
  const usual = role === 'entry' ? 'lexicon' : 'fundamentals';
  const candidates = includes.filter((include) => include.role === role && include.file === top);
  return candidates.find(({ path }) => basename(path, '.tdl') === usual) ?? candidates.at(-1);
}

type Begin = Extract<Statement, { kind: 'begin' }>;

const roleIn = ({ environment, status }: Begin): Role =>
  environment === 'type' ? 'type' : status === 'lex-entry' ? 'entry' : 'instance';

class Loader {
  readonly sources: Sources = { definitions: [], files: [], includes: [], absent: [], warnings: [] };

  constructor(private readonly errors?: VpclexError[]) {}

  /** `chain` is the files that are being read, by their real paths. */
  async load(file: string, outerRole: Role, chain: readonly string[]): Promise<void> {
    const statements = parseTdl(await readGrammarFile(file, this.sources.warnings), file, this.errors);
    const longerChain = [...chain, existsSync(file) ? realpathSync(file) : file];
    this.sources.files.push(file);
    const open: Begin[] = [];
    for (const statement of statements) {
      const role = open.length > 0 ? roleIn(open.at(-1)!) : outerRole;
      const place = { file, line: statement.line };
      if ('id' in statement && hasControl(statement.id)) {
        this.sources.warnings.push(`${file}:${statement.line}: "${statement.id}" ${ODD_IDENTIFIER}`);
      }
      if (statement.kind === 'begin') open.push(statement);
      else if (statement.kind === 'include') await this.include({ ...place, path: statement.path, role }, longerChain);
      else if (statement.kind !== 'end') this.sources.definitions.push({ ...statement, file, role });
      else if (open.pop()?.environment !== statement.environment) {
        throw new VpclexError('tdl-syntax', `This ":end :${statement.environment}" has no ":begin" to match.`, place);
      }
    }
    if (open.length > 0) {
      const { environment, line } = open.at(-1)!;
      const hint = `Add ":end :${environment}."`;
      throw new VpclexError('tdl-syntax', `This ":begin :${environment}" never ends.`, { file, line, hint });
    }
  }

  private async include(include: Include, chain: readonly string[]): Promise<void> {
    const { path, role, file, line } = include;
    const target = includedFile(include);
    if (this.sources.includes.push(include) > MAX_FILES) {
      throw new VpclexError('too-large', `The grammar has more than ${MAX_FILES} includes, the limit.`, { file, line });
    }
    if (target === undefined) {
      // Without its types a grammar can still be patched; without all its entries it cannot.
      if (role === 'type' || role === 'instance') return void this.sources.absent.push(include);
      const hint = 'Restore the file, or remove this line.';
      throw new VpclexError('missing-include', `The included file "${path}" is not there.`, { file, line, hint });
    }
    if (chain.includes(realpathSync(target))) {
      const hint = 'Remove this line.';
      throw new VpclexError('include-cycle', `"${path}" ends up including itself.`, { file, line, hint });
    }
    await this.load(target, role, chain);
  }
}

/** Reads TDL files with their includes. `errors` collects syntax errors, as in `parseTdl`. */
export async function loadSources(
  files: readonly string[],
  errors?: VpclexError[],
  role: Role = 'bare',
): Promise<Sources> {
  const loader = new Loader(errors);
  for (const file of files) await loader.load(file, role, []);
  return loader.sources;
}
