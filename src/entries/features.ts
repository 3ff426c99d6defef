/** What each of the paper's methods knows of a verb and a particle. Counts are raw, as in the paper. */
import type { PaperMethod, Vote } from '../core/token.js';
import type { Evidence, PairEvidence } from '../evidence/index.js';
import { voteCell } from '../identify/baldwin/index.js';
import type { Features } from '../stats/logistic.js';

/** The paper's three binary classifications: is this pair a VPC at all, an intransitive one, a transitive one? */
export const ENTRY_TYPES = ['any', 'intransitive', 'transitive'] as const;
export type EntryType = (typeof ENTRY_TYPES)[number];

export function byEntryType<Value>(valueOf: (entryType: EntryType) => Value): Record<EntryType, Value> {
  return Object.fromEntries(ENTRY_TYPES.map((entryType) => [entryType, valueOf(entryType)])) as Record<
    EntryType,
    Value
  >;
}

/** To the nearest `1 / steps`, and never to negative zero. */
export const roundTo = (steps: number, value: number): number => Math.round(value * steps) / steps + 0;

/** In the order of the learner's vector. */
export function pairFeatures(method: PaperMethod, pair: PairEvidence, evidence: Evidence): Features {
  const votes = (basis: Vote['basis']): number[] => [
    pair.votes[voteCell({ method, valence: 'intransitive', basis })],
    pair.votes[voteCell({ method, valence: 'transitive', basis })],
  ];
  const [intransitive, transitive] = votes('clear');
  const [guessedIntransitive, guessedTransitive] = votes('guess');

  switch (method) {
    case 'tagger':
      return { intransitive, transitive };
    case 'chunker': {
      const total = intransitive + transitive + guessedIntransitive + guessedTransitive;
      const expected = (evidence.verbCount(pair.verb) * evidence.particleCount(pair.particle)) / evidence.size.words;
      return {
        intransitive,
        transitive,
        guessedIntransitive,
        guessedTransitive,
        intransitiveShare: total && roundTo(100, (intransitive + guessedIntransitive) / total),
        transitiveShare: total && roundTo(100, (transitive + guessedTransitive) / total),
        // In whole bits, so that rare pairs share their vectors.
        mutualInformation: total && expected && roundTo(1, Math.log2(total / expected)),
      };
    }
    case 'chunk-grammar': {
      const [againstIntransitive, againstTransitive] = votes('against');
      return {
        intransitive,
        transitive,
        againstIntransitive,
        againstTransitive,
        guessedIntransitive,
        guessedTransitive,
      };
    }
    case 'parser':
      return { intransitive, transitive, guessedIntransitive, guessedTransitive };
  }
}

/** The vector of one method, or the concatenation of several (section 8). */
export function pairVector(methods: readonly PaperMethod[], pair: PairEvidence, evidence: Evidence): number[] {
  return methods.flatMap((method) => Object.values(pairFeatures(method, pair, evidence)));
}
