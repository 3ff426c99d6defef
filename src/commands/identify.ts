import { Flags } from '@oclif/core';
import {
  CorpusCommand,
  analysisFlags,
  corpusArgs,
  documentFlag,
  keepFlag,
  metadataFlag,
  readingFlags,
} from '../cli/corpus-command.js';
import { forceFlag, isFile, minConfidenceFlag, outFileFlag, outputFormat, toFlag, wordsFlag } from '../cli/index.js';
import { VpclexError } from '../core/errors.js';
import { counted } from '../core/terminal.js';
import { SORTS } from '../pipeline/selection.js';

const FORMATS = ['jsonl', 'tsv', 'kwic', 'cupt'] as const;
const REPEATABLE = { multiple: true, multipleNonGreedy: true } as const;

export default class Identify extends CorpusCommand {
  static override summary = 'List each verb-particle construction in a corpus, with its sentence and place.';
  static override description = `Tokens come in the corpus's order, as they are found. Spans count the code points of \
the document as it was given.`;

  static override examples = [
    '<%= config.bin %> identify news.jsonl --out tokens.jsonl',
    {
      description: 'A concordance of two VPCs:',
      command: '<%= config.bin %> identify novels/ --verb give --particle up,in --to kwic',
    },
    'echo "Kim handed the essay in." | <%= config.bin %> identify -',
  ];

  static override strict = false;
  static override args = corpusArgs;
  static override flags = {
    to: toFlag(FORMATS),
    out: outFileFlag,
    force: forceFlag,
    verb: wordsFlag({ ...REPEATABLE, helpValue: 'LEMMA,...', summary: 'Only tokens of these verbs.' }),
    particle: wordsFlag({ ...REPEATABLE, summary: 'Only tokens with these particles.' }),
    'min-confidence': minConfidenceFlag({ summary: 'Least probability that makes a token.' }),
    context: Flags.integer({ min: 0, max: 100, helpValue: 'N', summary: 'Sentences of context on either side.' }),
    sample: Flags.integer({ min: 1, helpValue: 'N', summary: 'Only so many tokens, drawn at random.' }),
    seed: Flags.integer({ dependsOn: ['sample'], helpValue: 'N', summary: 'Draws another sample. The default is 1.' }),
    sort: Flags.option({ options: SORTS, summary: 'Sort by the words before the verb, or after the particle.' })(),
    keep: keepFlag,
    document: documentFlag,
    metadata: metadataFlag,
    ...analysisFlags,
    ...readingFlags,
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Identify);
    const to = outputFormat(flags, FORMATS);
    const { context, sample, seed, sort, keep } = flags;
    if (to === 'cupt' && (context ?? sample ?? sort ?? keep) !== undefined) {
      throw new VpclexError(
        'usage',
        'A .cupt file has every sentence in order, so it takes no --context, --sample, --sort or --keep.',
      );
    }
    const write = this.claim('tokens', flags, { inputs: argv as string[] });
    const { identify, identifySentences } = await import('../pipeline/identify.js');
    const { formatTokens } = await import('../render/tokens.js');
    const { formatCupt } = await import('../render/cupt.js');
    const options = {
      ...{ context, sample, seed, sort },
      ...this.readingOptions(flags, flags.out),
      // A bar would garble the tokens, which may reach the terminal through a pager too.
      ...(!isFile(flags.out) && { onProgress: undefined }),
      verb: flags.verb?.flat(),
      particle: flags.particle?.flat(),
      minConfidence: flags['min-confidence'],
    };
    let found = 0;
    async function* counting<Item>(items: AsyncIterable<Item>, tokensIn: (item: Item) => number): AsyncGenerator<Item> {
      for await (const item of items) {
        found += tokensIn(item);
        yield item;
      }
    }
    await write(
      to === 'cupt'
        ? formatCupt(counting(identifySentences(argv as string[], options), ({ tokens }) => tokens.length))
        : formatTokens(
            counting(identify(argv as string[], options), () => 1),
            to,
          ),
    );
    if (isFile(flags.out) || found === 0 || process.stderr.isTTY) this.noteFormats();
    if (isFile(flags.out)) this.note(`Wrote ${counted(found, 'token')} to ${flags.out}`);
    else if (found === 0) this.note('No tokens found.');
  }
}
