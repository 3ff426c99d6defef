import { FRAMES, headwordId } from '../core/key.js';
import { VERSION } from '../core/package.js';
import { markdownText } from '../diff/output/markdown.js';
import type { Entry, Lexicon } from '../lexicon/index.js';
import { compileTemplate, shippedTemplate } from '../render/template.js';
import { CONTENTS, type FileName } from './contents.js';
import { type Edition, bylineOf, creditFor } from './edition.js';

function figuresOf({ header, entries, omitted = [] }: Lexicon): Record<string, number> {
  const entriesWith = (test: (entry: Entry) => unknown): number => entries.filter(test).length;
  const optional = {
    ...Object.fromEntries(
      FRAMES.map((name) => [`Entries with the frame ${name}`, entriesWith(({ frame }) => frame === name)]),
    ),
    'Entries accepted or added in review': entriesWith(({ review }) => review),
    'Entries rejected in review, and left out': omitted.filter(({ reason }) => reason === 'rejected').length,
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

export function readme(edition: Edition, lexicon: Lexicon, files: readonly FileName[]): string {
  const { generator, corpora, settings } = lexicon.header;
  const { title, version, date, authors, license, description = null, doi = null, url = null } = edition;
  const helpers = { text: (value: unknown) => markdownText([value].flat().join(', ')) };
  return compileTemplate(shippedTemplate('release-readme.md.hbs'), { helpers })({
    ...{ title, version, date, description, doi, url, license },
    year: date.slice(0, 4),
    byline: bylineOf(authors),
    figures: figuresOf(lexicon),
    hasExamples: [...lexicon.entries, ...(lexicon.omitted ?? [])].some(({ examples }) => examples?.length),
    generator: { models: null, ...generator },
    packedWith: VERSION,
    settings: settings ?? null,
    corpora: corpora.map((corpus) => ({
      title: null,
      license: 'not stated',
      url: null,
      ...corpus,
      ...creditFor(edition, corpus.name),
    })),
    files: files.map((name) => ({ name, about: CONTENTS[name].about })),
  });
}
