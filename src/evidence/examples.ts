import { basename } from 'node:path';
import { compareText } from '../core/key.js';
import type { Sentence } from '../core/sentence.js';
import type { Token } from '../core/token.js';
import type { Example } from '../lexicon/types.js';
import { fingerprint } from './counter.js';
import { type Marks, detached, lineOf, quote } from './quotation.js';

/** An example, with what decides whether it is kept. */
export interface RatedExample extends Example {
  readonly quality: number;
  /** Examples of one kind look alike: the same form of the verb, in the same word order. */
  readonly kind: string;
  readonly hash: number;
}

export const EXAMPLES_KEPT = 5;

/** What an example loses for each better one of its kind. */
const LIKENESS_PENALTY = 6;

/** What a directional use loses of its confidence, so that the uses which make a key an entry are shown. */
const DIRECTIONAL_PENALTY = 0.15;

const IDEAL_WORDS = { min: 7, max: 22 };
const WHOLE_SENTENCE = /^["'“‘]?[A-Z].*[.?!]["'”’]?$/s;
const CLUTTER = /[[\]{}<>|\\_*#@=\t]|[A-Z]{5}|https?:|\.\.\.|…|--/;

/** Up to 100, for a confident token in a sentence of moderate length, with its particle close by. */
function merit({ words }: Sentence, marks: Marks, confidence: number): number {
  const lengthFault = Math.max(3 * (IDEAL_WORDS.min - words.length), (words.length - IDEAL_WORDS.max) / 2, 0);
  const distance = Math.abs((marks.particleIndex ?? marks.prepositionIndex ?? marks.verbIndex) - marks.verbIndex);
  return Math.round(100 * confidence - Math.min(lengthFault, 25) - Math.max(distance - 4, 0));
}

/** What a fragment loses, and a sentence with markup, shouting or trailing off in it. */
const blemish = (text: string): number => (WHOLE_SENTENCE.test(text) ? 0 : 6) + (CLUTTER.test(text) ? 6 : 0);

/** A total order, so that the choice never depends on which example came first. */
function compareExamples(a: RatedExample, b: RatedExample): number {
  return (
    b.quality - a.quality ||
    a.hash - b.hash ||
    compareText(a.corpus, b.corpus) ||
    compareText(a.document, b.document) ||
    a.line - b.line ||
    compareText(JSON.stringify(a), JSON.stringify(b))
  );
}

/**
 * The best few, best first. More rivals can only lower an example's score, so one that is dropped from a part of the
 * corpus would be dropped from the whole: choosing among the parts' choices gives the same as choosing among all.
 */
export function chooseExamples(examples: readonly RatedExample[], limit: number): RatedExample[] {
  const scored: { example: RatedExample; score: number }[] = [];
  for (const example of examples.toSorted(compareExamples)) {
    const alike = scored.filter((other) => other.example.kind === example.kind);
    if (alike.some((other) => other.example.hash === example.hash)) continue;
    scored.push({ example, score: example.quality - LIKENESS_PENALTY * alike.length });
  }
  scored.sort((a, b) => b.score - a.score);
  return scored.slice(0, limit).map(({ example }) => example);
}

/** Whether an example of this quality, kind and hash would surely lose to the last of those kept. */
function isHopeless(kept: readonly RatedExample[], quality: number, kind: string, hash: number): boolean {
  const last = kept[kept.length - 1];
  let lead = last.quality - quality;
  for (const other of kept) {
    if (other !== last && other.kind === last.kind) lead -= LIKENESS_PENALTY;
    const isBetter = other.quality > quality || (other.quality === quality && other.hash < hash);
    if (other.kind === kind && isBetter) lead += LIKENESS_PENALTY;
  }
  return lead > 0 || (lead === 0 && quality === last.quality && hash > last.hash);
}

/** A document's name without the folders of its file, so that it is the same wherever and however the file was read. */
export function portableDocument({ file, document }: Sentence['place']): string {
  return document.startsWith(file) ? basename(file) + document.slice(file.length) : document;
}

/** The examples to keep, now that there is one more to choose from. */
export function offerExample(
  kept: RatedExample[],
  limit: number,
  sentence: Sentence,
  token: Marks & Partial<Pick<Token, 'confidence' | 'order' | 'directionality'>>,
): RatedExample[] {
  const atBest = merit(sentence, token, (token.confidence ?? 1) - DIRECTIONAL_PENALTY * (token.directionality ?? 0));
  const kind = `${sentence.words[token.verbIndex].toLowerCase()} ${token.order ?? ''}`;
  // Most tokens are of common keys, and lose before their text has to be looked at.
  if (kept.length === limit && isHopeless(kept, atBest, kind, 0)) return kept;
  const quality = atBest - blemish(sentence.text);
  let hash = 0;
  for (const word of sentence.words) hash = fingerprint(word, hash);
  if (kept.length === limit && isHopeless(kept, quality, kind, hash)) return kept;
  const example: RatedExample = {
    corpus: detached(basename(sentence.place.file)),
    document: detached(portableDocument(sentence.place)),
    line: lineOf(sentence, token.verbIndex),
    quality,
    kind: detached(kind),
    hash,
    // Last, because V8 gives a new shape to every object that is spread first and then added to.
    ...quote(sentence, token),
  };
  return chooseExamples([...kept, example], limit);
}

/** The example as a lexicon holds it. */
export function unrated(example: RatedExample): Example {
  const { text, verbSpan, particleSpan, prepositionSpan, corpus, document, line } = example;
  const spans = { verbSpan, ...(particleSpan && { particleSpan }), ...(prepositionSpan && { prepositionSpan }) };
  return { text, ...spans, corpus, document, line };
}
