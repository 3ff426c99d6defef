import { mended } from './garbling.js';
import { FUSED, INITIALS } from './spellings.js';
import type { Vocabulary, Word } from './vocabulary.js';

/** Words with their bounds in a text. */
export interface Spellings {
  readonly words: Word[];
  readonly starts: number[];
  readonly ends: number[];
}

enum Kind {
  Unknown,
  Space,
  /** A letter, digit or combining mark. */
  Letter,
  /** Ignored inside a word: the soft hyphen and zero-width characters. */
  Invisible,
  Other,
}

const kinds = new Uint8Array(0x10000);

function kindOf(code: number): Kind {
  if (kinds[code] !== 0) return kinds[code];
  const character = String.fromCharCode(code);
  // Underscores mark italics in plain text: "gave it _up_".
  if (/\p{Cf}/u.test(character)) return (kinds[code] = Kind.Invisible);
  if (/[\s\p{Cc}_]/u.test(character)) return (kinds[code] = Kind.Space);
  return (kinds[code] = /[\p{L}\p{N}\p{M}]/u.test(character) && character !== 'ʼ' ? Kind.Letter : Kind.Other);
}

const CLITIC = /(?:n['’ʼ`´]t|['’ʼ`´](?:s|d|m|re|ve|ll|em))$/i;
const ELIDED = /['’‘](?:em|im|er|til|till|cause|bout|s|d|ll|ve|re|m)(?![\p{L}\p{N}])/iuy;
const ADDRESS = /(?::\/\/|(?<=www)\.|@(?=[\w-]+\.\w))[^\s<>"“”]{0,500}[\w/]/y;
const LINE_BREAK = /[ \t]*(?:\r\n?|\n)[ \t]*(?=\p{L})/uy;
const RUN = /[.…](?: ?[.…]){2,}|[.…]+|[-–—―]+|[?!]+|``|''|\*+|=+|[^]/uy;

const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isApostrophe = (code: number): boolean => code === 39 || code === 0x2019 || code === 0x2bc || code === 0xb4;
const isHyphen = (code: number): boolean => code === 45 || code === 0x2010 || code === 0x2011;

function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/**
 * Splits text as the Penn Treebank does, except that a hyphenated word stays whole: *e-mailed* is then one verb, and
 * *break-in* has no particle. The abbreviations come from the vocabulary.
 */
export class Tokeniser {
  private text = '';
  private found: Spellings = { words: [], starts: [], ends: [] };

  constructor(private readonly vocabulary: Vocabulary) {}

  tokenise(text: string): Spellings {
    const sound = mended(text);
    if (sound === undefined) return this.split(text);
    const { words, starts, ends } = this.split(sound.text);
    return { words, starts: starts.map((at) => sound.starts[at]), ends: ends.map((at) => sound.ends[at - 1]) };
  }

  private split(text: string): Spellings {
    this.text = text;
    this.found = { words: [], starts: [], ends: [] };
    for (let at = 0; at < text.length;) {
      const code = text.charCodeAt(at);
      const kind = code === 32 ? Kind.Space : kindOf(code);
      if (kind === Kind.Letter) at = this.word(at);
      else if (kind === Kind.Other) at = this.symbol(at, code);
      else at++;
    }
    return this.found;
  }

  private add(spelling: string, start: number, end: number): number {
    return this.addWord(this.vocabulary.word(spelling), start, end);
  }

  private addWord(word: Word, start: number, end: number): number {
    this.found.words.push(word);
    this.found.starts.push(start);
    this.found.ends.push(end);
    return end;
  }

  private isLetter(at: number): boolean {
    return at < this.text.length && kindOf(this.text.charCodeAt(at)) === Kind.Letter;
  }

  private lettersEnd(start: number): number {
    const { text } = this;
    let at = start;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if ((code < 97 || code > 122) && kindOf(code) !== Kind.Letter) break;
    }
    return at;
  }

  private symbol(start: number, code: number): number {
    const { text } = this;
    const next = start + 1 < text.length ? text.charCodeAt(start + 1) : 32;
    const alone =
      code === 44 || code === 0x201c || code === 0x201d || (code === 46 && next === 32 && text[start + 2] !== '.');
    if (alone) return this.addWord(this.vocabulary.wordAt(text, start, start + 1), start, start + 1);
    let end = isApostrophe(code) || code === 0x2018 ? matchEnd(ELIDED, text, start) : -1;
    if (end < 0) end = matchEnd(RUN, text, start);
    const symbol = text.slice(start, end);
    return this.add(symbol.length > 4 ? symbol.replaceAll(' ', '') : symbol, start, end);
  }

  private word(start: number): number {
    const { text } = this;
    const end = this.lettersEnd(start);
    const word = this.vocabulary.wordAt(text, start, end);
    return this.endsPlainly(word, end) ? this.plainWord(word, start, end) : this.longerWord(word.spelling, start, end);
  }

  /** Whether a word is followed by a space, or by a mark and then a space. Nearly all are. */
  private endsPlainly(word: Word, end: number): boolean {
    const { text } = this;
    const after = end < text.length ? text.charCodeAt(end) : 32;
    if (after === 32) return true;
    if (end + 1 < text.length && text.charCodeAt(end + 1) !== 32) return false;
    return after === 44 || (after === 46 && !word.isAbbreviation);
  }

  private plainWord(found: Word, start: number, end: number): number {
    if (!found.isFused) return this.addWord(found, start, end);
    const [word, cut] = [found.spelling, FUSED.get(found.form)!];
    this.add(word.slice(0, cut), start, start + cut);
    return this.add(word.slice(cut), start + cut, end);
  }

  /** Goes on over whatever can stand inside a word. */
  private longerWord(letters: string, start: number, lettersEnd: number): number {
    const { text } = this;
    let end = lettersEnd;
    let word = letters;
    let apostrophe = false;
    while (end < text.length) {
      const code = text.charCodeAt(end);
      const invisible = kindOf(code) === Kind.Invisible;
      const address = code === 58 || code === 46 || code === 64 ? matchEnd(ADDRESS, text, end) : -1;
      if (address > 0) return this.add(text.slice(start, address), start, address);
      const wraps = isHyphen(code) || code === 0xad;
      const next = this.isLetter(end + 1) ? end + 1 : wraps ? matchEnd(LINE_BREAK, text, end + 1) : -1;
      if (next < 0) break;
      const restEnd = this.lettersEnd(next);
      const rest = text.slice(next, restEnd);
      const dropped = invisible || (next > end + 1 && this.isWrapped(word, rest));
      if (!dropped && !this.joins(code, word, rest)) break;
      apostrophe ||= isApostrophe(code);
      word += dropped ? rest : text[end] + rest;
      end = restEnd;
    }
    const after = end < text.length ? text.charCodeAt(end) : 32;
    if (after === 46 && text.charCodeAt(end + 1) !== 46 && this.vocabulary.word(word).isAbbreviation) {
      return this.add(`${word}.`, start, end + 1);
    }
    if (isApostrophe(after) && this.dropsG(word)) return this.add(word + text[end], start, end + 1);
    return apostrophe ? this.contraction(word, start, end) : this.plainWord(this.vocabulary.word(word), start, end);
  }

  private joins(code: number, word: string, rest: string): boolean {
    if (isHyphen(code) || isApostrophe(code)) return true;
    const number = isDigit(rest.charCodeAt(0)) && isDigit(word.charCodeAt(word.length - 1));
    if (code === 46) return number || (rest.length <= 2 && word.length < 12 && INITIALS.test(`${word}.${rest[0]}`));
    return number && (code === 44 || code === 58 || code === 47);
  }

  /** A hyphen at a line's end: *hand-/ed* and *a-/way* are one word, while *break-/in* and *e-/mailed* keep theirs. */
  private isWrapped(first: string, second: string): boolean {
    const [a, b] = [first.toLowerCase(), second.toLowerCase()];
    if (a.length > 40 || this.vocabulary.has(`${a}-${b}`)) return false;
    if (a.length < 2) return /^[aeiou]$/.test(a) && !b.startsWith('mail') && this.vocabulary.has(a + b);
    if (this.vocabulary.has(a + b)) return true;
    return !this.vocabulary.isFunctionWord(b) && !(this.vocabulary.has(a) && this.vocabulary.has(b) && b.length > 3);
  }

  /** Accepts *goin'*; rejects the end of *'come in'* and *'thin'*. */
  private dropsG(word: string): boolean {
    const form = word.toLowerCase();
    return form.length > 3 && form.endsWith('in') && !form.endsWith('thin') && this.vocabulary.has(`${form}g`);
  }

  private contraction(word: string, start: number, end: number, depth = 0): number {
    const clitic = depth < 3 ? CLITIC.exec(word) : null;
    if (clitic === null || clitic.index === 0) return this.add(word, start, end);
    const cut = end - clitic[0].length;
    this.contraction(word.slice(0, clitic.index), start, cut, depth + 1);
    return this.add(clitic[0], cut, end);
  }
}
