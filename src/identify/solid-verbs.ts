/** Finds the VPCs that are written as one word, as their nouns are: "you should backup the ledger". */
import type { Sentence } from '../core/sentence.js';
import { Tag } from '../core/labels.js';
import { wordSet } from '../english/words.js';
import type { Annotator } from '../language/annotator.js';
import { featured } from '../language/featured.js';
import { SOLID } from '../language/spellings.js';
import type { Word } from '../language/vocabulary.js';
import type { Dictionary } from './network/dictionary.js';

const MODALS = wordSet("can cannot could may might must shall should will would 'll 'd");
const SUBJECTS = wordSet('i we they he she');
const ADVERBS = wordSet('also always just never not now often only really simply still then first easily quickly');
/** After these a modal is a noun, or has its subject still to come. */
const BEFORE_NO_SUBJECT = wordSet(
  `how why what when where which a the at his her their my your our free trash " . , :`,
);
/** After these *to* begins an infinitive, and *you* a clause. */
const TAKES_INFINITIVE = wordSet(
  'able going have has had how need needs needed ought try trying want wants wanted forget',
);
const OPENS_CLAUSE = wordSet('if when once after before until unless and do did can could would should will');
const OPENS_OBJECT = wordSet('the a an your my our their his her its these those it them');

/**
 * Whether only a verb can stand here. Accepts "I will follow-up", "we workout" and "to setup the server"; rejects "the
 * follow-up", "will feedback help?" and "switch to backup".
 */
function isVerbPlace(words: readonly Word[], at: number): boolean {
  const form = (i: number): string => words[i]?.form ?? '.';
  let before = at - 1;
  while (ADVERBS.has(form(before))) before--;
  const [earlier, word, objectFollows] = [form(before - 1), form(before), OPENS_OBJECT.has(form(at + 1))];
  if (MODALS.has(word)) return !BEFORE_NO_SUBJECT.has(earlier);
  if (word === "n't") return !/^(?:is|are|was|were|ai|has|have|had)$/.test(earlier);
  if (word === 'to') return objectFollows || TAKES_INFINITIVE.has(earlier) || earlier === 'gon';
  if (word === 'you') return objectFollows || before === 0 || OPENS_CLAUSE.has(earlier);
  // "World War I buildup" and "am I backup?" have nouns.
  if (SUBJECTS.has(word)) return !/^(?:am|is|are|was|were|war|type|phase|class|part)$/.test(earlier);
  return word === 'please' || word === 'na' || (earlier === 'let' && word === "'s") || (before < 0 && objectFollows);
}

/** The lengths of the verb and the particle in a word that stands for an established VPC. */
function partsOf(
  words: readonly Word[],
  at: number,
  annotator: Annotator,
  dictionary: Dictionary,
): number[] | undefined {
  const { form, spelling } = words[at];
  if (spelling.length !== form.length || !isVerbPlace(words, at)) return undefined;
  const [, verb, particle] = SOLID.exec(form)!;
  // "we lookin for it" has dropped a g.
  if (form === `${verb}in` && SUBJECTS.has(words[at - 1]?.form) && annotator.vocabulary.has(`${form}g`))
    return undefined;
  const lemmas = [verb, annotator.lemmaAs(annotator.vocabulary.word(verb), Tag.VBD)];
  return lemmas.some((lemma) => dictionary.isEstablished(lemma, particle)) ? [verb.length, particle.length] : undefined;
}

/** A sentence of raw text with each such word cut in two, for the tagger and the classifier to read as usual. */
export function withSolidVerbsSplit(sentence: Sentence, annotator: Annotator, dictionary: Dictionary): Sentence {
  if (sentence.tags !== undefined) return sentence;
  const words = annotator.words(sentence);
  let result = sentence;
  for (let at = words.length - 1; at >= 0; at--) {
    const parts = words[at].mayBeSolid ? partsOf(words, at, annotator, dictionary) : undefined;
    if (parts === undefined) continue;
    const [verb, particle] = parts;
    const { starts, ends } = result;
    const { spelling } = words[at];
    const halves = annotator.vocabulary.words([spelling.slice(0, verb), spelling.slice(-particle)]);
    result = featured(result, {
      words: annotator.words(result).toSpliced(at, 1, ...halves),
      starts: starts.toSpliced(at + 1, 0, ends[at] - particle),
      ends: ends.toSpliced(at, 0, starts[at] + verb),
    });
  }
  return result;
}
