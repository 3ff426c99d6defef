/** The frames of a corpus, as they are or with the refinements that section 5 of the paper proposes. */
import type { Evidence, FrameEvidence } from '../evidence/evidence.js';
import { isComplement, namedFrame, type VerbFrame } from '../extract/frames.js';
import { compareText } from '../lexicon/key.js';

export interface CountedFrame extends VerbFrame, FrameEvidence {}

/** In a fixed order, so that nothing made from them depends on how the corpus was read. */
export const plainFrames = ({ frames }: Pick<Evidence, 'frames'>): CountedFrame[] =>
  [...frames].sort(([a], [b]) => compareText(a, b)).map(([name, evidence]) => ({ ...namedFrame(name), ...evidence }));

/** The share of a verb's recipients that must be bare objects. Parsing errors give a few to any verb. */
const DATIVE_SHIFT_SHARE = 0.1;

const hasRecipient = ({ objects, dependents }: VerbFrame): boolean => objects > 0 && dependents[0]?.word === 'to';

/** The verbs that the corpus shows in both "give Kim the book" and "give the book to Kim": not *donate*. */
function alternatingVerbs(frames: readonly CountedFrame[]): Set<string> {
  const verbs = new Map<string, { shifted: number; all: number }>();
  for (const frame of frames) {
    if (frame.objects < 2 && !hasRecipient(frame)) continue;
    const counts = verbs.get(frame.verb) ?? { shifted: 0, all: 0 };
    counts.all += frame.count;
    if (!hasRecipient(frame)) counts.shifted += frame.count;
    verbs.set(frame.verb, counts);
  }
  return new Set(
    [...verbs].filter(([, { shifted, all }]) => shifted >= DATIVE_SHIFT_SHARE * all).map(([verb]) => verb),
  );
}

/** Without passive agents, adjuncts and dative *to*. */
export function refinedFrames(evidence: Pick<Evidence, 'frames'>): CountedFrame[] {
  const frames = plainFrames(evidence).map((frame) => ({
    ...frame,
    dependents: frame.dependents.filter(isComplement),
  }));
  const alternating = alternatingVerbs(frames);
  return frames.map((frame) =>
    hasRecipient(frame) && alternating.has(frame.verb) ? { ...frame, dependents: frame.dependents.slice(1) } : frame,
  );
}
