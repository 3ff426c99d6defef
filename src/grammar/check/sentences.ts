/** The sentences that a check parses beside the frames, and the entries that bear on each. */
import { stripVTControlCharacters } from 'node:util';
import { VpclexError } from '../../core/errors.js';
import { SLOTS } from '../../english/inflection.js';
import { readTextFile } from '../../io/text-file.js';
import { oneLine } from '../../tdl/index.js';
import { examplesOf, particleProbes, verbProbes } from '../patch/frames.js';
import { spelledByRule } from '../patch/irregs.js';
import type { Addition, Patch } from '../patch/patch.js';

/** ACE reads a longer line as two, and neither parser could parse it. */
const MAX_SENTENCE_LENGTH = 1000;

/** Parsing time grows steeply with length. */
const EXAMPLES = { perEntry: 2, maxWords: 8 };

export const distinct = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];

export const shortExamples = ({ entry }: Pick<Addition, 'entry'>): string[] =>
  examplesOf(entry, EXAMPLES.maxWords)
    .slice(0, EXAMPLES.perEntry)
    .map(({ text }) => text);

export function probesOf({ newWords, spellings, added }: Patch): string[] {
  const particleOf = new Map(added.map(({ entry }) => [entry.verb, entry.particle]));
  return newWords.flatMap((word) =>
    spellings.has(word) ? verbProbes(word, spellings.get(word)!.forms, particleOf.get(word)) : particleProbes(word),
  );
}

/** Finds the entries that can change how a sentence's words are looked up: those of its verbs and new particles. */
export function entriesBehind({ added, spellings, newWords }: Patch): (sentence: string) => Addition[] {
  const byForm = new Map<string, Addition[]>();
  for (const addition of added) {
    const { verb, particle = '' } = addition.entry;
    const inflected = SLOTS.flatMap((slot) => [...spellings.get(verb)!.forms[slot], ...spelledByRule(verb, slot)]);
    for (const form of distinct([verb, ...inflected, ...(newWords.includes(particle) ? [particle] : [])])) {
      const last = form.replace(/.*[ -]/, '');
      byForm.set(last, [...(byForm.get(last) ?? []), addition]);
    }
  }
  const lookUp = (word: string): Addition[] =>
    byForm.get(word) ?? byForm.get(word.replace(/^(?:re|pre|mis|co|un|over|out|under)/, '')) ?? [];
  return (sentence) => distinct((sentence.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? []).flatMap(lookUp));
}

/** The sentences of a plain test suite, without its comments and its starred items. */
export async function readSentences(file: string): Promise<string[]> {
  return (await readTextFile(file)).split('\n').filter((line) => !/^\s*(?:[;*]|$)/.test(line));
}

/** The user's sentences as a parser can take them: each once, on one line, with no colours and with composed accents. */
export function ownSentences(given: readonly string[] = []): string[] {
  const sentences = distinct(given.map((it) => oneLine(stripVTControlCharacters(it)).normalize())).filter(Boolean);
  const long = sentences.find(({ length }) => length > MAX_SENTENCE_LENGTH);
  if (long === undefined) return sentences;
  const problem = `The sentence "${long.slice(0, 40)}…" has over ${MAX_SENTENCE_LENGTH} characters, the limit.`;
  throw new VpclexError('too-large', problem, { hint: 'Put one sentence on each line.' });
}
