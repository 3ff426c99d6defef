/** Leaves out of an archive what would be left out of a folder: notes among shards, and results that look like text. */
import { posix } from 'node:path';
import { Bytes } from '../../io/bytes.js';
import { type OutputKind, outputKindOf } from '../../io/output-kind.js';
import { hasShardName, isNote, shardFormat } from '../shard-format.js';
import type { Notify } from '../warnings.js';
import { notifyNote } from './find.js';
import { TELLING_NAMES, notifyOwnOutput, ownNames } from './own-output.js';
import type { Member } from './unpack.js';

/** A tar file has no list of its members, and what gives one away may come after it. So much is read ahead. */
const LOOKAHEAD = 8 << 20;
/** What a member costs to hold, besides its bytes. */
const OVERHEAD = 1024;
const HEAD_LENGTH = 8192;

/** What is known of an archive from its members so far. */
class Contents {
  private hasShards = false;
  private hasText = false;
  private readonly folders = new Map<string, Map<string, OutputKind | undefined>>();

  /** Takes note of a member that begins with `bytes`, and says whether it is a shard. */
  add(file: string, bytes: Buffer): boolean {
    const head = (): string => bytes.toString('utf8', 0, HEAD_LENGTH);
    const { dir, base } = posix.parse(file);
    if (TELLING_NAMES.includes(base)) {
      const kinds = this.folders.get(dir) ?? new Map<string, OutputKind | undefined>();
      this.folders.set(dir, kinds.set(base, outputKindOf(head())));
    }
    if (this.hasText || bytes.length === 0) return false;
    const isShard = hasShardName(file) || shardFormat.detect(head(), file);
    this.hasShards ||= isShard;
    this.hasText = !isShard && !isNote(file);
    return isShard;
  }

  isNoteAmongShards(file: string): boolean {
    return this.hasShards && !this.hasText && isNote(file);
  }

  /** Whether it, or a folder around it, is a result. */
  isOwn(file: string): boolean {
    const { dir, base } = posix.parse(file);
    if (this.folders.size === 0 || base === '') return false;
    const kinds = this.folders.get(dir);
    return (kinds !== undefined && ownNames(kinds)?.test(base)) || this.isOwn(dir);
  }
}

/** The other members, in their order. */
export async function* withoutStrays(members: AsyncIterable<Member>, notify: Notify): AsyncGenerator<Member> {
  const contents = new Contents();
  const waiting: { member: Member; isShard: boolean; cost: number }[] = [];
  let held = 0;

  function* release(limit: number): Generator<Member> {
    while (held > limit) {
      const { member, isShard, cost } = waiting.shift()!;
      held -= cost;
      if (contents.isOwn(member.file)) notifyOwnOutput(notify, member.file);
      else if (!isShard && contents.isNoteAmongShards(member.file)) notifyNote(notify, member.file);
      else yield member;
    }
  }

  for await (const member of members) {
    const { file } = member;
    const reading = member.bytes.peek(LOOKAHEAD);
    // Only who reads a member knows whether its failure is an error, or a reason to pass it over.
    const start = await reading.catch(() => Buffer.alloc(0));
    const isShard = contents.add(file, start);
    const isWhole = start.length < LOOKAHEAD;
    const bytes = isWhole ? new Bytes(replayed(reading)) : member.bytes;
    const cost = OVERHEAD + start.length;
    waiting.push({ member: { ...member, bytes }, isShard, cost });
    held += cost;
    // A member that was not read to its end is past the limit alone, and so is passed on before the next is asked for.
    yield* release(LOOKAHEAD);
  }
  yield* release(0);
}

async function* replayed(reading: Promise<Buffer>): AsyncGenerator<Buffer> {
  yield await reading;
}
