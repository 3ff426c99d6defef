/** Making a folder of models from the reference data. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { VpclexError } from '../core/errors.js';
import { isVerb } from '../core/labels.js';
import type { Sentence } from '../core/sentence.js';
import { KEY_MODEL_FILE } from '../entries/key-model.js';
import { trainingText } from '../evaluate/samples.js';
import { filtered, readTreebanks, type Treebanks } from '../evaluate/treebanks.js';
import { loadModels, MODEL_FILES, modelFilesIn, type Models, SHIPPED_MODELS } from '../identify/models.js';
import { NETWORK } from '../identify/network/network.js';
import { checkOutput, type Content, writeFiles } from '../io/write.js';
import { Annotator } from '../language/annotator.js';
import { hashText } from '../neural/features.js';
import { Model } from '../neural/model.js';
import { type Random, seeded } from '../stats/random.js';
import { trainKeyModel } from './entries.js';
import { trainExemplars } from './exemplars.js';
import { trainFrames } from './frames/train.js';
import { type Labelled, type LabelSources, OWN_LABELS, readLabelled, TRAINED_PARTICLES } from './labels/index.js';
import { trainPrecedents } from './language/precedents.js';
import { trainSyntax, trainWords } from './language/train.js';
import { trainRatios } from './ratios.js';
import { type TrainingLog, type Step, STEPS } from './steps.js';
import { readDictionary } from './tokens/dictionary.js';
import { trainShortcut } from './tokens/shortcut.js';
import { examplesOf, instancesFor, trainGate, trainNetwork } from './tokens/train.js';

export interface RetrainOptions {
  /** The models folder to write. The default is the one that ships with this copy of vpclex. */
  readonly out?: string;
  /** Word vectors in word2vec's text format. The default is those that the language model already has. */
  readonly vectors?: string;
  /** A folder of labels and sentences, in place of training/. */
  readonly labels?: string;
  /** The default is all. */
  readonly steps?: readonly Step[];
  readonly seed?: number;
  /** Passes of the token classifier over its instances. */
  readonly epochs?: number;
  /** Verbs whose sentences and dictionary entries are left out, to measure how well new VPCs are found. */
  readonly withhold?: readonly string[];
  readonly onProgress?: TrainingLog;
}

interface Job extends LabelSources {
  readonly epochs: number;
  readonly seed: number;
  /** As the earlier steps left them. */
  readonly models: Models;
  readonly vectors?: string;
  readonly withheld: ReadonlySet<string>;
  readonly random: Random;
}

const EPOCHS = 8;

/** Whether a sentence is free of withheld verbs, by its own tags or else by ours. */
function allows({ withheld, models }: Job, sentence: Sentence): boolean {
  if (withheld.size === 0) return true;
  const { annotator } = models;
  const tagged = annotator.tag({ ...sentence, lemmas: undefined });
  return !tagged.tags.some((tag, i) => isVerb(tag) && withheld.has(annotator.lemma(tagged, i)));
}

const allowedTreebanks = (job: Job): Treebanks => filtered(job.treebanks, (sentence) => allows(job, sentence));

/** Labels are matched against all the text, and only then are withheld verbs left out. */
async function labelledOf(job: Job): Promise<Labelled[]> {
  const labelled = await readLabelled(job, job.models.annotator);
  return labelled.filter(
    ({ sentence, vpcs }) => allows(job, sentence) && !vpcs.some(({ verb }) => job.withheld.has(verb)),
  );
}

async function trainLanguage(job: Job): Promise<Model> {
  const { data, models, vectors, random, onProgress } = job;
  const treebanks = allowedTreebanks(job);
  onProgress('vocabulary and lemmatiser');
  return trainSyntax(
    await trainWords(data, vectors ?? models.language, treebanks, random),
    treebanks,
    random,
    onProgress,
  );
}

async function trainTokens(job: Job): Promise<Model> {
  const { random, onProgress: progress } = job;
  const treebanks = allowedTreebanks(job);
  const { language, ratios } = job.models;
  const dictionary = await readDictionary(job, TRAINED_PARTICLES, (verb) => !job.withheld.has(verb));
  const training = { model: new Model(), dictionary, particles: TRAINED_PARTICLES, ratios, random, progress };
  training.model.describe('network', NETWORK);
  const labelled = await labelledOf(job);
  // The tagger and parser are too good on their own training text, so each half is annotated by models of the other.
  const halfOf = ({ text }: Sentence): number => (hashText(text) >> 8) & 1;
  const examples = [0, 1].flatMap((half) => {
    const others = filtered(treebanks, (sentence) => halfOf(sentence) !== half);
    const annotator = new Annotator(
      trainSyntax(language, others, seeded(job.seed), (stage) => progress(`${stage} for half ${half + 1}`)),
    );
    return examplesOf(
      labelled.filter(({ sentence }) => halfOf(sentence) === half),
      annotator,
      training,
    );
  });
  progress('gate');
  trainGate(training, examples, 2);
  trainNetwork(training, language, instancesFor(training, examples), job.epochs);
  return training.model;
}

/** Each step gives the content of its files, by their names in the models folder. */
const TRAINERS: Record<Step, (job: Job) => Promise<Record<string, Content>>> = {
  language: async (job) => ({ [MODEL_FILES.language]: (await trainLanguage(job)).serialise() }),
  ratios: async ({ data, models }) => ({ [MODEL_FILES.ratios]: await trainRatios(data, models.folder) }),
  tokens: async (job) => ({ [MODEL_FILES.tokens]: (await trainTokens(job)).serialise() }),
  precedents: async ({ data, labels, models }) => ({
    [MODEL_FILES.language]: trainPrecedents(models.annotator, await trainingText(data, labels)).serialise(),
  }),
  shortcut: async ({ data, labels, models, random }) => ({
    [MODEL_FILES.tokens]: trainShortcut(await trainingText(data, labels), models, random).serialise(),
  }),
  frames: async ({ data, models }) => ({ [MODEL_FILES.frames]: await trainFrames(data, models.folder) }),
  entries: async (job) => ({ [KEY_MODEL_FILE]: await trainKeyModel(job, job.models) }),
  exemplars: async (job) => trainExemplars(await labelledOf(job), job.models.folder),
};

/** The models to go on from: those that `out` has, or the shipped ones if it is new. */
function startingModels(out: string): Models {
  const language = join(out, MODEL_FILES.language);
  checkOutput(language);
  if (existsSync(language)) return loadModels(out);
  if (!existsSync(out) || readdirSync(out).length === 0) return loadModels();
  throw new VpclexError('usage', 'holds files that are not models.', { file: out, hint: 'Name a new folder.' });
}

/**
 * Writes a whole models folder, and returns the paths that the steps wrote. A new folder gets copies of the shipped
 * files for the steps that are left out. The same seed gives the same bytes.
 */
export async function retrain(data: string, options: RetrainOptions = {}): Promise<string[]> {
  const { out = SHIPPED_MODELS, steps = STEPS, seed = 1, epochs = EPOCHS, onProgress = () => undefined } = options;
  const { vectors, labels = OWN_LABELS } = options;
  let models = startingModels(out);
  const withheld = new Set(options.withhold);
  const treebanks = await readTreebanks(data);
  const written = new Set<string>();
  for (const step of STEPS.filter((name) => steps.includes(name))) {
    onProgress(`Step: ${step}`);
    const job = { data, models, vectors, labels, seed, withheld, treebanks, epochs, onProgress, random: seeded(seed) };
    const files = await TRAINERS[step](job);
    const lacking = modelFilesIn(models.folder).filter((name) => !existsSync(join(out, name)));
    const copies = Object.fromEntries(lacking.map((name) => [name, models.read(name)]));
    // The tables among them bear no mark, but `startingModels` has found the folder to be one of models.
    await writeFiles(out, { ...copies, ...files }, { kind: 'model', force: true });
    for (const name of Object.keys(files)) written.add(join(out, name));
    models = loadModels(out);
  }
  return [...written];
}
