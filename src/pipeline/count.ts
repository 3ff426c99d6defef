import { VpclexError } from '../core/errors.js';
import { checkOptions } from '../core/options.js';
import { encodeShard } from '../evidence/shard.js';
import { sizeOf } from '../evidence/tally.js';
import type { Size } from '../lexicon/types.js';
import { gather } from './gather.js';
import { type Inputs, READING_RULES, type ReadingOptions } from './options.js';
import { Run } from './run.js';

export interface Counted {
  /** One line of ASCII, to be saved as a file that `extract` and `rank` take in place of the corpus. */
  readonly shard: string;
  readonly size: Size;
}

/** Makes one shard of corpora, of other shards, or of both. */
export async function count(inputs: Inputs, options: ReadingOptions = {}): Promise<Counted> {
  checkOptions(options, READING_RULES);
  if (options.method === 'chunk-grammar') {
    throw new VpclexError('usage', 'The chunk grammar learns from the whole corpus, so its shards would not add up.', {
      hint: 'Run extract on the text itself, or use another --method.',
    });
  }
  const shard = await gather(await Run.open(inputs, options));
  return { shard: encodeShard(shard), size: sizeOf(shard.tally) };
}
