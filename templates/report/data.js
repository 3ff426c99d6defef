import { byId } from './dom.js';

export const report = JSON.parse(byId('data').textContent);

export const KEY_FIELDS = ['verb', 'particle', 'frame', 'preposition'];

/** The key's cells in a review file, which also name it in the browser's storage and in links. */
export const keyText = (key) => KEY_FIELDS.map((field) => key[field] ?? '').join('\t');

export const afterVerb = ({ particle, preposition }) => [particle, preposition].filter(Boolean).join(' ');

export const headword = (item) => `${item.verb} ${afterVerb(item)}`;

export const valenceOf = (item) => report.frames[item.frame].valence;

/** Entries, omitted keys (which have a `reason`) and keys known only from a decision, by `keyText`. */
export const items = new Map();

for (const item of report.items) {
  item.key = keyText(item);
  items.set(item.key, item);
}

export const entries = report.items.filter((item) => !item.reason);

/** The item of a key, made on first use where the lexicon lacks it. */
export function itemOf(key) {
  if (!items.has(key)) {
    const cells = key.split('\t');
    const fields = KEY_FIELDS.map((field, index) => [field, cells[index] || undefined]);
    items.set(key, { ...Object.fromEntries(fields), key, reason: 'absent' });
  }
  return items.get(key);
}

export const formsOf = (verb) => (Object.hasOwn(report.forms, verb) ? report.forms[verb] : []);

/** Examples and evidence stay as text until they are wanted, which keeps a large report quick to open. */
let detailLines;
export function detailsOf(item) {
  if (item.line === undefined) return {};
  detailLines ??= byId('details').textContent.split('\n');
  return (item.details ??= JSON.parse(detailLines[item.line]));
}

export const tokensOf = (group) => group.reduce((sum, item) => sum + (item.count ?? 0), 0);

export const tidyWord = (text) =>
  text
    .normalize()
    .toLowerCase()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** Pairs of a name and its items, largest group first. */
export function groupsOf(list, nameOf, sizeOf = (group) => group.length) {
  const groups = new Map();
  for (const item of list) {
    const name = nameOf(item);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name).push(item);
  }
  groups.delete(undefined);
  return [...groups].sort(([, a], [, b]) => sizeOf(b) - sizeOf(a));
}
