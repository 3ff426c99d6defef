import { Flags } from '@oclif/core';
import { CorpusCommand, corpusArgs, readingFlags } from '../cli/corpus-command.js';
import { forceFlag, isFile, numberFlag, outFileFlag, outputFormat, toFlag } from '../cli/index.js';
import { DEFAULT_STANDARD_ERRORS, MEASURES, RANK_FORMATS } from '../collocation/options.js';
import { counted, grouped } from '../core/terminal.js';

const TABLE_ROWS = 100;

export default class Rank extends CorpusCommand {
  static override summary = 'Rank the multi-word verbs of a corpus by association.';
  static override description = `Tallies the particles and prepositions that depend on each verb, and scores pairs \
(rely on) or triples (put up with) by the log-linear measures of Blaheta and Johnson (2001). No dictionary is used. \
A score above 0 is a significant association, which takes a corpus of some size.

Shards from "vpclex count --frames all" can stand in for a corpus, so that it is parsed only once.`;

  static override examples = [
    '<%= config.bin %> rank corpus/',
    {
      description: 'Triples, for a spreadsheet:',
      command: '<%= config.bin %> rank corpus/ --size 3 --out triples.tsv',
    },
    {
      description: "The paper's own method:",
      command: '<%= config.bin %> rank wsj.mrg --plain --measure all-subtuples',
    },
  ];

  static override strict = false;
  static override args = corpusArgs;
  static override flags = {
    size: Flags.option({ options: ['2', '3'] as const, summary: 'Words in a multi-word verb.' })({ default: '2' }),
    measure: Flags.option({
      options: MEASURES,
      summary: "How tuples are scored. The first two are the paper's, and agree for pairs.",
    })({ default: MEASURES[0] }),
    'standard-errors': numberFlag({
      min: 0,
      max: 100,
      helpValue: 'Z',
      default: DEFAULT_STANDARD_ERRORS,
      summary: "The confidence level: how far below their estimate the paper's measures score a tuple.",
    }),
    plain: Flags.boolean({ summary: 'Keep passive "by", dative "to" and adjuncts in the tally, as the paper does.' }),
    'min-count': Flags.integer({
      min: 1,
      helpValue: 'N',
      summary: 'List only tuples seen this often. The default is once for every 2 million words of corpus.',
    }),
    top: Flags.integer({
      min: 1,
      helpValue: 'N',
      summary: `List only the best N. The default is ${TABLE_ROWS} in a table, and all of them otherwise.`,
    }),
    to: toFlag(RANK_FORMATS),
    out: outFileFlag,
    force: forceFlag,
    ...readingFlags,
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Rank);
    const to = outputFormat(flags, RANK_FORMATS);
    const write = this.claim('ranking', flags, { inputs: argv as string[] });
    const { measure, plain, out, top = to === 'table' ? TABLE_ROWS : Infinity } = flags;
    const [{ rank }, { formatRanking }] = await Promise.all([
      import('../pipeline/rank.js'),
      import('../render/ranking.js'),
    ]);
    const { verbs, minCount, size } = await rank(argv as string[], {
      ...this.readingOptions(flags, out),
      size: flags.size === '2' ? 2 : 3,
      measure,
      plain,
      standardErrors: flags['standard-errors'],
      minCount: flags['min-count'],
    });
    await write(formatRanking(verbs.slice(0, top), to));
    this.noteSize(size);
    const seen = minCount > 1 ? ` seen ${minCount} times or more` : '';
    const rest = verbs.length > top ? `; the best ${grouped(top)} are listed (see --top)` : '';
    this.note(`Ranked:   ${counted(verbs.length, flags.size === '2' ? 'pair' : 'triple')}${seen}${rest}`);
    if (verbs.length > 0 && verbs[0].score <= 0)
      this.warn('No score is above 0: the corpus is too small to show an association.');
    if (isFile(out)) this.note(`Wrote:    ${out}`);
  }
}
