import {
  BOOLEAN,
  checkOptions,
  PROBABILITY,
  type Rules,
  STRING,
  STRING_OR_STRINGS,
  wholeFrom,
} from '../core/options.js';
import { DEFAULT_MIN_CONFIDENCE, classify } from '../entries/index.js';
import { withUsage } from '../entries/usage.js';
import { examplesWanted } from '../evidence/examples.js';
import type { Shard } from '../evidence/shard.js';
import { evidenceOf } from '../evidence/summary.js';
import { loadModels, type Models } from '../identify/models.js';
import { type ReviewPaths, applyReview, readReview } from '../lexicon/index.js';
import { withReferences } from '../lexicon/references.js';
import { repeatsWarning } from '../lexicon/repeats.js';
import { FORMAT_VERSION, type Lexicon, type Settings } from '../lexicon/types.js';
import { Destination, lexiconPaths } from './destination.js';
import { gather } from './gather.js';
import { type Inputs, READING_RULES, type ReadingOptions } from './options.js';
import { Run } from './run.js';

export interface ExtractOptions extends ReadingOptions {
  /** The fewest tokens that make an entry. The default is 1. */
  readonly minCount?: number;
  /** The least probability that makes an entry. The default is 0.5. */
  readonly minConfidence?: number;
  /** The path of a table of review decisions, or of several. */
  readonly review?: ReviewPaths;
  /** A folder to write the lexicon into, in every rendering. Without it, nothing is written. */
  readonly out?: string;
  /** Replaces whatever `out` holds: a lexicon of other corpora, edits, review decisions, files of your own. */
  readonly force?: boolean;
}

const RULES: Rules<ExtractOptions> = {
  ...READING_RULES,
  minCount: wholeFrom(1),
  minConfidence: PROBABILITY,
  review: STRING_OR_STRINGS,
  out: STRING,
  force: BOOLEAN,
};

function lexiconOf(
  { recipe, corpora, tally }: Shard,
  {
    directional = recipe.directional,
    examples = recipe.examples,
    ...thresholds
  }: Pick<Settings, 'minCount' | 'minConfidence'> & Pick<ExtractOptions, 'directional' | 'examples'>,
  classifiers: Models,
): Lexicon {
  const { version, models, method, frames, particles, reannotate } = recipe;
  const settings = { method, frames, particles, directional, reannotate, ...thresholds };
  const evidence = evidenceOf(tally);
  const { entries, omitted } = classify(evidence, settings, classifiers);
  const { size, spread } = evidence;
  const lexicon: Lexicon = {
    formatVersion: FORMAT_VERSION,
    header: { generator: { name: 'vpclex', version, models }, corpora, size, settings, spread },
    entries,
    omitted,
    // A review may yet accept an omitted key.
    verbs: evidence.verbUses(evidence.keys.map(({ key }) => key.verb)),
  };
  return withUsage(lexicon, tally, { examples: examplesWanted(examples), groupBy: recipe.groupBy }, classifiers);
}

/** Makes the lexicon of corpora, of shards, or of both. */
export async function extract(inputs: Inputs, options: ExtractOptions = {}): Promise<Lexicon> {
  checkOptions(options, RULES);
  const { minCount = 1, minConfidence = DEFAULT_MIN_CONFIDENCE, out, force } = options;
  const review = options.review === undefined ? undefined : await readReview(options.review);
  const run = await Run.open(inputs, out === undefined ? options : { ...options, outputs: lexiconPaths(out) });
  const reviews = [options.review ?? []].flat();
  const destination = out === undefined ? undefined : await Destination.claim(out, { force, reviews, inputs: reviews });

  // The evidence has no variable here, so that its memory is free before the lexicon is rendered.
  const found = await gather(run, 'lexicon', (path) => destination?.requireSize(path)).then((shard) =>
    lexiconOf(
      shard,
      { directional: options.directional, examples: options.examples, minCount, minConfidence },
      loadModels(options.model),
    ),
  );
  const { lexicon, warnings } = await applyReview(withReferences(found), review);
  for (const warning of [repeatsWarning(lexicon.entries) ?? [], warnings].flat()) options.onWarning?.(warning);
  await destination?.write(lexicon);
  return lexicon;
}
