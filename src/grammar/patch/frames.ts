/** The short sentences that test a patch. Their other words are in every release of the ERG. */
import type { Frame } from '../../core/key.js';
import type { Paradigm } from '../../english/inflection.js';
import type { Entry } from '../../lexicon/index.js';
import { hasObject, onsetOf, oneLine } from '../../tdl/index.js';
import type { Spelling } from './irregs.js';

const SUBJECT = 'Abrams';
const OBJECT = 'the essay';

/** What follows the particle and the preposition. */
const COMPLEMENTS: Readonly<Record<Frame, string>> = {
  intransitive: '',
  transitive: '',
  pp: OBJECT,
  'np-pp': 'Browne',
  clause: 'that Browne arrived',
  gerund: 'arriving',
  infinitive: 'to arrive',
  predicate: 'happy',
};

/** One sentence in each right spelling and order. The first is parsed, and any may be generated. */
export type Variants = readonly string[];

export interface Frames {
  /** Groups of sentences that need the entry to parse. Those of a group mean the same. */
  readonly good: readonly (readonly Variants[])[];
  /** Sentences that the entry must have no part in. */
  readonly starred: readonly string[];
}

const sentence = (...words: (string | undefined)[]): string => `${words.filter(Boolean).join(' ')}.`;

/** The minimal sentences of an entry. With `spellings`, also those for each form that gets a line in irregs.tab. */
export function framesOf(entry: Entry, { forms, lines, wrongPast }: Spelling, spellings: boolean): Frames {
  const { particle, preposition, frame, order } = entry;
  const object = hasObject(entry) ? OBJECT : undefined;
  const clause = (...words: (string | undefined)[]): string => sentence(...words, preposition, COMPLEMENTS[frame]);
  const active = (verb: string): string => clause(SUBJECT, verb, object, particle);
  const joined = (verb: string, words = OBJECT): string => clause(SUBJECT, verb, particle, words);
  // The ERG parses the agent on either side of a PP, but generates it only before one.
  const passive = (verb: string): string[] => [
    sentence('The essay was', verb, particle, preposition, COMPLEMENTS[frame], 'by', SUBJECT),
    ...(preposition === undefined ? [] : [clause('The essay was', verb, particle, 'by', SUBJECT)]),
  ];
  const [past] = forms.past;
  const inThePast = [forms.past.map(active)];
  const starred: string[] = [];
  if (particle === undefined) {
    starred.push(sentence(SUBJECT, past, object, COMPLEMENTS[frame], preposition));
  } else if (object === undefined) {
    starred.push(clause(SUBJECT, particle, past));
  } else {
    if (frame === 'transitive' && order === 'split-only') starred.push(joined(past));
    else inThePast.push(forms.past.map((verb) => joined(verb)));
    inThePast.push(forms.participle.flatMap(passive));
    starred.push(joined(past, 'it'));
  }
  if (!spellings) return { good: [inThePast], starred };

  const listed = (variants: readonly string[]): boolean => lines.some(({ form }) => variants.includes(form));
  const others = [
    ...(listed(forms.gerund) ? [[forms.gerund.map((verb) => active(`is ${verb}`))]] : []),
    ...(listed(forms.thirdPerson) ? [[forms.thirdPerson.map(active)]] : []),
  ];
  return { good: [inThePast, ...others], starred: wrongPast ? [...starred, active(wrongPast)] : starred };
}

const capitalised = (word: string): string => word.replace(/^./u, (letter) => letter.toUpperCase());

/** Uses of a word that only a guess can parse while the grammar does not list it: noun, name, adjective and verb. */
export function verbProbes(word: string, { past, participle, gerund, thirdPerson }: Paradigm, particle = ''): string[] {
  return [
    // ACE guesses on beside an entry whose particle the sentence lacks, so this one has it.
    sentence(onsetOf(word) === 'voc' ? 'An' : 'A', word, 'came', particle),
    sentence('The', thirdPerson[0], 'arrive'),
    sentence(capitalised(word), 'arrives'),
    sentence(capitalised(thirdPerson[0]), 'arrives'),
    sentence(SUBJECT, 'is very', word),
    sentence(SUBJECT, 'is very', participle[0]),
    sentence(SUBJECT, 'is very', gerund[0]),
    sentence(SUBJECT, past[0], OBJECT),
    sentence(SUBJECT, 'is', gerund[0]),
  ];
}

export const particleProbes = (word: string): string[] => [
  sentence(SUBJECT, 'is', word),
  sentence(SUBJECT, 'arrived', word),
];

const CLEAN = /^\p{Lu}\p{L}*(?:(?:,? |[-'’])[\p{L}\d]+)+[.?!]$/u;

/** A corpus sentence without the quotation marks around it, if what is left is a plain, whole sentence. */
export function cleanSentence(text: string, maxWords: number): string | undefined {
  const bare = oneLine(text).replace(/^["“‘' ]+|["”’' ]+$/g, '');
  return bare.split(' ').length <= maxWords && CLEAN.test(bare) ? bare : undefined;
}

/** An entry's clean examples, the shortest first. */
export const examplesOf = ({ examples = [] }: Entry, maxWords: number): { text: string; corpus: string }[] =>
  examples
    .flatMap(({ text, corpus }) => {
      const clean = cleanSentence(text, maxWords);
      return clean === undefined ? [] : [{ text: clean, corpus }];
    })
    .sort((a, b) => a.text.length - b.text.length);
