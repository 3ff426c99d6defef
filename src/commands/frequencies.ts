import { Args, Flags } from '@oclif/core';
import { BaseCommand, forceFlag, outFileFlag, outputFormat, rowFlags, toFlag } from '../cli/index.js';
import { VpclexError } from '../core/errors.js';
import { LIST_FORMATS } from '../diff/options.js';

export default class Frequencies extends BaseCommand {
  static override summary = "List a lexicon's VPCs by frequency, with rank, rate, dispersion and coverage.";

  static override examples = [
    '<%= config.bin %> frequencies news-lexicon --by headword',
    {
      description: 'How much of a corpus a syllabus covers:',
      command: '<%= config.bin %> frequencies news-lexicon --by headword --list syllabus.txt --out coverage.tsv',
    },
  ];

  static override args = {
    lexicon: Args.string({ required: true, ignoreStdin: true, description: 'A lexicon.json, or its folder.' }),
  };

  static override flags = {
    to: toFlag(LIST_FORMATS),
    out: outFileFlag,
    force: forceFlag,
    ...rowFlags,
    group: Flags.string({ helpValue: 'NAME', summary: 'Only this group, of a lexicon made with --group-by.' }),
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Frequencies);
    const { frequencyList, groupLexicons, readVerbList, renderFrequencies } = await import('../diff/index.js');
    const { lexiconPath, readLexicon } = await import('../lexicon/index.js');
    const to = outputFormat(flags, LIST_FORMATS);
    const write = this.claim('frequencies', flags, { inputs: [lexiconPath(args.lexicon), flags.list] });
    const list = flags.list === undefined ? undefined : await readVerbList(flags.list);
    const whole = await readLexicon(args.lexicon);
    const chosen = flags.group === undefined ? [{ lexicon: whole }] : groupLexicons(whole, [flags.group]);
    if (chosen.length > 1)
      throw new VpclexError('usage', '--group takes one group here.', { hint: 'For several, use diff.' });
    const result = frequencyList(chosen[0].lexicon, { by: flags.by, list });
    for (const warning of result.warnings) this.warn(warning);
    await write(renderFrequencies(result, to));
  }
}
