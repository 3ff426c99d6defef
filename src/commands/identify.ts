import { CorpusCommand, analysisFlags, corpusArgs, readingFlags } from '../cli/corpus-command.js';
import { forceFlag, isFile, minConfidenceFlag, outFileFlag, outputFormat, toFlag, wordsFlag } from '../cli/index.js';
import { counted } from '../core/terminal.js';
import type { LocatedToken } from '../evidence/located-token.js';

const FORMATS = ['jsonl', 'tsv', 'kwic'] as const;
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
    ...analysisFlags,
    ...readingFlags,
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Identify);
    const to = outputFormat(flags, FORMATS);
    const write = this.claim('tokens', flags, { inputs: argv as string[] });
    const { identify } = await import('../pipeline/identify.js');
    const { formatTokens } = await import('../render/tokens.js');
    const tokens = identify(argv as string[], {
      ...this.readingOptions(flags, flags.out),
      // A bar would garble the tokens, which may reach the terminal through a pager too.
      ...(!isFile(flags.out) && { onProgress: undefined }),
      verb: flags.verb?.flat(),
      particle: flags.particle?.flat(),
      minConfidence: flags['min-confidence'],
    });
    let found = 0;
    async function* counting(): AsyncGenerator<LocatedToken> {
      for await (const token of tokens) {
        found++;
        yield token;
      }
    }
    await write(formatTokens(counting(), to));
    if (isFile(flags.out) || found === 0 || process.stderr.isTTY) this.noteFormats();
    if (isFile(flags.out)) this.note(`Wrote ${counted(found, 'token')} to ${flags.out}`);
    else if (found === 0) this.note('No tokens found.');
  }
}
