import { posix } from 'node:path';
import { VpclexError } from '../../core/errors.js';
import { Bytes } from '../../io/bytes.js';
import { blamingDamage, compressionOf } from '../../io/compression.js';
import { containerOf } from '../documents/formats.js';
import type { Notify } from '../warnings.js';
import { isHidden, notifyHidden } from './find.js';
import { withoutStrays } from './strays.js';

/** A file, or a member of an archive. */
export interface Member {
  readonly file: string;
  readonly bytes: Bytes;
  /** Where it lies on disk, if it is a regular file that needs no unpacking. */
  readonly path?: string;
  /** The compressions and archives around it, outermost first. */
  readonly layers: readonly string[];
  /** Set on text that was made from a document, for which the user's own options do not hold. */
  readonly readAs?: { readonly from: string; readonly encoding: string };
}

export interface UnpackListener {
  readonly notify: Notify;
  /** Told how far into a zip file on disk the reading has come. */
  readonly reached: (position: number) => void;
}

/** A `.tar.gz` of `.gz` files is three layers. */
const MAX_LAYERS = 6;

/** These are zip files, but their members are no corpus. */
const OFFICE_DOCUMENT = /\.(pptx|od[tsp]|pages|jar)$/i;

function archiveOf(head: Buffer, file: string): 'tar' | 'zip' | undefined {
  if (/^ustar( {2})?\0/.test(head.toString('latin1', 257, 265))) return 'tar';
  return /^504b(0304|0506)/.test(head.toString('hex', 0, 4)) && !OFFICE_DOCUMENT.test(file) ? 'zip' : undefined;
}

function layersWith(layer: string, { file, layers }: Member): string[] {
  if (layers.length === MAX_LAYERS) {
    throw new VpclexError('too-deep', `is packed in more than ${MAX_LAYERS} layers.`, {
      file,
      hint: 'Unpack the outer archive first.',
    });
  }
  return [...layers, layer];
}

async function* membersOf(archive: 'tar' | 'zip', member: Member, listener: UnpackListener): AsyncGenerator<Member> {
  const { file, bytes, path } = member;
  const layers = layersWith(archive, member);
  const { tarEntries, zipEntries } = await import('../../io/archives.js');
  const entries = archive === 'tar' ? tarEntries(bytes) : zipEntries(bytes, file, path);
  for await (const entry of blamingDamage(entries, archive, file)) {
    const name = posix.join('/', entry.name).slice(1);
    const inner = { file: `${file}/${name}`, bytes: new Bytes(blamingDamage(entry.chunks, archive, file)), layers };
    if (path !== undefined && entry.position !== undefined) listener.reached(entry.position);
    if (name.split('/').some(isHidden)) notifyHidden(listener.notify, inner.file);
    else yield* unpack(inner, listener);
    await inner.bytes.skipRest();
  }
}

/** The plain files in a file, through every compression and archive. Each must be read before the next is asked for. */
export async function* unpack(member: Member, listener: UnpackListener): AsyncGenerator<Member> {
  const { file, bytes } = member;
  const head = await bytes.peek(512);
  const compression = compressionOf(head);
  const archive = archiveOf(head, file);
  const container = containerOf(head, file);
  if (container !== undefined) {
    yield* (await import('../documents/open.js')).openDocument(container, member, listener);
  } else if (compression !== undefined) {
    const layers = layersWith(compression.name, member);
    const expanded = new Bytes(blamingDamage(compression.expand(bytes, file), compression.name, file));
    try {
      yield* unpack({ file, bytes: expanded, layers }, listener);
    } finally {
      await expanded.close();
    }
  } else if (archive !== undefined) {
    const members = membersOf(archive, member, listener);
    yield* isArchived(member) ? members : withoutStrays(members, listener.notify);
  } else {
    yield member;
  }
}

export const isArchived = ({ layers }: Member): boolean => layers.includes('tar') || layers.includes('zip');
