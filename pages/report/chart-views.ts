import { type Key, headword } from '../../src/core/key.js';
import { addressOf, itemAddress, state, verbAddress } from './address.js';
import {
  type Group,
  type Item,
  afterVerb,
  detailsOf,
  entries,
  formsOf,
  groupsOf,
  tokensOf,
  valenceOf,
} from './data.js';
import { decisionOf } from './decisions.js';
import { type Child, byId, element, figure, figures, fill, table } from '../dom.js';
import { barChart, concordanceLine, decisionTag, frameTag } from './parts.js';

const VERBS_CHARTED = 10;

export function showOverview(): void {
  const by = (field: keyof Key): Group[] => groupsOf(entries, (entry) => entry[field]);
  const chart = (field: keyof Key): Child => barChart(by(field), 'entries', (value) => addressOf({ [field]: value }));
  const transitive = entries.filter((entry) => valenceOf(entry) === 'transitive').length;
  fill(byId('particle-chart'), chart('particle'));
  fill(byId('frame-chart'), figures({ transitive, intransitive: entries.length - transitive }), chart('frame'));
  fill(byId('verb-chart'), barChart(by('verb').slice(0, VERBS_CHARTED), 'entries', verbAddress));
}

function verbRow(entry: Item): Child[] {
  const [example] = detailsOf(entry).examples ?? [];
  const count = entry.count !== undefined && element('span.muted', {}, figure(entry.count));
  const link = element('a.word', { href: itemAddress(entry) }, headword(entry));
  return [
    [link, element('div', {}, frameTag(entry), ' ', count, ' ', decisionTag(decisionOf(entry)))],
    example && concordanceLine(example),
  ];
}

export function showVerb(): void {
  const { verb = '' } = state;
  const own = entries.filter((entry) => entry.verb === verb);
  const groups = groupsOf(own, afterVerb, tokensOf);
  const tokens = tokensOf(own) || undefined;
  fill(
    byId('verb'),
    element(
      'div.card',
      {},
      element('div.heading', {}, element('h2', {}, element('mark.verb', {}, verb))),
      element('div.muted', {}, formsOf(verb).join(', ')),
      figures({ particles: groupsOf(own, (entry) => entry.particle).length, entries: own.length, tokens }),
      barChart(groups, tokens ? 'tokens' : 'entries', (_, [entry]) => itemAddress(entry)),
    ),
    element(
      'div.card',
      {},
      table(
        ['Entry', 'Example'],
        groups.flatMap(([, group]) => group.map(verbRow)),
      ),
    ),
  );
}
