/** Precision, recall and calibration of tokens and entries against gold records. */
import type { Key, Valence } from '../core/key.js';
import { byEntryType, type EntryType } from '../entries/index.js';
import type { GoldRecord, GoldVpc } from './gold.js';

/** A token or an entry that a method puts forward. */
export interface Guess {
  readonly verb: string;
  readonly particle: string;
  readonly valence: Valence;
  readonly confidence: number;
  readonly directional?: boolean;
}

/** A gold record with the tokens found in its text. */
export interface Attempt extends Pick<GoldRecord, 'vpcs' | 'unsure'> {
  readonly tokens: readonly Guess[];
}

export interface Figures {
  readonly precision: number;
  readonly recall: number;
  readonly f: number;
  /** How many the gold has. */
  readonly gold: number;
}

export type TypeFigures = Readonly<Record<EntryType, Figures>>;

export interface Scores {
  /** The verb and particle are right. A guess on a word that the gold marks unsure is ignored. */
  readonly token: Figures;
  /** The same, but a guess on an unsure word is wrong unless it is marked directional. */
  readonly tokenStrict: Figures;
  readonly tokenValence: Figures;
  readonly types: TypeFigures;
  /** Expected calibration error. */
  readonly calibration: { readonly tokens: number; readonly entries: number };
}

type Verdict = 'right' | 'wrong-valence' | 'wrong' | 'unsure';

interface Outcome {
  readonly confidence: number;
  readonly right: boolean;
}

const CALIBRATION_BINS = 10;

export const pairName = ({ verb, particle }: Pick<Key, 'verb' | 'particle'>): string => `${verb} ${particle}`;

export function figures(right: number, guessed: number, gold: number): Figures {
  return {
    precision: guessed && right / guessed,
    recall: gold && right / gold,
    f: right && (2 * right) / (guessed + gold),
    gold,
  };
}

/** `only` keeps the figures to some pairs. It applies after matching, so the parts add up to the whole. */
export function score(
  attempts: readonly Attempt[],
  entries: readonly Guess[],
  only: (pair: string) => boolean = () => true,
): Scores {
  const counts = (item: Guess | GoldVpc): boolean => only(pairName(item));
  const verdicts = attempts.flatMap(judgeTokens).filter(([token]) => counts(token));
  const gold = attempts.flatMap(({ vpcs }) => vpcs).filter(counts).length;
  const having = (...kinds: Verdict[]): number => verdicts.filter(([, verdict]) => kinds.includes(verdict)).length;
  const found = having('right', 'wrong-valence');
  const excused = verdicts.filter(([{ directional }, verdict]) => directional && verdict === 'unsure').length;
  const judged = verdicts.length - having('unsure');

  const truth = new TypeTruth(attempts);
  const ownEntries = entries.filter(counts);
  const typeFigures = (entryType: EntryType): Figures => {
    const guessed = ownEntries.filter(({ valence }) => entryType === 'any' || valence === entryType).map(pairName);
    const labels = [...new Set(guessed)].flatMap((pair) => truth.label(pair, entryType) ?? []);
    return figures(labels.filter(Boolean).length, labels.length, [...truth.attested[entryType]].filter(only).length);
  };

  const tokenOutcomes = verdicts.flatMap(([{ confidence }, verdict]) =>
    verdict === 'unsure' ? [] : { confidence, right: verdict === 'right' },
  );
  const entryOutcomes = ownEntries.flatMap((entry) => {
    const right = truth.label(pairName(entry), entry.valence);
    return right === undefined ? [] : { confidence: entry.confidence, right };
  });
  return {
    token: figures(found, judged, gold),
    tokenStrict: figures(found, verdicts.length - excused, gold),
    tokenValence: figures(having('right'), judged, gold),
    types: byEntryType(typeFigures),
    calibration: { tokens: calibrationError(tokenOutcomes), entries: calibrationError(entryOutcomes) },
  };
}

/** Which pairs a gold set attests, and of which it cannot say. */
export class TypeTruth {
  readonly attested = byEntryType(() => new Set<string>());
  /** Pairs that have a gold token of open valence, or that were misguessed on unsure words only. */
  private readonly open = new Set<string>();

  constructor(attempts: readonly Attempt[]) {
    const verdicts = attempts.flatMap(judgeTokens);
    for (const [token, verdict] of verdicts) if (verdict === 'unsure') this.open.add(pairName(token));
    for (const [token, verdict] of verdicts) if (verdict === 'wrong') this.open.delete(pairName(token));
    for (const vpc of attempts.flatMap(({ vpcs }) => vpcs)) {
      this.attested.any.add(pairName(vpc));
      (vpc.valence ? this.attested[vpc.valence] : this.open).add(pairName(vpc));
    }
  }

  label(pair: string, entryType: EntryType): boolean | undefined {
    return this.attested[entryType].has(pair) || (this.open.has(pair) ? undefined : false);
  }
}

/** Pairs each token with a gold VPC, those of the same valence first. */
function judgeTokens({ vpcs, unsure, tokens }: Attempt): [Guess, Verdict][] {
  const missing = [...vpcs];
  const verdicts = tokens.map((): Verdict | undefined => undefined);
  const match = (verdict: Verdict, fits: (vpc: GoldVpc, token: Guess) => boolean): void =>
    tokens.forEach((token, index) => {
      if (!verdicts[index] && takeFrom(missing, (vpc) => pairName(vpc) === pairName(token) && fits(vpc, token))) {
        verdicts[index] = verdict;
      }
    });
  match('right', (vpc, token) => vpc.valence === token.valence);
  match('right', (vpc) => vpc.valence === null);
  match('wrong-valence', () => true);

  const words = [...unsure];
  return tokens.map((token, index) => [
    token,
    verdicts[index] ?? (takeFrom(words, (word) => word === token.particle) ? 'unsure' : 'wrong'),
  ]);
}

/** Removes the first item that passes the test, and says whether there was one. */
function takeFrom<Item>(items: Item[], test: (item: Item) => boolean): boolean {
  const index = items.findIndex(test);
  if (index >= 0) items.splice(index, 1);
  return index >= 0;
}

/** The mean gap between confidence and accuracy, over ten bins of equal width. */
export function calibrationError(outcomes: readonly Outcome[]): number {
  const gaps = new Array<number>(CALIBRATION_BINS).fill(0);
  for (const { confidence, right } of outcomes) {
    gaps[Math.min(CALIBRATION_BINS - 1, Math.floor(confidence * CALIBRATION_BINS))] += confidence - Number(right);
  }
  return outcomes.length && gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / outcomes.length;
}
