import { Args, Flags } from '@oclif/core';
import { BaseCommand, forceFlag, outFileFlag, requireName } from '../cli/index.js';
import { counted } from '../core/terminal.js';

export default class Import extends BaseCommand {
  static override summary = "Turn a grammar's own VPCs into a lexicon.";

  static override description =
    'The lexicon has no counts. Each entry lists the grammar\'s entries behind it under "senses", rare types and ' +
    'second senses too. Give it to "diff" to compare a corpus with a grammar, or two grammars.';

  static override examples = [
    { description: 'A whole grammar:', command: '<%= config.bin %> import erg --out erg.json' },
    {
      description: 'Two files, with prepositional verbs:',
      command: '<%= config.bin %> import lexicon.tdl vpc.tdl --frames all',
    },
  ];

  static override strict = false;

  static override args = {
    tdl: Args.string({
      required: true,
      ignoreStdin: true,
      description: "TDL files, a grammar's folder, or - for standard input.",
    }),
  };

  static override flags = {
    frames: Flags.option({
      options: ['vpc', 'all'] as const,
      summary: 'With "all", prepositional verbs (rely on) are imported too.',
    })(),
    out: outFileFlag,
    force: forceFlag,
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Import);
    requireName(flags.out, '.json');
    const write = this.claim('lexicon', flags);
    const { importGrammar } = await import('../grammar/index.js');
    const { lexiconJson } = await import('../lexicon/index.js');
    const { lexicon, files, warnings } = await importGrammar(argv as string[], { frames: flags.frames });
    for (const warning of warnings) this.warn(warning);
    await write(lexiconJson(lexicon), { inputs: files });
    const senses = new Set(lexicon.entries.flatMap((entry) => entry.senses ?? []).map(({ id }) => id)).size;
    this.note(`Imported ${counted(lexicon.entries.length, 'entry', 'entries')}, from ${senses} of the grammar's.`);
  }
}
