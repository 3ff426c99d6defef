/** Tells a clause, verb phrase or predicate that a VPC selects from one that merely follows it. */
import type { Frame } from '../../core/key.js';
import { isAdjective, isAdverb, isNoun, Tag } from '../../core/labels.js';
import type { Tagged } from '../../core/sentence.js';
import { amended, type Token } from '../../core/token.js';
import type { KnownFrames } from './known-frames.js';

const FREE_RELATIVE = /^(?:what|whatever|whichever|whoever)$/i;

/** The particles of saying, writing and reckoning. */
const OF_REPORTING = /^(?:back|down|forth|on|out|up)$/i;
const BEGINS_SUBJECT = new Set([Tag.PRP, Tag.PRP$, Tag.DT, Tag.EX, Tag.NNP, Tag.NNS]);

/** Accepts "blurted out that it hurt", with any verb; rejects "a nail sticking out that hurt" and "sat out that dance". */
export function hasClearClause({ words, tags }: Tagged, particle: number): boolean {
  if (!OF_REPORTING.test(words[particle])) return false;
  const word = words[particle + 1]?.toLowerCase();
  if (word === 'that') return tags[particle + 1] === Tag.IN && BEGINS_SUBJECT.has(tags[particle + 2]);
  return word === 'whether' ? words[particle + 2] !== 'or' : word === 'why' || word === 'how';
}

/** Accepts "ended up very ill"; rejects "turned out cheap toys". */
function hasPredicate({ tags }: Tagged, particle: number): boolean {
  let at = particle + 1;
  while (isAdverb(tags[at])) at++;
  return (tags[at] === Tag.JJ || tags[at] === Tag.VBN) && !isNoun(tags[at + 1]) && !isAdjective(tags[at + 1]);
}

/**
 * Whether commas set off a second verb that shares its object with the first. Accepts "was sitting with, and calming
 * down, a child"; rejects "he sat, and looking up, the man smiled" and "she paid the bill, and gave up, a broken woman".
 */
function sharesObject({ tags }: Tagged, { verbIndex, particleIndex }: Token): boolean {
  const at = particleIndex!;
  if (at !== verbIndex + 1 || tags[at + 1] !== Tag.Comma || (tags[at + 2] !== Tag.DT && tags[at + 2] !== Tag.PRP$))
    return false;
  const conjunction = isAdverb(tags[verbIndex - 1]) ? verbIndex - 2 : verbIndex - 1;
  if (tags[conjunction] !== Tag.CC || tags[conjunction - 1] !== Tag.Comma) return false;
  // A stranded preposition shows that the first verb's object is still to come.
  return tags[conjunction - 2] === Tag.IN && tags[conjunction - 3] === tags[verbIndex];
}

/**
 * Few VPCs take these frames, while any can be followed by a purpose ("got out to stretch") or a participle ("came out
 * shouting"). So the frame stands only where the VPC is known to take it, or the words allow no other reading.
 */
export function withComplementFrame(sentence: Tagged, token: Token, isKnownFrame: KnownFrames): Token {
  const { verb, particle, frame } = token;
  const at = token.particleIndex!;
  const takes = (other: Frame): boolean => isKnownFrame({ verb, particle, frame: other });
  if (frame === 'transitive') {
    // "grew up a Catholic" has no object, but "turned out a masterpiece" may.
    const predicative =
      token.order === 'joined' && takes('predicate') && (hasPredicate(sentence, at) || !takes('transitive'));
    if (predicative) return amended(token, { frame: 'predicate', order: 'other', pronoun: false });
    // "made her way back" has only that order, whatever the VPC allows.
    return token.order === 'split' && sentence.words[at - 1] === 'way' ? amended(token, { order: 'other' }) : token;
  }
  if (frame === 'intransitive') {
    if (sharesObject(sentence, token)) return amended(token, { frame: 'transitive' });
    const predicative = hasPredicate(sentence, at) && takes('predicate');
    return predicative ? amended(token, { frame: 'predicate' }) : token;
  }
  if (isKnownFrame(token) || (frame === 'clause' && hasClearClause(sentence, at))) return token;
  // "pulled out what looked like a key" has an object.
  if (FREE_RELATIVE.test(sentence.words[at + 1] ?? '')) return amended(token, { frame: 'transitive', order: 'joined' });
  return amended(token, { frame: 'intransitive' });
}
