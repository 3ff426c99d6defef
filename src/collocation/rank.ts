/** Ranks multi-word verbs by association, after Blaheta and Johnson (2001). */
import { type Valence, compareText } from '../core/key.js';
import type { Evidence } from '../evidence/evidence.js';
import type { Role } from '../identify/frames/patterns.js';
import type { Example } from '../lexicon/types.js';
import { DEFAULT_STANDARD_ERRORS, type Measure, type RankSettings } from './options.js';
import { type CountedPattern, plainPatterns, refinedPatterns, withoutFreePhrases } from './patterns.js';
import { NULL_SYMBOL, TupleCounts } from './measures.js';
import * as measures from './measures.js';

export interface RankedVerb extends measures.Estimate {
  readonly verb: string;
  /** Particles and prepositions alike, as in the paper. */
  readonly particles: readonly string[];
  readonly count: number;
  readonly score: number;
  /** Quirk's classes: *give up*, *rely on*, *put up with*. */
  readonly type: 'phrasal' | 'prepositional' | 'phrasal-prepositional';
  readonly valence: Valence;
  readonly example?: Example;
}

const COMPARISONS: Partial<Record<Measure, (cells: measures.Cells) => number>> = {
  pmi: measures.pmi,
  'log-likelihood': measures.logLikelihood,
  'log-dice': measures.logDice,
};

const ADVERBS: readonly Role[] = ['particle', 'direction'];

const countOf = (patterns: readonly CountedPattern[]): number => patterns.reduce((sum, { count }) => sum + count, 0);

/** What most of a tuple's tokens are. The example is of the commonest pattern among those. */
function describe(patterns: readonly CountedPattern[], size: number): Pick<RankedVerb, 'type' | 'valence' | 'example'> {
  const most = (test: (pattern: CountedPattern) => boolean): boolean =>
    2 * countOf(patterns.filter(test)) > countOf(patterns);
  const particles = [0, 1]
    .slice(0, size - 1)
    .filter((i) => most(({ dependents }) => ADVERBS.includes(dependents[i].role)));
  const type =
    particles.length === 0 ? 'prepositional' : particles.length < size - 1 ? 'phrasal-prepositional' : 'phrasal';
  const transitive = most(({ objects }) => objects > 0);
  const typical = patterns
    .filter(({ objects }) => objects > 0 === transitive)
    .reduce((a, b) => (b.count > a.count ? b : a));
  return { type, valence: transitive ? 'transitive' : 'intransitive', example: typical.example };
}

/** Best first. With a comparison measure, `lambda` and `sigma` are those of unigram subtuples. */
export function rankVerbs(evidence: Pick<Evidence, 'patterns'>, settings: RankSettings = {}): RankedVerb[] {
  const { size = 2, measure = 'unigram-subtuples', standardErrors = DEFAULT_STANDARD_ERRORS, minCount = 1 } = settings;
  const counts = new TupleCounts(size);
  const listed = new Map<string, CountedPattern[]>();
  for (const pattern of settings.plain ? plainPatterns(evidence) : withoutFreePhrases(refinedPatterns(evidence))) {
    const tuple = [pattern.verb, ...[0, 1].map((i) => pattern.dependents[i]?.word ?? NULL_SYMBOL)].slice(0, size);
    counts.add(tuple, pattern.count);
    if (tuple.includes(NULL_SYMBOL)) continue;
    const name = tuple.join('\t');
    if (listed.get(name)?.push(pattern) === undefined) listed.set(name, [pattern]);
  }

  const ranked: RankedVerb[] = [];
  for (const [name, patterns] of [...listed].sort(([a], [b]) => compareText(a, b))) {
    const count = countOf(patterns);
    if (count < minCount) continue;
    const [verb, ...particles] = name.split('\t');
    const cells = counts.cells([verb, ...particles]);
    const estimate = measure === 'all-subtuples' ? measures.allSubtuples(cells) : measures.unigramSubtuples(cells);
    const score = COMPARISONS[measure]?.(cells) ?? measures.lowerBound(estimate, standardErrors);
    ranked.push({ verb, particles, count, ...estimate, score, ...describe(patterns, size) });
  }
  return ranked.sort((a, b) => b.score - a.score);
}
