/** Making the shipped models from the reference data. */
import { VpclexError } from '../core/errors.js';
import { isVerb } from '../core/labels.js';
import { packagePath } from '../core/package.js';
import type { Sentence } from '../core/sentence.js';
import { filtered, isHeldOut, readTreebanks, type Treebanks } from '../evaluate/treebanks.js';
import { RATIOS_FILE } from '../identify/baldwin/index.js';
import { forgetKnownFrames, FRAMES_FILE } from '../identify/frames/known-frames.js';
import { TOKENS_FILE } from '../identify/models.js';
import { type Content, writeFiles } from '../io/write.js';
import { Annotator, LANGUAGE_FILE, loadAnnotator } from '../language/annotator.js';
import { hashText } from '../neural/features.js';
import { Model } from '../neural/model.js';
import { type Random, seeded } from '../stats/random.js';
import { trainExemplars } from './exemplars.js';
import { trainFrames } from './frames/train.js';
import { type Labelled, readLabelled, TRAINED_PARTICLES } from './labels/index.js';
import { trainSyntax, trainWords } from './language/train.js';
import { trainRatios } from './ratios.js';
import { type Progress, type Step, STEPS } from './steps.js';
import { readDictionary } from './tokens/dictionary.js';
import { trainShortcut } from './tokens/shortcut.js';
import { examplesOf, instancesFor, trainGate, trainNetwork } from './tokens/train.js';

export interface RetrainOptions {
  /** Word vectors in word2vec's text format, which the `language` step needs. */
  readonly vectors?: string;
  /** The default is all. */
  readonly steps?: readonly Step[];
  readonly seed?: number;
  /** Passes of the token classifier over its instances. */
  readonly epochs?: number;
  /** Verbs whose sentences and dictionary entries are left out, to measure how well new VPCs are found. */
  readonly withhold?: readonly string[];
  readonly onProgress?: Progress;
}

interface Job extends Required<Pick<RetrainOptions, 'epochs' | 'onProgress'>> {
  readonly data: string;
  readonly vectors?: string;
  readonly withheld: ReadonlySet<string>;
  readonly treebanks: Treebanks;
  readonly random: Random;
}

const EPOCHS = 8;

/** Whether a sentence is free of withheld verbs, by its own tags or else by ours. */
function allows({ withheld }: Pick<Job, 'withheld'>, sentence: Sentence): boolean {
  if (withheld.size === 0) return true;
  const annotator = loadAnnotator();
  const tagged = annotator.tag({ ...sentence, lemmas: undefined });
  return !tagged.tags.some((tag, i) => isVerb(tag) && withheld.has(annotator.lemma(tagged, i)));
}

async function labelledOf(job: Job): Promise<Labelled[]> {
  const labelled = await readLabelled(job.data, job.treebanks, loadAnnotator());
  return labelled.filter(
    ({ sentence, vpcs }) => allows(job, sentence) && !vpcs.some(({ verb }) => job.withheld.has(verb)),
  );
}

async function trainLanguage({ data, vectors, treebanks, random, onProgress }: Job): Promise<Model> {
  onProgress('vocabulary and lemmatiser');
  return trainSyntax(await trainWords(data, vectors!, treebanks, random), treebanks, random, onProgress);
}

async function trainTokens(job: Job): Promise<Model> {
  const { treebanks, random, onProgress: progress } = job;
  const language = loadAnnotator().model;
  const dictionary = await readDictionary(job.data, TRAINED_PARTICLES, (verb) => !job.withheld.has(verb));
  const training = { model: new Model(), dictionary, particles: TRAINED_PARTICLES, random, progress };
  const labelled = (await labelledOf(job)).filter(({ sentence }) => !isHeldOut(sentence.text));
  // The tagger and parser are too good on their own training text, so each half is annotated by models of the other.
  const halfOf = ({ text }: Sentence): number => (hashText(text) >> 8) & 1;
  const examples = [0, 1].flatMap((half) => {
    const others = filtered(treebanks, (sentence) => halfOf(sentence) !== half);
    const annotator = new Annotator(
      trainSyntax(language, others, random, (stage) => progress(`${stage} for half ${half + 1}`)),
    );
    return examplesOf(
      labelled.filter(({ sentence }) => halfOf(sentence) === half),
      annotator,
      training,
    );
  });
  progress('gate');
  trainGate(training, examples, 2);
  const instances = instancesFor(training, examples);
  trainNetwork(training, language, instances, job.epochs);
  trainShortcut(training.model, language, instances, random);
  return training.model;
}

const TRAINERS: Record<Step, (job: Job) => Promise<Record<string, Content>>> = {
  language: async (job) => ({ [LANGUAGE_FILE]: (await trainLanguage(job)).serialise() }),
  ratios: async ({ data }) => ({ [RATIOS_FILE]: await trainRatios(data) }),
  tokens: async (job) => ({ [TOKENS_FILE]: (await trainTokens(job)).serialise() }),
  frames: async ({ data }) => ({ [FRAMES_FILE]: await trainFrames(data) }),
  exemplars: async (job) => {
    const files = Object.entries(trainExemplars(await labelledOf(job)));
    return Object.fromEntries(files.map(([name, content]) => [`models/${name}`, content]));
  },
};

/** Replaces the files in this copy of vpclex's models/, and returns their paths. The same seed gives the same bytes. */
export async function retrain(data: string, options: RetrainOptions = {}): Promise<string[]> {
  const { steps = STEPS, seed = 1, epochs = EPOCHS, vectors, onProgress = () => undefined } = options;
  if (steps.includes('language') && vectors === undefined) {
    throw new VpclexError('usage', 'The language step needs word vectors.', {
      hint: 'Name their file with --vectors.',
    });
  }
  const withheld = new Set(options.withhold);
  const treebanks = filtered(await readTreebanks(data), (sentence) => allows({ withheld }, sentence));
  const written: string[] = [];
  for (const step of STEPS.filter((name) => steps.includes(name))) {
    onProgress(`Step: ${step}`);
    const files = await TRAINERS[step]({
      data,
      vectors,
      withheld,
      treebanks,
      epochs,
      onProgress,
      random: seeded(seed),
    });
    written.push(...(await writeFiles(packagePath(''), files)));
    Model.forgetShipped();
    forgetKnownFrames();
  }
  return written;
}
