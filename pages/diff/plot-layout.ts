/** A's rate across and B's rate up, on the same logarithmic scale, so that equal rates lie on the diagonal. */
import { headword } from '../../src/core/key.js';
import { grouped } from '../../src/core/terminal.js';
import type { PageRow } from '../../src/diff/output/page-data.js';

export const DOT_RADIUS = 3.5;

const LABEL = { characterWidth: 6.4, height: 14, gap: 6, shift: 7 };

/** In pixels from the top left of the square that holds the dots. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Dot extends Point {
  readonly row: PageRow;
}

export interface Label extends Dot {
  readonly text: string;
  readonly anchor: 'start' | 'end';
}

export interface Layout {
  readonly ticks: readonly (Point & { readonly text: string })[];
  readonly dots: readonly Dot[];
}

export function layoutOf(rows: readonly PageRow[], side: number): Layout {
  const exponents = rows.map(({ rates }) => rates!.map(Math.log10));
  const low = exponents.reduce((least, pair) => Math.min(least, ...pair), Infinity) - 0.2;
  const high = exponents.reduce((most, pair) => Math.max(most, ...pair), low + 1) + 0.3;
  const place = ([across, up]: readonly number[]): Point => ({
    x: Math.round(((across - low) / (high - low)) * side),
    y: Math.round(((high - up) / (high - low)) * side),
  });
  const ticks = [];
  for (let power = Math.ceil(low); power <= high; power++) {
    ticks.push({ ...place([power, power]), text: power < 0 ? (10 ** power).toFixed(-power) : grouped(10 ** power) });
  }
  return { ticks, dots: rows.map((row, at) => ({ ...place(exponents[at]), row })) };
}

const leftOf = ({ x, text, anchor }: Label): number =>
  anchor === 'start' ? x : x - text.length * LABEL.characterWidth;
const rightOf = (label: Label): number => leftOf(label) + label.text.length * LABEL.characterWidth;

/** Names the dots in their order, on the side away from the diagonal, wherever no other name or dot of theirs is. */
export function labelsFor(dots: readonly Dot[], side: number): Label[] {
  const labels: Label[] = [];
  const fits = (label: Label): boolean =>
    leftOf(label) >= 0 &&
    rightOf(label) <= side &&
    dots.every(
      ({ x, y }) =>
        Math.abs(y - label.y) > LABEL.height / 2 + DOT_RADIUS ||
        x < leftOf(label) - DOT_RADIUS ||
        x > rightOf(label) + DOT_RADIUS,
    ) &&
    labels.every(
      (other) =>
        Math.abs(other.y - label.y) >= LABEL.height ||
        Math.max(leftOf(other) - rightOf(label), leftOf(label) - rightOf(other)) > LABEL.gap,
    );
  for (const dot of dots) {
    const right: Label = { ...dot, x: dot.x + LABEL.gap, text: headword(dot.row), anchor: 'start' };
    const left: Label = { ...right, x: dot.x - LABEL.gap, anchor: 'end' };
    const beside = dot.x + dot.y > side ? [right, left] : [left, right];
    const label = [0, -LABEL.shift, LABEL.shift]
      .flatMap((shift) => beside.map((place) => ({ ...place, y: dot.y + shift })))
      .find(fits);
    if (label) labels.push(label);
  }
  return labels;
}

/** The dots nearest to a point, which are several where they lie on each other, or none if all are out of reach. */
export function nearest(dots: readonly Dot[], { x, y }: Point, reach: number): Dot[] {
  const distance = (dot: Dot): number => Math.hypot(dot.x - x, dot.y - y);
  const least = dots.reduce((found, dot) => Math.min(found, distance(dot)), reach);
  return dots.filter((dot) => distance(dot) === least);
}
