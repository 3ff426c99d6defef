import { Tag } from '../../core/labels.js';
import type { Place, Sentence } from '../../core/sentence.js';

const ESCAPES: ReadonlyMap<string, string> = new Map([
  ['-LRB-', '('],
  ['-RRB-', ')'],
  ['-LSB-', '['],
  ['-RSB-', ']'],
  ['-LCB-', '{'],
  ['-RCB-', '}'],
  ['``', '"'],
  ["''", '"'],
  ['RSQUO', "'"],
  ['$$', '/'],
]);
const ESCAPE = /-[LR][RSC]B-|``|''|RSQUO|\$\$|\\[/*()]/;
const EVERY_ESCAPE = new RegExp(ESCAPE, 'g');

/** Undoes the escapes of the Penn Treebank and of MASC. */
export const unescapeWord = (word: string): string =>
  ESCAPE.test(word) ? word.replace(EVERY_ESCAPE, (escape) => ESCAPES.get(escape) ?? escape[1]) : word;

const CLINGS_LEFT = /^(?:[,;:.?!%)\]}”’]+|n['’]t|['’](?:s|m|d|ll|re|ve))$/i;
const CLINGS_RIGHT = /^[([{“‘$£€]$/;

/** Whether ordinary writing puts a space between word `i` and the one before it. */
function spaceBefore(words: readonly string[], tags: readonly Tag[] | undefined, i: number): boolean {
  if (tags !== undefined) {
    if (tags[i] === Tag.CloseQuote || tags[i] === Tag.POS || tags[i - 1] === Tag.OpenQuote) return false;
    if (tags[i] === Tag.Hyphen || tags[i - 1] === Tag.Hyphen) return false;
  }
  const word = words[i];
  if (word.length <= 3 && CLINGS_LEFT.test(word)) return false;
  return words[i - 1].length > 1 || !CLINGS_RIGHT.test(words[i - 1]);
}

/** Many tag sets have one tag for both straight quotes. Those that have a partner to their right open a quotation. */
function pairQuotes(words: readonly string[], tags: Tag[]): void {
  const first = words.indexOf('"');
  if (first < 0) return;
  let open = words.lastIndexOf('"') === first && first > 0;
  for (let i = first; i >= 0 && tags[i] === Tag.CloseQuote; i = words.indexOf('"', i + 1)) {
    open = !open && i < words.length - 1;
    if (open) tags[i] = Tag.OpenQuote;
  }
}

/** A sentence for a file that gives only words. `spaces` says which words follow a space, where the file knows. */
export function sentenceOf(
  place: Place,
  words: string[],
  tags?: Tag[],
  spaces?: readonly (boolean | undefined)[],
): Sentence {
  if (tags !== undefined) pairQuotes(words, tags);
  const starts: number[] = [];
  const ends: number[] = [];
  let text = '';
  for (let i = 0; i < words.length; i++) {
    if (i > 0 && (spaces?.[i] ?? spaceBefore(words, tags, i))) text += ' ';
    starts.push(text.length);
    text += words[i];
    ends.push(text.length);
  }
  return { place, text, oneLine: true, words, starts, ends, tags, lemmas: undefined, tree: undefined };
}

const SPACE = 32;
/** How far ahead a word is sought, so that one word missing from the text cannot carry off all that follow. */
const ALIGNMENT_REACH = 12;

/** A sentence whose words are found in its own text. Undefined if they are not all there, in order. */
export function alignedSentence(place: Place, text: string, words: string[], tags?: Tag[]): Sentence | undefined {
  const starts: number[] = [];
  const ends: number[] = [];
  let at = 0;
  for (const word of words) {
    if (text.charCodeAt(at) === SPACE) at++;
    const start = text.indexOf(word, at);
    if (start < 0 || start > at + ALIGNMENT_REACH) return undefined;
    starts.push(start);
    ends.push((at = start + word.length));
  }
  return { place, text, oneLine: true, words, starts, ends, tags, lemmas: undefined, tree: undefined };
}
