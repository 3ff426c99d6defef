/** One verb with all its particles, or the verbs to choose from. */
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { compareText, headword } from '../../src/core/key.js';
import { counted } from '../../src/core/terminal.js';
import { possibleForms } from '../../src/english/irregular-verbs.js';
import { address, amend, go, hrefOf } from '../shared/address.js';
import { figure } from '../shared/parts.js';
import { folded, matcher, searchIndex } from '../shared/search.js';
import { report } from './data.js';
import {
  type Cluster,
  type Item,
  commonestFirst,
  entries,
  foundOf,
  clustersOf,
  itemAddress,
  items,
  tokensOf,
  verbAddress,
} from './items.js';
import { BarChart, DecisionTag, Figures, FrameTag, ItemLink, Part, Quotation } from './parts.js';

const VERBS_LISTED = 120;

/** *Take, takes, took, taken, taking.* */
const FORMS_SHOWN = 5;

const searchable = searchIndex(report.forms);

const particleOf = ({ particle, preposition }: Item): string | undefined => particle ?? preposition;

const initialOf = (verb: string): string => /^[a-z]/.exec(folded(verb))?.[0].toUpperCase() ?? '#';

function Letters({ verbs }: { verbs: readonly Cluster[] }): VNode {
  const { letter, search } = address.value;
  const initials = [...new Set(verbs.map(([verb]) => initialOf(verb)))].sort();
  return (
    <ul class="tabs letters" aria-label="Verbs by their first letter">
      {[undefined, ...initials].map((initial) => (
        <li>
          <a href={hrefOf({ view: 'verb', letter: initial })} aria-current={!search && initial === letter}>
            {initial ?? 'Commonest'}
          </a>
        </li>
      ))}
    </ul>
  );
}

function VerbIndex(): VNode {
  const { search = '', letter } = address.value;
  const all = useMemo(() => clustersOf(entries.value, ({ verb }) => verb, tokensOf), [entries.value]);
  const matches = matcher(search);
  const verbs = all.filter(([verb]) =>
    letter ? initialOf(verb) === letter : !search || matches(searchable({ verb })),
  );
  const shown = verbs.slice(0, letter ? undefined : VERBS_LISTED).sort(([a], [b]) => compareText(a, b));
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
            onInput={({ currentTarget }) => amend({ search: currentTarget.value, letter: undefined })}
          />
        </label>
      </form>
      {all.length > VERBS_LISTED && <Letters verbs={all} />}
      <p class="muted" role="status">
        {shown.length < verbs.length && `The ${shown.length} commonest of `}
        {verbs.length > 0 ? `${counted(verbs.length, 'verb')}, with the number of entries.` : 'No verb matches.'}
      </p>
      <ul class="index">
        {shown.map(([verb, cluster]) => (
          <li key={verb}>
            <a class="word" href={hrefOf(verbAddress(verb))}>
              {verb}
            </a>{' '}
            <small class="muted">{figure(cluster.length)}</small>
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

/** A large corpus has slips and dialect too: *t-t-take*, *takeing*, *tuk*. */
function usualForms(verb: string): string[] {
  const possible = new Set(possibleForms(verb));
  const attested = Object.hasOwn(report.forms, verb) ? report.forms[verb] : [];
  const usual = attested.filter((form) => possible.has(form)).slice(0, FORMS_SHOWN);
  return [...possible].filter((form) => usual.includes(form));
}

function OneVerb({ verb }: { verb: string }): VNode {
  const own = commonestFirst(entries.value.filter((entry) => entry.verb === verb));
  const clusters = clustersOf(own, particleOf, tokensOf);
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
        <div class="muted">{usualForms(verb).join(', ')}</div>
        <Figures of={{ particles: clusters.length, entries: own.length, tokens }} />
        <BarChart
          clusters={clusters}
          unit={tokens ? 'tokens' : 'entries'}
          addressOf={(_, [commonest]) => itemAddress(commonest)}
        />
        <FreeCombinations verb={verb} />
      </div>
      {clusters.length > 0 && (
        <div class="card">
          {clusters.map(([particle, cluster]) => (
            <ul class="headword" aria-label={`${verb} ${particle}`}>
              {cluster.map((item) => (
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
