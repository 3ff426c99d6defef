import { Args, Flags } from '@oclif/core';
import { BaseCommand, methodFlag, modelFlag, numberFlag, outFileFlag, toFlag } from '../cli/index.js';
import { checkOutput } from '../files.js';

export default class Evaluate extends BaseCommand {
  static override summary = 'Measure accuracy on gold data.';
  static override description =
    'Reads the text of the gold files as one corpus, and scores the tokens and the lexicon against their VPCs: ' +
    'precision, recall and F, also by frequency; how well confidence is calibrated; and recall with made-up verbs.';
  static override examples = [
    '<%= config.bin %> evaluate gold.jsonl',
    '<%= config.bin %> evaluate gold.jsonl --method parser --to json',
    '<%= config.bin %> evaluate gold.jsonl --cross-validate --treebank gold.conllu',
  ];

  static override strict = false;
  static override args = {
    gold: Args.string({
      description: 'JSON Lines files with "text" and "vpcs" in each line; - is standard input.',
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
    'cross-validate': Flags.boolean({ summary: "Add Baldwin's 10-fold cross-validation of every method." }),
    treebank: Flags.string({
      multiple: true,
      multipleNonGreedy: true,
      helpValue: 'FILE',
      summary: "An annotated copy of the gold's text, whose annotation is used. Only its sentences are scored.",
    }),
    reannotate: Flags.boolean({ dependsOn: ['treebank'], summary: 'Take only the words of the treebank.' }),
    to: toFlag(['text', 'json']),
    out: outFileFlag,
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Evaluate);
    const { method, model, reannotate, treebank: treebanks, out } = flags;
    const gold = argv as string[];
    const inputs = [...gold, ...(treebanks ?? []), model];
    if (out !== undefined) checkOutput(out, { inputs });

    const { evaluate, evaluationText } = await import('../training/evaluation/index.js');
    const evaluation = await evaluate(gold, {
      method,
      model,
      treebanks,
      reannotate,
      minConfidence: flags['min-confidence'],
      crossValidate: flags['cross-validate'],
    });
    const content = flags.to === 'json' ? `${JSON.stringify(evaluation, null, 2)}\n` : evaluationText(evaluation);
    await this.output(content, out, { inputs });
  }
}
