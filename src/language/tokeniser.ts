import { mended } from './garbling.js';
import { FUSED, INITIALS } from './spellings.js';
import { mixHigh, mixLow, type Vocabulary, type Word } from './vocabulary.js';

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

/** By UTF-16 unit, filled in as they are met. */
const kinds = new Uint8Array(0x10000);
const kindOf = (code: number): Kind => kinds[code] || (kinds[code] = newKind(String.fromCharCode(code)));

function newKind(character: string): Kind {
  // Underscores mark italics in plain text: "gave it _up_".
  if (/\p{Cf}/u.test(character)) return Kind.Invisible;
  if (/[\s\p{Cc}_]/u.test(character)) return Kind.Space;
  return /[\p{L}\p{N}\p{M}]/u.test(character) && character !== 'ʼ' ? Kind.Letter : Kind.Other;
}

const [SPACE, QUOTE, COMMA, STOP, SLASH, COLON, SEMICOLON, AT] = [...' ",./:;@'].map((mark) => mark.charCodeAt(0));
/** Spaces after the text, so that a look ahead need not mind its end. */
const PADDING = 3;

const CLITIC = /(?:n['’ʼ`´]t|['’ʼ`´](?:s|d|m|re|ve|ll|em))$/i;
const ELIDED = /['’‘](?:em|im|er|til|till|cause|bout|s|d|ll|ve|re|m)(?![\p{L}\p{N}])/iuy;
const ADDRESS = /(?::\/\/|(?<=www)\.|@(?=[\w-]+\.\w))[^\s<>"“”]{0,500}[\w/]/y;
const LINE_BREAK = /[ \t]*(?:\r\n?|\n)[ \t]*(?=\p{L})/uy;
const RUN = /[.…](?: ?[.…]){2,}|[.…]+|[-–—―]+|[?!]+|``|''|\*+|=+|[^]/uy;

const isLetter = (code: number): boolean =>
  (code >= 97 && code <= 122) || (code !== SPACE && kindOf(code) === Kind.Letter);
const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isApostrophe = (code: number): boolean => code === 39 || code === 0x2019 || code === 0x2bc || code === 0xb4;
const isHyphen = (code: number): boolean => code === 45 || code === 0x2010 || code === 0x2011;

const isAlwaysAlone = (code: number): boolean =>
  code === COMMA || code === QUOTE || code === SEMICOLON || code === 0x201c || code === 0x201d;
const isEndMark = (code: number): boolean => code === 33 || code === 63;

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
  /** The text's UTF-16 units. */
  private bytes = Buffer.alloc(0);
  private units = new Uint16Array();
  private words: Word[] = [];
  private starts: number[] = [];
  private ends: number[] = [];

  constructor(private readonly vocabulary: Vocabulary) {}

  tokenise(text: string): Spellings {
    const sound = mended(text);
    if (sound === undefined) return this.split(text);
    const { words, starts, ends } = this.split(sound.text);
    return { words, starts: starts.map((at) => sound.starts[at]), ends: ends.map((at) => sound.ends[at - 1]) };
  }

  private split(text: string): Spellings {
    const units = this.load(text);
    for (let at = 0, { length } = text; at < length;) {
      if (units[at] === SPACE) at++;
      else if (isLetter(units[at])) at = this.word(at);
      else at = kindOf(units[at]) === Kind.Other ? this.symbol(at) : at + 1;
    }
    return { words: this.words, starts: this.starts, ends: this.ends };
  }

  private load(text: string): Uint16Array {
    const { length } = text;
    if (this.units.length < length + PADDING) {
      this.units = new Uint16Array(2 * (length + PADDING));
      this.bytes = Buffer.from(this.units.buffer);
    }
    this.bytes.write(text, 'utf16le');
    for (let at = length; at < length + PADDING; at++) this.units[at] = SPACE;
    this.text = text;
    this.words = [];
    this.starts = [];
    this.ends = [];
    return this.units;
  }

  private add(spelling: string, start: number, end: number): number {
    return this.addWord(this.vocabulary.word(spelling), start, end);
  }

  private addWord(word: Word, start: number, end: number): number {
    this.words.push(word);
    this.starts.push(start);
    this.ends.push(end);
    return end;
  }

  private lettersEnd(start: number): number {
    let at = start;
    while (isLetter(this.units[at])) at++;
    return at;
  }

  /** The word from `start` to `end`, whose hashes are given. */
  private wordAt(start: number, end: number, low: number, high: number): Word {
    return this.vocabulary.cached(low, high) ?? this.vocabulary.word(this.text.slice(start, end));
  }

  private symbol(start: number): number {
    const { units } = this;
    const code = units[start];
    const isLast = units[start + 1] === SPACE && units[start + 2] !== STOP && units[start + 2] !== 0x2026;
    if (!isLast && !isAlwaysAlone(code)) return this.longerSymbol(start);
    return this.addWord(this.wordAt(start, start + 1, mixLow(0, code), mixHigh(0, code)), start, start + 1);
  }

  private longerSymbol(start: number): number {
    const { text } = this;
    const code = this.units[start];
    let end = isApostrophe(code) || code === 0x2018 ? matchEnd(ELIDED, text, start) : -1;
    if (end < 0) end = matchEnd(RUN, text, start);
    const symbol = text.slice(start, end);
    return this.add(symbol.length > 4 ? symbol.replaceAll(' ', '') : symbol, start, end);
  }

  private word(start: number): number {
    const { units } = this;
    let end = start;
    let low = 0;
    let high = 0;
    for (let unit = units[end]; isLetter(unit); unit = units[++end]) {
      low = mixLow(low, unit);
      high = mixHigh(high, unit);
    }
    const word = this.wordAt(start, end, low, high);
    if (this.endsPlainly(word, end) && !word.isFused) return this.addWord(word, start, end);
    return this.longerWord(word.spelling, start, end);
  }

  /** Whether a word is followed by a space, or by a mark that cannot join it to more. Nearly all are. */
  private endsPlainly(word: Word, end: number): boolean {
    const after = this.units[end];
    if (after === SPACE) return true;
    if (after !== STOP && after !== COMMA) return isAlwaysAlone(after) || isEndMark(after);
    const next = this.units[end + 1];
    return (next === SPACE || next === 0x201d) && (after === COMMA || !word.isAbbreviation);
  }

  private plainWord(found: Word, start: number, end: number): number {
    if (!found.isFused) return this.addWord(found, start, end);
    const [word, cut] = [found.spelling, FUSED.get(found.form)!];
    this.add(word.slice(0, cut), start, start + cut);
    return this.add(word.slice(cut), start + cut, end);
  }

  /** Goes on over whatever can stand inside a word. */
  private longerWord(letters: string, start: number, lettersEnd: number): number {
    const { text, units } = this;
    let end = lettersEnd;
    let word = letters;
    let apostrophe = false;
    while (units[end] !== SPACE) {
      const code = units[end];
      const invisible = kindOf(code) === Kind.Invisible;
      const address = code === COLON || code === STOP || code === AT ? matchEnd(ADDRESS, text, end) : -1;
      if (address > 0) return this.add(text.slice(start, address), start, address);
      const wraps = isHyphen(code) || code === 0xad;
      const next = isLetter(units[end + 1]) ? end + 1 : wraps ? matchEnd(LINE_BREAK, text, end + 1) : -1;
      if (next < 0) break;
      const restEnd = this.lettersEnd(next);
      const rest = text.slice(next, restEnd);
      const dropped = invisible || (next > end + 1 && this.isWrapped(word, rest));
      if (!dropped && !this.joins(code, word, rest)) break;
      apostrophe ||= isApostrophe(code);
      word += dropped ? rest : text[end] + rest;
      end = restEnd;
    }
    const after = units[end];
    if (after === STOP && units[end + 1] !== STOP && this.vocabulary.word(word).isAbbreviation) {
      return this.add(`${word}.`, start, end + 1);
    }
    if (isApostrophe(after) && this.dropsG(word)) return this.add(word + text[end], start, end + 1);
    return apostrophe ? this.contraction(word, start, end) : this.plainWord(this.vocabulary.word(word), start, end);
  }

  private joins(code: number, word: string, rest: string): boolean {
    if (isHyphen(code) || isApostrophe(code)) return true;
    const number = isDigit(rest.charCodeAt(0)) && isDigit(word.charCodeAt(word.length - 1));
    if (code === STOP) return number || (rest.length <= 2 && word.length < 12 && INITIALS.test(`${word}.${rest[0]}`));
    return number && (code === COMMA || code === COLON || code === SLASH);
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
