import { randomBytes } from 'node:crypto';
import {
  type Stats,
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  rmdirSync,
  statSync,
} from 'node:fs';
import { open, writeFile as writeTo } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { onExit } from 'signal-exit';
import { VpclexError } from '../core/errors.js';

type Piece = string | Uint8Array;

/** A file's content, whole or in pieces. Pieces may be small: they are joined before they are written. */
export type Content = Piece | Iterable<Piece> | AsyncIterable<Piece>;

export interface WriteOptions {
  /** Files that the content was made from, which must not be replaced. */
  readonly inputs?: readonly (string | undefined)[];
}

const BLOCK_LENGTH = 1 << 16;

const HINTS: Readonly<Record<string, string>> = {
  ENOENT: 'Check the path.',
  ENOTDIR: 'Check the path.',
  EISDIR: 'Name a file, not a folder.',
  EACCES: 'Check its permissions.',
  ENOSPC: 'Free some space, or write somewhere else.',
};

/** Words a failure of the operating system for the user. Any other error is returned as it is. */
export function fileError(error: unknown, file?: string): unknown {
  const { errno, syscall, path } = (error ?? {}) as NodeJS.ErrnoException;
  const known = syscall === undefined || errno === undefined ? undefined : getSystemErrorMap().get(errno);
  if (known === undefined) return error;
  const [code, description] = known;
  return new VpclexError('system', `${description}.`, { file: file ?? path, hint: HINTS[code], cause: error });
}

const statusOf = (path: string): Stats | undefined => (existsSync(path) ? statSync(path) : undefined);

/** Throws unless `path` may be written. Call it before long work, so that a mistyped path costs nothing. */
export function checkOutput(path: string, { inputs = [] }: WriteOptions = {}): void {
  const target = statusOf(path);
  if (path === '') throw new VpclexError('usage', 'The output has an empty name.', { hint: 'Name a file.' });
  if (target?.isDirectory() || path.endsWith('/')) {
    throw new VpclexError('usage', 'is a folder.', { file: path, hint: HINTS.EISDIR });
  }
  const isTarget = (input?: Stats): boolean => input?.ino === target?.ino && input?.dev === target?.dev;
  if (target?.isFile() && inputs.some((input) => input !== undefined && isTarget(statusOf(input)))) {
    throw new VpclexError('usage', 'is an input, and would be overwritten.', {
      file: path,
      hint: 'Choose another output.',
    });
  }
  let nearest = path;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  if (target === undefined && !statSync(nearest).isDirectory()) {
    throw new VpclexError('usage', 'is a file, not a folder.', { file: nearest, hint: 'Choose another output.' });
  }
  try {
    accessSync(nearest, constants.W_OK);
  } catch (error) {
    throw fileError(error, nearest);
  }
}

/** The content in pieces large enough to be worth a system call each. */
export async function* blocksOf(content: Content): AsyncGenerator<Piece> {
  let text = '';
  for await (const piece of typeof content === 'string' || content instanceof Uint8Array ? [content] : content) {
    if (typeof piece === 'string') text += piece;
    if (typeof piece === 'string' && text.length < BLOCK_LENGTH) continue;
    if (text !== '') yield text;
    text = '';
    if (typeof piece !== 'string') yield piece;
  }
  if (text !== '') yield text;
}

/** Files written beside their targets, to be put in place together or not at all. */
class Staging {
  private readonly moves: [draft: string, target: string][] = [];
  private readonly newFolders: string[] = [];

  async add(path: string, content: Content): Promise<void> {
    const existing = statusOf(path);
    // A device or a pipe must be written to and not replaced, and so must the file behind /dev/stdout.
    if ((existing !== undefined && !existing.isFile()) || /^\/dev\/(std|fd\/)/.test(path)) {
      return writeTo(path, blocksOf(content), { flag: 'a' });
    }
    const target = existing === undefined ? resolve(path) : realpathSync(path);
    this.makeFolder(dirname(target));
    const draft = join(dirname(target), `.${basename(target).slice(0, 60)}.${randomBytes(4).toString('hex')}.part`);
    this.moves.push([draft, target]);
    const file = await open(draft, 'wx', existing?.mode);
    try {
      await writeTo(file, blocksOf(content));
      await file.sync();
    } finally {
      await file.close();
    }
  }

  /** Synchronous, so that no signal is handled between two renames. */
  commit(): void {
    for (const [draft, target] of this.moves) renameSync(draft, target);
  }

  discard(): void {
    for (const [draft] of this.moves) rmSync(draft, { force: true });
    try {
      for (const folder of this.newFolders.toReversed()) rmdirSync(folder);
    } catch {
      // Another process has put something there since, so the folder stays.
    }
  }

  private makeFolder(folder: string): void {
    if (existsSync(folder)) return;
    this.makeFolder(dirname(folder));
    mkdirSync(folder, { recursive: true });
    this.newFolders.push(folder);
  }
}

async function writeTogether(files: readonly (readonly [string, Content])[], options?: WriteOptions): Promise<void> {
  for (const [path] of files) checkOutput(path, options);
  const staging = new Staging();
  // Node ignores this signal, so that a write past `ulimit -f` fails like any other. signal-exit alone would die of it.
  if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => undefined);
  const unwatch = onExit(() => staging.discard());
  try {
    for (const [path, content] of files) {
      await staging.add(path, content).catch((error: unknown) => Promise.reject(fileError(error, path) as Error));
    }
    staging.commit();
  } catch (error) {
    staging.discard();
    throw error;
  } finally {
    unwatch();
  }
}

/** Writes a file, and any missing folders above it. After a failure or an interrupt, all is as it was before. */
export function writeFile(path: string, content: Content, options?: WriteOptions): Promise<void> {
  return writeTogether([[path, content]], options);
}

/** Like `writeFile`, for all of `files` or none. Names may hold subfolders. Returns the paths written. */
export async function writeFiles(
  folder: string,
  files: Readonly<Record<string, Content>>,
  options?: WriteOptions,
): Promise<string[]> {
  const placed = Object.entries(files).map(([name, content]) => [join(folder, name), content] as const);
  await writeTogether(placed, options);
  return placed.map(([path]) => path);
}
