import { VpclexError } from '../core/errors.js';
import { PARTICLES, compareText } from '../core/key.js';
import type { CorpusRecord } from '../lexicon/types.js';
import { POOL_SIZE, examplesWanted } from './examples.js';
import type { Recipe, Shard } from './shard.js';
import { addTally } from './tally.js';

/** Each part of a recipe, as a message names it. */
const WORDING: { readonly [Part in Exclude<keyof Recipe, 'directional'>]-?: (recipe: Recipe) => string } = {
  version: ({ version }) => `vpclex ${version}`,
  method: ({ method }) => `--method ${method}`,
  frames: ({ frames }) => `--frames ${frames}`,
  particles({ particles }) {
    const added = particles.filter((particle) => !PARTICLES.includes(particle));
    return added.length > 0 ? `--particles ${added.join(',')}` : 'no --particles';
  },
  reannotate: ({ reannotate }) => `${reannotate ? '' : 'no '}--reannotate`,
  models: ({ models }) => `models ${models}`,
  lacksDirectional: ({ lacksDirectional }) => `${lacksDirectional ? 'no ' : ''}directional tokens`,
  examples: ({ examples }) => (examples === undefined ? `at most ${POOL_SIZE} --examples` : `--examples ${examples}`),
  groupBy: ({ groupBy }) => (groupBy === undefined ? 'no --group-by' : `--group-by ${groupBy}`),
  document: ({ document }) => (document === undefined ? 'no --document' : `--document ${document.join()}`),
};

/** Throws unless the shard at `file` was counted as `wanted` says. `other` names what wants that. */
export function requireRecipe(actual: Recipe, wanted: Recipe, file: string, other: string): void {
  const differing = Object.values(WORDING).find((wording) => wording(actual) !== wording(wanted));
  if (differing === undefined) return;
  throw new VpclexError(
    'shard-mismatch',
    `was counted with ${differing(actual)}, but ${other} has ${differing(wanted)}.`,
    {
      file,
      hint: `Count its corpus again with ${differing(wanted)}.`,
    },
  );
}

/** The sum of shards, which refuses those that must not be added. */
export class ShardSum {
  /** The first shard, whose tally takes in the others', and where it came from. */
  first?: { readonly shard: Shard; readonly file: string };
  /** Whether any shard asks for free combinations. */
  private directional = false;
  private readonly corpora: CorpusRecord[] = [];
  /** The file that brought each corpus, by its checksum, and by that with its name or with `/alone`. */
  private readonly origins = new Map<string, string>();

  add(shard: Shard, file: string): void {
    if (this.first !== undefined) requireRecipe(shard.recipe, this.first.shard.recipe, file, this.first.file);
    this.directional ||= shard.recipe.directional;
    const alone = shard.corpora.length === 1;
    // Large corpora have files that are alike by chance. A copy counts as the same file if it has the same name, or is
    // all that a shard holds.
    for (const { name, sha256 } of shard.corpora) {
      const marks = alone ? [sha256] : [`${sha256} ${name}`, `${sha256}/alone`];
      const origin = marks.map((mark) => this.origins.get(mark)).find((found) => found !== undefined);
      if (origin === undefined) continue;
      const text = name === '-' ? 'text from standard input' : `the text of ${name}`;
      throw new VpclexError('counted-twice', `holds ${text}, which ${origin} has already counted.`, {
        file,
        hint: 'Leave one of them out.',
      });
    }
    for (const corpus of shard.corpora) {
      this.origins.set(corpus.sha256, file).set(`${corpus.sha256}${alone ? '/alone' : ` ${corpus.name}`}`, file);
      this.corpora.push(corpus);
    }
    if (this.first === undefined) this.first = { shard, file };
    else addTally(this.first.shard.tally, shard.tally, examplesWanted(shard.recipe.examples));
  }

  /** Undefined until a shard has been added. */
  total(): Shard | undefined {
    const corpora = this.corpora.toSorted((a, b) => compareText(a.name, b.name) || compareText(a.sha256, b.sha256));
    const recipe = this.first && { ...this.first.shard.recipe, directional: this.directional };
    return this.first && { ...this.first.shard, recipe: recipe!, corpora };
  }
}
