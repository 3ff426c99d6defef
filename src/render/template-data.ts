import { headword } from '../core/key.js';
import type { Entry, Header, Lexicon } from '../lexicon/index.js';

/** Templates are strict, so every optional field is there, as null where it has no value. */
type Filled<Fields> = { readonly [Name in keyof Fields]-?: Fields[Name] | null };

export type TemplateEntry = Filled<Omit<Entry, 'counts' | 'spread'>> & {
  readonly headword: string;
  readonly counts: Filled<NonNullable<Entry['counts']>>;
};

export interface TemplateData {
  readonly header: Filled<Header>;
  readonly entries: readonly TemplateEntry[];
}

const NO_COUNTS = { joined: null, split: null, pronouns: null, passive: null, documents: null };

export function templateEntry(entry: Entry): TemplateEntry {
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
    senses: [],
    ...entry,
    counts: { ...NO_COUNTS, ...entry.counts },
    headword: headword(entry),
  };
}

/** What every template of a lexicon gets. A format may add fields of its own. */
export function templateData({ header, entries }: Lexicon): TemplateData {
  return {
    header: { size: null, settings: null, spread: null, release: null, ...header },
    entries: entries.map(templateEntry),
  };
}
