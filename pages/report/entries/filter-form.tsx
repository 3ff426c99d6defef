import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { address } from '../../shared/address.js';
import { elementOf } from '../../shared/parts.js';
import { hasExamples, report } from '../data.js';
import { CRITERIA, FILTERS, SHOWN, refine } from './filter.js';

type Option = readonly [value: string, label: string];

function optionsFor(field: 'particle' | 'frame'): Option[] {
  const values = [...new Set(report.items.flatMap((item) => item[field] ?? []))].sort();
  return [['', 'any'], ...values.map((value): Option => [value, value])];
}

const OPTIONS: Readonly<Record<string, readonly Option[]>> = {
  within: [
    ['', 'headwords'],
    ['sentences', 'sentences'],
  ],
  particle: optionsFor('particle'),
  frame: optionsFor('frame'),
  show: [...SHOWN].filter(([, { offered = true }]) => offered).map(([value, { label }]) => [value, label]),
};

export const clearFilters = (names: readonly string[]): void =>
  refine(Object.fromEntries(names.map((name) => [name, undefined])));

export function FilterForm(): VNode {
  const [expanded, setExpanded] = useState(false);
  const byPointer = useRef(false);
  const bound = (name: string): object => ({
    name,
    value: address.value[name] ?? '',
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => refine({ [name]: currentTarget.value }),
  });
  const select = (name: string, label = FILTERS[name].label): VNode => (
    <label>
      {label}
      <select {...bound(name)} onChange={() => byPointer.current && elementOf('list').focus()}>
        {OPTIONS[name].map(([value, text]) => (
          <option value={value}>{text}</option>
        ))}
      </select>
    </label>
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    byPointer.current = false;
    const { tagName, type } = event.target as HTMLInputElement;
    if (tagName !== 'INPUT' || !(event.key === 'Enter' || (event.key === 'ArrowDown' && type === 'search'))) return;
    event.preventDefault();
    elementOf('list').focus();
  };
  const active = Object.keys(FILTERS).filter((name) => address.value[name]).length;
  return (
    <form
      id="filters"
      class="fields"
      role="search"
      autocomplete="off"
      onKeyDown={onKeyDown}
      onPointerDown={() => (byPointer.current = true)}
    >
      <label class="wide">
        Search
        <input
          id="search"
          type="search"
          placeholder="take off, took it off, up…"
          autocapitalize="none"
          spellcheck={false}
          {...bound('search')}
        />
      </label>
      <button
        id="toggle-filters"
        type="button"
        class="narrow-only"
        aria-expanded={expanded}
        aria-controls="more-filters"
        onClick={() => setExpanded(!expanded)}
      >
        Filters{active > 0 && ` (${active})`}
      </button>
      <div id="more-filters">
        {hasExamples && select('within', 'In')}
        <label>
          {FILTERS.verb.label}
          <input placeholder="any" autocapitalize="none" spellcheck={false} {...bound('verb')} />
        </label>
        {select('particle')}
        {select('frame')}
        <label>
          {FILTERS.count.label}
          <input type="number" min="0" placeholder="any" {...bound('count')} />
        </label>
        <label>
          {FILTERS.confidence.label}
          <input type="number" min="0" max="1" step="0.05" placeholder="any" {...bound('confidence')} />
        </label>
        {select('show')}
        <button id="clear" type="button" onClick={() => clearFilters(CRITERIA)}>
          Clear
        </button>
      </div>
    </form>
  );
}
