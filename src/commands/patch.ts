import { join } from 'node:path';
import { Args, Flags } from '@oclif/core';
import { BaseCommand, forceFlag, outFolderFlag, reviewFlag } from '../cli/index.js';
import { counted, grouped } from '../core/terminal.js';
import { snapshotOf } from '../io/overwrite.js';

export default class Patch extends BaseCommand {
  static override summary = 'Write the entries that your copy of the ERG lacks, ready to include.';

  static override description =
    "Writes the missing entries in the grammar's own dialect, with the particles, irregular forms, SEM-I lines and " +
    'plain entries that they need, a test suite, and report.md, which gives the coverage and the lines to add to ' +
    'english.tdl. The grammar itself is only read.';

  static override examples = [
    {
      description: 'For a checkout of the ERG:',
      command: '<%= config.bin %> patch lexicon.json --grammar erg --out patch',
    },
    {
      description: 'Only what is frequent or has passed your review:',
      command: '<%= config.bin %> patch lexicon.json --grammar erg --out patch --min-count 5 --review review.tsv',
    },
  ];

  static override args = {
    lexicon: Args.string({
      required: true,
      ignoreStdin: true,
      description: 'A lexicon.json, its folder, or - for standard input.',
    }),
  };

  static override flags = {
    grammar: Flags.string({
      required: true,
      helpValue: 'DIR',
      summary: "The grammar's folder, its top file or a lone lexicon file.",
    }),
    out: outFolderFlag({ required: true }),
    force: forceFlag,
    review: reviewFlag,
    'min-count': Flags.integer({
      min: 1,
      helpValue: 'N',
      summary: 'Hold back entries with fewer tokens, unless a review accepts them.',
    }),
    'assume-plain': Flags.boolean({
      summary: 'Give a verb that the grammar does not know a plain entry even where the corpus attests none.',
      description: "Without it, such a verb's VPCs are held back, since they would stop its other uses from parsing.",
    }),
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Patch);
    const snapshot = snapshotOf([join(flags.out, 'report.md')]);
    const { applyReview, lexiconPath, readLexicon } = await import('../lexicon/index.js');
    const { coverageOf, percentage, planPatch, readGrammar, writePatch } = await import('../grammar/index.js');
    const { lexicon, warnings } = await applyReview(await readLexicon(args.lexicon), flags.review);
    for (const warning of warnings) this.warn(warning);
    const options = { assumePlain: flags['assume-plain'], minCount: flags['min-count'] };
    const patch = planPatch(lexicon, await readGrammar(flags.grammar), options);
    const reviews = flags.review ?? [];
    const inputs = [lexiconPath(args.lexicon), ...reviews];
    const [report] = await writePatch(patch, flags.out, { inputs, reviews, force: flags.force, snapshot });

    const { added, heldBack, covered } = patch;
    this.note(
      `${counted(added.length, 'entry', 'entries')} added, ${grouped(heldBack.length)} held back, ${grouped(covered.length)} in the grammar already.`,
    );
    for (const [unit, { total, before, after }] of Object.entries(coverageOf(patch))) {
      if (total > 0)
        this.note(`VPC ${unit} covered: ${percentage(before, total)} before, ${percentage(after, total)} after.`);
    }
    const unchecked = patch.unchecked.length > 0 ? ', and what could not be checked' : '';
    this.note(`${report} says how to include the patch${unchecked}.`);
  }
}
