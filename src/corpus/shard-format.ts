/** Shards among the inputs. */
import { basename } from 'node:path';
import { VpclexError } from '../core/errors.js';
import { type Format, hasExtension } from './format.js';

/** A shard is one line that begins so. A file may hold several. */
export const SHARD_MARK = 'vpclex-shard ';

/** Shards stand in for a corpus, and so come in by the same way. They hold no passages: the caller takes their text. */
export const shardFormat: Format<undefined> = {
  name: 'shard',
  detect: (sample) => sample.trimStart().startsWith(SHARD_MARK),
  start: () => undefined,
  cut: (text) => text.lastIndexOf('\n') + 1,
  read: () => [],
};

export const hasShardName = (file: string): boolean => hasExtension(file, 'shard');

/** Spark and Hadoop leave an empty `_SUCCESS` beside their output. */
export const isJobMarker = (file: string): boolean => basename(file).startsWith('_');

/** What people and jobs keep beside their shards. */
export const isNote = (file: string): boolean =>
  /^(readme|notes?|licen[cs]e|manifest|makefile|\w*sums|nohup|slurm|std(out|err))(?![a-z])|\.(log|err|out|sh|py|md5|sha\d*)$/i.test(
    basename(file),
  );

export function emptyShard(file: string): VpclexError {
  const hint = 'Count its corpus again, or remove it if that part has no text.';
  return new VpclexError('shard-damaged', 'is empty, as the shard of a failed job is.', { file, hint });
}
