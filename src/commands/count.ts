import { CorpusCommand, analysisFlags, corpusArgs, readingFlags, usageFlags } from '../cli/corpus-command.js';
import { forceFlag, isFile, outFileFlag, requireName } from '../cli/index.js';
import { VpclexError } from '../core/errors.js';

export default class Count extends CorpusCommand {
  static override summary = 'Count the evidence in a corpus, and save it as a shard.';
  static override description = `"vpclex extract" takes shards in place of their corpora, and gives the same lexicon \
as one run over all the text. So the work can be spread over machines, or over months. Shards that "vpclex rank" is \
to read need --frames all.

Given shards, count merges them into one.`;

  static override examples = [
    '<%= config.bin %> count january.jsonl --out january.shard',
    { description: 'Merge shards:', command: "<%= config.bin %> count 'months/*.shard' --out year.shard" },
    { description: 'As a filter:', command: 'cat part.jsonl | <%= config.bin %> count - > part.shard' },
  ];

  static override strict = false;
  static override args = corpusArgs;
  static override flags = { out: outFileFlag, force: forceFlag, ...analysisFlags, ...usageFlags, ...readingFlags };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Count);
    if (!isFile(flags.out) && process.stdout.isTTY) {
      throw new VpclexError('usage', 'A shard is not for reading.', { hint: 'Name a file for it with --out.' });
    }
    requireName(flags.out, '.shard');
    const write = this.claim('shard', flags, { inputs: argv as string[] });
    const { count } = await import('../pipeline/count.js');
    const { shard, size } = await count(argv as string[], this.readingOptions(flags, flags.out));
    await write(shard);
    this.noteSize(size);
    if (isFile(flags.out)) this.note(`Wrote:    ${flags.out}`);
  }
}
