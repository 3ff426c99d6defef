import { Args, Flags } from '@oclif/core';
import { BaseCommand, EXIT, forceFlag, numberFlag, outFileFlag, outputFormat, rowFlags, toFlag } from '../cli/index.js';
import { VpclexError } from '../core/errors.js';
import { counted } from '../core/terminal.js';
import { DEFAULT_SIGNIFICANCE, DIFF_FORMATS } from '../diff/options.js';

export default class Diff extends BaseCommand {
  static override summary = 'Compare lexicons: which entries changed, and which VPCs set the corpora apart.';

  static override description =
    'Two lexicons get two answers. What changed from A to B is exact: entries added, removed or changed. What ' +
    'really differs between the corpora is statistical, and needs counts in both: rates, log-likelihood, log ratio, ' +
    'spread, shifts in valence and word order, and a verdict.\n\n' +
    'Three or more lexicons give a table of VPCs by corpus. One lexicon that was made with --group-by gives the ' +
    'same for its groups, with trends where they are numbers or dates.';

  static override examples = [
    { description: 'The strongest differences:', command: '<%= config.bin %> diff fiction-lexicon news-lexicon' },
    {
      description: 'A page with a plot, and examples side by side:',
      command: '<%= config.bin %> diff fiction-lexicon news-lexicon --out diff.html',
    },
    {
      description: 'Fail a build that loses an entry:',
      command: '<%= config.bin %> diff old.json new.json --fail-on removed',
    },
    { description: 'VPCs by corpus, for a spreadsheet:', command: '<%= config.bin %> diff *-lexicon --out table.tsv' },
    {
      description: 'Two groups of one lexicon, with the frames of each VPC joined:',
      command: '<%= config.bin %> diff talks-lexicon --group Kim --group Lee --by headword',
    },
  ];

  static override strict = false;

  static override args = {
    a: Args.string({ required: true, ignoreStdin: true, description: 'A lexicon.json, or its folder.' }),
    b: Args.string({
      ignoreStdin: true,
      description: 'The lexicon to compare it with. More may follow.',
    }),
  };

  static override flags = {
    to: toFlag(DIFF_FORMATS),
    out: outFileFlag,
    force: forceFlag,
    group: Flags.string({
      multiple: true,
      multipleNonGreedy: true,
      helpValue: 'NAME,...',
      summary: 'The groups to compare, of a lexicon made with --group-by. The default is all.',
    }),
    ...rowFlags,
    top: Flags.integer({
      min: 1,
      helpValue: 'N',
      summary: 'Rows in each list of the summary, by default up to 10. JSON, TSV and HTML also hold every entry.',
    }),
    significance: numberFlag({
      min: 0,
      max: 1,
      default: DEFAULT_SIGNIFICANCE,
      helpValue: 'P',
      summary: 'The accepted share of false findings among all findings.',
    }),
    'fail-on': Flags.option({
      options: ['removed', 'any'] as const,
      summary: `Exit with ${EXIT.difference} if B lacks an entry of A, or if any entry is added, removed or changed.`,
    })(),
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Diff);
    const { out, top, significance, by, group, 'fail-on': gate } = flags;
    const paths = argv as string[];
    if (gate && paths.length !== 2) throw new VpclexError('usage', '--fail-on compares exactly two lexicons.');
    if (group && paths.length > 1) throw new VpclexError('usage', '--group chooses among the groups of one lexicon.');
    const { compareGroups, diffLexicons, failures, readNamedLexicons, readVerbList, renderDiff, tabulateLexicons } =
      await import('../diff/index.js');
    const { lexiconPath } = await import('../lexicon/index.js');
    const to = outputFormat(flags, DIFF_FORMATS);
    const write = this.claim('diff', flags, { inputs: [...paths.map(lexiconPath), flags.list] });

    const options = { significance, by, list: flags.list === undefined ? undefined : await readVerbList(flags.list) };
    const read = await readNamedLexicons(paths);
    const diff = paths.length === 2 ? diffLexicons(read[0], read[1], options) : undefined;
    const { result, lexicons } =
      paths.length === 1
        ? compareGroups(read[0].lexicon, { ...options, groups: group })
        : { result: diff ?? tabulateLexicons(read, options), lexicons: read };
    for (const warning of result.warnings) this.warn(warning);
    // The library alone would colour a pipe too, wherever CI is set.
    const colour = out === undefined && (process.stdout.isTTY || process.env.FORCE_COLOR !== undefined);
    const content = await renderDiff(result, lexicons, { to, top, colour });
    await write(content, { styled: to === 'text' });

    const failed = diff && gate ? failures(diff, gate) : 0;
    if (failed > 0) {
      this.note(`Failing on ${counted(failed, 'entry', 'entries')} (--fail-on ${gate}).`);
      process.exitCode = EXIT.difference;
    }
  }
}
