import { compareKeys } from '../core/key.js';
import { Tag } from '../core/labels.js';
import { VOTE_CELLS } from '../identify/baldwin/index.js';
import type { VerbUse } from '../lexicon/types.js';
import { countOf } from './counter.js';
import type { Evidence, KeyEvidence, PairEvidence } from './evidence.js';
import { DEFAULT_EXAMPLES, candidatesOf, unrated } from './examples.js';
import { documentsOf } from './groups.js';
import { BUCKETS, type SpreadUnit, firstBucket, spreadOf, spreadUnit } from './spread.js';
import { type KeyTally, type Tally, countName, sizeOf, tallyId } from './tally.js';

function keyEvidence(main: KeyTally, doubtful: KeyTally | undefined, unit: SpreadUnit): KeyEvidence {
  const { key, count, joined, split, passive, splitPronouns, directional, bestConfidence } = main;
  const examples = candidatesOf(main, DEFAULT_EXAMPLES).slice(0, DEFAULT_EXAMPLES);
  return {
    key,
    count,
    counts: { joined, split, passive, documents: documentsOf(main) },
    splitPronouns,
    directional,
    spread: spreadOf(main.buckets, unit),
    examples: examples.map(unrated),
    sure: main.sure ? count : 0,
    doubtful: doubtful?.count ?? 0,
    confidenceSum: (main.sure ? main.confidenceSum : 0) + (doubtful?.confidenceSum ?? 0),
    bestConfidence,
    nonDirectionalSum: (main.sure ? main.nonDirectionalSum : 0) + (doubtful?.nonDirectionalSum ?? 0),
    bestNonDirectional: Math.max(main.bestNonDirectional, doubtful?.bestNonDirectional ?? 0),
  };
}

/** The noun's singular and regular plurals: *cough*, *coughs*; *pitches*; *tallies*. */
function nounForms(lemma: string): string[] {
  const plural = /(?:[sxz]|[cs]h)$/.test(lemma) ? `${lemma}es` : `${lemma.replace(/(?<=[^aeiou])y$/, 'ie')}s`;
  return [lemma, plural];
}

function verbUses({ forms, counts }: Tally, verbs: Iterable<string>): Record<string, VerbUse> {
  const formsOf = new Map([...new Set(verbs)].sort().map((verb) => [verb, new Map<string, [string, number][]>()]));
  for (const name of [...forms].filter((name) => formsOf.has(name.slice(0, name.indexOf('\t')))).sort()) {
    const [lemma, tag, form] = name.split('\t');
    const count = countOf(counts, countName.form(countName.verb(lemma), Number(tag), form));
    const byTag = formsOf.get(lemma);
    if (count > 0) byTag?.set(Tag[Number(tag)], [...(byTag.get(Tag[Number(tag)]) ?? []), [form, count]]);
  }
  const uses = [...formsOf].map(([lemma, byTag]): [string, VerbUse] => {
    const verb = countName.verb(lemma);
    return [
      lemma,
      {
        forms: Object.fromEntries([...byTag].map(([tag, counted]) => [tag, Object.fromEntries(counted)])),
        plain: countOf(counts, verb) - countOf(counts, countName.withParticle(verb)),
        noun: nounForms(lemma).reduce((sum, form) => sum + countOf(counts, countName.noun(form)), 0),
        adjective: countOf(counts, countName.adjective(lemma)),
      },
    ];
  });
  return Object.fromEntries(uses);
}

/** Reads a finished tally. */
export function evidenceOf(tally: Tally): Evidence {
  const { bucketWords, counts } = tally;
  const size = sizeOf(tally);
  const unit = spreadUnit(bucketWords, size.documents);
  const noVotes = new Array<number>(VOTE_CELLS).fill(0);
  const pair = (verb: string, particle: string): PairEvidence => ({
    verb,
    particle,
    votes: tally.votes.get(`${verb}\t${particle}`) ?? noVotes,
    chances: countOf(counts, countName.chance(countName.verb(verb), particle)),
  });
  const patterns = [...tally.patterns].map(
    ([name, { count, examples }]) => [name, { count, example: examples.map(unrated).at(0) }] as const,
  );
  return {
    size,
    spread: { unit, words: bucketWords.slice(firstBucket(unit), firstBucket(unit) + BUCKETS) },
    keys: [...tally.keys.values()]
      .filter(({ key, sure }) => sure || !tally.keys.has(tallyId(key, true)))
      .sort((a, b) => compareKeys(a.key, b.key))
      .map((main) => keyEvidence(main, tally.keys.get(tallyId(main.key, false)), unit)),
    patterns: new Map(patterns),
    pair,
    votedPairs: () => [...tally.votes.keys()].sort().map((name) => pair(...(name.split('\t') as [string, string]))),
    verbCount: (verb) => countOf(counts, countName.verb(verb)),
    particleCount: (particle) => countOf(counts, countName.particle(particle)),
    verbUses: (verbs) => verbUses(tally, verbs),
  };
}
