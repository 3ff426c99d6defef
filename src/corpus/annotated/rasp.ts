/** The grammatical relations of the RASP parser, in the schemes of 2002 and of 2006. */
import { Tag } from '../../core/labels.js';
import type { Place, Sentence } from '../../core/sentence.js';
import type { Report, Section } from '../format.js';
import { punctuationTag } from './tags.js';
import { type GrammaticalRelation, raspTree } from './rasp-tree.js';
import { itemsOf, raspWord, type RaspWord, spell } from './rasp-words.js';
import { afterLastMatch, type AnnotatedFormat, MAX_SENTENCE_WORDS, tooLong } from './sections.js';
import { TAG_SETS } from './tag-sets.js';
import { sentenceOf } from './words.js';

/** The words, the number of parses and their scores. */
const HEADER = /^\((.*)\) (\d+) ; \([^()]*\)\s*$/;
const RELATION = /^\(\|?([a-z_]+2?)\|? (.*)\)\s*$/;

interface Block {
  readonly place: Place;
  readonly header: readonly string[];
  readonly parsed: boolean;
  readonly relations: { name: string; items: string[] }[];
}

/** Words that stand in no relation have no tag in the file. */
function defaultTag(word: string): Tag {
  if (word.toLowerCase() === 'to') return Tag.TO;
  return /[\p{L}\p{N}]/u.test(word) ? Tag.X : punctuationTag(word);
}

/** How far the numbers may run ahead at one place. */
const MAX_SKIP = 5;

/** The place in an unnumbered header of each word's number. Numbers skip, as after an ellipsis, so spelling decides. */
function aligned(words: readonly string[], named: readonly RaspWord[]): Map<number, number> {
  const positions = new Map<number, number>();
  let skipped = 0;
  let last = -1;
  for (const word of named.toSorted((a, b) => a.index - b.index)) {
    if (positions.has(word.index)) continue;
    const places = Array.from({ length: MAX_SKIP + 1 }, (_, more) => word.index - skipped - more).filter(
      (at) => at > last && at < words.length,
    );
    const beginning = (text: string): number | undefined =>
      places.find((at) => words[at].toLowerCase().startsWith(text.toLowerCase()));
    const spelt = places.find((at) => words[at].toLowerCase() === spell(word).toLowerCase());
    const place = spelt ?? beginning(word.lemma.slice(0, 3)) ?? places.find((at) => at === word.index - skipped);
    if (place === undefined) continue;
    positions.set(word.index, (last = place));
    skipped = word.index - place;
  }
  return positions;
}

/** Undefined if a relation names a word that the header lacks. */
function sentenceFrom({ place, header, parsed, relations: lines }: Block): Sentence | undefined {
  const known = header.map(raspWord);
  const words = header.map((item, i) => (known[i] === undefined ? item : spell(known[i])));
  const positions = known.some((word) => word !== undefined)
    ? new Map(known.map((word, i) => [word?.index ?? i, i]))
    : aligned(
        words,
        lines.flatMap(({ items }) => items.flatMap((item) => raspWord(item) ?? [])),
      );
  const relations: GrammaticalRelation[] = [];
  for (const { name, items } of lines) {
    const named = items.map(raspWord).filter((word): word is RaspWord => word !== undefined);
    if (named.some(({ index }) => !positions.has(index))) return undefined;
    for (const word of named) known[positions.get(word.index)!] = word;
    const subtype = raspWord(items[0] ?? '') === undefined ? items[0] : undefined;
    relations.push({ name, subtype, words: named.map(({ index }) => positions.get(index)!) });
  }
  if (relations.length === 0) return sentenceOf(place, words);
  const tags = words.map((word, i) => {
    const label = known[i]?.label ?? '';
    return TAG_SETS.claws7(word, label, 0, label.length) ?? defaultTag(word);
  });
  const tree = { ...raspTree(words, tags, relations), unsure: !parsed };
  return { ...sentenceOf(place, words, tags), lemmas: known.map((word) => word?.lemma.toLowerCase()), tree };
}

function read({ file, text, line: firstLine }: Section, report: Report): Sentence[] {
  const blocks: Block[] = [];
  let lists = 0;
  text.split('\n').forEach((content, index) => {
    const line = firstLine + index;
    const header = HEADER.exec(content);
    const relation = header === null ? RELATION.exec(content) : null;
    if (header !== null) {
      const place = { file, document: file, line, offset: 0 };
      blocks.push({ place, header: itemsOf(header[1]), parsed: header[2] !== '0', relations: [] });
      lists = 0;
    } else if (content.startsWith('gr-list')) lists++;
    // Only the best parse counts.
    else if (relation !== null && lists <= 1)
      blocks.at(-1)?.relations.push({ name: relation[1], items: itemsOf(relation[2]) });
  });
  if (blocks.length === 0 && text.trim() !== '') {
    report({ kind: 'no-header', line: firstLine, message: 'Expected a line that lists the words of a sentence.' });
  }
  return blocks.flatMap((block) => {
    const { line } = block.place;
    const fits = block.header.length <= MAX_SENTENCE_WORDS;
    const sentence = fits ? sentenceFrom(block) : undefined;
    const message = 'A relation names a word that its sentence lacks.';
    if (sentence === undefined) report(fits ? { kind: 'bad-relation', line, message } : tooLong(line));
    return sentence === undefined || sentence.words.length === 0 ? [] : [sentence];
  });
}

export const rasp: AnnotatedFormat<undefined> = {
  name: 'rasp',
  detect: (sample) => new RegExp(HEADER, 'm').test(sample) && /^(?:gr-list|\(.*:\d+_[A-Z])/m.test(sample),
  start: () => undefined,
  cut: (text) => afterLastMatch(text, /\n(?=\(.*\) \d+ ; \()/g),
  read,
};
