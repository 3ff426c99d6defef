import { Args, Flags } from '@oclif/core';
import {
  BaseCommand,
  forceFlag,
  formatOfName,
  outFileFlag,
  outputFormat,
  reviewFlag,
  thresholdFlags,
  toFlag,
} from '../cli/index.js';
import { RENDER_FORMATS } from '../render/formats.js';
import { ERGS } from '../tdl/dialect.js';

export default class Render extends BaseCommand {
  static override summary = 'Write a lexicon as TDL, JSON, TEI, TSV or an HTML report.';

  static override description =
    'Needs no corpus. The lexicon is checked as it is read, and is never changed: to keep the result of --review, ' +
    'write it to another file with --to json.';

  static override examples = [
    {
      description: 'TDL for the ERG of 2025:',
      command: '<%= config.bin %> render lexicon.json --erg 2025 --out vpc.tdl',
    },
    { description: 'A table for a spreadsheet:', command: '<%= config.bin %> render lexicon.json --out entries.tsv' },
    {
      description: 'TEI with your decisions applied:',
      command: '<%= config.bin %> render lexicon.json --to tei --review review.tsv',
    },
    { description: 'A format of your own:', command: '<%= config.bin %> render lexicon.json --template list.md.hbs' },
  ];

  static override args = {
    lexicon: Args.string({
      required: true,
      ignoreStdin: true,
      description: 'A lexicon.json, its folder, or - for standard input.',
    }),
  };

  static override flags = {
    to: toFlag(RENDER_FORMATS),
    erg: Flags.option({
      options: ERGS,
      summary: 'The ERG whose TDL is written. The default is 2005, and 2025 inside the HTML report.',
    })(),
    template: Flags.string({ helpValue: 'FILE', summary: "A Handlebars template, in place of the format's own." }),
    review: reviewFlag,
    ...thresholdFlags,
    out: outFileFlag,
    force: forceFlag,
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Render);
    const write = this.claim('lexicon', flags);
    const { applyReview, checkLexicon, lexiconPath, readLexicon } = await import('../lexicon/index.js');
    const { decidedIds } = await import('../lexicon/review/record.js');
    const { renderingOf } = await import('../render/index.js');
    const { erg, template, review, out, 'min-count': minCount, 'min-confidence': minConfidence } = flags;
    // A template makes a format of the user's own, under any name.
    const to =
      template === undefined
        ? outputFormat(flags, RENDER_FORMATS)
        : (flags.to ?? formatOfName(out, RENDER_FORMATS) ?? 'tdl');
    const { lexicon, warnings } = await applyReview(await readLexicon(args.lexicon), review);
    for (const warning of warnings) this.warn(warning);
    const reviews = review ?? [];
    const inputs = [lexiconPath(args.lexicon), ...reviews, template];
    const content = await renderingOf(review ? checkLexicon(lexicon) : lexicon, {
      to,
      erg,
      template,
      minCount,
      minConfidence,
    });
    await write(content, { inputs, reviews, decisions: decidedIds(lexicon) });
  }
}
