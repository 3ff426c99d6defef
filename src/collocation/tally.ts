/** The frames of a corpus, as they are or with the refinements that section 5 of the paper proposes. */
import type { Evidence, FrameEvidence } from '../evidence/evidence.js';
import { isComplement, namedFrame, type VerbFrame } from '../extract/frames.js';
import { compareText } from '../lexicon/key.js';

export interface CountedFrame extends VerbFrame, FrameEvidence {}

/** In a fixed order, so that nothing made from them depends on how the corpus was read. */
export const plainFrames = ({ frames }: Pick<Evidence, 'frames'>): CountedFrame[] =>
  [...frames].sort(([a], [b]) => compareText(a, b)).map(([name, evidence]) => ({ ...namedFrame(name), ...evidence }));

type Refinement = (frames: readonly CountedFrame[]) => CountedFrame[];

const without = (frame: CountedFrame, place: number): CountedFrame => ({
  ...frame,
  dependents: frame.dependents.toSpliced(place, 1),
});

/** Tokens under the name that `nameOf` gives each frame, if it gives one. */
function countBy(
  frames: readonly CountedFrame[],
  nameOf: (frame: VerbFrame) => string | false,
): (name: string) => number {
  const counts = new Map<string | false, number>();
  for (const frame of frames) {
    const name = nameOf(frame);
    counts.set(name, (counts.get(name) ?? 0) + frame.count);
  }
  return (name) => counts.get(name) ?? 0;
}

/** The verb with its first few dependents. */
const opening = ({ verb, dependents }: VerbFrame, length: number): string =>
  [verb, ...dependents.slice(0, length).map(({ word }) => word)].join(' ');

const hasParticle = ({ dependents }: VerbFrame): boolean => dependents[0]?.role === 'particle';

/** The share of a verb's recipients that must be bare objects. Parsing errors give a few to any verb. */
const DATIVE_SHIFT_SHARE = 0.1;

/** Drops the *to* of verbs that the corpus shows in both "give Kim the book" and "give the book to Kim": not *donate*. */
const withoutDatives: Refinement = (frames) => {
  const hasTo = ({ objects, dependents }: VerbFrame): boolean => objects > 0 && dependents[0]?.word === 'to';
  const withTo = countBy(frames, (frame) => hasTo(frame) && frame.verb);
  const shifted = countBy(frames, (frame) => frame.objects === 2 && !hasTo(frame) && frame.verb);
  const alternates = (verb: string): boolean => shifted(verb) >= DATIVE_SHIFT_SHARE * (shifted(verb) + withTo(verb));
  return frames.map((frame) => (hasTo(frame) && alternates(frame.verb) ? without(frame, 0) : frame));
};

/** The share of a plain verb's tokens that shows a goal to be the verb's own. */
const GOAL_SHARE = 0.1;
/** A preposition of place with this share of a VPC's tokens goes with it as a rule. */
const HABITUAL_SHARE = 0.2;
const DIRECTIONS = /^(?:up|down|over|across|back)$/;
const GOALS = /^(?:against|at|into)$/;
const PLACES = /^(?:at|between|by|in|into|like|over)$/;

/** Drops the particle of "glance up at", which is *glance at* with a direction, but not that of "lash out at". */
const withoutDirections: Refinement = (frames) => {
  const verbs = countBy(frames, (frame) => !hasParticle(frame) && frame.verb);
  const pairs = countBy(frames, (frame) => !hasParticle(frame) && opening(frame, 1));
  return frames.map((frame) => {
    const { verb, dependents } = frame;
    const goal = dependents[1]?.word ?? '';
    const aimed = hasParticle(frame) && DIRECTIONS.test(dependents[0].word) && GOALS.test(goal);
    return aimed && pairs(`${verb} ${goal}`) > GOAL_SHARE * verbs(verb) ? without(frame, 0) : frame;
  });
};

/** Drops a preposition of place that only now and then follows a VPC: "wake up in", but not "wrap up in". */
const withoutPlaces: Refinement = (frames) => {
  const pairs = countBy(frames, (frame) => hasParticle(frame) && opening(frame, 1));
  const triples = countBy(frames, (frame) => hasParticle(frame) && opening(frame, 2));
  return frames.map((frame) => {
    const placed = hasParticle(frame) && PLACES.test(frame.dependents[1]?.word ?? '');
    return placed && triples(opening(frame, 2)) < HABITUAL_SHARE * pairs(opening(frame, 1)) ? without(frame, 1) : frame;
  });
};

/** Without passive agents, adjuncts, directions and dative *to*. */
export function refinedFrames(evidence: Pick<Evidence, 'frames'>): CountedFrame[] {
  const frames = plainFrames(evidence).map((frame) => ({
    ...frame,
    // A word said twice ("talked about, about it") is one dependent.
    dependents: frame.dependents.filter(isComplement).filter(({ word }, i, all) => word !== all[i - 1]?.word),
  }));
  return withoutPlaces(withoutDirections(withoutDatives(frames)));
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
export const withoutFreePhrases: Refinement = (frames) => {
  const use = (frame: VerbFrame, length: number): string => `${frame.objects > 0} ${opening(frame, length)}`;
  const tokens = (particle: boolean, length: number): ((name: string) => number) =>
    countBy(frames, (frame) => hasParticle(frame) === particle && use(frame, length));
  const [verbs, verbPhrases, vpcs, vpcPhrases] = [tokens(false, 0), tokens(false, 1), tokens(true, 1), tokens(true, 2)];
  return frames.map((frame) => {
    const [particle, preposition = ''] = frame.dependents.map(({ word }) => word);
    if (!hasParticle(frame)) return frame;
    if (WHEREABOUTS.test(`${particle} ${preposition}`)) return without(frame, 1);
    if (!AMBIGUOUS.test(preposition)) return frame;
    const verb = use(frame, 0);
    const rare = vpcPhrases(use(frame, 2)) < CHANCE_SHARE * vpcs(use(frame, 1));
    const verbsOwn =
      POSITIONS.test(`${particle} ${preposition}`) && verbPhrases(`${verb} ${preposition}`) > GOAL_SHARE * verbs(verb);
    return rare || verbsOwn ? without(frame, 1) : frame;
  });
};
