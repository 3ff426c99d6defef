import { type Stats, existsSync, readdirSync, statSync } from 'node:fs';
import { isAbsolute, join, normalize, relative, resolve, sep } from 'node:path';
import { VpclexError } from '../../core/errors.js';
import { STANDARD_INPUT } from '../../io/bytes.js';
import { MANIFEST } from '../../io/manifest.js';
import { fileError } from '../../io/write.js';
import { hasShardName, isNote } from '../shard-format.js';
import type { Notify } from '../warnings.js';
import { isShardFile, notifyOwnOutput, ownNamesIn } from './own-output.js';

export interface InputFile {
  /** As it is opened, shown and recorded. */
  readonly path: string;
  /** Unknown for a pipe. */
  readonly size?: number;
  /** Whether the user named this very file, rather than a folder or a pattern. */
  readonly named: boolean;
  /** Whether it lies in a folder of text, where a shard is an earlier result and no part of the corpus. */
  readonly amongText?: boolean;
}

export const isHidden = (name: string): boolean => /^(\.(?!\.?$)|__MACOSX$)/.test(name);

export function notifyHidden(notify: Notify, file: string): void {
  notify('hidden-file', file, 'Left out, since it is hidden.');
}

export function notifyNote(notify: Notify, file: string): void {
  notify('note-among-shards', file, 'Left out, since it lies among shards and is none.');
}

/** The same spelling of a path on every system, and wherever the working folder lies. */
function tidy(path: string): string {
  const local = isAbsolute(path) && path.startsWith(process.cwd() + sep) ? relative('.', path) : normalize(path);
  return local === STANDARD_INPUT ? `./${local}` : local.replaceAll(sep, '/');
}

/** So many other files make a folder one of text, and spare the rest a look. */
const SURELY_TEXT = 50;
/** Beyond its first few kilobytes, a shard is far smaller than its text, even where that is compressed. */
const SHARD_OVERHEAD = 8192;

/**
 * Whether files that were found together are shards, or text with earlier results among it. A pattern may match both on
 * purpose. Throws for a folder whose shards cannot have come from its text, since either reading could lose most of it.
 */
function contentOf(files: readonly InputFile[], input: string, isFolder: boolean): 'shards' | 'text' | 'both' {
  const shards: InputFile[] = [];
  const texts: InputFile[] = [];
  for (const file of files) {
    if (texts.length === SURELY_TEXT) return isFolder ? 'text' : 'both';
    if (file.size === 0) continue;
    if (hasShardName(file.path) || isShardFile(file.path)) shards.push(file);
    else if (!isNote(file.path)) texts.push(file);
  }
  if (shards.length > 0 && texts.length === 0) return 'shards';
  if (!isFolder) return 'both';
  const bytesOf = (some: InputFile[]): number => some.reduce((sum, { size = 0 }) => sum + size, 0);
  if (shards.length <= texts.length && bytesOf(shards) <= 4 * bytesOf(texts) + SHARD_OVERHEAD * shards.length)
    return 'text';
  throw new VpclexError('usage', `holds both shards and other files, such as ${texts[0].path}.`, {
    file: input,
    hint: `Name those that you mean with a pattern, such as '${tidy(join(input, '*.shard'))}'.`,
  });
}

class Finder {
  readonly files: InputFile[] = [];
  private readonly seen = new Set<string>();

  constructor(private readonly notify: Notify) {}

  addStandardInput(): void {
    if (!this.files.some(({ path }) => path === STANDARD_INPUT)) this.files.push({ path: STANDARD_INPUT, named: true });
  }

  /** Adds a file or a folder, or all that a pattern matches. */
  add(input: string, matches?: readonly string[]): void {
    const first = this.files.length;
    const statuses = (matches ?? [input]).map((path) => this.visit(tidy(path), matches === undefined));
    const isFolder = statuses.some((status) => status?.isDirectory());
    if (!isFolder && matches === undefined) return;
    const found = this.files.splice(first);
    const content = contentOf(found, input, isFolder);
    for (const file of found) {
      if (content === 'shards' && isNote(file.path) && !isShardFile(file.path)) {
        notifyNote(this.notify, file.path);
      } else {
        this.files.push(content === 'text' ? { ...file, amongText: true } : file);
      }
    }
  }

  private visit(path: string, named: boolean): Stats | undefined {
    const status = statSync(path);
    // Inode numbers can be too large for a number, and some network drives have none.
    const identity = Number.isSafeInteger(status.ino) && status.ino > 0 ? `${status.dev}:${status.ino}` : resolve(path);
    if (this.seen.has(identity)) {
      this.notify('repeated-file', path, 'Read only once, though it is named or linked more than once.');
      return undefined;
    }
    this.seen.add(identity);
    if (status.isDirectory()) this.visitFolder(path);
    else if (status.isFile()) this.files.push({ path, size: status.size, named });
    else if (named) this.files.push({ path, named });
    else this.notify('special-file', path, 'Left out, since it is not a regular file.');
    return status;
  }

  private visitFolder(folder: string): void {
    const names = readdirSync(folder).sort();
    const ours = ownNamesIn(folder, names);
    for (const name of names) {
      const path = tidy(join(folder, name));
      if (name === MANIFEST) continue;
      if (isHidden(name)) notifyHidden(this.notify, path);
      else if (ours?.test(name)) notifyOwnOutput(this.notify, path);
      else this.visit(path, false);
    }
  }
}

async function matchesOf(pattern: string): Promise<string[]> {
  const { glob, isDynamicPattern } = await import('tinyglobby');
  const portable = pattern.replaceAll(sep, '/');
  const options = { absolute: isAbsolute(pattern), expandDirectories: false };
  const files = await glob(portable, options);
  // `texts/19*` may mean folders, but `texts/**` has already given the files in them.
  const matches =
    files.length > 0 && pattern.includes('**') ? files : await glob(portable, { ...options, onlyFiles: false });
  if (matches.length > 0) return matches.sort();
  const problem = isDynamicPattern(portable) ? 'matches no file.' : 'no such file or directory.';
  throw new VpclexError('not-found', problem, { file: pattern, hint: 'Check the path.' });
}

/** The files that files, folders, patterns and `-` stand for, each once, in a fixed order. */
export async function findFiles(inputs: readonly string[], notify: Notify): Promise<InputFile[]> {
  if (inputs.length === 0 || inputs.includes('')) {
    throw new VpclexError('usage', 'No corpus is named.', {
      hint: 'Name a file or a folder, or - for standard input.',
    });
  }
  const finder = new Finder(notify);
  try {
    for (const input of inputs) {
      if (input === STANDARD_INPUT) finder.addStandardInput();
      else if (existsSync(input) || !/[*?[{]/.test(input)) finder.add(input);
      else finder.add(input, await matchesOf(input));
    }
  } catch (error) {
    throw fileError(error);
  }
  return finder.files;
}
