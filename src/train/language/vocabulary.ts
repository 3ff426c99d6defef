import { isVerb, type Tag } from '../../core/labels.js';
import type { Tagged } from '../../core/sentence.js';
import { formOf, Shape, shapeOf } from '../../language/spellings.js';
import { Column, COLUMNS, VECTOR_WIDTH } from '../../language/vocabulary.js';
import type { Model } from '../../neural/model.js';
import { increase, increaseWithin, ranked, total } from '../../stats/counts.js';
import type { Random } from '../../stats/random.js';
import { saveTable } from '../neural/layers.js';
import { readVectors, type VectorSource, VectorSpace } from './vectors.js';

const SIZE = 56_000;
const CLUSTERS = 768;
const CLUSTER_SEEDS = 15_000;
/** A word needs this many tokens before its tags are trusted, and many more before it is taken to have only one. */
const TAG_CLASS_TOKENS = 4;
const ONLY_TAG_TOKENS = 25;
const ONLY_TAG_SHARE = 0.994;

type TagCounts = Map<Tag, number>;

/** The commonest tags, each marked as usual or rare. */
function tagClassOf(tags: TagCounts | undefined): string {
  const tokens = total(tags);
  if (!tags || tokens < TAG_CLASS_TOKENS) return '';
  const [[first], ...others] = ranked(tags).filter(([, count], i) => i === 0 || count > tokens * 0.02);
  const rest = others.slice(0, 2).map(([tag, count]) => `${tag}${count > tokens * 0.2 ? '+' : '-'}`);
  return [first, ...rest.sort()].join(' ');
}

function onlyTagOf(tags: TagCounts | undefined): number {
  const tokens = total(tags);
  if (!tags || tokens < ONLY_TAG_TOKENS) return 0;
  const [[tag, count]] = ranked(tags);
  return count >= tokens * ONLY_TAG_SHARE ? tag + 1 : 0;
}

export interface VocabularySources {
  readonly sentences: readonly Tagged[];
  /** How often each lower-case word stands in raw text. It ranks the words that the treebanks lack. */
  readonly rawCounts: ReadonlyMap<string, number>;
  /** Every form of every known verb. */
  readonly verbForms: ReadonlySet<string>;
  readonly vectorSource: VectorSource;
}

export async function trainVocabulary(model: Model, sources: VocabularySources, random: Random): Promise<void> {
  const counts = new Map<string, number>();
  const lowerTags = new Map<string, TagCounts>();
  const capitalisedTags = new Map<string, TagCounts>();
  const spellings = new Map<string, TagCounts>();
  for (const { words, tags } of sources.sentences) words.forEach((word, i) => increaseWithin(spellings, word, tags[i]));
  for (const [spelling, tags] of spellings) {
    const form = formOf(spelling);
    increase(counts, form, total(tags));
    const capitals = [Shape.Capitalised, Shape.Upper].includes(shapeOf(spelling) % Shape.Hyphenated);
    for (const [tag, count] of tags) increaseWithin(capitals ? capitalisedTags : lowerTags, form, tag, count);
  }

  const { rawCounts, verbForms } = sources;
  const vectors = await readVectors(
    sources.vectorSource,
    (form) => counts.has(form) || rawCounts.has(form) || verbForms.has(form),
  );
  const weights = new Map<string, number>();
  for (const form of new Set([...counts.keys(), ...vectors.keys()])) {
    const count = counts.get(form) ?? 0;
    // The tokeniser takes any listed word with a final stop for an abbreviation: "mr." is one, "no." and "12." are not.
    const falseAbbreviation = /[^.]\.$/.test(form) && (count < 3 || count * 3 < (counts.get(form.slice(0, -1)) ?? 0));
    if (falseAbbreviation || /\s/.test(form) || form === '' || (count < TAG_CLASS_TOKENS && !vectors.has(form)))
      continue;
    weights.set(form, count + Math.min((rawCounts.get(form) ?? 0) / 5, 5) + (verbForms.has(form) ? 0.5 : 0));
  }
  const forms = [
    '',
    ...ranked(weights)
      .slice(0, SIZE)
      .map(([form]) => form),
  ];

  const space = new VectorSpace(
    forms.map((form) => vectors.get(form)),
    VECTOR_WIDTH,
    random,
  );
  const clusters = space.clusters(CLUSTERS, CLUSTER_SEEDS);
  const classes = new Map([['', 0]]);
  const table = new Uint16Array(forms.length * COLUMNS);
  forms.forEach((form, row) => {
    const [lower, capitalised] = [lowerTags.get(form), capitalisedTags.get(form)];
    const tagClass = tagClassOf(lower) || tagClassOf(capitalised);
    if (!classes.has(tagClass)) classes.set(tagClass, classes.size);
    const asVerb = [...(lower ?? [])].reduce((sum, [tag, count]) => sum + (isVerb(tag) ? count : 0), 0);
    const tokens = counts.get(form) ?? 0;
    const at = row * COLUMNS;
    table[at + Column.Cluster] = clusters[row];
    table[at + Column.TagClass] = classes.get(tagClass)!;
    table[at + Column.LowerTag] = onlyTagOf(lower);
    table[at + Column.CapitalisedTag] = onlyTagOf(capitalised);
    // Any rare word may be pressed into service as a verb: "they firewalled it off".
    table[at + Column.MayBeVerb] = Number(
      tokens < ONLY_TAG_TOKENS || asVerb > tokens / 200 || (row > 300 && verbForms.has(form)),
    );
  });
  model.set('vocabulary.forms', forms.join('\n'));
  model.set('vocabulary.table', table);
  saveTable(model, 'vocabulary.vectors', space.values);
}
