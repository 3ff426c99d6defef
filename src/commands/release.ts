import { Args, Flags } from '@oclif/core';
import { BaseCommand, outFolderFlag, reviewFlag, thresholdFlags } from '../cli/index.js';
import { counted } from '../core/terminal.js';

export default class Release extends BaseCommand {
  static override summary = 'Publish a lexicon as a citable release: a folder and an archive.';

  static override description =
    'A release holds every rendering, the schema, the report, a README, the licence, CITATION.cff, datapackage.json ' +
    'and SHA256SUMS. Its title, authors and licence come from --metadata or from flags, which overrule the file. It ' +
    'quotes no corpus sentence and names no file unless you ask, and never overwrites anything.\n\n' +
    'With SOURCE_DATE_EPOCH set, the same input gives the same bytes.';

  static override examples = [
    {
      description: 'A first release:',
      command:
        '<%= config.bin %> release lexicon.json --version 1.0.0 --out vpcs-1.0.0 --title "VPCs in fiction" --author "Family, Given" --license CC-BY-4.0',
    },
    {
      description: 'The next one, with decisions applied and a changelog:',
      command:
        '<%= config.bin %> release lexicon.json --version 2.0.0 --out vpcs-2.0.0 --metadata release.yaml --review review.tsv --previous vpcs-1.0.0',
    },
  ];

  static override args = {
    lexicon: Args.string({ required: true, ignoreStdin: true, description: 'A lexicon.json, or its folder.' }),
  };

  static override flags = {
    version: Flags.string({ required: true, helpValue: 'X.Y.Z', summary: 'The version of this release.' }),
    out: outFolderFlag({
      required: true,
      summary: 'A new or empty folder. The archive goes beside it, as DIR.tar.gz.',
    }),
    metadata: Flags.string({ helpValue: 'FILE', summary: 'Title, authors, licence and credits, in YAML or JSON.' }),
    title: Flags.string({ helpValue: 'TEXT', summary: 'The title to cite.' }),
    author: Flags.string({
      multiple: true,
      multipleNonGreedy: true,
      helpValue: 'NAME',
      summary: '"Family, Given", or a group. Repeat it for each author.',
    }),
    license: Flags.string({ helpValue: 'ID', summary: 'An SPDX identifier, such as CC-BY-4.0.' }),
    'license-file': Flags.string({ helpValue: 'FILE', summary: 'The text of a licence that SPDX does not list.' }),
    doi: Flags.string({ helpValue: '10.X/Y', summary: 'A DOI that you have reserved for this release.' }),
    previous: Flags.string({
      helpValue: 'RELEASE',
      summary:
        'The folder or archive of the last release. Adds a changelog, and checks that the version fits the change.',
    }),
    'with-examples': Flags.boolean({ summary: 'Include example sentences, which keep the licence of their corpus.' }),
    review: reviewFlag,
    ...thresholdFlags,
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Release);
    const { readLexicon } = await import('../lexicon/index.js');
    const { writeRelease } = await import('../release/index.js');
    const { author: authors, 'license-file': licenseFile, 'with-examples': withExamples, ...rest } = flags;
    const { 'min-count': minCount, 'min-confidence': minConfidence, ...others } = rest;
    const options = { ...others, minCount, minConfidence, authors, licenseFile, withExamples };
    const { folder, archive, lexicon, warnings } = await writeRelease(await readLexicon(args.lexicon), options);
    for (const warning of warnings) this.warn(warning);
    const entries = counted(lexicon.entries.length, 'entry', 'entries');
    this.note(`Released ${entries}, ${withExamples ? 'with' : 'without'} examples, in ${folder} and ${archive}.`);
  }
}
