/** Gives tokens their objects and subjects. */
import { FRAME_VALENCE } from '../../core/key.js';
import { isNoun, Relation, Tag } from '../../core/labels.js';
import { isParsed, type Parsed, type Tagged } from '../../core/sentence.js';
import { amended, type Argument, type Token } from '../../core/token.js';
import { withPlurals, wordSet } from '../../english/words.js';
import type { Annotator } from '../../language/annotator.js';
import { part } from '../../language/featured.js';
import { type Analysis, analysisOf, type ParsedPart } from '../analysis.js';
import { DEMONSTRATIVES, type Phrase, childOf, formAt, phraseAt, phraseFrom, splitObject } from './phrases.js';
import { antecedentOf, frontedObject, pronounSubject, subjectOf } from './subjects.js';

/** Words either side of a verb that are parsed where its window is too short. */
const REACH = 30;
/** After the particle, where no object stands there. */
const SHORT_REACH = 4;

const PRONOUN_LEMMAS = new Map(
  Object.entries({
    me: 'i',
    him: 'he',
    her: 'she',
    us: 'we',
    them: 'they',
    em: 'they',
    "'em": 'they',
    "'s": 'we',
    these: 'this',
    those: 'that',
    whom: 'who',
  }),
);
/** Their singulars are other words, or none. */
const PLURAL_ONLY = wordSet(
  'clothes trousers pants jeans shorts pyjamas pajamas glasses goggles spectacles scissors goods belongings savings earnings',
);
const DEFINITE = wordSet('the this that these those both');
/** They are tagged as nouns, but say no more than pronouns do. */
const PRO_FORM = /^(?:(?:some|any|no|every)(?:thing|one|body)|ones?|y'all)$/;
const QUANTITIES = withPlurals('lot bunch couple bit ton plenty kind sort');

/** The noun that a head stands for, or -1: *time* in "a lot of time", but none in "a lot". *The lot* is its own. */
function nounOf(sentence: Parsed, head: number, verb: number): number {
  const antecedent = antecedentOf(sentence, head);
  const at = antecedent >= 0 ? antecedent : head;
  const form = formAt(sentence, at);
  if (PRO_FORM.test(form) || (antecedent < 0 && !isNoun(sentence.tags[at]))) return -1;
  if (!QUANTITIES.has(form)) return at;
  if (formAt(sentence, at + 1) !== 'of') return formAt(sentence, at - 1) === 'the' ? at : -1;
  const counted = phraseFrom(sentence, at + 2, verb)?.head ?? -1;
  return counted > at && isNoun(sentence.tags[counted]) && !PRO_FORM.test(formAt(sentence, counted)) ? counted : -1;
}

function argumentOf(
  annotator: Annotator,
  { start: offset, sentence }: ParsedPart,
  { head, start, end }: Phrase,
  verbIndex: number,
): Argument {
  const { tags } = sentence;
  const words = annotator.words(sentence);
  const { form, spelling } = words[head];
  const isName = (at: number): boolean =>
    tags[at] === Tag.NNP || tags[at] === Tag.NNPS || (at + offset > 0 && /^\p{Lu}/u.test(words[at].spelling));
  const relative = tags[head] === Tag.WP || tags[head] === Tag.WDT;
  const pronoun =
    tags[head] === Tag.PRP || relative || (end - start === 1 && (DEMONSTRATIVES.has(form) || form === 'her'));
  const first = tags[start] === Tag.PDT || (formAt(sentence, start) === 'all' && start < head) ? start + 1 : start;
  const possessed = tags[first] === Tag.PRP$ || tags.slice(start, head).includes(Tag.POS);
  const indefinite = /^(?:an?|some|any|no)$/.test(formAt(sentence, first));
  const name = !pronoun && spelling !== '' && isName(head);
  const lemma = (at: number): string =>
    PLURAL_ONLY.has(words[at].form) ? words[at].form : annotator.lemma(sentence, at);
  const noun = nounOf(sentence, head, verbIndex - offset);
  return {
    head: (pronoun && PRONOUN_LEMMAS.get(form)) || lemma(head),
    index: head + offset,
    start: start + offset,
    end: end + offset,
    pronoun,
    definite: pronoun ? form !== 'what' : !indefinite && (name || possessed || DEFINITE.has(formAt(sentence, first))),
    noun: noun < 0 ? undefined : lemma(noun),
    name: noun >= 0 && isName(noun),
  };
}

function phrasesOf({ start, sentence }: ParsedPart, token: Token): { object?: Phrase; subject?: Phrase } {
  const verb = token.verbIndex - start;
  const particle = (token.particleIndex ?? token.verbIndex) - start;
  const at = (head: number): Phrase | undefined => (head < 0 ? undefined : phraseAt(sentence, head, verb));
  const subject = subjectOf(sentence, verb);
  if (FRAME_VALENCE[token.frame] === 'intransitive') return { subject: at(subject), object: undefined };
  if (token.order === 'passive') {
    const by = particle + 1;
    const agent = formAt(sentence, by) === 'by' && sentence.tree.relations[by] === Relation.prep;
    return { subject: agent ? phraseFrom(sentence, by + 1, verb) : undefined, object: at(subject) };
  }
  if (token.order === 'split' && particle > verb)
    return { subject: at(subject), object: splitObject(sentence, verb, particle) };
  if (token.order !== 'other') return { subject: at(subject), object: phraseFrom(sentence, particle + 1, verb) };
  const fronted = frontedObject(sentence, verb, subject);
  // An object may also come late: "pointed out for the first time the need".
  return { subject: at(subject), object: at(fronted >= 0 ? fronted : childOf(sentence, verb, Relation.obj)) };
}

/** The clause around a token, parsed afresh. */
function widePart(
  annotator: Annotator,
  sentence: Tagged,
  { verbIndex, particleIndex = verbIndex, order, frame }: Token,
): ParsedPart {
  const after = order === 'split' || FRAME_VALENCE[frame] === 'intransitive' ? SHORT_REACH : REACH;
  const [start, end] = [Math.max(0, verbIndex - REACH), Math.min(sentence.words.length, particleIndex + after)];
  return { start, sentence: annotator.parse(part(sentence, annotator.words(sentence), start, end)) };
}

/** Whether a window may have cut an argument off. Most have not, and so most tokens cost no second parse. */
function isCut({ start, sentence }: ParsedPart, whole: Tagged, token: Token, object?: Phrase): boolean {
  const length = sentence.words.length;
  const endsEarly = start + length < whole.words.length && sentence.tags[length - 1] !== Tag.Stop;
  if (token.order === 'joined' && endsEarly && (object?.end ?? length) >= length - 1) return true;
  if (start === 0 || whole.tags[start - 1] === Tag.Stop || whole.tags[start - 1] === Tag.Colon) return false;
  const fronted = token.order === 'other' && FRAME_VALENCE[token.frame] === 'transitive';
  return fronted || pronounSubject(sentence, token.verbIndex - start) < 0;
}

function tokenWithArguments({ sentence, windows = [] }: Analysis, token: Token, annotator: Annotator): Token {
  const covers = ({ start, sentence: { words } }: ParsedPart): boolean =>
    start <= token.verbIndex && (token.particleIndex ?? token.verbIndex) < start + words.length;
  let parsed = isParsed(sentence) ? { start: 0, sentence: sentence satisfies Parsed } : windows.find(covers);
  let phrases = parsed && phrasesOf(parsed, token);
  if (!parsed || !phrases || isCut(parsed, sentence, token, phrases.object)) {
    parsed = widePart(annotator, sentence, token);
    phrases = phrasesOf(parsed, token);
  }
  return amended(token, {
    object: phrases.object && argumentOf(annotator, parsed, phrases.object, token.verbIndex),
    subject: phrases.subject && argumentOf(annotator, parsed, phrases.subject, token.verbIndex),
  });
}

export function withArguments(analysis: Analysis, annotator: Annotator): Analysis {
  const tokens: Token[] = [];
  for (const token of analysis.tokens) tokens.push(tokenWithArguments(analysis, token, annotator));
  return analysisOf(analysis.sentence, tokens, analysis.votes, undefined, analysis.patterns);
}
