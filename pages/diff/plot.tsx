import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { counted } from '../../src/core/terminal.js';
import type { PageRow } from '../../src/diff/output/page-data.js';
import { hrefOf } from '../shared/address.js';
import { rate } from '../shared/parts.js';
import { addressOfRows, data, found, nameOf, openRows } from './data.js';
import { DOT_RADIUS, type Dot, labelsFor, layoutOf, nearest } from './plot-layout.js';
import { SearchField } from './table.js';

/** The room for the axes. */
const MARGIN = { left: 58, top: 8, right: 10, bottom: 44 };
const LABELS_A_SIDE = 14;

/** How far from a dot a finger may land, in pixels. */
const REACH = 22;
const MOST_OPENED = 20;

const ARROWS: Readonly<Record<string, (a: Dot, b: Dot) => number>> = {
  ArrowRight: (a, b) => a.x - b.x,
  ArrowLeft: (a, b) => a.x - b.x,
  ArrowUp: (a, b) => b.y - a.y,
  ArrowDown: (a, b) => b.y - a.y,
};

/** Thousands of dots share a few places, so they are drawn as one outline. */
const outline = (dots: readonly Dot[]): string => [...new Set(dots.map(({ x, y }) => `M${x} ${y}h0`))].join('');

function description(row: PageRow): string {
  const rates = row.rates!.map((perMillion, side) => `${rate(perMillion)} in ${data.names[side]}`);
  return `${nameOf(row)}: ${rates.join(' and ')}, per million words.`;
}

export function Plot(): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const [width, setWidth] = useState(0);
  const [pointed, setPointed] = useState<PageRow>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    observer.observe(svg.current!);
    return () => observer.disconnect();
  }, []);
  const side = Math.max(100, Math.floor(width) - MARGIN.left - MARGIN.right);
  const { ticks, dots } = useMemo(() => layoutOf(data.rows, side), [side]);
  const crowd = useMemo(() => outline(dots.filter(({ row }) => !row.finding)), [dots]);

  const findings = dots.filter(({ row }) => row.finding);
  const marked = found.value && dots.filter(({ row }) => found.value!.has(row));
  const strongest = (verdict: string): Dot[] =>
    findings.filter(({ row }) => row.finding === verdict).slice(0, LABELS_A_SIDE);
  const labels = labelsFor(
    marked?.slice(0, 2 * LABELS_A_SIDE) ?? [...strongest('more-in-a'), ...strongest('more-in-b')],
    side,
  );
  const choices = marked ?? (findings.length > 0 ? findings : dots);
  const current = choices.find(({ row }) => row === pointed);

  const dotsAt = ({ clientX, clientY, target }: MouseEvent): Dot[] => {
    const { left, top } = svg.current!.getBoundingClientRect();
    const point = { x: clientX - left - MARGIN.left, y: clientY - top - MARGIN.top };
    const label = (target as Element).closest<SVGElement>('[data-label]')?.dataset.label;
    return label ? [labels[Number(label)]] : nearest(choices, point, REACH);
  };
  const onClick = (event: MouseEvent): void => {
    const rows = dotsAt(event).map(({ row }) => row);
    if (rows.length > 0 && !(event.target as Element).closest('a')) openRows(rows.slice(0, MOST_OPENED));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && current) openRows([current.row]);
    if (!Object.hasOwn(ARROWS, event.key) || event.altKey) return;
    event.preventDefault();
    const order = choices.toSorted(ARROWS[event.key]);
    const forward = event.key === 'ArrowRight' || event.key === 'ArrowUp';
    setPointed((current ? (order[order.indexOf(current) + (forward ? 1 : -1)] ?? current) : choices[0])?.row);
  };
  return (
    <>
      <div class="fields">
        <SearchField label="Mark in the plot" />
      </div>
      <svg
        ref={svg}
        height={side + MARGIN.top + MARGIN.bottom}
        class={marked ? 'searched' : undefined}
        role="application"
        aria-label="The plot of rates. Arrow keys move between its dots, and Enter opens one."
        tabindex={0}
        onClick={onClick}
        onKeyDown={onKeyDown}
        onMouseMove={(event) => setPointed(dotsAt(event)[0]?.row)}
      >
        <g transform={`translate(${MARGIN.left} ${MARGIN.top})`}>
          {ticks.map(({ x, y, text }) => (
            <>
              <path class="grid" d={`M${x} 0V${side}M0 ${y}H${side}`} />
              <text x={x} y={side + 14} text-anchor="middle">
                {text}
              </text>
              <text x={-6} y={y} text-anchor="end">
                {text}
              </text>
            </>
          ))}
          <path class="diagonal" d={`M0 ${side}L${side} 0`} />
          <path class="crowd" d={crowd} />
          {findings.map(({ x, y, row }) => (
            <circle class={row.finding} cx={x} cy={y} r={DOT_RADIUS} />
          ))}
          {marked && <path class="marked" d={outline(marked)} />}
          {labels.map(({ x, y, text, anchor, row }, at) => (
            <a href={hrefOf(addressOfRows([row]))} tabindex={-1} data-label={at}>
              <text class="label" x={x} y={y} text-anchor={anchor}>
                {text}
              </text>
            </a>
          ))}
          {current && <circle class="current" cx={current.x} cy={current.y} r={7} />}
          <text class="axis more-in-a" x={side} y={side + 34} text-anchor="end">
            per million words in {data.names[0]} →
          </text>
          <text class="axis more-in-b" transform="rotate(-90)" y={-50} text-anchor="end">
            per million words in {data.names[1]} →
          </text>
        </g>
      </svg>
      <p id="pointed" role="status">
        {current ? description(current.row) : marked && `${counted(marked.length, 'entry is', 'entries are')} marked.`}
      </p>
      <figcaption class="muted">
        Each dot is an entry, and equal rates lie on the diagonal. The coloured dots are findings: choose one, or its
        name, for its examples. The arrow keys and Enter do so too. A count of 0 is drawn as half a token.
      </figcaption>
    </>
  );
}
