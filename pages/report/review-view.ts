import { type Frame, type Key, headword } from '../../src/core/key.js';
import { addressOf, itemAddress } from './address.js';
import { type Item, KEY_FIELDS, keyText, report, tidyWord } from './data.js';
import { type Pair, decide, decidedItems, decisionOf, otherReports } from './decisions.js';
import { type Child, byId, element, figure, figures, fill, table, tableRow } from '../dom.js';
import { DECISION_NAMES, decisionTag, frameTag } from './parts.js';

/** The entries view lists any number of them. */
const DECISIONS_LISTED = 200;

function decisionRow(item: Item): Child[] {
  const decision = decisionOf(item);
  const unmatched = item.reason === 'absent' && decision !== 'add';
  return [
    [element('a.word', { href: itemAddress(item) }, headword(item)), ' ', frameTag(item)],
    [decisionTag(decision), unmatched && element('small.muted', {}, ' matches nothing')],
    element(
      'button',
      { 'aria-label': `Undecide ${headword(item)}`, onclick: () => decide([[item.key, '']]) },
      'Undecide',
    ),
  ];
}

export function showReview(): void {
  const decided = decidedItems();
  const kinds = Object.entries(DECISION_NAMES);
  const total = (decision: string): number => decided.filter((item) => decisionOf(item) === decision).length;
  const links = kinds.map(([show, name]) => [' ', element('a', { href: addressOf({ show }) }, name)]);
  fill(
    byId('decisions'),
    figures(Object.fromEntries(kinds.map(([decision, name]) => [name, total(decision)]))),
    decided.length === 0
      ? element('p.muted', {}, 'None yet. Under Entries, press A to accept the chosen entry or R to reject it.')
      : table(['Entry', 'Decision', ''], decided.slice(0, DECISIONS_LISTED).map(decisionRow)),
    decided.length > DECISIONS_LISTED &&
      element('p.muted', {}, `These are the first ${DECISIONS_LISTED}. See all:`, links),
  );
  const others = otherReports();
  const copy = (pairs: Pair[]): Child =>
    element('button', { onclick: () => decide(pairs) }, `Copy ${figure(pairs.length)} here`);
  byId('other-reports').hidden = others.length === 0;
  fill(
    byId('other-decisions'),
    others.map(({ title, pairs }) => tableRow([title, copy(pairs)])),
  );
}

export function setUpReview(): void {
  const form = byId<HTMLFormElement & Record<keyof Key, HTMLInputElement>>('add');
  const fitToFrame = (): void => {
    const { gloss, takesPreposition } = report.frames[form.frame.value as Frame];
    form.particle.required = !takesPreposition;
    form.preposition.required = takesPreposition;
    form.preposition.disabled = !takesPreposition;
    byId('add-note').textContent = `This frame has ${gloss}.`;
  };
  fill(
    form.frame,
    Object.keys(report.frames).map((frame) => element('option', {}, frame)),
  );
  fitToFrame();
  form.frame.onchange = fitToFrame;
  form.onsubmit = (event) => {
    event.preventDefault();
    for (const field of KEY_FIELDS) form[field].value = tidyWord(form[field].value);
    if (!form.reportValidity()) return;
    const key = Object.fromEntries(new FormData(form)) as unknown as Key;
    decide([[keyText(key), 'add']]);
    byId('add-note').textContent = `Added ${headword(key)} (${key.frame}).`;
    form.verb.value = '';
    form.verb.focus();
  };
}
