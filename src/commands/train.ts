import { Args, Flags } from '@oclif/core';
import { BaseCommand, forceFlag, modelFlag, requireName, wordsFlag } from '../cli/index.js';
import { VpclexError } from '../core/errors.js';
import { counted } from '../core/terminal.js';
import { STEPS } from '../train/steps.js';

const retraining = { helpGroup: 'RETRAINING', dependsOn: ['data'] };

export default class Train extends BaseCommand {
  static override summary = 'Train a model on your own gold data, or remake the shipped models.';
  static override description = `Given gold files, train goes on from the shipped token classifier and writes a model \
for --model. Every particle word in those sentences that is not in "vpcs" or "unsure" is learnt as no particle.

Given --data, it trains all the models afresh, and writes a folder for --model. With no --out, it replaces the files \
in this copy's models/. docs/model-card.md describes the data.`;

  static override examples = [
    '<%= config.bin %> train gold.jsonl --out my.model',
    { description: 'Remake the shipped models:', command: '<%= config.bin %> train --data data' },
  ];

  static override strict = false;
  static override args = {
    gold: Args.string({ description: 'JSON Lines files with "text" and "vpcs" in each line.', ignoreStdin: true }),
  };

  static override flags = {
    out: Flags.string({
      char: 'o',
      helpValue: 'PATH',
      summary: 'The model file to write or, with --data, the folder.',
    }),
    force: forceFlag,
    model: modelFlag,
    seed: Flags.integer({ helpValue: 'N', summary: 'The same seed and data give the same model. The default is 1.' }),
    epochs: Flags.integer({
      min: 1,
      helpValue: 'N',
      summary: 'Passes over the data. The default is 4, or 8 with --data.',
    }),
    data: Flags.string({ helpGroup: 'RETRAINING', helpValue: 'DIR', summary: 'The folder of reference data.' }),
    vectors: Flags.string({
      ...retraining,
      helpValue: 'FILE',
      summary: "Word vectors in word2vec's text format. The default is those of the present language model.",
    }),
    step: Flags.option({ ...retraining, options: STEPS, multiple: true, summary: 'Run only these steps.' })(),
    withhold: wordsFlag({ ...retraining, summary: 'Leave these verbs out of the data and the dictionaries.' }),
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Train);
    const { data, out, model, seed, epochs, vectors, withhold, step: steps } = flags;
    const gold = argv as string[];
    const options = { seed, epochs, onProgress: (message: string) => this.note(message) };
    if (data !== undefined && gold.length === 0 && model === undefined) {
      const { retrain } = await import('../train/retrain.js');
      for (const file of await retrain(data, { ...options, out, steps, vectors, withhold }))
        this.note(`Wrote:    ${file}`);
      return;
    }
    if (gold.length === 0 || out === undefined) {
      throw new VpclexError('usage', 'Give gold files and --out, or else --data with neither gold files nor --model.', {
        hint: 'See "vpclex train --help".',
      });
    }
    requireName(out, '.model');
    const write = this.claim('model', flags, { inputs: [...gold, model] });
    const { train } = await import('../train/adapt.js');
    const trained = await train(gold, { ...options, model });
    await write(trained.model);
    this.note(
      `Learnt:   ${counted(trained.vpcs, 'VPC', 'VPCs')} in ${counted(trained.sentences, 'sentence', 'sentences')}`,
    );
    this.note(`Wrote:    ${out}`);
  }
}
