/** Finds keys by their words, as people type them. */
import { type Key, PARTICLES } from '../../src/core/key.js';
import { possibleForms } from '../../src/english/irregular-verbs.js';

/** Each verb's forms in a corpus. */
export type Forms = Readonly<Record<string, readonly string[]>>;

/** Text without the differences that a keyboard hides: case, accents, curly quotes, and hyphens for spaces. */
export const folded = (text: string): string =>
  !/[^a-z ]| {2}/.test(text)
    ? text
    : text
        .toLowerCase()
        .normalize('NFKD')
        .replace(/[\p{M}\p{Cf}]/gu, '')
        .replace(/[‘’ʼ`]/g, "'")
        .replace(/[“”]/g, '"')
        .replace(/[^\S\n]+|[\p{Pd}_]/gu, ' ');

/** A verb's forms in the corpus, and those that it might have. */
export function formsOf(verb: string, attested: Forms): string[] {
  return [...possibleForms(verb), ...(Object.hasOwn(attested, verb) ? attested[verb] : [])];
}

/** What stands for an object in a phrase or a dictionary: "took it off", "give sth up". */
const PLACEHOLDER = /^(?:it|me|you|him|her|us|them|this|that|\w+sel(?:f|ves)|some(?:thing|one|body)|sb|sth)$/;

export interface Searchable {
  /** Each word of the key, after a space. */
  readonly words: string;
  /** Each form of its verb, between spaces. */
  readonly forms: string;
  /** As in "takeoff". */
  readonly solid: string;
}

/** Prepares keys for `matcher`. Keys of one verb share the work. */
export function searchIndex(attested: Forms): (key: Omit<Key, 'frame'>, more?: string) => Searchable {
  const formsByVerb = new Map<string, string>();
  return ({ verb, particle = '', preposition = '' }, more = '') => {
    if (!formsByVerb.has(verb)) formsByVerb.set(verb, ` ${folded(formsOf(verb, attested).join(' '))} `);
    const words = ` ${folded([verb, particle, preposition, more].filter(Boolean).join(' '))}`;
    return { words, forms: formsByVerb.get(verb)!, solid: verb + particle };
  };
}

/**
 * Each word of the query must begin a word of the key, or be a form of its verb: "took of" finds *take off*. An object
 * is passed over, as in "took it off" and "took his coat off", and so is the "to" of "to take off".
 */
export function matcher(query: string): (key: Searchable) => boolean {
  const words = folded(query)
    .replace(/[()"“”.,!?]/g, ' ')
    .trim()
    .replace(/^to (?=\S)/, '')
    .split(/ +/);
  const isObject = (word: string, at: number): boolean =>
    at > 0 && (PLACEHOLDER.test(word) || (at < words.length - 1 && !PARTICLES.includes(word)));
  const wanted = words.map((word, at) => ({
    word,
    start: ` ${word}`,
    whole: ` ${word} `,
    optional: isObject(word, at),
  }));
  // "out transitive" names no verb, and so has no object in it.
  return (key) => {
    const verbFirst = key.words.startsWith(wanted[0].start) || key.forms.includes(wanted[0].whole);
    return wanted.every(
      ({ word, start, whole, optional }) =>
        (optional && verbFirst) || key.words.includes(start) || key.forms.includes(whole) || key.solid === word,
    );
  };
}
