import { Args } from '@oclif/core';
import { BaseCommand, forceFlag, outFileFlag, outputFormat, rowFlags, toFlag } from '../cli/index.js';
import { LIST_FORMATS } from '../diff/options.js';

export default class Placement extends BaseCommand {
  static override summary = 'Show how often the object stands before the particle, by the length of the object.';

  static override description = 'For a row a token, with all that bears on word order, use "identify --to tsv".';

  static override examples = ['<%= config.bin %> placement news-lexicon'];

  static override args = {
    lexicon: Args.string({ required: true, ignoreStdin: true, description: 'A lexicon.json, or its folder.' }),
  };

  static override flags = { to: toFlag(LIST_FORMATS), out: outFileFlag, force: forceFlag, list: rowFlags.list };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Placement);
    const { placementTable, readVerbList, renderPlacement } = await import('../diff/index.js');
    const { lexiconPath, readLexicon } = await import('../lexicon/index.js');
    const to = outputFormat(flags, LIST_FORMATS);
    const write = this.claim('placement', flags, { inputs: [lexiconPath(args.lexicon), flags.list] });
    const list = flags.list === undefined ? undefined : await readVerbList(flags.list);
    await write(renderPlacement(placementTable(await readLexicon(args.lexicon), { list }), to));
  }
}
