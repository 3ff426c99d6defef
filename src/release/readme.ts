import { FRAMES, headwordId } from '../core/key.js';
import { VERSION } from '../core/package.js';
import { markdownText } from '../diff/output/markdown.js';
import type { Entry, Lexicon } from '../lexicon/index.js';
import { auditText } from '../lexicon/review/audit.js';
import { compileTemplate, shippedTemplate } from '../render/template.js';
import { CONTENTS, type FileName } from './files.js';
import { type Edition, bylineOf } from './edition.js';
import type { Source } from './public.js';

/** What the README tells that the public lexicon does not. */
export interface Background {
  readonly sources: readonly Source[];
  /** How many keys a review rejected. */
  readonly rejected: number;
}

function figuresOf({ header, entries }: Lexicon, rejected: number): Record<string, number> {
  const entriesWith = (test: (entry: Entry) => unknown): number => entries.filter(test).length;
  const optional = {
    ...Object.fromEntries(
      FRAMES.map((name) => [`Entries with the frame ${name}`, entriesWith(({ frame }) => frame === name)]),
    ),
    'Entries accepted, corrected or added in review': entriesWith(({ review }) => review),
    'Entries rejected in review, and left out': rejected,
    'Tokens of the entries': entries.reduce((sum, { count = 0 }) => sum + count, 0),
    'Words read': header.size?.words ?? 0,
    'Sentences read': header.size?.sentences ?? 0,
    'Documents read': header.size?.documents ?? 0,
  };
  return {
    Entries: entries.length,
    Headwords: new Set(entries.map(headwordId)).size,
    ...Object.fromEntries(Object.entries(optional).filter(([, figure]) => figure > 0)),
  };
}

export function readme(
  edition: Edition,
  lexicon: Lexicon,
  { sources, rejected }: Background,
  files: readonly FileName[],
): string {
  const { generator, settings, audit, dictionaries = [] } = lexicon.header;
  const { title, version, date, authors, license, description = null, doi = null, url = null } = edition;
  const helpers = { text: (value: unknown) => markdownText([value].flat().join(', ')) };
  return compileTemplate(shippedTemplate('release-readme.md.hbs'), { helpers })({
    ...{ title, version, date, description, doi, url, license },
    year: date.slice(0, 4),
    byline: bylineOf(authors),
    figures: figuresOf(lexicon, rejected),
    precision: audit ? auditText(audit) : null,
    hasExamples: lexicon.entries.some(({ examples }) => examples?.length),
    generator: { models: null, ...generator },
    packedWith: VERSION,
    settings: settings ?? null,
    corpora: sources.map(({ credit, ...source }) => ({ license: 'not stated', url: null, ...source, ...credit })),
    dictionaries,
    files: files.map((name) => ({ name, about: CONTENTS[name].about })),
  });
}
