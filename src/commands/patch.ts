import { join } from 'node:path';
import { Args, Errors, Flags, type Interfaces } from '@oclif/core';
import { slowHeapGrowth } from '../cli/heap.js';
import { BaseCommand, forceFlag, outFolderFlag, reviewFlag } from '../cli/index.js';
import type { Change, Patch as Plan } from '../grammar/index.js';
import { snapshotOf } from '../io/overwrite.js';

type Options = Interfaces.InferredFlags<typeof Patch.flags>;

const LARGE_LEXICON_BYTES = 320e6;

const WITH_PARSER = { helpGroup: 'PARSER', dependsOn: ['parser'] };

export default class Patch extends BaseCommand {
  static override summary = 'Write the entries that your copy of the ERG lacks, check them, and install them.';

  static override description =
    "Writes the missing entries in the grammar's own dialect, with the particles, irregular forms and SEM-I lines " +
    'that they need, a test suite, and report.md. With --parser, your ACE or PET tries the patch on a copy of the ' +
    'grammar, and entries that fail are held back. The grammar itself is changed only by --install and --undo.';

  static override examples = [
    {
      description: 'For a checkout of the ERG:',
      command: '<%= config.bin %> patch lexicon.json --grammar erg --out patch',
    },
    {
      description: 'Check it with ACE, and install what passes:',
      command: '<%= config.bin %> patch lexicon.json --grammar erg --out patch --parser ace --install',
    },
    { description: 'Take it out again:', command: '<%= config.bin %> patch --grammar erg --undo' },
    {
      description: 'Only what is frequent or has passed your review:',
      command: '<%= config.bin %> patch lexicon.json --grammar erg --out patch --min-count 5 --review review.tsv',
    },
  ];

  static override args = {
    lexicon: Args.string({
      ignoreStdin: true,
      description: 'A lexicon.json, its folder, or - for standard input. Only --undo needs none.',
    }),
  };

  static override flags = {
    grammar: Flags.string({
      required: true,
      helpValue: 'DIR',
      summary: "The grammar's folder, its top file or a lone lexicon file.",
    }),
    out: outFolderFlag({ description: 'It may be left out with --install.' }),
    force: forceFlag,
    review: reviewFlag,
    'min-count': Flags.integer({
      min: 1,
      helpValue: 'N',
      summary: 'Hold back entries with fewer tokens, unless a review accepts them.',
      description: 'It replaces the default rules for weak entries, so 1 keeps them all.',
    }),
    'assume-plain': Flags.boolean({
      summary: 'In an ERG before 2009, give a new verb plain entries even where the corpus attests none.',
      description: "Without it, such a verb's VPCs are held back, since they would stop its other uses from parsing.",
    }),
    ids: Flags.option({
      options: ['vpc', 'erg'] as const,
      summary: 'Name entries like hand_in_tr_vpc, the default, or like hand_in_v1, as the ERG does.',
    })(),
    install: Flags.boolean({
      helpGroup: 'INSTALL',
      summary: 'Edit the grammar so that ACE, PET and the LKB load the patch.',
    }),
    merge: Flags.boolean({
      helpGroup: 'INSTALL',
      dependsOn: ['install'],
      summary: 'Put the entries into lexicon.tdl in alphabetical order, and not into a file of their own.',
    }),
    undo: Flags.boolean({
      helpGroup: 'INSTALL',
      exclusive: ['install', 'parser', 'out', 'review', 'min-count', 'ids', 'assume-plain'],
      summary: 'Take the latest install out of the grammar.',
    }),
    parser: Flags.string({
      helpGroup: 'PARSER',
      helpValue: 'PATH',
      summary: "Check the patch with this ACE or, for an ERG before 2009, with PET's cheap.",
    }),
    sentences: Flags.string({
      ...WITH_PARSER,
      helpValue: 'FILE',
      summary: 'More sentences, one a line, that must not lose their parse.',
    }),
    timeout: Flags.integer({
      ...WITH_PARSER,
      min: 1,
      max: 86_400,
      helpValue: 'SECONDS',
      summary: 'Time for one sentence. The default is 30.',
    }),
    'max-memory': Flags.integer({
      ...WITH_PARSER,
      min: 100,
      helpValue: 'MB',
      summary: 'Memory for one sentence. The default is 1500.',
    }),
    jobs: Flags.integer({
      ...WITH_PARSER,
      char: 'j',
      min: 1,
      max: 256,
      helpValue: 'N',
      summary: 'Parsers to run at once. The default is one a core, up to 8, as far as memory allows.',
    }),
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Patch);
    const { grammar, out, force, install, merge, ids } = flags;
    if (flags.undo) {
      const { undoInstall } = await import('../grammar/index.js');
      return this.noteChanges(await undoInstall(grammar, { force }));
    }
    if (args.lexicon === undefined) throw new Errors.CLIError('Name a lexicon.');
    if (out === undefined && !install) throw new Errors.CLIError('Give --out, --install or both.');

    const snapshot = snapshotOf(out === undefined ? [] : [join(out, 'report.md')]);
    slowHeapGrowth(LARGE_LEXICON_BYTES, 12);
    const { applyReview, lexiconPath, readLeanLexicon } = await import('../lexicon/index.js');
    const library = await import('../grammar/index.js');
    const { lexicon, warnings } = await applyReview(await readLeanLexicon(args.lexicon), flags.review);
    const target = await library.readGrammar(grammar);
    for (const warning of [...warnings, ...target.sources.warnings]) this.warn(warning);
    const options = { assumePlain: flags['assume-plain'], minCount: flags['min-count'], ids };
    const plan = library.planPatch(lexicon, target, options);
    const reviews = [flags.review ?? []].flat();
    const writing = { inputs: [lexiconPath(args.lexicon), flags.sentences, ...reviews], reviews, force, snapshot };
    if (flags.parser !== undefined && out !== undefined)
      writing.snapshot = library.checkPatchFolder(plan, out, writing);
    if (install) library.checkInstall(plan, { merge });

    const patch = flags.parser === undefined ? plan : await this.check(plan, flags.parser, flags);
    const [report] = out === undefined ? [] : await library.writePatch(patch, out, writing);
    for (const line of library.summaryOf(patch)) this.note(line);
    if (report !== undefined)
      this.note(`${report} has the details${install ? '' : ', and says how to include the patch'}.`);
    else for (const note of patch.unchecked) this.note(note);
    if (!install) return;
    const { changes, leftOver } = await library.installPatch(patch, { merge });
    this.noteChanges(changes);
    for (const step of leftOver) this.warn(`One step is left to do by hand. ${step}`);
    this.note(
      changes.length > 0 ? 'Compile the grammar again. --undo takes the patch out.' : 'The grammar is unchanged.',
    );
  }

  private async check(plan: Plan, parser: string, flags: Options): Promise<Plan> {
    const { checkPatch, readSentences } = await import('../grammar/index.js');
    const { ProgressBar } = await import('../cli/progress.js');
    const { merge, timeout, jobs } = flags;
    const sentences = flags.sentences === undefined ? [] : await readSentences(flags.sentences);
    const bar = new ProgressBar(0);
    return checkPatch(plan, {
      ...{ parser, sentences, merge, timeout, jobs, maxMemory: flags['max-memory'] },
      onProgress: ({ step, done, total }) => bar.update(step, done, total),
    }).finally(() => bar.stop());
  }

  private noteChanges(changes: readonly Change[]): void {
    for (const { action, file, summary } of changes)
      this.note(`  ${action.padEnd(8)} ${file}${summary ? `: ${summary}` : ''}`);
  }
}
