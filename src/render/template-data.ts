import { headword } from '../core/key.js';
import type { Entry, Header, Lexicon } from '../lexicon/index.js';

/** Templates are strict, so every optional field is there, as null where it has no value. */
type Filled<Fields> = { readonly [Name in keyof Fields]-?: Fields[Name] | null };

type TemplateEntry = Filled<Omit<Entry, 'counts' | 'spread' | 'groupDetails'>> & {
  readonly headword: string;
  readonly counts: Filled<NonNullable<Entry['counts']>>;
};

interface TemplateData {
  readonly header: Filled<Header>;
  readonly entries: readonly TemplateEntry[];
}

const NO_GROUPS = { grouping: null, groups: [] };
const NO_COUNTS = { joined: null, split: null, pronouns: null, passive: null, directional: null, documents: null };

function templateEntry(entry: Entry): TemplateEntry {
  return {
    particle: null,
    preposition: null,
    count: null,
    confidence: null,
    evidence: null,
    examples: [],
    order: null,
    directional: null,
    review: null,
    definition: null,
    note: null,
    senses: [],
    repeats: null,
    groups: null,
    objects: [],
    subjects: [],
    sketch: null,
    references: [],
    unlisted: null,
    ...entry,
    counts: { ...NO_COUNTS, ...entry.counts },
    headword: headword(entry),
  };
}

/** What every template of a lexicon gets. A format may add fields of its own. */
export function templateData({ header, entries }: Lexicon): TemplateData {
  return {
    header: {
      size: null,
      settings: null,
      spread: null,
      release: null,
      audit: null,
      ...NO_GROUPS,
      dictionaries: [],
      ...header,
    },
    entries: entries.map(templateEntry),
  };
}

/** Each verb's forms in the corpora, commonest first. A page's search finds it by them. */
export function inflectedForms(...lexicons: readonly Lexicon[]): Record<string, string[]> {
  const found = new Map<string, string[]>();
  for (const { verbs = {} } of lexicons) {
    for (const [verb, { forms }] of Object.entries(verbs)) {
      const counts = Object.values(forms).flatMap((ofTag) => Object.entries(ofTag));
      const own = counts.sort((a, b) => b[1] - a[1]).map(([form]) => form);
      found.set(verb, [...new Set([...(found.get(verb) ?? []), ...own])]);
    }
  }
  return Object.fromEntries(found);
}
