import { partitionBy } from '../core/partition.js';
import { headword, headwordId } from '../core/key.js';
import { counted } from '../core/terminal.js';
import type { Entry, Example, Lexicon, Reference } from '../lexicon/types.js';
import { constructions, exampleParts } from './display.js';
import { corpusId, renderTeiHeader } from './tei-header.js';
import { type Markup, children, inline, stencil, xmlDocument } from './xml.js';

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

const ORDERS = ['joined', 'split', 'passive'] as const;

function frequencies({ count, counts }: Entry): Markup[] {
  if (count === undefined) return [];
  const all = [tokens(count)];
  if (!counts) return all;
  for (const kind of ORDERS) {
    if (counts[kind] > 0) all.push(frequency({ kind, value: counts[kind], text: `${counts[kind]} ${kind}` }));
  }
  all.push(frequency({ kind: 'documents', value: counts.documents, text: counted(counts.documents, 'document') }));
  return all;
}

function renderSense(frame: Entry, sources: Sources): Markup {
  const { objects = [], subjects = [], examples = [] } = frame;
  const grams = [valency(frame)];
  for (const pattern of constructions(frame)) grams.push(construction({ pattern }));
  for (const { word, count } of objects) grams.push(collocate({ role: 'object', word, count }));
  for (const { word, count } of subjects) grams.push(collocate({ role: 'subject', word, count }));
  const content = [grammar({ grams: inline(grams) })];
  if (frame.definition !== undefined) content.push(definition({ text: frame.definition }));
  content.push(...frequencies(frame));
  if (frame.directional) content.push(directional({}));
  for (const example of examples) content.push(renderExample(example, sources));
  if (frame.note !== undefined) content.push(note({ text: frame.note }));
  return sense({
    id: frame.id,
    resp: frame.review ? 'review' : 'generator',
    cert: frame.review ? 'high' : (frame.confidence ?? 'unknown'),
    content: children(4, content),
  });
}

function renderReference({ dictionary, id, definition: text }: Reference): Markup {
  const content = text === undefined ? senseId({ id }) : inline([senseId({ id }), gloss({ text })]);
  return dictionarySense({ dictionary, content });
}

/** `kin` are the other headwords of the same verb and particle: *pick up* and *pick up on*. */
function renderHeadword(id: string, frames: readonly Entry[], kin: readonly Entry[], sources: Sources): Markup {
  const { verb, particle, preposition } = frames[0];
  const words: (Markup | string)[] = [seg({ role: 'verb', text: verb })];
  if (particle) words.push(' ', seg({ role: 'particle', text: particle }));
  if (preposition) words.push(' ', seg({ role: 'preposition', text: preposition }));
  const kind = particle && preposition ? 'phrasal-prepositional' : particle ? 'phrasal' : 'prepositional';
  const content = [form({ words: inline(words) }), partOfSpeech({ name: `${kind} verb` })];
  const count = frames.reduce((sum, frame) => sum + (frame.count ?? 0), 0);
  if (count > 0) content.push(tokens(count));
  for (const frame of frames) content.push(renderSense(frame, sources));
  for (const reference of frames.find(({ references }) => references)?.references ?? [])
    content.push(renderReference(reference));
  if (frames.some((frame) => frame.unlisted)) content.push(unlisted({}));
  for (const other of kin) content.push(related({ id: headwordId(other), words: headword(other) }));
  return entry({ id, content: children(3, content) });
}

/** TEI Lex-0, with an `entry` for each headword and a `sense` for each of its frames. */
export function renderTei(lexicon: Lexicon): Iterable<string> {
  const sources = new Map<string, string>();
  // Where two corpora share a name, an example can point only at the list of them all.
  lexicon.header.corpora.forEach(({ name }, index) =>
    sources.set(name, sources.has(name) ? 'corpora' : corpusId(index)),
  );
  const verbs = [...partitionBy(lexicon.entries, ({ verb }) => verb).values()];
  function* entries(): Iterable<Markup> {
    if (verbs.length === 0) yield noEntries({});
    for (const ofVerb of verbs) {
      const headwords = partitionBy(ofVerb, headwordId);
      const keys = [...headwords.values()].map(([key]) => key);
      for (const [id, frames] of headwords) {
        const kin = keys.filter((key) => key.particle && key.particle === frames[0].particle && key !== frames[0]);
        yield renderHeadword(id, frames, kin, sources);
      }
    }
  }
  const header = renderTeiHeader(
    lexicon,
    verbs.reduce((sum, ofVerb) => sum + new Set(ofVerb.map(headwordId)).size, 0),
  );
  return xmlDocument((body) => tei({ content: children(0, [header, text({ entries: body })]) }), 2, entries());
}
