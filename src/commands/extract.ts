import { Flags } from '@oclif/core';
import { CorpusCommand, analysisFlags, corpusArgs, readingFlags, usageFlags } from '../cli/corpus-command.js';
import { forceFlag, minConfidenceFlag, outFolderFlag, reviewFlag } from '../cli/flags.js';
import { VpclexError } from '../core/errors.js';
import { counted, grouped } from '../core/terminal.js';
import type { Lexicon } from '../lexicon/types.js';

function describeEntries({ entries, omitted = [] }: Lexicon): string {
  const transitive = entries.filter(({ valence }) => valence === 'transitive').length;
  const valences = `${grouped(entries.length - transitive)} intransitive, ${grouped(transitive)} transitive`;
  const rest = omitted.length > 0 ? `; ${counted(omitted.length, 'candidate')} left out` : '';
  return `${counted(entries.length, 'entry', 'entries')} (${valences})${rest}`;
}

export default class Extract extends CorpusCommand {
  static override summary = 'Make a lexicon of the verb-particle constructions in a corpus.';
  static override description = `Writes lexicon.json, lexicon.tdl (for the ERG of 2005), lexicon.erg-2025.tdl, \
lexicon.tei.xml and report.html: all five, or none if the run fails.

Shards from "vpclex count" may stand in place of a corpus, or beside one.`;

  static override examples = [
    { description: 'Write news-lexicon/:', command: '<%= config.bin %> extract news.txt.gz' },
    {
      description: 'Keep only well-attested entries:',
      command: '<%= config.bin %> extract texts/ --out lexicon --min-count 3 --min-confidence 0.9',
    },
    {
      description: 'Add a month to text that is already counted:',
      command: '<%= config.bin %> extract january.shard february.jsonl --out lexicon --force',
    },
  ];

  static override strict = false;
  static override args = corpusArgs;
  static override flags = {
    out: outFolderFlag({ summary: "Folder to write into. The default is the corpus's name with -lexicon added." }),
    force: forceFlag,
    'min-count': Flags.integer({ min: 1, default: 1, helpValue: 'N', summary: 'Fewest tokens that make an entry.' }),
    'min-confidence': minConfidenceFlag({ summary: 'Least probability that makes an entry.' }),
    review: reviewFlag,
    ...usageFlags,
    ...analysisFlags,
    ...readingFlags,
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Extract);
    if (flags.out === '-' || flags.out === '') {
      throw new VpclexError('usage', 'extract writes several files.', { hint: 'Give --out a folder.' });
    }
    const { defaultFolder, lexiconPaths } = await import('../pipeline/destination.js');
    const { extract } = await import('../pipeline/extract.js');
    const inputs = argv as string[];
    const out = flags.out ?? defaultFolder(inputs);
    const lexicon = await extract(inputs, {
      ...this.readingOptions(flags),
      minCount: flags['min-count'],
      minConfidence: flags['min-confidence'],
      review: flags.review,
      force: flags.force,
      out,
    });
    if (lexicon.header.size !== undefined) this.noteSize(lexicon.header.size);
    const { groups, grouping } = lexicon.header;
    if (groups)
      this.note(`Groups:   ${grouped(groups.length)} by ${grouping?.field}; "vpclex diff ${out}" compares them`);
    this.note(`Lexicon:  ${describeEntries(lexicon)}`);
    this.note(`Wrote:    ${lexiconPaths(out).join('\n          ')}`);
  }
}
