import { FRAMES } from '../core/key.js';
import { counted } from '../core/terminal.js';
import { auditText } from '../lexicon/review/audit.js';
import type { CorpusRecord, DictionaryCredit, Header, Lexicon } from '../lexicon/types.js';
import { FRAME_NOTES, lexiconTitle } from './display.js';
import { type Markup, children, stencil } from './xml.js';

const CONVENTIONS =
  'Follows TEI Lex-0 0.9.5. Each sense element stands for one valence frame, not for one meaning. Its cert is the ' +
  'probability that the corpora attest the frame, or "high" where a reviewer vouches for it.';

const teiHeader = stencil<'titles' | 'edition' | 'extent' | 'publication' | 'sources' | 'project'>(
  {
    teiHeader: {
      fileDesc: {
        titleStmt: '{titles}',
        editionStmt: { edition: '{edition}' },
        extent: '{extent}',
        publicationStmt: '{publication}',
        sourceDesc: '{sources}',
      },
      encodingDesc: {
        projectDesc: { p: '{project}' },
        editorialDecl: { p: CONVENTIONS },
        classDecl: {
          taxonomy: {
            '@xml:id': 'frames',
            category: FRAMES.map((frame) => ({
              '@xml:id': `frame.${frame}`,
              catDesc: { term: frame, gloss: FRAME_NOTES[frame].gloss },
            })),
          },
        },
      },
      profileDesc: {
        langUsage: {
          language: ['objectLanguage', 'workingLanguage'].map((role) => ({
            '@ident': 'en',
            '@role': role,
            '#': 'English',
          })),
        },
      },
    },
  },
  1,
);

const title = stencil<'text'>({ title: '{text}' });
const author = stencil<'name'>({ author: '{name}' });
const responsibility = stencil<'task' | 'id' | 'name'>({
  respStmt: { resp: '{task}', name: { '@xml:id': '{id}', '#': '{name}' } },
});
const measure = stencil<'unit' | 'quantity' | 'text'>({
  measure: { '@unit': '{unit}', '@quantity': '{quantity}', '#': '{text}' },
});
const publisher = stencil<'name'>({ publisher: '{name}' });
const date = stencil<'date'>({ date: { '@when': '{date}', '#': '{date}' } });
const doi = stencil<'doi'>({ idno: { '@type': 'DOI', '#': '{doi}' } });
const licence = stencil<'license'>({ availability: { licence: '{license}' } });
const noLicence = stencil({
  availability: { '@status': 'unknown', p: 'No licence has been given. Quoted sentences keep that of their corpus.' },
});
const corpus = stencil<'id' | keyof CorpusRecord>({
  biblStruct: {
    '@xml:id': '{id}',
    monogr: {
      title: '{name}',
      idno: { '@type': 'SHA-256', '#': '{sha256}' },
      imprint: { publisher: 'Not recorded' },
      extent: { measure: { '@unit': 'bytes', '@quantity': '{bytes}', '#': '{bytes} bytes' } },
    },
  },
});
const corpusList = stencil<'items'>({ listBibl: { '@xml:id': 'corpora', '@type': 'corpora', '#': '{items}' } });
const dictionaryList = stencil<'items'>({ listBibl: { '@type': 'dictionaries', '#': '{items}' } });
const dictionary = stencil<keyof DictionaryCredit>({
  bibl: { '@xml:id': '{id}', title: '{title}', idno: { '@type': 'URI', '#': '{url}' }, note: 'Licence: {license}' },
});
const noCorpus = stencil({ bibl: { title: 'No source is recorded.' } });

export const corpusId = (index: number): string => `corpus.${index + 1}`;

function publication({ release }: Header): Markup {
  if (!release) return children(3, [publisher({ name: 'Unpublished' }), noLicence({})]);
  return children(3, [
    publisher({ name: release.authors.join('; ') }),
    release.date !== undefined && date({ date: release.date }),
    release.doi !== undefined && doi({ doi: release.doi }),
    licence(release),
  ]);
}

function project({ settings, generator, audit }: Header, reviewed: number): string {
  const used = Object.entries({ ...settings, models: generator.models ?? 'not recorded' }).map(
    ([name, value]) => `${name}: ${String(value).replaceAll(',', ', ')}`,
  );
  const origin = settings ? `Extracted automatically (${used.join('; ')}).` : 'Converted from the sources listed.';
  return `${origin} ${counted(reviewed, 'frame has', 'frames have')} been reviewed.${audit ? ` ${auditText(audit)}` : ''}`;
}

export function renderTeiHeader({ header, entries }: Lexicon, headwords: number): Markup {
  const { release, size, corpora, generator } = header;
  const reviewed = entries.filter((entry) => entry.review).length;
  const amount = (quantity: number, singular: string, unit = `${singular}s`): Markup =>
    measure({ unit: unit.replace(' ', '-'), quantity, text: counted(quantity, singular, unit) });
  return teiHeader({
    titles: children(3, [
      title({ text: lexiconTitle(header) }),
      ...(release?.authors ?? []).map((name) => author({ name })),
      responsibility({ task: 'Generation', id: 'generator', name: `${generator.name} ${generator.version}` }),
      reviewed > 0 && responsibility({ task: 'Review', id: 'review', name: 'A file of review decisions' }),
    ]),
    edition: release?.version ?? 'Unreleased',
    extent: children(3, [
      amount(headwords, 'entry', 'entries'),
      amount(entries.length, 'sense'),
      size && amount(size.words, 'corpus word'),
      size && amount(size.documents, 'corpus document'),
    ]),
    publication: publication(header),
    sources: children(3, [
      corpusList({
        items: children(4, [
          ...corpora.map((record, index) => corpus({ ...record, id: corpusId(index) })),
          corpora.length === 0 && noCorpus({}),
        ]),
      }),
      header.dictionaries && dictionaryList({ items: children(4, header.dictionaries.map(dictionary)) }),
    ]),
    project: project(header, reviewed),
  });
}
