/** All that changes a review. Each change says what it did, and can be undone. */
import { signal } from '@preact/signals';
import { type Key, entryId, keyName, keyOf } from '../../../src/core/key.js';
import { counted } from '../../../src/core/terminal.js';
import { sameDecision } from '../../../src/lexicon/review/decision.js';
import type { Decision } from '../../../src/lexicon/types.js';
import { reviewTsv } from '../../../src/render/review-tsv.js';
import { address, amend } from '../../shared/address.js';
import { type Item, outcomes } from '../items.js';
import { decisions, markSaved, outdated, record } from './storage.js';

/** Whether keys and buttons decide. It is off in a freshly opened report, so that nothing is decided by accident. */
export const reviewing = signal(false);

export interface Notice {
  readonly text: string;
  readonly offer?: 'undo' | 'redo' | 'review';
}

export const notice = signal<Notice | undefined>();

interface Change {
  /** What was done, as a sentence. */
  readonly text: string;
  /** The decisions that reverse it. */
  readonly reverse: readonly Decision[];
}

export const done = signal<readonly Change[]>([]);
const undone = signal<readonly Change[]>([]);

export const decisionOn = (key: Key): Decision => decisions.value.get(entryId(key)) ?? keyOf(key);

/** Replaces the decisions on some keys, as one step. */
export function change(changes: readonly Decision[], text: string): void {
  if (changes.every((decision) => sameDecision(decision, decisionOn(decision)))) {
    notice.value = { text: `${changes.length === 1 ? `${keyName(changes[0])} is` : 'They are'} so already.` };
    return;
  }
  const reverse = record(changes);
  if (!reverse) return;
  done.value = [...done.value, { text, reverse }];
  undone.value = [];
  notice.value = { text, offer: 'undo' };
}

function reverseLast(from: typeof done, to: typeof done, word: string, offer: Notice['offer']): void {
  const last = from.value.at(-1);
  const reverse = last && record(last.reverse);
  if (!reverse) return;
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, { ...last, reverse }];
  notice.value = { text: `${word}: ${last.text}`, offer };
  if (!address.value.view && reverse.length === 1) amend({ key: entryId(reverse[0]) });
}

export const undo = (): void => reverseLast(done, undone, 'Undone', 'redo');
export const redo = (): void => reverseLast(undone, done, 'Done again', 'undo');

const DEEDS = { accept: 'Accepted', reject: 'Rejected', add: 'Added' };

/** Accepts, rejects or, with no decision, undecides. */
export function decide(item: Item, wanted?: 'accept' | 'reject'): void {
  // An accepted key that the lexicon lacks would match nothing.
  const adds = wanted === 'accept' && (item.status === 'absent' || item.decision === 'add');
  const decision = adds ? 'add' : wanted;
  const before = item.decision && decision ? `, in place of "${item.decision}"` : '';
  change([{ ...decisionOn(item), decision }], `${decision ? DEEDS[decision] : 'Undecided'} ${keyName(item)}${before}.`);
}

export function add(key: Key): void {
  change([{ ...decisionOn(key), decision: 'add' }], `Added ${keyName(key)}.`);
}

export function correct(item: Item, correction: Key): void {
  const moved = item.count ? `, with its ${counted(item.count, 'token')}` : '';
  const text = `Corrected ${keyName(item)} to ${keyName(correction)}${moved}.`;
  const { definition = decisionOn(correction).definition, note = decisionOn(correction).note } = decisionOn(item);
  // An added key has nothing to move, so the right one is added in its place.
  const onlyAdded = item.decision === 'add' && item.count === undefined && !item.extracted;
  if (onlyAdded) change([keyOf(item), { ...decisionOn(correction), decision: 'add', definition, note }], text);
  else change([{ ...decisionOn(item), decision: 'correct', correction }], text);
}

type Annotation = Pick<Decision, 'definition' | 'note' | 'examples'>;

/** The keys that were corrected to this one give up their own say in these fields, or it would show through. */
export function annotate(item: Item, fields: Annotation, text: string): void {
  const cleared = Object.fromEntries(Object.keys(fields).map((field) => [field, undefined]));
  const sources = outcomes.value.get(item.id)?.sources ?? [];
  change([{ ...decisionOn(item), ...fields }, ...sources.map((key) => ({ ...decisionOn(key), ...cleared }))], text);
}

export function save(): void {
  if (outdated.value) return;
  const file = new Blob([reviewTsv([...decisions.value.values()])], { type: 'text/tab-separated-values' });
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: 'review.tsv' }).click();
  markSaved();
  notice.value = { text: `Saved ${counted(decisions.value.size, 'decision')} as review.tsv.` };
}

/** Not every pointer counts its clicks, so two at one place within this many milliseconds are a double click too. */
const DOUBLE_CLICK = 300;
let lastClick = { place: '', time: -Infinity };

/** For a button that decides. The second click of a double click would undo the first, or hit whatever came next. */
export function once(action: () => void): (event: MouseEvent) => void {
  return ({ detail, clientX, clientY, timeStamp }) => {
    const place = `${clientX} ${clientY}`;
    // A button that is pressed by a key has no count of clicks.
    const repeated = detail > 0 && place === lastClick.place && timeStamp - lastClick.time < DOUBLE_CLICK;
    lastClick = { place, time: timeStamp };
    if (detail <= 1 && !repeated) action();
  };
}
