/** The pieces that both pages are made of. Preact sets all text as text, so a corpus can never bring in markup. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ExamplePart } from '../../src/render/display.js';
import type { Sorting } from './address.js';

export const elementOf = (id: string): HTMLElement => document.getElementById(id)!;

const NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 3 });

export const figure = (value?: number): string => (value === undefined ? '–' : NUMBER.format(value));

/** A rate, to three significant digits. */
export const rate = (value: number): string => figure(Number(value.toPrecision(3)));

export function MarkedText({ parts }: { parts: readonly ExamplePart[] }): VNode {
  return <>{parts.map(({ text, role }) => (role ? <mark class={role}>{text}</mark> : text))}</>;
}

/** `what` completes the button's name for those who cannot see what it stands beside. */
export function CopyButton({ text, what }: { text: string; what: string }): VNode {
  const [label, setLabel] = useState('Copy');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setLabel('Copied');
    } catch {
      setLabel('Not allowed');
    }
    setTimeout(() => setLabel('Copy'), 1500);
  };
  return (
    <button
      type="button"
      class="small copy"
      aria-label={`${label} ${what}`}
      aria-live="polite"
      onClick={() => void copy()}
    >
      {label}
    </button>
  );
}

/** One page of a list. `number` is the page's, counted from 1, as the address has it. */
export function pageOf<Row>(
  rows: readonly Row[],
  size: number,
  number = '',
): { page: number; pages: number; rows: Row[] } {
  const pages = Math.max(1, Math.ceil(rows.length / size));
  const page = Math.min(Math.max(1, parseInt(number) || 1), pages);
  return { page, pages, rows: rows.slice((page - 1) * size, page * size) };
}

export function Pager({
  page,
  pages,
  onTurn,
}: {
  page: number;
  pages: number;
  onTurn: (page: string) => void;
}): VNode | null {
  if (pages === 1) return null;
  const turn = (to: number, label: string): VNode => (
    <button type="button" class="small" disabled={to < 1 || to > pages} onClick={() => onTurn(String(to))}>
      {label}
    </button>
  );
  return (
    <div class="pager">
      {turn(page - 1, 'Previous')}
      <span class="muted">
        Page {figure(page)} of {figure(pages)}
      </span>
      {turn(page + 1, 'Next')}
    </div>
  );
}

export const ariaSort = ({ column, descending }: Sorting, name: string): 'ascending' | 'descending' | undefined =>
  column !== name ? undefined : descending ? 'descending' : 'ascending';

/** The order that a click on a column's heading asks for. Figures start with the largest. */
export const nextSort = ({ column, descending }: Sorting, name: string, numeric: boolean): string =>
  (column === name ? !descending : numeric) ? `-${name}` : name;
