import { FRAME_VALENCE, type Frame, type Key, type Valence } from '../../src/core/key.js';
import type { Counts, Decision, Omitted } from '../../src/lexicon/types.js';
import { byId } from '../dom.js';

export type Verdict = Decision['decision'] | '';

export interface Line {
  readonly parts: (string | [string, string])[];
  readonly place: string;
}

export interface Details {
  readonly examples?: Line[];
  readonly evidence?: [string, (number | null)[]][];
  readonly counts?: Partial<Counts>;
  readonly notes?: string[];
  readonly tdl?: string;
}

export interface Item extends Key {
  key: string;
  readonly count?: number;
  readonly confidence?: number;
  readonly reason?: Omitted['reason'] | 'absent';
  readonly decision?: Verdict;
  readonly line?: number;
  details?: Details;
  spaced?: string;
  sentences?: string;
  afterVerb?: string;
}

export type Group = [name: string, items: Item[]];

export const report = JSON.parse(byId('data').textContent) as {
  fingerprint: string;
  erg: string;
  features: string[];
  frames: Record<Frame, { gloss: string; takesPreposition: boolean }>;
  forms: Record<string, string[]>;
  items: Item[];
};

export const KEY_FIELDS = ['verb', 'particle', 'frame', 'preposition'] as const;

/** The key's cells in a review file, which also name it in the browser's storage and in links. */
export const keyText = (key: Key): string => KEY_FIELDS.map((field) => key[field] ?? '').join('\t');

export const afterVerb = ({ particle, preposition }: Key): string => [particle, preposition].filter(Boolean).join(' ');

export const valenceOf = (item: Key): Valence => FRAME_VALENCE[item.frame];

/** Entries, omitted keys (which have a `reason`) and keys known only from a decision, by `keyText`. */
export const items = new Map<string, Item>();

for (const item of report.items) {
  item.key = keyText(item);
  items.set(item.key, item);
}

export const entries = report.items.filter((item) => !item.reason);

/** The item of a key, made on first use where the lexicon lacks it. */
export function itemOf(key: string): Item {
  if (!items.has(key)) {
    const cells = key.split('\t');
    const fields = KEY_FIELDS.map((field, index) => [field, cells[index] || undefined]);
    items.set(key, { ...(Object.fromEntries(fields) as Key), key, reason: 'absent' });
  }
  return items.get(key)!;
}

export const formsOf = (verb: string): string[] => (Object.hasOwn(report.forms, verb) ? report.forms[verb] : []);

/** Examples and evidence stay as text until they are wanted, which keeps a large report quick to open. */
let detailLines: string[] | undefined;
export function detailsOf(item: Item): Details {
  if (item.line === undefined) return {};
  detailLines ??= byId('details').textContent.split('\n');
  return (item.details ??= JSON.parse(detailLines[item.line]) as Details);
}

export const tokensOf = (group: Item[]): number => group.reduce((sum, item) => sum + (item.count ?? 0), 0);

export const tidyWord = (text: string): string =>
  text
    .normalize()
    .toLowerCase()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** Pairs of a name and its items, largest group first. */
export function groupsOf(
  list: Item[],
  nameOf: (item: Item) => string | undefined,
  sizeOf = (group: Item[]) => group.length,
): Group[] {
  const groups = new Map<string, Item[]>();
  for (const item of list) {
    const name = nameOf(item);
    if (name === undefined) continue;
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)!.push(item);
  }
  return [...groups].sort(([, a], [, b]) => sizeOf(b) - sizeOf(a));
}
