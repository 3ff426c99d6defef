/** The patterns of a corpus, as they are or with the refinements that section 5 of the paper proposes. */
import type { Evidence, PatternEvidence } from '../evidence/evidence.js';
import { isComplement, namedPattern, type Pattern } from '../identify/frames/patterns.js';

export interface CountedPattern extends Pattern, PatternEvidence {}

/** In a fixed order, so that nothing made from them depends on how the corpus was read. */
export const plainPatterns = ({ patterns }: Pick<Evidence, 'patterns'>): CountedPattern[] =>
  [...patterns.keys()].sort().map((name) => {
    const { verb, objects, dependents } = namedPattern(name);
    const { count, example } = patterns.get(name)!;
    return { verb, objects, dependents, count, example };
  });

type Refinement = (patterns: readonly CountedPattern[]) => CountedPattern[];

const without = (pattern: CountedPattern, place: number): CountedPattern => ({
  ...pattern,
  dependents: pattern.dependents.toSpliced(place, 1),
});

/** Tokens under the name that `nameOf` gives each pattern, if it gives one. */
function countBy(
  patterns: readonly CountedPattern[],
  nameOf: (pattern: Pattern) => string | false,
): (name: string) => number {
  const counts = new Map<string | false, number>();
  for (const pattern of patterns) {
    const name = nameOf(pattern);
    counts.set(name, (counts.get(name) ?? 0) + pattern.count);
  }
  return (name) => counts.get(name) ?? 0;
}

/** The verb with its first few dependents. */
const opening = ({ verb, dependents }: Pattern, length: number): string =>
  [verb, ...dependents.slice(0, length).map(({ word }) => word)].join(' ');

const hasParticle = ({ dependents }: Pattern): boolean => dependents[0]?.role === 'particle';

/** The share of a verb's recipients that must be bare objects. Parsing errors give a few to any verb. */
const DATIVE_SHIFT_SHARE = 0.1;

/** Drops the *to* of verbs that the corpus shows in both "give Kim the book" and "give the book to Kim": not *donate*. */
const withoutDatives: Refinement = (patterns) => {
  const hasTo = ({ objects, dependents }: Pattern): boolean => objects > 0 && dependents[0]?.word === 'to';
  const withTo = countBy(patterns, (pattern) => hasTo(pattern) && pattern.verb);
  const shifted = countBy(patterns, (pattern) => pattern.objects === 2 && !hasTo(pattern) && pattern.verb);
  const alternates = (verb: string): boolean => shifted(verb) >= DATIVE_SHIFT_SHARE * (shifted(verb) + withTo(verb));
  return patterns.map((pattern) => (hasTo(pattern) && alternates(pattern.verb) ? without(pattern, 0) : pattern));
};

/** The share of a plain verb's tokens that shows a goal to be the verb's own. */
const GOAL_SHARE = 0.1;
/** A preposition of place with this share of a VPC's tokens goes with it as a rule. */
const HABITUAL_SHARE = 0.2;
const DIRECTIONS = /^(?:up|down|over|across|back)$/;
const GOALS = /^(?:against|at|into)$/;
const PLACES = /^(?:at|between|by|in|into|like|over)$/;

/** Drops the particle of "glance up at", which is *glance at* with a direction, but not that of "lash out at". */
const withoutDirections: Refinement = (patterns) => {
  const verbs = countBy(patterns, (pattern) => !hasParticle(pattern) && pattern.verb);
  const pairs = countBy(patterns, (pattern) => !hasParticle(pattern) && opening(pattern, 1));
  return patterns.map((pattern) => {
    const { verb, dependents } = pattern;
    const goal = dependents[1]?.word ?? '';
    const aimed = hasParticle(pattern) && DIRECTIONS.test(dependents[0].word) && GOALS.test(goal);
    return aimed && pairs(`${verb} ${goal}`) > GOAL_SHARE * verbs(verb) ? without(pattern, 0) : pattern;
  });
};

/** Drops a preposition of place that only now and then follows a VPC: "wake up in", but not "wrap up in". */
const withoutPlaces: Refinement = (patterns) => {
  const pairs = countBy(patterns, (pattern) => hasParticle(pattern) && opening(pattern, 1));
  const triples = countBy(patterns, (pattern) => hasParticle(pattern) && opening(pattern, 2));
  return patterns.map((pattern) => {
    const placed = hasParticle(pattern) && PLACES.test(pattern.dependents[1]?.word ?? '');
    return placed && triples(opening(pattern, 2)) < HABITUAL_SHARE * pairs(opening(pattern, 1))
      ? without(pattern, 1)
      : pattern;
  });
};

/** Without passive agents, adjuncts, directions and dative *to*. */
export function refinedPatterns(evidence: Pick<Evidence, 'patterns'>): CountedPattern[] {
  const patterns = plainPatterns(evidence).map((pattern) => ({
    ...pattern,
    // A word said twice ("talked about, about it") is one dependent.
    dependents: pattern.dependents.filter(isComplement).filter(({ word }, i, all) => word !== all[i - 1]?.word),
  }));
  return withoutPlaces(withoutDirections(withoutDatives(patterns)));
}

/** These begin a phrase of place, source or company after any VPC, and a complement after some. */
const AMBIGUOUS = /^(?:against|from|on|upon|with)$/;
/** Below this share of a VPC's tokens of the same valence, such a phrase cannot be told from chance. */
const CHANCE_SHARE = 0.05;
/** These only say where something is or returns to. Accepts "tucked away in a drawer"; rejects "mixed up in a plot". */
const WHEREABOUTS = /^(?:(?:away|back|down|forth|out|together) in|back (?:from|into))$/;
const POSITIONS = /^(?:down (?:on|upon)|\w+ (?:against|from))$/;

/**
 * Drops a phrase that seldom follows the VPC ("pick it up from", but not "pick up on"), or that gives a place or source
 * which the plain verb often has too ("sit down on", but not "look down on").
 */
export const withoutFreePhrases: Refinement = (patterns) => {
  const use = (pattern: Pattern, length: number): string => `${pattern.objects > 0} ${opening(pattern, length)}`;
  const tokens = (particle: boolean, length: number): ((name: string) => number) =>
    countBy(patterns, (pattern) => hasParticle(pattern) === particle && use(pattern, length));
  const [verbs, verbPhrases, vpcs, vpcPhrases] = [tokens(false, 0), tokens(false, 1), tokens(true, 1), tokens(true, 2)];
  return patterns.map((pattern) => {
    const [particle, preposition = ''] = pattern.dependents.map(({ word }) => word);
    if (!hasParticle(pattern)) return pattern;
    if (WHEREABOUTS.test(`${particle} ${preposition}`)) return without(pattern, 1);
    if (!AMBIGUOUS.test(preposition)) return pattern;
    const verb = use(pattern, 0);
    const rare = vpcPhrases(use(pattern, 2)) < CHANCE_SHARE * vpcs(use(pattern, 1));
    const verbsOwn =
      POSITIONS.test(`${particle} ${preposition}`) && verbPhrases(`${verb} ${preposition}`) > GOAL_SHARE * verbs(verb);
    return rare || verbsOwn ? without(pattern, 1) : pattern;
  });
};
