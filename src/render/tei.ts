import { headword, headwordId } from '../core/key.js';
import { counted } from '../core/terminal.js';
import type { Entry, Example, Lexicon, Reference } from '../lexicon/types.js';
import { exampleParts } from './example.js';
import { constructions } from './frames.js';
import { corpusId, renderTeiHeader } from './tei-header.js';
import { type Markup, children, inline, stencil } from './xml.js';

const tei = stencil<'content'>({
  TEI: { '@xmlns': 'http://www.tei-c.org/ns/1.0', '@type': 'lex-0', '@xml:lang': 'en', '#': '{content}' },
});
const text = stencil<'entries'>({ text: { body: '{entries}' } }, 1);
const noEntries = stencil({ p: 'This lexicon has no entries.' });
const entry = stencil<'id' | 'content'>({
  entry: { '@xml:id': '{id}', '@xml:lang': 'en', '@type': 'mainEntry', '#': '{content}' },
});
const form = stencil<'words'>({ form: { '@type': 'lemma', orth: '{words}' } });
const seg = stencil<'role' | 'text'>({ seg: { '@type': '{role}', '#': '{text}' } });
const partOfSpeech = stencil<'name'>({ gramGrp: { gram: { '@type': 'pos', '@norm': 'VERB', '#': '{name}' } } });
const senseShape = { '@xml:id': '{id}', '@resp': '#{resp}', '@cert': '{cert}', '#': '{content}' };
const sense = stencil<'id' | 'resp' | 'cert' | 'content'>({ sense: senseShape });
const grammar = stencil<'grams'>({ gramGrp: '{grams}' });
const valency = stencil<'frame' | 'valence'>({
  gram: { '@type': 'valency', '@ana': '#frame.{frame}', '#': '{valence}' },
});
const construction = stencil<'pattern'>({ gram: { '@type': 'construction', '#': '{pattern}' } });
const frequency = stencil<'kind' | 'value' | 'text'>({
  usg: { '@type': 'frequency', '@subtype': '{kind}', '@source': '#corpora', '@value': '{value}', '#': '{text}' },
});
const definition = stencil<'text'>({ def: '{text}' });
const note = stencil<'text'>({ note: '{text}' });
const directional = stencil({ usg: { '@type': 'hint', '#': 'directional' } });
const citation = stencil<'quote' | 'source' | 'document' | 'line'>({
  cit: {
    '@type': 'example',
    quote: '{quote}',
    bibl: { '@corresp': '#{source}', title: '{document}', citedRange: { '@unit': 'line', '#': '{line}' } },
  },
});

const collocate = stencil<'role' | 'word' | 'count'>({
  gram: { '@type': 'collocate', '@subtype': '{role}', '@value': '{count}', '#': '{word}' },
});
const dictionarySense = stencil<'dictionary' | 'content'>({
  xr: { '@type': 'related', '@subtype': 'dictionary', '@source': '#{dictionary}', '#': '{content}' },
});
const senseId = stencil<'id'>({ ref: { '@type': 'sense', '#': '{id}' } });
const gloss = stencil<'text'>({ note: { '@type': 'definition', '#': '{text}' } });
const unlisted = stencil({ note: { '@type': 'unlisted', '#': 'In none of the dictionaries that the header names.' } });
const related = stencil<'id' | 'words'>({
  xr: { '@type': 'related', ref: { '@type': 'entry', '@target': '#{id}', '#': '{words}' } },
});

/** The xml:id of each corpus, by name. */
type Sources = ReadonlyMap<string, string>;

function renderExample(example: Example, sources: Sources): Markup {
  const quote = inline(exampleParts(example).map(({ text, role }) => (role ? seg({ role, text }) : text)));
  const { corpus, document, line } = example;
  return citation({ quote, source: sources.get(corpus) ?? 'corpora', document, line });
}

const tokens = (value: number): Markup => frequency({ kind: 'absolute', value, text: counted(value, 'token') });

function frequencies({ count, counts }: Entry): Markup[] {
  if (count === undefined) return [];
  if (!counts) return [tokens(count)];
  const orders = (['joined', 'split', 'passive'] as const).filter((kind) => counts[kind] > 0);
  return [
    tokens(count),
    ...orders.map((kind) => frequency({ kind, value: counts[kind], text: `${counts[kind]} ${kind}` })),
    frequency({ kind: 'documents', value: counts.documents, text: counted(counts.documents, 'document') }),
  ];
}

function renderSense(frame: Entry, sources: Sources): Markup {
  const grams = [valency(frame), ...constructions(frame).map((pattern) => construction({ pattern }))];
  for (const role of ['object', 'subject'] as const) {
    grams.push(...(frame[`${role}s`] ?? []).map(({ word, count }) => collocate({ role, word, count })));
  }
  return sense({
    id: frame.id,
    resp: frame.review ? 'review' : 'generator',
    cert: frame.review ? 'high' : (frame.confidence ?? 'unknown'),
    content: children(4, [
      grammar({ grams: inline(grams) }),
      frame.definition !== undefined && definition({ text: frame.definition }),
      ...frequencies(frame),
      frame.directional && directional({}),
      ...(frame.examples ?? []).map((example) => renderExample(example, sources)),
      frame.note !== undefined && note({ text: frame.note }),
    ]),
  });
}

function renderReference({ dictionary, id, definition: text }: Reference): Markup {
  return dictionarySense({
    dictionary,
    content: inline([senseId({ id }), ...(text === undefined ? [] : [gloss({ text })])]),
  });
}

/** `kin` are the other headwords of the same verb and particle: *pick up* and *pick up on*. */
function renderHeadword(id: string, frames: readonly Entry[], kin: readonly Entry[], sources: Sources): Markup {
  const [key] = frames;
  const words = (['verb', 'particle', 'preposition'] as const).flatMap((role) => {
    const word = key[role];
    return word ? [' ', seg({ role, text: word })] : [];
  });
  const kind = [key.particle && 'phrasal', key.preposition && 'prepositional'].filter(Boolean).join('-');
  const count = frames.reduce((sum, frame) => sum + (frame.count ?? 0), 0);
  return entry({
    id,
    content: children(3, [
      form({ words: inline(words.slice(1)) }),
      partOfSpeech({ name: `${kind} verb` }),
      count > 0 && tokens(count),
      ...frames.map((frame) => renderSense(frame, sources)),
      ...(frames.find(({ references }) => references)?.references ?? []).map(renderReference),
      frames.some((frame) => frame.unlisted) && unlisted({}),
      ...kin.map((other) => related({ id: headwordId(other), words: headword(other) })),
    ]),
  });
}

/** TEI Lex-0, with an `entry` for each headword and a `sense` for each of its frames. */
export function renderTei(lexicon: Lexicon): string {
  const sources = new Map<string, string>();
  // Where two corpora share a name, an example can point only at the list of them all.
  lexicon.header.corpora.forEach(({ name }, index) =>
    sources.set(name, sources.has(name) ? 'corpora' : corpusId(index)),
  );
  const headwords = new Map<string, Entry[]>();
  for (const frame of lexicon.entries) {
    const id = headwordId(frame);
    headwords.set(id, [...(headwords.get(id) ?? []), frame]);
  }
  const pairs = new Map<string, Entry[]>();
  const pairOf = ({ verb, particle }: Entry): string => headword({ verb, particle });
  for (const [key] of headwords.values())
    if (key.particle) pairs.set(pairOf(key), [...(pairs.get(pairOf(key)) ?? []), key]);
  const entries = [...headwords].map(([id, frames]) => {
    const kin = (pairs.get(pairOf(frames[0])) ?? []).filter((other) => other !== frames[0]);
    return renderHeadword(id, frames, kin, sources);
  });
  const body = text({ entries: children(2, entries.length > 0 ? entries : [noEntries({})]) });
  const root = tei({ content: children(0, [renderTeiHeader(lexicon, headwords.size), body]) });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root.xml}\n`;
}
