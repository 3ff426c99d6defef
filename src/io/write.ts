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
  writeFileSync,
} from 'node:fs';
import { open, writeFile as writeTo } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { getSystemErrorMap } from 'node:util';
import { onExit } from 'signal-exit';
import { VpclexError } from '../core/errors.js';
import { limitGarbage } from '../core/garbage.js';
import { arrayOf, BOOLEAN, type Rules, STRINGS } from '../core/options.js';
import { sha256OfFile } from './hash.js';
import { addToManifest } from './manifest.js';
import { outputKindOfFile } from './output-kind.js';
import {
  type Replacement,
  type Snapshot,
  checkReplacement,
  checkUnchanged,
  isEditable,
  reviewName,
  snapshotOf,
} from './overwrite.js';

type Piece = string | Uint8Array;

/**
 * A file's content, whole or in pieces. Pieces may be small: they are joined before they are written. A function makes
 * them anew at each call, so that they can also be compared with the file that they are to replace.
 */
export type Content = Piece | Iterable<Piece> | AsyncIterable<Piece> | (() => Iterable<Piece>);

export interface WriteOptions {
  /** Files that the content was made from, which must not be replaced. */
  readonly inputs?: readonly (string | undefined)[];
  /** Replaces whatever else is there: a file of the user's own, an edit, review decisions. */
  readonly force?: boolean;
  /** The paths of the review files that were applied. Only a review can withdraw a decision of the earlier output. */
  readonly reviews?: readonly string[];
  /** @internal From `checkFiles`, at the start of the run. What has been written since is never replaced. */
  readonly snapshot?: Snapshot;
}

export const WRITE_RULES: Rules<WriteOptions> = {
  inputs: arrayOf('paths', { accepts: (path) => path === undefined || typeof path === 'string' }),
  force: BOOLEAN,
  reviews: STRINGS,
  snapshot: { expected: 'left out', accepts: (value) => typeof value === 'object' },
};

export type OutputOptions = WriteOptions & Replacement;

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

/** A device or a pipe must be written to and not replaced, and so must the file behind /dev/stdout. */
const isStream = (path: string): boolean => statusOf(path)?.isFile() === false || /^\/dev\/(std|fd\/)/.test(path);

/** Throws if `path` is one of the inputs, or no place for a file. Not even `force` overrules this. */
export function checkOutput(path: string, { inputs = [] }: WriteOptions = {}): void {
  const target = statusOf(path);
  if (path === '') throw new VpclexError('usage', 'The output has an empty name.', { hint: 'Name a file.' });
  if (target?.isDirectory() || path.endsWith('/')) {
    throw new VpclexError('usage', 'is a folder.', { file: path, hint: HINTS.EISDIR });
  }
  const isTarget = (input?: Stats): boolean => input?.ino === target?.ino && input?.dev === target?.dev;
  // A folder that is read may hold results too, but any other file in it is an input.
  const holdsTarget = (input: string): boolean =>
    resolve(path).startsWith(join(resolve(input), sep)) && target?.size !== 0 && outputKindOfFile(path) === undefined;
  const isRead = (input?: string): boolean => input !== undefined && (isTarget(statusOf(input)) || holdsTarget(input));
  if (target?.isFile() && inputs.some(isRead)) {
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
  const pieces = typeof content === 'function' ? content() : content;
  let text = '';
  for await (const piece of typeof pieces === 'string' || pieces instanceof Uint8Array ? [pieces] : pieces) {
    if (typeof piece === 'string') text += piece;
    if (typeof piece === 'string' && text.length < BLOCK_LENGTH) continue;
    if (text !== '') yield text;
    text = '';
    limitGarbage();
    if (typeof piece !== 'string') yield piece;
  }
  if (text !== '') yield text;
}

const LOCK = { name: '.vpclex.lock', staleAfter: 10_000, retryAfter: 20 };

/** Does a moment's work while no other run does any in the same folder. An old lock is that of a killed run. */
async function exclusively(folder: string, work: () => void): Promise<void> {
  const lock = join(folder, LOCK.name);
  for (const began = Date.now(); !tryLock(lock); await setTimeout(LOCK.retryAfter)) {
    const since = Math.min(began, statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? began);
    if (Date.now() - since > LOCK.staleAfter) rmSync(lock, { force: true });
  }
  try {
    work();
  } finally {
    rmSync(lock, { force: true });
  }
}

function tryLock(lock: string): boolean {
  try {
    writeFileSync(lock, '', { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw fileError(error, dirname(lock));
  }
}

/** Files written beside their targets in one folder, to be put in place together or not at all. */
class Staging {
  private readonly moves: { name: string; draft: string; target: string }[] = [];
  private readonly newFolders: string[] = [];

  constructor(private readonly folder: string) {}

  async add(name: string, content: Content): Promise<void> {
    const path = join(this.folder, name);
    if (isStream(path)) return writeTo(path, blocksOf(content), { flag: 'a' });
    const existing = statusOf(path);
    const target = existing === undefined ? resolve(path) : realpathSync(path);
    this.makeFolder(dirname(target));
    const draft = join(dirname(target), `.${basename(target).slice(0, 60)}.${randomBytes(4).toString('hex')}.part`);
    this.moves.push({ name, draft, target });
    const file = await open(draft, 'wx', existing?.mode);
    try {
      // The mode of a new file is cut down by the umask, which must not change a file that is replaced.
      if (existing !== undefined) await file.chmod(existing.mode);
      await writeTo(file, blocksOf(content));
      await file.sync();
    } finally {
      await file.close();
    }
  }

  async commit({ kind, decisions, reviews }: Replacement, snapshot: Snapshot): Promise<void> {
    const { folder, moves } = this;
    if (moves.length === 0) return;
    const recorded = isEditable(kind) ? moves : [];
    const files = Object.fromEntries(recorded.map(({ name, draft }) => [name, sha256OfFile(draft)]));
    const review = decisions?.length ? { decisions, reviews: reviews?.map(reviewName) } : {};
    // Synchronous, so that no signal is handled between two renames.
    await exclusively(dirname(moves[0].target), () => {
      for (const { name, draft } of moves) checkUnchanged(join(folder, name), draft, snapshot);
      for (const { draft, target } of moves) renameSync(draft, target);
      if (recorded.length > 0) addToManifest(folder, { kind, files, ...review });
    });
  }

  discard(): void {
    for (const { draft } of this.moves) rmSync(draft, { force: true });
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

function check(folder: string, files: readonly (readonly [string, Content?])[], options: OutputOptions): Snapshot {
  const paths = files.map(([name]) => join(folder, name));
  for (const path of paths) checkOutput(path, options);
  const snapshot = snapshotOf(paths);
  const existing = files.filter((_, index) => existsSync(paths[index]) && !isStream(paths[index]));
  checkReplacement(folder, new Map(existing.map(([name, content]) => [name, content])), options);
  return snapshot;
}

/** Throws unless `writeFiles` could write these. Call it before long work, and pass the result on as `snapshot`. */
export function checkFiles(folder: string, names: readonly string[], options: OutputOptions): Snapshot {
  return check(
    folder,
    names.map((name) => [name]),
    options,
  );
}

/**
 * Writes all of `files` or none, and any missing folders, where the rule of overwrite.ts allows it. Names may hold
 * subfolders. After a failure or an interrupt, all is as it was before. Returns the paths written.
 */
export async function writeFiles(
  folder: string,
  files: Readonly<Record<string, Content>>,
  options: OutputOptions,
): Promise<string[]> {
  const snapshot = check(folder, Object.entries(files), options);
  const staging = new Staging(folder);
  // Node ignores this signal, so that a write past `ulimit -f` fails like any other. signal-exit alone would die of it.
  if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => undefined);
  const unwatch = onExit(() => staging.discard());
  try {
    for (const [name, content] of Object.entries(files)) {
      await staging
        .add(name, content)
        .catch((error: unknown) => Promise.reject(fileError(error, join(folder, name)) as Error));
    }
    await staging.commit(options, new Map([...snapshot, ...(options.snapshot ?? [])]));
  } catch (error) {
    staging.discard();
    throw error;
  } finally {
    unwatch();
  }
  return Object.keys(files).map((name) => join(folder, name));
}

/** `checkFiles` for one file. */
export function checkFile(path: string, options: OutputOptions): Snapshot {
  checkOutput(path);
  return checkFiles(dirname(path), [basename(path)], options);
}

/** `writeFiles` for one file. */
export async function writeFile(path: string, content: Content, options: OutputOptions): Promise<void> {
  checkOutput(path);
  await writeFiles(dirname(path), { [basename(path)]: content }, options);
}
