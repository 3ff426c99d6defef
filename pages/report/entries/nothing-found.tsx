import type { VNode } from 'preact';
import { counted } from '../../../src/core/terminal.js';
import { address } from '../../shared/address.js';
import { hasExamples, isRelease, report } from '../data.js';
import { REASONS, commonestFirst, isOmitted, items } from '../items.js';
import { ItemLink } from '../parts.js';
import { clearFilters } from './filter-form.js';
import { FILTERS, SHOWN, matching, refine, searchTest } from './filter.js';

const OMITTED_NAMED = 8;

/** Says why the list is empty, and offers a way out. */
export function NothingFound(): VNode {
  const fields = address.value;
  const { search, within } = fields;
  if (items.value.size === 0) return <p id="nothing">This lexicon has no entries.</p>;
  const set = Object.keys(FILTERS).filter((name) => fields[name]);
  const hidden = set.length > 0 ? matching({ search, within }).length : 0;
  const valueOf = (name: string): string | undefined =>
    name === 'show' ? SHOWN.get(fields.show!)?.label : fields[name];
  const omitted = search ? commonestFirst([...items.value.values()].filter(isOmitted).filter(searchTest(fields))) : [];
  const unexplained = search && hidden + omitted.length === 0;
  const otherField = within ? undefined : 'sentences';
  const { settings } = report.header;
  return (
    <div id="nothing">
      <p>
        <b>No entry matches{search && ` “${search}”`}.</b>
      </p>
      {hidden > 0 && (
        <p>
          {counted(hidden, 'entry is', 'entries are')} hidden by{' '}
          {set.map((name) => `${FILTERS[name].label}: ${valueOf(name)}`).join(', ')}.{' '}
          <button class="small" onClick={() => clearFilters(set)}>
            Clear the filters
          </button>
        </p>
      )}
      {omitted.slice(0, OMITTED_NAMED).map((item) => (
        <p>
          <ItemLink item={item} /> is no entry, since {item.status !== 'entry' && REASONS[item.status]}.
        </p>
      ))}
      {omitted.length > OMITTED_NAMED && (
        <button class="small" onClick={() => refine({ show: 'omitted' })}>
          Show all {counted(omitted.length, 'omitted key')}
        </button>
      )}
      {/* Only offered, since reading every sentence would hold up the typing. */}
      {unexplained && hasExamples && (
        <button class="small" onClick={() => refine({ within: otherField })}>
          Search the {otherField ?? 'headwords'}
        </button>
      )}
      {unexplained && !within && settings && (
        <p class="muted">
          {/* A release leaves out most omitted keys, and all rejected ones. */}
          {isRelease ? 'This release does not have it.' : 'No token of it was found in the corpus.'}
          {settings.frames !== 'all' && ' Prepositional verbs, such as “rely on”, were not looked for.'}
        </p>
      )}
    </div>
  );
}
