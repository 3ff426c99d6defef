/** Adds to a lexicon how its keys are used, and by whom: sketches, examples, repeats and groups. */
import { positionOf } from '../core/dates.js';
import { limitGarbage } from '../core/garbage.js';
import { compareText } from '../core/key.js';
import { candidatesOf, unrated } from '../evidence/examples.js';
import { type GroupTally, documentsOf } from '../evidence/groups.js';
import { BUCKETS, type SpreadUnit, spreadOf, spreadUnit } from '../evidence/spread.js';
import { type KeyTally, type Tally, tallyId } from '../evidence/tally.js';
import { UseSample, compact, namePrint } from '../evidence/uses.js';
import type { Models } from '../identify/models.js';
import type { Attestation, Entry, Group, Header, Lexicon, Omitted } from '../lexicon/types.js';
import { OMITTED_EXAMPLES } from './classify.js';
import { Sketcher } from './sketches.js';
import { ExampleChooser } from './varied-examples.js';

/** Numbers and dates rising, and then other names. */
const compareNames = (a: string, b: string): number =>
  (positionOf(a) ?? Infinity) - (positionOf(b) ?? Infinity) || compareText(a, b);

const inOrder = (groups: Iterable<[string, GroupTally]>): [string, GroupTally][] =>
  [...groups].sort(([a], [b]) => compareNames(a, b));

function wordsByBucket({ buckets }: GroupTally, unit: SpreadUnit): number[] {
  const words = new Array<number>(BUCKETS).fill(0);
  for (const [bucket, count] of spreadOf(buckets, unit)) words[bucket] = count;
  return words;
}

function groupsOf({ groups }: Tally, field: string): Required<Pick<Header, 'grouping' | 'groups'>> {
  const filled = inOrder(groups).filter(([, { count }]) => count > 0);
  // Among groups of many documents, one of a single document must not pass for many.
  const blocks = filled.every(
    ([, group]) => spreadUnit(wordsByBucket(group, 'document'), documentsOf(group)) === 'block',
  );
  const unit = blocks ? 'block' : 'document';
  const described = filled.map(([name, group]): Group => {
    return { name, words: group.count, documents: documentsOf(group), spread: wordsByBucket(group, unit) };
  });
  return { grouping: { field, unit }, groups: described };
}

function inGroups({ groups }: KeyTally, sample: UseSample, unit: SpreadUnit): Attestation {
  const own = inOrder(groups ?? []);
  const details = own.map(([name, group]) => {
    const { count, joined, split, splitPronouns: pronouns, buckets } = group;
    const repeats = sample.repeatsIn(name, count);
    const detail = { documents: documentsOf(group), joined, split, pronouns, ...(repeats && { repeats }) };
    return [name, { ...detail, spread: spreadOf(buckets, unit) }] as const;
  });
  return {
    groups: Object.fromEntries(own.map(([name, { count }]) => [name, count])),
    groupDetails: Object.fromEntries(details),
  };
}

export interface UsageOptions {
  /** For each entry. `Infinity` gives every token. */
  readonly examples: number;
  readonly groupBy?: string;
}

export function withUsage(
  lexicon: Lexicon,
  tally: Tally,
  { examples, groupBy }: UsageOptions,
  models: Models,
): Lexicon {
  const grouped = groupBy === undefined ? undefined : groupsOf(tally, groupBy);
  const sketcher = new Sketcher(new Map([...tally.nouns].map((noun) => [namePrint(noun), noun])));
  const chooser = new ExampleChooser(models);
  for (const id of [...tally.keys.keys()].sort()) {
    const key = tally.keys.get(id)!;
    const sample = new UseSample((key.uses = compact(key.uses)));
    if (key.sure) sketcher.add(sample.distinct(), sample.share);
  }

  function described<Item extends Entry | Omitted>(item: Item, isEntry: boolean): Item {
    limitGarbage();
    const key = tally.keys.get(tallyId(item, true)) ?? tally.keys.get(tallyId(item, false))!;
    const sample = new UseSample(key.uses);
    const uses = sample.distinct();
    // Shards of format 1 have no uses, and a sketch of the rest would pass for one of all.
    const isWhole = sample.share < 1 || sample.tokens === key.count;
    const sketch = isEntry && isWhole ? sketcher.sketch(uses, sample.share) : undefined;
    const repeats = sample.repeats(key.count, uses.length);
    const limit = isEntry ? examples : Math.min(examples, OMITTED_EXAMPLES);
    const collocates = sketch?.objects?.length ? sketch.objects : sketch?.subjects;
    return Object.assign({}, item, {
      examples: chooser.choose(candidatesOf(key, limit), limit, collocates).map(unrated),
      ...(repeats > 0 && { repeats }),
      ...sketch,
      ...(grouped && inGroups(key, sample, grouped.grouping.unit)),
    });
  }
  return {
    ...lexicon,
    header: { ...lexicon.header, ...grouped },
    entries: lexicon.entries.map((entry) => described(entry, true)),
    omitted: lexicon.omitted?.map((key) => described(key, false)),
  };
}
