/** One key's decision: how two are compared and joined. The report's script shares all of this folder but its index. */
import { type Key, entryId, keyName, keyOf } from '../../core/key.js';
import type { Decision } from '../types.js';

export const byId = <Item extends Key>(items: readonly Item[] = []): Map<string, Item> =>
  new Map(items.map((item) => [entryId(item), item]));

export function withoutAbsent<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

/** Text as it survives a spreadsheet: on one line, and without the apostrophe that keeps it from being a formula. */
export const tidyText = (text = ''): string =>
  text
    .replace(/[\s\p{Cc}\u200b\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .normalize()
    .trim()
    .replace(/^'+(?=[=+\-@＝＋－＠])/, '');

/** A word as a lexicon spells it. */
export const tidyWord = (text = ''): string => tidyText(text.toLowerCase());

/** The decision's own fields in a fixed order, with none that is empty, so that equal decisions are equal JSON. */
export function tidyDecision({ decision, correction, definition, note, examples, audit, ...key }: Decision): Decision {
  return withoutAbsent({
    ...keyOf(key),
    decision,
    correction: decision === 'correct' && correction ? keyOf(correction) : undefined,
    definition: tidyText(definition) || undefined,
    note: tidyText(note) || undefined,
    examples: examples?.length ? [...new Set(examples.map((text) => tidyText(text)))] : undefined,
    audit,
  });
}

export const sameDecision = (a: Decision, b: Decision): boolean =>
  JSON.stringify(tidyDecision(a)) === JSON.stringify(tidyDecision(b));

/** Whether it names a key and says nothing of it. */
export const isBlank = (decision: Decision): boolean => sameDecision(decision, keyOf(decision));

/** What a decision says, each part in words. Chosen examples add up, and so cannot conflict. */
const STATEMENTS: readonly ((decision: Decision) => string | undefined)[] = [
  ({ decision, correction }) => (correction ? `"correct" to ${keyName(correction)}` : decision && `"${decision}"`),
  ({ definition }) => definition && `the definition "${definition}"`,
  ({ note }) => note && `the note "${note}"`,
  ({ audit }) => audit && `the audit's "${audit}"`,
];

/** Where two decisions on one key cannot both hold, what each of them says. */
export function conflictBetween(a: Decision, b: Decision): [string, string] | undefined {
  // Adding a key accepts it too.
  const plain = (one: Decision): Decision => (one.decision === 'add' ? { ...one, decision: 'accept' } : one);
  const statement = STATEMENTS.find((say) => say(a) && say(b) && say(plain(a)) !== say(plain(b)));
  return statement && [statement(a)!, statement(b)!];
}

/** All that two decisions on one key say. The second prevails where they conflict. */
export function joinDecisions(first: Decision, second: Decision): Decision {
  const stillAdded = first.decision === 'add' && second.decision === 'accept';
  return tidyDecision({
    ...first,
    ...tidyDecision(second),
    ...(stillAdded && { decision: 'add' }),
    examples: [...(first.examples ?? []), ...(second.examples ?? [])],
  });
}
