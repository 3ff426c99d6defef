import { FRAME_VALENCE, type Key } from '../extract/token.js';
import type { Entry } from '../lexicon/index.js';
import { vpcId } from './changes.js';
import type { Frequencies } from './frequencies.js';
import { type Rate, overdispersion } from './statistics.js';
import { type Judgement, type Sample, judge } from './verdict.js';

/** A share of a VPC's own tokens in each corpus. `more-in-a` means that the share is larger in A. */
export interface Shift extends Judgement {
  readonly a: Rate;
  readonly b: Rate;
}

/** The two samples are made only when they are judged, since all their parts together would fill much memory. */
type Candidate = readonly [name: string, samples: () => readonly [a: Sample, b: Sample, leastClumping?: number]];

function judgeAll(candidates: readonly Candidate[], significance: number): Map<string, Shift> {
  const criterion = { significance, tests: candidates.length };
  const rate = ({ count, total }: Rate): Rate => ({ count, total });
  return new Map(
    candidates.map(([name, samples]) => {
      const [a, b, leastClumping] = samples();
      return [name, { a: rate(a), b: rate(b), ...judge(a, b, criterion, leastClumping) }];
    }),
  );
}

type Member = readonly [id: string, key: Key];

function keysByVpc({ entries, omitted }: Frequencies): Map<string, Member[]> {
  const groups = new Map<string, Member[]>();
  for (const [id, key] of [...entries, ...omitted]) {
    const vpc = vpcId(key);
    if (key.count) groups.set(vpc, [...(groups.get(vpc) ?? []), [id, key]]);
  }
  return groups;
}

const isTransitive = ([, key]: Member): boolean => FRAME_VALENCE[key.frame] === 'transitive';

function transitiveShare(frequencies: Frequencies, members: readonly Member[]): Sample {
  const share = { count: 0, total: 0, parts: frequencies.buckets.map(() => ({ count: 0, total: 0 })) };
  for (const member of members) {
    const { count, parts } = frequencies.sample(member[0]);
    const weight = Number(isTransitive(member));
    share.count += weight * count;
    share.total += count;
    parts.forEach((part, index) => {
      share.parts[index].count += weight * part.count;
      share.parts[index].total += part.count;
    });
  }
  return { ...share, parts: share.parts.filter(({ total }) => total > 0) };
}

/** The share of transitive tokens, by `vpcId`, for each VPC that both corpora have and that has both valences. */
export function valenceShifts(a: Frequencies, b: Frequencies, significance: number): Map<string, Shift> {
  const groupsOfB = keysByVpc(b);
  const candidates: Candidate[] = [];
  for (const [vpc, inA] of keysByVpc(a)) {
    const inB = groupsOfB.get(vpc);
    if (!inB || new Set([...inA, ...inB].map(isTransitive)).size < 2) continue;
    candidates.push([vpc, () => [transitiveShare(a, inA), transitiveShare(b, inB)]]);
  }
  return judgeAll(candidates, significance);
}

/** *Hand the essay in* is a choice of order. *Hand it in* is not, and would only measure how common pronouns are. */
function splitShare({ counts }: Partial<Entry> = {}): Sample {
  const { joined = 0, split = 0, pronouns = 0 } = counts ?? {};
  const count = Math.max(0, split - pronouns);
  return { count, total: count + joined, parts: [] };
}

/** The share of split tokens among the split and the joined, by entry id, for each entry that has any in both. */
export function orderShifts(a: Frequencies, b: Frequencies, significance: number): Map<string, Shift> {
  const candidates: Candidate[] = [];
  for (const [id, entry] of a.entries) {
    const [inA, inB] = [splitShare(entry), splitShare(b.entries.get(id))];
    if (inA.total === 0 || inB.total === 0) continue;
    // Word order is not kept for each part, so it is taken to clump as much as the entry's tokens do.
    const clumping = ({ parts, oneDocument, count }: Sample): number => (oneDocument ? count : overdispersion(parts));
    candidates.push([id, () => [inA, inB, Math.max(clumping(a.sample(id)), clumping(b.sample(id)))]]);
  }
  return judgeAll(candidates, significance);
}
