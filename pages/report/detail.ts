import { verbAddress } from './address.js';
import {
  type Details,
  type Group,
  type Item,
  type Verdict,
  afterVerb,
  detailsOf,
  entries,
  groupsOf,
  report,
  tokensOf,
} from './data.js';
import { decisionOf } from './decisions.js';
import { type Child, element, figure, figures, table } from '../dom.js';
import { concordanceLine, frameTag, markedHeadword } from './parts.js';

const REASONS = {
  count: 'Omitted from the lexicon: it has too few tokens. Accepting makes it an entry.',
  confidence: 'Omitted from the lexicon: its confidence is too low. Accepting makes it an entry.',
  rejected: 'Omitted from the lexicon: an earlier review rejected it.',
  absent: 'Not in this lexicon: it is known only from a review decision.',
};

const section = (title: string, content: Child): Child => content && [element('h3', {}, title), content];

/** A column for each method and a row for each feature. */
function evidenceTable(evidence: Required<Details>['evidence']): Child {
  const value = (number: number | null): Child =>
    number !== null && element(number === 0 ? 'span.muted' : 'span', {}, figure(number));
  const rows = report.features.map((name, index) => [
    name.replace(/[A-Z]/g, ' $&').toLowerCase(),
    ...evidence.map(([, values]) => value(values[index])),
  ]);
  const methods = evidence.map(([method]) => method);
  return methods.length > 0 && element('div.evidence', {}, table(['', ...methods], rows));
}

function relatives({ verb }: Item): Child {
  const groups = groupsOf(
    entries.filter((entry) => entry.verb === verb),
    afterVerb,
    tokensOf,
  );
  if (groups.length === 0) return undefined;
  const chip = ([words, group]: Group): Child =>
    element('span', {}, words, tokensOf(group) > 0 && element('small.muted', {}, ` ${figure(tokensOf(group))}`));
  return element('div.chips', {}, groups.map(chip), element('a', { href: verbAddress(verb) }, 'Compare them'));
}

/** All that is known of one item. */
export function detailOf(item: Item, actions: { decide: (decision: Verdict) => void; close: () => void }): Child {
  const { examples = [], evidence = [], counts = {}, notes = [], tdl } = detailsOf(item);
  const current = decisionOf(item);
  const button = (decision: Verdict, label: string): Child => {
    const pressed = current === decision || (current === 'add' && decision === 'accept');
    const onclick = (): void => actions.decide(pressed ? '' : decision);
    return element(`button.${decision}`, { id: decision, 'aria-pressed': String(pressed), onclick }, label);
  };
  const orders = (['joined', 'split', 'passive', 'documents'] as const).map(
    (name) => [name, counts[name] || undefined] as const,
  );
  return [
    element(
      'div.heading',
      {},
      element('button.narrow-only', { id: 'close', 'aria-label': 'Back to the list', onclick: actions.close }, '←'),
      element('h2', {}, markedHeadword(item)),
      button('accept', current === 'add' ? 'Added' : 'Accept'),
      button('reject', 'Reject'),
    ),
    element(
      'p.muted',
      {},
      frameTag(item),
      notes.map((note) => element('span.tag', {}, note)),
      report.frames[item.frame].gloss,
    ),
    item.reason && element('p', {}, REASONS[item.reason]),
    figures({ tokens: item.count, ...Object.fromEntries(orders), confidence: item.confidence }),
    section('Concordance', examples.length > 0 && examples.map(concordanceLine)),
    section(`TDL for the ERG of ${report.erg}`, tdl && element('pre', {}, tdl)),
    section('Evidence of each method', evidenceTable(evidence)),
    section(`Particles of “${item.verb}”`, relatives(item)),
  ];
}
