import type { Format } from './format.js';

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
