import { FRAME_VALENCE, vpcId } from '../core/key.js';
import type { Entry, Omitted } from '../lexicon/index.js';
import type { Frequencies } from './frequencies.js';
import { type Rate, overdispersion, sumOf } from './statistics.js';
import { type TestResult, type Sample, type Test, judgeAll, testOf } from './verdict.js';

/** A share of a VPC's own tokens in each corpus. `more-in-a` means that the share is larger in A. */
export interface Shift extends TestResult {
  readonly a: Rate;
  readonly b: Rate;
}

type Candidate = readonly [name: string, test: Test];

function judgeShifts(candidates: readonly Candidate[], significance: number): Map<string, Shift> {
  const { results } = judgeAll(
    candidates.map(([, test]) => test),
    significance,
  );
  // The interval is that of whichever outcome is rarer, and so would mislead.
  return new Map(candidates.map(([name, { a, b }], i) => [name, { a, b, ...results[i], interval: undefined }]));
}

type Member = Entry | Omitted;

function keysByVpc({ lexicon: { entries, omitted = [] } }: Frequencies): Map<string, Member[]> {
  const groups = new Map<string, Member[]>();
  for (const key of [...entries, ...omitted]) {
    const vpc = vpcId(key);
    if (key.count) groups.set(vpc, [...(groups.get(vpc) ?? []), key]);
  }
  return groups;
}

/** The design effect of repeats, if they are all of one sentence: n copies vary as n² independent tokens do. */
const repetition = (...keys: readonly Member[]): number =>
  Math.max(...keys.map(({ count = 1, repeats = 0 }) => 1 + (repeats * (repeats + 1)) / count));

const isTransitive = ({ frame }: Member): boolean => FRAME_VALENCE[frame] === 'transitive';

function transitiveShare(frequencies: Frequencies, members: readonly Member[]): Sample {
  const share = (key: Member, tokens = 0): Rate => ({ count: isTransitive(key) ? tokens : 0, total: tokens });
  const parts = new Map<number, Rate>();
  for (const key of frequencies.parts.length > 0 ? members : []) {
    for (const [bucket, tokens] of key.spread ?? []) {
      const [earlier, own] = [parts.get(bucket), share(key, tokens)];
      parts.set(bucket, earlier ? sumOf([earlier, own]) : own);
    }
  }
  return { ...sumOf(members.map((key) => share(key, key.count))), parts: [...parts.values()] };
}

/** The share of transitive tokens, by `vpcId`, for each VPC that both corpora have and that has both valences. */
export function valenceShifts(a: Frequencies, b: Frequencies, significance: number): Map<string, Shift> {
  const groupsOfB = keysByVpc(b);
  const candidates: Candidate[] = [];
  for (const [vpc, inA] of keysByVpc(a)) {
    const inB = groupsOfB.get(vpc);
    if (!inB || new Set([...inA, ...inB].map(isTransitive)).size < 2) continue;
    candidates.push([vpc, testOf(transitiveShare(a, inA), transitiveShare(b, inB), repetition(...inA, ...inB))]);
  }
  return judgeShifts(candidates, significance);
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
    const least = Math.max(clumping(a.sample([id])), clumping(b.sample([id])), repetition(entry, b.entries.get(id)!));
    candidates.push([id, testOf(inA, inB, least)]);
  }
  return judgeShifts(candidates, significance);
}
