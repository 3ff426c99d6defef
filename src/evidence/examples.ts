import { basename } from 'node:path';
import { FRAME_VALENCE, compareText } from '../core/key.js';
import { isWord, type Place, type Sentence } from '../core/sentence.js';
import type { Token } from '../core/token.js';
import type { Example } from '../lexicon/types.js';
import { fingerprint } from './counter.js';
import { type Marks, detached, lineOf, quote } from './quotation.js';

/** An example, with what decides whether it is kept. */
export interface RatedExample extends Example {
  readonly quality: number;
  /** Examples of one kind are likely of one use: they have the same object or subject, or the same word after them. */
  readonly kind: string;
  readonly hash: number;
  /** The head of the object or, in an intransitive frame, of the subject; and the noun that it stands for. */
  readonly head?: string;
  readonly noun?: string;
  readonly directional?: true;
  /** In per cent. */
  readonly directionality?: number;
}

/** The examples from which a key's are chosen in the end. Directional ones are kept apart, so that neither sort crowds the other out. */
export interface ExamplePool {
  examples: RatedExample[];
  directionalExamples: RatedExample[];
}

export const DEFAULT_EXAMPLES = 5;

/** Enough to hold a key's commoner senses. A pool is larger only where more examples than this are asked for. */
export const POOL_SIZE = 30;
const DIRECTIONAL_POOL_SIZE = 5;

export const examplesWanted = (examples: number | 'all' = DEFAULT_EXAMPLES): number =>
  examples === 'all' ? Infinity : examples;

const poolSizes = (wanted: number): [number, number] =>
  wanted > POOL_SIZE ? [wanted, wanted] : [POOL_SIZE, DIRECTIONAL_POOL_SIZE];

/** What an example loses for each better one of its kind. */
const LIKENESS_PENALTY = 12;

const IDEAL_WORDS = { min: 7, max: 22 };
const WHOLE_SENTENCE = /^["'“‘]?[A-Z].*[.?!]["'”’]?$/s;
/** Half of a quotation: *He said "Take it off.* */
const OPEN_QUOTE = /^[^"]*(?:"[^"]*"[^"]*)*"[^"]*$|“[^”]*$|^[^“]*”/;
const CLUTTER = /[[\]{}<>|\\_*#@=\t]|[A-Z]{5}|https?:|\.\.\.|…|--/;
/** Hesitation, as transcripts have it. */
const HESITATION = /\b(?:u+[mh]+|erm?|you know,|i mean,|like,)(?!\w)/i;
/** The most words that a stammer repeats. */
const MOST_REPEATED = 4;
const ABUSE =
  /fuck|shit|\b(?:bitch|cunt|bastard|ass(?:es|hole)?\b|arse(?:hole)?s?\b|dick(?:head)?s?\b|piss|(?:god)?damn|whore|slut|nigg|fag(?:got)?s?\b|retard|rap(?:e[ds]?|ing|ist)\b|wank|twat|porn|spic\b|kike|chink\b|trann(?:y|ies))/i;
/** What an example gains by a noun that shows its sense, which "pick it up" lacks. */
const NOUN_BONUS = 3;

/** Up to 100, for a confident token in a sentence of moderate length, with its particle close by. */
function merit({ words }: Sentence, marks: Marks, confidence: number): number {
  const lengthFault = Math.max(3 * (IDEAL_WORDS.min - words.length), words.length - IDEAL_WORDS.max, 0);
  const distance = Math.abs((marks.particleIndex ?? marks.prepositionIndex ?? marks.verbIndex) - marks.verbIndex);
  return Math.round(100 * confidence - Math.min(lengthFault, 40) - Math.max(distance - 4, 0));
}

const isSameWord = (a: string, b: string): boolean =>
  a.length === b.length &&
  (a.charCodeAt(0) ^ b.charCodeAt(0)) % 32 === 0 &&
  a.toLowerCase() === b.toLowerCase() &&
  isWord(a);

/** Accepts "we we gave up" and "it is, it is over"; rejects "on and on". */
function stammers(words: readonly string[]): boolean {
  for (let again = 1; again < words.length; again++) {
    const end = words[again - 1] === ',' ? again - 1 : again;
    for (let length = Math.min(MOST_REPEATED, end, words.length - again); length > 0; length--) {
      let same = 0;
      while (same < length && isSameWord(words[end - length + same], words[again + same])) same++;
      if (same === length) return true;
    }
  }
  return false;
}

/** What a fragment loses, and a sentence with markup, shouting, stumbling or, far the most, abuse in it. */
const blemish = ({ text, words }: Sentence): number =>
  (WHOLE_SENTENCE.test(text) && !OPEN_QUOTE.test(text) ? 0 : 10) +
  (CLUTTER.test(text) ? 8 : 0) +
  (HESITATION.test(text) || stammers(words) ? 6 : 0) +
  (ABUSE.test(text) ? 1000 : 0);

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
  if (limit === Infinity || examples.length < 2) return examples.slice(0, limit);
  const scored: { example: RatedExample; score: number }[] = [];
  const kinds = new Map<string, number[]>();
  for (const example of inOrder(examples)) {
    let alike = kinds.get(example.kind);
    if (alike === undefined) kinds.set(example.kind, (alike = []));
    if (alike.includes(example.hash)) continue;
    scored.push({ example, score: example.quality - LIKENESS_PENALTY * alike.length });
    alike.push(example.hash);
  }
  const chosen: RatedExample[] = [];
  for (const { example } of scored.sort((a, b) => b.score - a.score)) if (chosen.length < limit) chosen.push(example);
  return chosen;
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
export function portableDocument({ file, document }: Place): string {
  return document.startsWith(file) ? basename(file) + document.slice(file.length) : document;
}

let latest: { place: Pick<Place, 'file' | 'document'>; origin: Pick<Example, 'corpus' | 'document'> } | undefined;

/** The examples of a document come in a row, and share its names. */
function originOf(place: Place): Pick<Example, 'corpus' | 'document'> {
  const { file, document } = place;
  if (latest?.place.file !== file || latest.place.document !== document) {
    const origin = { corpus: detached(basename(file)), document: detached(portableDocument(place)) };
    latest = { place: { file, document }, origin };
  }
  return latest.origin;
}

/** The examples to keep, now that there is one more to choose from. */
export function offerExample(
  kept: RatedExample[],
  limit: number,
  sentence: Sentence,
  token: Marks & Partial<Pick<Token, 'frame' | 'confidence' | 'subject' | 'directional' | 'directionality'>>,
): RatedExample[] {
  const isIntransitive = token.frame !== undefined && FRAME_VALENCE[token.frame] === 'intransitive';
  const { head, noun } = (isIntransitive ? token.subject : token.object) ?? {};
  const atBest = merit(sentence, token, token.confidence ?? 1) + (noun === undefined ? 0 : NOUN_BONUS);
  const after = sentence.words[(token.particleIndex ?? token.verbIndex) + 1] ?? '';
  const kind = noun ?? `${head ?? ''} ${after.toLowerCase()}`;
  // Most tokens are of common keys, and lose before their text has to be looked at.
  if (kept.length === limit && isHopeless(kept, atBest, kind, 0)) return kept;
  const quality = atBest - blemish(sentence);
  let hash = 0;
  for (const word of sentence.words) hash = fingerprint(word, hash);
  if (kept.length === limit && isHopeless(kept, quality, kind, hash)) return kept;
  const { corpus, document } = originOf(sentence.place);
  const { text, verbSpan, particleSpan, prepositionSpan, objectSpan } = quote(sentence, token);
  // With every field, since V8 is quickest on objects of one shape.
  const example: RatedExample = {
    corpus,
    document,
    line: lineOf(sentence, token.verbIndex),
    quality,
    kind: detached(kind),
    hash,
    head: head && detached(head),
    noun: noun && detached(noun),
    directional: token.directional || undefined,
    directionality: Math.round(100 * (token.directionality ?? 0)) || undefined,
    group: sentence.place.group,
    text,
    verbSpan,
    particleSpan,
    prepositionSpan,
    objectSpan,
  };
  // Only a full pool need be in order.
  const hasRoom = limit === Infinity || (kept.length + 1 < limit && kept.every((other) => other.hash !== hash));
  if (!hasRoom) return chooseExamples([...kept, example], limit);
  kept.push(example);
  return kept;
}

/** `wanted` is the number of examples that an entry is to have. */
export function offerToken(pool: ExamplePool, wanted: number, sentence: Sentence, token: Token): void {
  const sort = token.directional ? 'directionalExamples' : 'examples';
  pool[sort] = offerExample(pool[sort], poolSizes(wanted)[Number(token.directional)], sentence, token);
}

export function addPool(into: ExamplePool, from: ExamplePool, wanted: number): void {
  const [size, directionalSize] = poolSizes(wanted);
  into.examples = chooseExamples(into.examples.concat(from.examples), size);
  into.directionalExamples = chooseExamples(into.directionalExamples.concat(from.directionalExamples), directionalSize);
}

export const inOrder = (examples: readonly RatedExample[]): RatedExample[] => examples.toSorted(compareExamples);

/** The examples to choose `wanted` from, best first. Each sentence is there once, unless all tokens are wanted. */
export function candidatesOf({ examples, directionalExamples }: ExamplePool, wanted: number): RatedExample[] {
  const sizes = poolSizes(wanted);
  const all = inOrder(chooseExamples(examples, sizes[0]).concat(chooseExamples(directionalExamples, sizes[1])));
  const seen = new Set<number>();
  return wanted === Infinity ? all : all.filter(({ hash }) => !seen.has(hash) && seen.add(hash));
}

/** The example as a lexicon holds it. */
export function unrated(example: RatedExample): Example {
  const { text, verbSpan, particleSpan, prepositionSpan, objectSpan, corpus, document, line, group } = example;
  const shown: { -readonly [Field in keyof Example]?: Example[Field] } = { text, verbSpan };
  if (particleSpan) shown.particleSpan = particleSpan;
  if (prepositionSpan) shown.prepositionSpan = prepositionSpan;
  if (objectSpan) shown.objectSpan = objectSpan;
  return Object.assign(shown, { corpus, document, line }, group === undefined ? undefined : { group }) as Example;
}
