import { Args, Flags } from '@oclif/core';
import {
  BaseCommand,
  forceFlag,
  methodFlag,
  modelFlag,
  numberFlag,
  outFileFlag,
  outputFormat,
  toFlag,
  wordsFlag,
} from '../cli/index.js';

const FORMATS = ['text', 'json'] as const;

export default class Evaluate extends BaseCommand {
  static override summary = 'Measure accuracy on gold data, or on labelled keys.';
  static override description =
    'Reads the text of the gold files as one corpus, and scores the tokens and the lexicon against their VPCs: ' +
    'precision, recall and F, also by frequency; how well confidence is calibrated; and recall with made-up verbs. ' +
    'With --keys, it scores a lexicon instead.';
  static override examples = [
    '<%= config.bin %> evaluate gold.jsonl',
    '<%= config.bin %> evaluate gold.jsonl --method parser --to json',
    '<%= config.bin %> evaluate gold.jsonl --cross-validate --treebank gold.conllu',
    '<%= config.bin %> evaluate news-lexicon --keys labelled.tsv',
  ];

  static override strict = false;
  static override args = {
    gold: Args.string({
      description: 'JSON Lines files with "text" and "vpcs" in each line; - is standard input. With --keys, a lexicon.',
      required: true,
      ignoreStdin: true,
    }),
  };

  static override flags = {
    method: methodFlag,
    model: modelFlag,
    'min-confidence': numberFlag({
      min: 0,
      max: 1,
      helpValue: 'P',
      summary: 'The least probability that makes a token or an entry. The default is 0.5.',
    }),
    directional: Flags.boolean({ summary: 'Count the free combinations of a verb and a direction too.' }),
    keys: Flags.string({
      helpValue: 'FILE',
      exclusive: ['method', 'model', 'min-confidence', 'directional', 'cross-validate', 'treebank', 'verb', 'syntax'],
      summary: 'A table of keys with the columns verb, particle, valence and label (true, free or wrong).',
    }),
    'cross-validate': Flags.boolean({ summary: "Add Baldwin's 10-fold cross-validation of every method." }),
    treebank: Flags.string({
      multiple: true,
      multipleNonGreedy: true,
      helpValue: 'FILE',
      summary: "An annotated copy of the gold's text, whose annotation is used. Only its sentences are scored.",
    }),
    verb: wordsFlag({ exclusive: ['cross-validate'], summary: 'Score only the VPCs of these verbs.' }),
    syntax: Flags.boolean({
      exclusive: ['method', 'min-confidence', 'cross-validate', 'treebank', 'verb'],
      summary: 'The files are treebanks: score the splitter, tokeniser, tagger, lemmatiser, chunker and parser.',
    }),
    reannotate: Flags.boolean({ dependsOn: ['treebank'], summary: 'Take only the words of the treebank.' }),
    to: toFlag(FORMATS),
    out: outFileFlag,
    force: forceFlag,
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Evaluate);
    const { method, model, reannotate, treebank: treebanks } = flags;
    const gold = argv as string[];
    const to = outputFormat(flags, FORMATS);
    const write = this.claim('evaluation', flags, { inputs: [...gold, ...(treebanks ?? []), model, flags.keys] });

    const { evaluate, evaluateLexicon, evaluateSyntax, evaluationText, keyScoresText, syntaxText } =
      await import('../evaluate/index.js');
    const print = <T>(result: T, text: (result: T) => string): Promise<void> =>
      write(to === 'json' ? `${JSON.stringify(result, null, 2)}\n` : text(result));
    if (flags.keys !== undefined) {
      if (gold.length > 1) this.error('With --keys, name one lexicon.');
      const { readLexicon } = await import('../lexicon/index.js');
      return print(await evaluateLexicon(await readLexicon(gold[0]), flags.keys), keyScoresText);
    }
    if (flags.syntax) return print(await evaluateSyntax(gold, { model }), syntaxText);
    const evaluation = await evaluate(gold, {
      method,
      model,
      treebanks,
      reannotate,
      directional: flags.directional,
      verbs: flags.verb,
      minConfidence: flags['min-confidence'],
      crossValidate: flags['cross-validate'],
    });
    await print(evaluation, evaluationText);
  }
}
