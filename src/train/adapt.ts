/** Fine-tuning the token classifier on a user's own gold data. */
import {
  checkOptions,
  FUNCTION,
  requireValue,
  type Rules,
  STRING,
  STRING_OR_STRINGS,
  wholeFrom,
} from '../core/options.js';
import { Tag } from '../core/labels.js';
import { readGold } from '../evaluate/gold.js';
import { loadModels } from '../identify/models.js';
import { Dictionary, Listing } from '../identify/network/dictionary.js';
import { SHORTCUT } from '../identify/network/shortcut.js';
import type { Annotator } from '../language/annotator.js';
import { lemmaTables, type LemmaTables } from '../language/lemmatiser.js';
import { seeded, shuffled } from '../stats/random.js';
import { type Labelled, labelGold, readWritten } from './labels/index.js';
import type { TrainingLog } from './steps.js';
import { examplesOf, instancesFor, trainGate, trainNetwork } from './tokens/train.js';

export interface AdaptOptions {
  /** The path of a model to go on from, in place of the shipped one. */
  readonly model?: string;
  readonly seed?: number;
  readonly epochs?: number;
  readonly onProgress?: TrainingLog;
}

const RULES: Rules<AdaptOptions> = {
  model: STRING,
  seed: wholeFrom(-Infinity),
  epochs: wholeFrom(1),
  onProgress: FUNCTION,
};

export interface Adapted {
  /** The content of a file for `--model`. It holds the tagger and the parser too, since the classifier depends on them. */
  readonly model: Uint8Array;
  readonly sentences: number;
  readonly vpcs: number;
}

const EPOCHS = 4;
/** The share of the full learning rates. More would overwrite what the classifier knows. */
const RATE_SCALE = 0.15;
/** The project's own sentences are mixed in, this many or as many as the user's, so that little is forgotten. */
const LEAST_REPLAYED = 300;

/** The lemmatiser's tables, with the user's lemma for each form where neither of ours is the same. */
function withLemmas(annotator: Annotator, labelled: readonly Labelled[]): LemmaTables {
  const { verbs, irregular, repairs } = lemmaTables(annotator.model);
  const forms = labelled.flatMap(({ sentence, vpcs }) =>
    vpcs.flatMap(({ verb, verbIndex }) => {
      const word = annotator.words(sentence)[verbIndex];
      return [Tag.VB, Tag.VBD].some((tag) => annotator.lemmaAs(word, tag) === verb) ? [] : [[word.form, verb] as const];
    }),
  );
  const own = labelled.flatMap(({ vpcs }) => vpcs.map(({ verb }) => verb));
  return {
    verbs: [...new Set([...verbs, ...own])],
    irregular: { ...irregular, ...Object.fromEntries(forms) },
    repairs,
  };
}

export async function train(gold: string | readonly string[], options: AdaptOptions = {}): Promise<Adapted> {
  requireValue('The gold', gold, STRING_OR_STRINGS);
  checkOptions(options, RULES);
  const { seed = 1, epochs = EPOCHS, onProgress: progress = () => undefined } = options;
  const { annotator, tokens, ratios } = loadModels(options.model);
  const random = seeded(seed);
  let own: Labelled[] = [];
  for (const file of [gold].flat()) {
    own = own.concat((await readGold(file)).map((record) => labelGold('user', record, annotator, file)));
  }
  const vpcs = own.flatMap((labelled) => labelled.vpcs);
  const replayed = shuffled(await readWritten(annotator), random).slice(0, Math.max(LEAST_REPLAYED, own.length));

  const training = {
    model: annotator.model.with(tokens),
    dictionary: Dictionary.of(tokens).with(vpcs, Listing.User),
    particles: [...new Set([...tokens.text('particles').split(' '), ...vpcs.map(({ particle }) => particle)])],
    ratios,
    random,
    progress,
    resume: true,
  };
  training.model.delete(SHORTCUT.name);
  training.model.set('lemmas', JSON.stringify(withLemmas(annotator, own)));
  const examples = examplesOf([...own, ...replayed], annotator, training);
  trainGate(training, examples, epochs);
  trainNetwork(training, annotator.model, instancesFor(training, examples), epochs, RATE_SCALE);
  return { model: training.model.serialise(), sentences: own.length, vpcs: vpcs.length };
}
