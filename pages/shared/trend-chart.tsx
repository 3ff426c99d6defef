/** A rate along an axis of numbers or dates. */
import type { VNode } from 'preact';
import { rate } from './parts.js';

const [WIDTH, HEIGHT] = [300, 110];
const MARGIN = { side: 8, top: 18, bottom: 18 };

/** More groups than this are pooled with their neighbours, since small ones show only noise. */
const MOST_POINTS = 24;
const CURVE_STEPS = 20;

export interface Observation {
  readonly name: string;
  readonly position: number;
  readonly count: number;
  readonly words: number;
}

function pooled(all: readonly Observation[]): Observation[] {
  const size = Math.ceil(all.length / MOST_POINTS);
  return Array.from({ length: Math.ceil(all.length / size) }, (_, index) => {
    const run = all.slice(index * size, (index + 1) * size);
    const sum = (value: (one: Observation) => number): number => run.reduce((total, one) => total + value(one), 0);
    return {
      name: run.length > 1 ? `${run[0].name} to ${run.at(-1)!.name}` : run[0].name,
      position: sum(({ position }) => position) / run.length,
      count: sum(({ count }) => count),
      words: sum(({ words }) => words),
    };
  }).filter(({ words }) => words > 0);
}

interface Props {
  /** In rising order of position. */
  readonly observations: readonly Observation[];
  /** Tokens per million words at the first position and the last, with an exponential curve between them. */
  readonly fitted?: readonly [number, number];
}

export function TrendChart({ observations, fitted }: Props): VNode {
  const points = pooled(observations).map((point) => ({ ...point, perMillion: (point.count / point.words) * 1e6 }));
  const [first, last] = [observations[0], observations.at(-1)!];
  const top = Math.max(...points.map(({ perMillion }) => perMillion), ...(fitted ?? [])) || 1;
  const mostWords = Math.max(...points.map(({ words }) => words));
  const x = (share: number): number => MARGIN.side + share * (WIDTH - 2 * MARGIN.side);
  const y = (perMillion: number): number => MARGIN.top + (1 - perMillion / top) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const shareOf = (position: number): number => (position - first.position) / (last.position - first.position);
  const curve = fitted
    ? Array.from({ length: CURVE_STEPS + 1 }, (_, step) => step / CURVE_STEPS).map((at) => [
        at,
        fitted[0] ** (1 - at) * fitted[1] ** at,
      ])
    : points.map(({ position, perMillion }) => [shareOf(position), perMillion]);
  const [start, end] = [points[0], points.at(-1)!].map(({ name, perMillion }) => `${rate(perMillion)} in ${name}`);
  return (
    <svg
      class="trend"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Per million words, from ${start} to ${end}.`}
    >
      <path class="grid" d={`M0 ${y(top)}H${WIDTH}M0 ${y(0)}H${WIDTH}`} />
      <path
        class="curve"
        d={`M${curve.map(([at, perMillion]) => `${x(at).toFixed(1)} ${y(perMillion).toFixed(1)}`).join('L')}`}
      />
      {points.map(({ name, position, perMillion, words }) => (
        <circle cx={x(shareOf(position))} cy={y(perMillion)} r={1.5 + 2.5 * Math.sqrt(words / mostWords)}>
          <title>{`${name}: ${rate(perMillion)} per million words`}</title>
        </circle>
      ))}
      <text y={7}>{rate(top)} per million words</text>
      <text y={HEIGHT - 6}>{first.name}</text>
      <text x={WIDTH} y={HEIGHT - 6} text-anchor="end">
        {last.name}
      </text>
    </svg>
  );
}
