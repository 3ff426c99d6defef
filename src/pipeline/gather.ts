import { basename } from 'node:path';
import { VpclexError } from '../core/errors.js';
import { limitGarbage } from '../core/garbage.js';
import { VERSION } from '../core/package.js';
import { counted } from '../core/terminal.js';
import type { Corpus } from '../corpus/index.js';
import type { Evidence } from '../evidence/evidence.js';
import { POOL_SIZE, examplesWanted } from '../evidence/examples.js';
import { Seams } from '../evidence/seams.js';
import { ShardSum, requireRecipe } from '../evidence/shard-sum.js';
import { type Recipe, type Shard, decodeShard } from '../evidence/shard.js';
import { evidenceOf } from '../evidence/summary.js';
import { addTally, emptyTally } from '../evidence/tally.js';
import { loadModels } from '../identify/models.js';
import type { TaskSetup } from '../workers/tasks.js';
import { type Inputs, type ReadingOptions, settingsOf } from './options.js';
import { type Listener, Run } from './run.js';

const THIS_RUN = 'this run';

/** The parts of a recipe that only some runs have. A shard that has more examples than are asked for will do. */
function usageOf({ examples, groupBy, document }: ReadingOptions, shard?: Recipe): Partial<Recipe> {
  const needsMore = examplesWanted(examples) > Math.max(POOL_SIZE, examplesWanted(shard?.examples));
  return { ...(needsMore && { examples }), ...(groupBy !== undefined && { groupBy }), ...(document && { document }) };
}

/** A shard's own recipe, but for what the user has asked for. */
function recipeWanted(recipe: Recipe, options: ReadingOptions): Recipe {
  const wanted = options.model === undefined ? recipe.models : loadModels(options.model).id;
  // A shard of vpclex 0.1 has only the first two parts of the id.
  return {
    ...recipe,
    ...settingsOf(options, recipe),
    ...usageOf(options, recipe),
    ...(options.directional && { lacksDirectional: undefined }),
    models: wanted.startsWith(recipe.models) ? recipe.models : wanted,
  };
}

/** A file of text that is named twice is just read once. Among shards it points to a slip, such as a missing month. */
function refuseRepeats({ warnings }: Pick<Corpus, 'warnings'>): void {
  const file = warnings.find(({ kind }) => kind === 'repeated-file')?.file;
  if (file !== undefined) throw new VpclexError('counted-twice', 'is named twice.', { file, hint: 'Name it once.' });
}

function warnOfCopies({ corpora }: Shard, { onWarning }: ReadingOptions): void {
  const lastOf = new Map(corpora.map((corpus) => [corpus.sha256, corpus]));
  const copy = corpora.find((corpus) => lastOf.get(corpus.sha256) !== corpus);
  if (copy === undefined) return;
  const copies = counted(corpora.length - lastOf.size, 'copy', 'copies');
  onWarning?.(
    `${copy.name} and ${lastOf.get(copy.sha256)?.name} are the same text. Both are counted (${copies} in all).`,
  );
}

/** Counts the text among the inputs, and adds the shards among them. */
export async function gather(run: Run, purpose?: TaskSetup['purpose'], onText?: Listener['onText']): Promise<Shard> {
  const { corpus, options } = run;
  const sum = new ShardSum();
  const onShard: Listener['onShard'] = (text, place) => {
    refuseRepeats(corpus);
    const shard = decodeShard(text, place);
    const file = place.line > 1 ? `${place.file}:${place.line}` : place.file;
    if (sum.first === undefined) requireRecipe(shard.recipe, recipeWanted(shard.recipe, options), file, THIS_RUN);
    sum.add(shard, file);
    limitGarbage();
  };

  const tally = emptyTally();
  const seams = new Seams();
  let recipe: Recipe | undefined;
  for await (const part of run.perform('tally', { onShard, onText }, { purpose })) {
    recipe ??= { ...settingsOf(options), ...usageOf(options), version: VERSION, models: part.modelId };
    if (sum.first !== undefined) requireRecipe(sum.first.shard.recipe, recipe, sum.first.file, THIS_RUN);
    seams.add(part.edges);
    if (part.tally !== undefined) addTally(tally, part.tally, examplesWanted(options.examples));
    limitGarbage();
  }

  if (recipe !== undefined && run.words > 0) {
    seams.correct(tally);
    tally.skipped = run.skipped;
    const corpora = corpus.sources.map((source) => ({ ...source, name: basename(source.name) }));
    sum.add({ recipe, corpora, tally }, corpora.length === 1 ? corpus.sources[0].name : 'the corpus');
  }
  const total = sum.total();
  if (total === undefined)
    throw new VpclexError('no-text', 'has neither text nor a shard in it.', { file: corpus.inputs[0] });
  warnOfCopies(total, options);
  return total;
}

/** The evidence of corpora and shards, before anything is decided from it. */
export async function gatherEvidence(
  inputs: Inputs,
  options: ReadingOptions = {},
  purpose?: TaskSetup['purpose'],
): Promise<Evidence> {
  return evidenceOf((await gather(await Run.open(inputs, options), purpose)).tally);
}
