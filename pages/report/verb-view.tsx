/** One verb with all its particles, or the verbs to choose from. */
import type { VNode } from 'preact';
import { headword } from '../../src/core/key.js';
import { address, amend, go, hrefOf } from '../shared/address.js';
import { figure } from '../shared/parts.js';
import { matcher, searchIndex } from '../shared/search.js';
import { report } from './data.js';
import {
  type Item,
  commonestFirst,
  entries,
  foundOf,
  groupsOf,
  itemAddress,
  items,
  tokensOf,
  verbAddress,
} from './items.js';
import { BarChart, DecisionTag, Figures, FrameTag, ItemLink, Part, Quotation } from './parts.js';

const VERBS_LISTED = 300;

const searchable = searchIndex(report.forms);

const particleOf = ({ particle, preposition }: Item): string | undefined => particle ?? preposition;

function VerbIndex(): VNode {
  const { search = '' } = address.value;
  const matches = matcher(search);
  const verbs = groupsOf(entries.value, ({ verb }) => verb, tokensOf).filter(([verb]) => matches(searchable({ verb })));
  const submit = (event: Event): void => {
    event.preventDefault();
    const [verb] = verbs.find(([verb]) => verb === search.trim().toLowerCase()) ?? verbs.at(0) ?? [];
    if (verb) go(verbAddress(verb));
  };
  return (
    <div class="card">
      <h2>Verbs</h2>
      <form class="fields" role="search" autocomplete="off" onSubmit={submit}>
        <label>
          Find a verb
          <input
            name="search"
            type="search"
            placeholder="take, took…"
            autocapitalize="none"
            value={search}
            onInput={({ currentTarget }) => amend({ search: currentTarget.value })}
          />
        </label>
      </form>
      <p class="muted" role="status">
        {verbs.length > VERBS_LISTED && `The ${VERBS_LISTED} commonest of `}
        {figure(verbs.length)}, each with its number of entries.
      </p>
      <ul class="index">
        {verbs.slice(0, VERBS_LISTED).map(([verb, group]) => (
          <li key={verb}>
            <a class="word" href={hrefOf(verbAddress(verb))}>
              {verb}
            </a>{' '}
            <small class="muted">{figure(group.length)}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}

function FrameSummary({ item }: { item: Item }): VNode {
  const { definition, examples } = foundOf(item) ?? {};
  return (
    <li>
      <div class="chips">
        <a class="word" href={hrefOf(itemAddress(item))}>
          {headword(item)}
        </a>
        <FrameTag of={item} />
        {item.count !== undefined && <span class="muted">{figure(item.count)}</span>}
        <DecisionTag of={item} />
      </div>
      {definition && <p class="definition">{definition}</p>}
      {examples?.[0] && <Quotation of={examples[0]} />}
    </li>
  );
}

function FreeCombinations({ verb }: { verb: string }): VNode | null {
  const free = [...items.value.values()].filter((item) => item.verb === verb && item.status === 'directional');
  if (free.length === 0) return null;
  return (
    <Part title="Free combinations, which are no entries">
      <div id="free" class="chips">
        {commonestFirst(free).map((item) => (
          <span>
            <ItemLink item={item} /> <small class="muted">{figure(item.count)}</small>
          </span>
        ))}
      </div>
    </Part>
  );
}

function OneVerb({ verb }: { verb: string }): VNode {
  const own = commonestFirst(entries.value.filter((entry) => entry.verb === verb));
  const groups = groupsOf(own, particleOf, tokensOf);
  const tokens = tokensOf(own) || undefined;
  return (
    <>
      <div class="card">
        <div class="heading">
          <h2>
            <mark class="verb">{verb}</mark>
          </h2>
          <a href={hrefOf({ view: 'verb' })}>Another verb</a>
        </div>
        <div class="muted">{Object.hasOwn(report.forms, verb) && report.forms[verb].join(', ')}</div>
        <Figures of={{ particles: groups.length, entries: own.length, tokens }} />
        <BarChart
          groups={groups}
          unit={tokens ? 'tokens' : 'entries'}
          addressOf={(_, [commonest]) => itemAddress(commonest)}
        />
        <FreeCombinations verb={verb} />
      </div>
      {groups.length > 0 && (
        <div class="card">
          {groups.map(([particle, group]) => (
            <ul class="headword" aria-label={`${verb} ${particle}`}>
              {group.map((item) => (
                <FrameSummary item={item} />
              ))}
            </ul>
          ))}
        </div>
      )}
    </>
  );
}

export function VerbView(): VNode {
  const { verb } = address.value;
  return (
    <section id="verb" class="page" aria-label="Verbs">
      {verb ? <OneVerb verb={verb} /> : <VerbIndex />}
    </section>
  );
}
