/** Finds, from tags alone, the preposition that a VPC selects: *put up with*, *hand it over to*. */
import { isAdjective, isAdverb, isNoun, isVerb, Tag } from '../../core/labels.js';
import type { Tagged } from '../../core/sentence.js';
import { amended, type Token } from '../../core/token.js';
import type { Dictionary } from '../network/dictionary.js';
import { isEnclosure, isPlainAdjunct, SELECTABLE } from './adjuncts.js';
import type { KnownFrames } from './known-frames.js';
import { isStranded } from './patterns.js';

/**
 * Treebanks mostly read "out of" as one preposition, so the token classifier doubts even "ran out of money". For a
 * known VPC its odds are multiplied by this.
 */
const KNOWN_OUT_OF = 5;

const withOdds = (probability: number, factor: number): number =>
  (probability * factor) / (probability * factor + 1 - probability);

const isModifier = (tag: Tag): boolean =>
  isAdjective(tag) || tag === Tag.DT || tag === Tag.PDT || tag === Tag.PRP$ || tag === Tag.POS || tag === Tag.Hyphen;

/** The last word of the simple noun phrase that begins at `start`, or `start - 1` if none does. */
export function nounPhraseEnd({ tags }: Tagged, start: number): number {
  if (tags[start] === Tag.PRP) return start;
  let end = start;
  for (let seenNoun = false; ; end++) {
    const tag = tags[end];
    const nominal = isNoun(tag) || (tag === Tag.CD && !seenNoun);
    const participle = !seenNoun && end > start && (tag === Tag.VBN || tag === Tag.VBG);
    if (!nominal && !participle && !(seenNoun ? tag === Tag.POS || tag === Tag.Hyphen : isModifier(tag))) break;
    seenNoun = isNoun(tag);
  }
  return end - 1;
}

/** Whether the *of* of *out of* has a place for its object. Accepts "out of the room"; rejects "out of room". */
export function leavesPlace(sentence: Tagged, of: number): boolean {
  const { words, tags } = sentence;
  if (/^t?here$/.test(words[of + 1] ?? '')) return true;
  return (tags[of + 1] === Tag.DT || tags[of + 1] === Tag.PRP$) && isEnclosure(words[nounPhraseEnd(sentence, of + 1)]);
}

/** Where a selected preposition would stand: after the particle, a joined object and an adverb of manner. */
function prepositionPlace(sentence: Tagged, { order, particleIndex }: Token): number {
  let at = particleIndex! + 1;
  if (order === 'joined') at = nounPhraseEnd(sentence, at) + 1;
  return isAdverb(sentence.tags[at]) && /ly$|^(?:again|hard|well)$/.test(sentence.words[at]) ? at + 1 : at;
}

const SUBJECT_PRONOUN = /^(?:I|he|she|we|they)$/;

/** "went on to win", "gave up, for she was tired" and "signed up as Kim left" have no preposition. */
function startsClause(sentence: Tagged, at: number): boolean {
  const { words, tags } = sentence;
  const word = words[at].toLowerCase();
  if (word === 'to') return tags[isAdverb(tags[at + 1]) ? at + 2 : at + 1] === Tag.VB;
  if (word !== 'as') return SUBJECT_PRONOUN.test(words[at + 1] ?? '');
  const after = tags[nounPhraseEnd(sentence, at + 1) + 1];
  return after === Tag.IN || after === Tag.MD || isAdverb(tags[at + 1]) || (isVerb(after) && after !== Tag.VBG);
}

/** Accepts "was clamped down on." with any verb, since only a complement's object becomes a passive's subject. */
const isPrepositionalPassive = ({ words, tags }: Tagged, { order }: Token, at: number): boolean =>
  order === 'passive' &&
  /^(?:(?:down|in) on|(?:up|away) with)$/.test(`${words[at - 1]} ${words[at]}`) &&
  (tags[at + 1] === Tag.Stop || words[at + 1] === 'by');

/**
 * The token with its selected preposition, if it has one. Accepts "came up with a plan"; rejects "showed up with a
 * friend" and "checked in on Monday". Valence changes only where the missing object proves to be the preposition's.
 */
export function withPreposition(sentence: Tagged, token: Token, isKnownFrame: KnownFrames): Token {
  const { verb, particle, frame, order } = token;
  // The phrase after a directional use is part of its path: "went back to the hotel".
  if (particle === undefined || token.directional || (frame !== 'intransitive' && frame !== 'transitive')) return token;
  const { words, tags } = sentence;
  const at = prepositionPlace(sentence, token);
  if (tags[at] !== Tag.IN && tags[at] !== Tag.TO && tags[at] !== Tag.RP) return token;
  const preposition = words[at].toLowerCase();
  if (!SELECTABLE.has(preposition) || startsClause(sentence, at)) return token;
  // After a joined object, these mostly belong to the noun: "made up a list of names", "took out a loan on it".
  if (order === 'joined' && /^(?:of|on|in|with)$/.test(preposition)) return token;

  const stranded = isStranded(tags, at);
  const objectEnd = tags[at + 1] === Tag.VBG ? at + 1 : nounPhraseEnd(sentence, at + 1);
  if (objectEnd > at && isPlainAdjunct(sentence, preposition, objectEnd)) return token;

  const selects = (selected: 'pp' | 'np-pp'): boolean => isKnownFrame({ verb, particle, frame: selected, preposition });
  // No adjunct begins with *of*: "chickened out of it".
  const bound = at === token.particleIndex! + 1 && particle === 'out' && preposition === 'of';
  if (bound && leavesPlace(sentence, at)) return amended(token, { directional: true, directionality: 1 });
  const known = bound && selects(frame === 'transitive' ? 'np-pp' : 'pp');
  const confidence = known ? withOdds(token.confidence, KNOWN_OUT_OF) : token.confidence;
  const marked = (frame: 'pp' | 'np-pp'): Token =>
    amended(token, { preposition, prepositionIndex: at, confidence, frame });
  if (frame === 'intransitive') return bound || selects('pp') ? marked('pp') : token;

  const objectMissing = stranded && (order === 'other' || (order === 'passive' && !selects('np-pp')));
  if (objectMissing && (selects('pp') || isPrepositionalPassive(sentence, token, at))) {
    return amended(marked('pp'), { order: 'other', pronoun: false });
  }
  return bound || selects('np-pp') ? marked('np-pp') : token;
}

/** Idioms of *out of* that go with any verb. */
export const OUT_OF_IDIOM = /^(?:turn|habit|spite|fear|earshot)$/;

/**
 * Whether the word begins a phrase of its own: a limit, or an idiom with *out of*. Accepts "it seats up to 12" and
 * "talked nonsense out of habit"; rejects "it adds up to 12" and "talked her out of it".
 */
export function beginsOwnPhrase({ words, tags }: Tagged, token: Token, dictionary: Dictionary): boolean {
  const { verb, particle } = token;
  const at = token.particleIndex! + 1;
  if (particle === 'out') return words[at] === 'of' && OUT_OF_IDIOM.test(words[at + 1] ?? '');
  if (particle !== 'up' || words[at] !== 'to') return false;
  const isNumber = tags[at + 1] === Tag.CD || /^[\d\p{Sc}]/u.test(words[at + 1] ?? '');
  return isNumber && !dictionary.isEstablished(verb, particle) && !dictionary.isMotion(verb);
}
