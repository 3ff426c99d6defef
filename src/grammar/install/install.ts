/** Puts a patch into a grammar, and takes it out again. */
import { existsSync, rmSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, normalize } from 'node:path';
import { VpclexError } from '../../core/errors.js';
import { BOOLEAN, checkOptions } from '../../core/options.js';
import { sha256 } from '../../io/hash.js';
import { fileError, writeFiles } from '../../io/write.js';
import type { Patch } from '../patch/patch.js';
import { type EditOptions, type Insertion, edited, planEdits, readBytes } from './edits.js';

/** In the grammar's folder. It holds what each install inserted, the latest last. */
const RECORD = '.vpclex-undo.json';

interface Recorded {
  readonly file: string;
  /** The checksum of the file as it was. Absent where the install made it. */
  readonly before?: string;
  readonly insertions: readonly Insertion[];
}

export interface Change {
  readonly file: string;
  readonly action: 'created' | 'changed' | 'restored' | 'removed';
  readonly summary?: string;
}

export interface Installed {
  readonly changes: readonly Change[];
  /** Steps that have to be taken by hand. */
  readonly leftOver: readonly string[];
}

/** These edit the user's own files on purpose, so the rule against replacing such files does not apply. */
const IN_PLACE = { kind: 'grammar', force: true } as const;

const checksum = (bytes: string): string => sha256(Buffer.from(bytes, 'latin1'));
const recordText = (installs: readonly (readonly Recorded[])[]): string => `${JSON.stringify({ installs })}\n`;

function isRecorded({ file, insertions }: Recorded): boolean {
  const inside = typeof file === 'string' && !isAbsolute(file) && !normalize(file).startsWith('..');
  return inside && insertions.length > 0 && insertions.every(({ at, text }) => at >= 0 && typeof text === 'string');
}

function readRecord(folder: string): Recorded[][] {
  const file = join(folder, RECORD);
  if (!existsSync(file)) return [];
  const text = Buffer.from(readBytes(file), 'latin1').toString();
  try {
    const { installs } = JSON.parse(text) as { installs: Recorded[][] };
    if (installs.every((edits) => edits.every(isRecorded))) return installs;
    throw new Error('An edit is malformed.');
  } catch (cause) {
    const hint = 'Restore it, or remove it and take earlier patches out by hand.';
    throw new VpclexError('bad-record', 'is damaged.', { file, hint, cause });
  }
}

/** Throws if `installPatch` would, and writes nothing. Call it before long work. */
export function checkInstall(patch: Patch, options: EditOptions = {}): void {
  planEdits(patch, options);
  readRecord(patch.grammar.folder!);
}

/** Edits the grammar so that ACE, PET and the LKB load the patch. It changes all the files or none. */
export async function installPatch(patch: Patch, options: EditOptions = {}): Promise<Installed> {
  checkOptions(options, { merge: BOOLEAN });
  const lost =
    patch.check && [patch.check.examples, patch.check.sentences, patch.check.probes].flatMap((it) => it.lost);
  if (lost?.length) {
    const problem = `The patch loses a parse that no entry explains, so it was not installed: ${lost[0]}`;
    throw new VpclexError('loses-parse', problem, { hint: 'Reject the entries for its words in a review.' });
  }
  const { edits, leftOver } = planEdits(patch, options);
  if (edits.length === 0) return { changes: [], leftOver };
  const folder = patch.grammar.folder!;
  const recorded = edits.map(({ file, before, insertions }) => ({
    file,
    before: before === undefined ? undefined : checksum(before),
    insertions,
  }));
  // The record is put in place first, so that even an install cut short by a power failure can be undone.
  const record = { [RECORD]: recordText([...readRecord(folder), recorded]) };
  await writeFiles(folder, { ...record, ...Object.fromEntries(edits.map((it) => [it.file, edited(it)])) }, IN_PLACE);
  const changes = edits.map(({ file, before, summary }): Change => ({
    file,
    action: before === undefined ? 'created' : 'changed',
    summary,
  }));
  return { changes, leftOver };
}

/** The text without the insertions, or undefined if one is gone. Later edits may have moved them. */
function withoutInsertions(source: string, insertions: readonly Insertion[]): string | undefined {
  const kept: string[] = [];
  let [from, shift] = [0, 0];
  for (const { at, text } of insertions) {
    let start = at + shift;
    if (start < from || !source.startsWith(text, start)) {
      start = source.indexOf(text, from);
      if (start === -1 || source.includes(text, start + 1)) return undefined;
    }
    kept.push(source.slice(from, start));
    from = start + text.length;
    shift = from - at;
  }
  return kept.join('') + source.slice(from);
}

function editedError(file: string, hint: string): VpclexError {
  const problem = 'has been edited where the patch is, so nothing was undone.';
  return new VpclexError('edited-since', problem, { file, hint });
}

/**
 * Takes the latest install out of a grammar, given its folder or top file. Edits made elsewhere in the files since then
 * are kept. With `force`, a file that the install made is removed even if it has been edited.
 */
export async function undoInstall(grammar: string, { force }: { force?: boolean } = {}): Promise<Change[]> {
  let folder: string;
  try {
    folder = statSync(grammar).isDirectory() ? grammar : dirname(grammar);
  } catch (error) {
    throw fileError(error, grammar);
  }
  const installs = readRecord(folder);
  const latest = installs.pop();
  if (latest === undefined) {
    const hint = `"vpclex patch --install" leaves ${RECORD} there.`;
    throw new VpclexError('nothing-installed', 'has no installed patch to undo.', { file: folder, hint });
  }
  const restored: Record<string, Buffer> = {};
  const removed: string[] = [];
  for (const { file, before, insertions } of latest) {
    const path = join(folder, file);
    if (!existsSync(path)) continue;
    const source = readBytes(path);
    if (before === undefined) {
      if (source !== insertions[0].text && !force) throw editedError(path, 'Save a copy, and remove it with --force.');
      removed.push(file);
    } else if (checksum(source) !== before) {
      const original = withoutInsertions(source, insertions);
      if (original === undefined) throw editedError(path, 'Take that edit back, or restore the whole file.');
      restored[file] = Buffer.from(original, 'latin1');
    }
  }
  await writeFiles(folder, restored, IN_PLACE);
  // By now nothing loads these. The record goes last, so that an undo that is cut short can be run again.
  for (const file of removed) rmSync(join(folder, file));
  if (installs.length === 0) rmSync(join(folder, RECORD));
  else await writeFiles(folder, { [RECORD]: recordText(installs) }, IN_PLACE);
  return [
    ...Object.keys(restored).map((file): Change => ({ file, action: 'restored' })),
    ...removed.map((file): Change => ({ file, action: 'removed' })),
  ];
}
