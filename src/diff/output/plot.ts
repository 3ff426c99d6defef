import { headword, keyName } from '../../core/key.js';
import { grouped } from '../../core/terminal.js';
import type { Diff, DiffEntry } from '../diff.js';
import { type Verdict, isFinding } from '../verdict.js';

/** The side of the square that holds the dots, in the units of the drawing. */
const SIDE = 560;
const LABELS_A_SIDE = 14;
const LABEL = { characterWidth: 6.4, height: 13, gap: 6 };

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Label extends Point {
  readonly text: string;
  readonly anchor: 'start' | 'end';
}

/** A's rate across and B's rate up, on the same logarithmic scale, so that equal rates lie on the diagonal. */
export interface Plot {
  readonly side: number;
  /** The square, and the margins that hold the axes. */
  readonly viewBox: string;
  readonly ticks: readonly (Point & { readonly text: string })[];
  /** The entries that are no findings, as the outline of their dots: thousands of them share a few places. */
  readonly crowd: string;
  readonly findings: readonly (Point & { readonly name: string; readonly verdict?: Verdict })[];
  readonly labels: readonly Label[];
}

const leftOf = ({ x, text, anchor }: Label): number =>
  anchor === 'start' ? x : x - text.length * LABEL.characterWidth;
const rightOf = (label: Label): number => leftOf(label) + label.text.length * LABEL.characterWidth;

/** Names the strongest findings of each side, on the side away from the diagonal, wherever there is room. */
function labelsFor(findings: readonly DiffEntry[], placeOf: (entry: DiffEntry) => Point): Label[] {
  const labels: Label[] = [];
  const fits = (label: Label): boolean =>
    leftOf(label) >= 0 &&
    rightOf(label) <= SIDE &&
    labels.every(
      (other) =>
        Math.abs(other.y - label.y) >= LABEL.height ||
        Math.max(leftOf(other) - rightOf(label), leftOf(label) - rightOf(other)) > LABEL.gap,
    );
  for (const verdict of ['more-in-a', 'more-in-b']) {
    for (const entry of findings.filter((finding) => finding.verdict === verdict).slice(0, LABELS_A_SIDE)) {
      const { x, y } = placeOf(entry);
      const right: Label = { x: x + LABEL.gap, y, text: headword(entry), anchor: 'start' };
      const left: Label = { ...right, x: x - LABEL.gap, anchor: 'end' };
      const label = (verdict === 'more-in-a' ? [right, left] : [left, right]).find(fits);
      if (label) labels.push(label);
    }
  }
  return labels;
}

export function plotOf({ a, b, entries }: Diff): Plot | undefined {
  if (!a.words || !b.words) return undefined;
  // A count of 0 has no logarithm, and is drawn as half a token.
  const exponent = (count: number | undefined, words: number): number => Math.log10(((count || 0.5) / words) * 1e6);
  const [wordsOfA, wordsOfB] = [a.words, b.words];
  const exponents = (entry: DiffEntry): [number, number] => [
    exponent(entry.a.count, wordsOfA),
    exponent(entry.b.count, wordsOfB),
  ];
  const low = exponent(0, Math.max(wordsOfA, wordsOfB)) - 0.2;
  const high = entries.reduce((most, entry) => Math.max(most, ...exponents(entry)), low + 1) + 0.3;
  const place = (across: number, up: number): Point => ({
    x: Math.round(((across - low) / (high - low)) * SIDE),
    y: Math.round(((high - up) / (high - low)) * SIDE),
  });
  const placeOf = (entry: DiffEntry): Point => place(...exponents(entry));

  const ticks = [];
  for (let power = Math.ceil(low); power <= high; power++) {
    ticks.push({ ...place(power, power), text: power < 0 ? (10 ** power).toFixed(-power) : grouped(10 ** power) });
  }
  const findings = entries.filter(({ verdict }) => isFinding(verdict));
  const crowd = entries.filter(({ verdict }) => !isFinding(verdict)).map(placeOf);
  return {
    side: SIDE,
    viewBox: `-58 -8 ${SIDE + 72} ${SIDE + 52}`,
    ticks,
    crowd: [...new Set(crowd.map(({ x, y }) => `M${x} ${y}h0`))].join(''),
    findings: findings.map((entry) => ({ ...placeOf(entry), name: keyName(entry), verdict: entry.verdict })),
    labels: labelsFor(findings, placeOf),
  };
}
