import { CorpusCommand, analysisFlags, corpusArgs, readingFlags } from '../cli/corpus-command.js';
import { isFile, minConfidenceFlag, outFileFlag, toFlag, wordsFlag } from '../cli/flags.js';
import { counted } from '../core/terminal.js';
import type { LocatedToken } from '../evidence/located-token.js';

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
    to: toFlag(['jsonl', 'tsv', 'kwic']),
    out: outFileFlag,
    verb: wordsFlag({ ...REPEATABLE, helpValue: 'LEMMA,...', summary: 'Only tokens of these verbs.' }),
    particle: wordsFlag({ ...REPEATABLE, summary: 'Only tokens with these particles.' }),
    'min-confidence': minConfidenceFlag({ summary: 'Least probability that makes a token.' }),
    ...analysisFlags,
    ...readingFlags,
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Identify);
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
    await this.output(formatTokens(counting(), flags.to), flags.out);
    if (isFile(flags.out)) this.note(`Wrote ${counted(found, 'token')} to ${flags.out}`);
    else if (found === 0) this.note('No tokens found.');
  }
}
