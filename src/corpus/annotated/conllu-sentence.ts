import { Relation, Tag } from '../../core/labels.js';
import type { Sentence } from '../../core/sentence.js';
import type { Problem, Report, Section } from '../format.js';
import { type Arc, arcOf, isTree, Draft } from './draft.js';
import type { ConlluState } from './conllu.js';
import { reshape } from './reshape.js';
import { MAX_SENTENCE_WORDS, tooLong } from './sections.js';
import { TAG_SETS, type TagSet } from './tag-sets.js';
import { fromUniversal } from './tags.js';
import { alignedSentence, sentenceOf, unescapeWord } from './words.js';

/** How many columns a line must have, and where each is: -1 if absent. */
export type Columns = Readonly<
  Record<
    'count' | 'id' | 'form' | 'lemma' | 'upos' | 'xpos' | 'feats' | 'head' | 'deprel' | 'misc' | 'expressions',
    number
  >
>;

const isInformative = (arc: Arc): boolean => arc !== Relation.dep && arc !== Relation.root;

/** An empty node, or a range that a spreadsheet has made a date of: `4-Mar`, `03/04/2024`. */
const NO_WORD = /^(?:\d+[.,]\d+|\d+-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d+|\d+[/.-]\d+[/.-]\d+)$/;

const TAB = 9;
const HYPHEN = 45;
const ZERO = 48;
const ONE = 49;
const UNDERSCORE = 95;

/** Gathers the word lines of one sentence after another. It makes strings only of words and lemmas, for speed. */
export class ConlluSentence {
  /** From the `# text` comment. */
  text: string | undefined;
  private words: string[] = [];
  private lemmas: (string | undefined)[] = [];
  private tags: Tag[] = [];
  private heads: number[] = [];
  private arcs: Arc[] = [];
  /** The words that follow no space. */
  private joined: number[] = [];
  /** The number of the verb of each VPC that PARSEME marks. */
  private readonly verbs = new Map<string, number>();
  private line = 0;
  private problem: Problem | undefined;
  /** Where each cell of the current line begins; the last entry is one past the end of the last cell. */
  private readonly cells: Int32Array;
  private readonly source: string;
  private readonly columns: Columns;
  private readonly tagSet: TagSet | undefined;

  constructor(
    private readonly section: Section<ConlluState>,
    private readonly report: Report,
  ) {
    const { columns, tagSet } = section.state;
    this.source = section.text;
    this.columns = columns;
    this.cells = new Int32Array(columns.count + 1);
    this.tagSet = tagSet && TAG_SETS[tagSet];
  }

  /** Whether the line at `at` is the first of another sentence, though no blank line came before it. */
  restartsAt(at: number): boolean {
    if (this.source.charCodeAt(at) !== ONE || this.columns.id !== 0 || this.words.length === 0) return false;
    const next = this.source.charCodeAt(at + 1);
    return next === TAB || next === HYPHEN;
  }

  addLine(start: number, end: number, line: number): void {
    const { source, cells, columns, words } = this;
    this.line ||= line;
    if (this.problem !== undefined || !this.findCells(start, end, line)) return;
    if (columns.id >= 0 && this.number(columns.id) !== words.length + 1) return this.addOtherLine(line);
    if (words.length === MAX_SENTENCE_WORDS) return void (this.problem = tooLong(this.line));

    const form = this.cell(columns.form);
    if (form.trim() === '') return this.fail('empty-word', line, 'A word is empty.');
    const word = form.charCodeAt(0) === HYPHEN ? unescapeWord(form) : form;
    words.push(word);
    this.lemmas.push(this.lemma(word));
    if (this.text === undefined && this.cell(columns.misc).includes('SpaceAfter=No')) this.joined.push(words.length);

    const { xpos, deprel } = columns;
    const head = this.number(columns.head);
    let arc = head < 0 || deprel < 0 ? undefined : arcOf(source, cells[deprel], cells[deprel + 1] - 1);
    if (columns.expressions >= 0 && this.isAnnotatedParticle(head)) arc = Relation.prt;
    if (head >= 0) this.heads.push(head - 1);
    if (arc !== undefined) this.arcs.push(arc);
    else if (head >= 0) this.arcs.push(Relation.dep);

    const tag = this.tagSet?.(word, source, cells[xpos], cells[xpos + 1] - 1) ?? this.universalTag(word, arc);
    if (tag !== undefined) this.tags.push(tag);
  }

  /** The sentence gathered so far, if there is one and it is sound. */
  finish(document: string): Sentence | undefined {
    if (this.line === 0) return undefined;
    const sentence = this.isSound() ? this.build(document) : undefined;
    if (this.problem !== undefined) this.report(this.problem);
    this.words = [];
    this.lemmas = [];
    this.tags = [];
    this.heads = [];
    this.arcs = [];
    if (this.verbs.size > 0) this.verbs.clear();
    this.joined.length = this.line = 0;
    this.text = this.problem = undefined;
    return sentence;
  }

  private isSound(): boolean {
    const { words, heads, line } = this;
    if (words.length > 1 && words.every((word) => word === '_')) {
      this.fail('masked-text', line, 'The words of a sentence are masked with underscores; restore the text first.');
    } else if (heads.length > 0 && (heads.length < words.length || !isTree(heads))) {
      this.fail('bad-tree', line, 'The HEAD column of a sentence does not make a tree.');
    }
    return this.problem === undefined && words.length > 0;
  }

  private build(document: string): Sentence {
    const { words, lemmas, heads, arcs, line, text, joined } = this;
    const place = { file: this.section.file, document, line, offset: 0 };
    const tags = this.tags.length === words.length ? this.tags : undefined;
    const sentence =
      (text === undefined ? undefined : alignedSentence(place, text, words, tags)) ??
      sentenceOf(place, words, tags, joined.length > 0 ? words.map((_, i) => !joined.includes(i)) : undefined);
    sentence.lemmas = lemmas;
    if (tags !== undefined && heads.length > 0 && (words.length <= 3 || arcs.some(isInformative))) {
      sentence.tree = reshape(new Draft(words, tags, lemmas, heads, arcs), this.section.state.universal);
    } else {
      const message = 'A sentence lacks tags, or a tree with known relations, so vpclex adds its own.';
      this.report({ kind: 'no-tree', line, message, skipped: false });
    }
    return sentence;
  }

  private findCells(start: number, end: number, line: number): boolean {
    const { source, cells } = this;
    const { count } = this.columns;
    let found = 1;
    cells[0] = start;
    for (let at = start; at < end && found <= count; at++) if (source.charCodeAt(at) === TAB) cells[found++] = at + 1;
    if (found === count) cells[count] = end + 1;
    if (found < count) {
      this.fail('column-count', line, `Expected ${count} columns separated by tabs, but found ${found}.`);
    }
    return found >= count;
  }

  /** A range such as `3-4` says only that its words are written together. An empty node, `8.1`, is no word. */
  private addOtherLine(line: number): void {
    const id = this.cell(this.columns.id);
    const range = /^(\d+)-(\d+)$/.exec(id);
    if (range !== null) {
      const last = Math.min(Number(range[2]), MAX_SENTENCE_WORDS);
      if (this.text === undefined) for (let word = Number(range[1]); word < last; word++) this.joined.push(word);
    } else if (!NO_WORD.test(id)) {
      this.fail('word-id', line, `Expected word number ${this.words.length + 1} in the ID column.`);
    }
  }

  /** PARSEME marks a VPC's verb `1:VPC.full` and its particle `1`, even where the tree has an adverb. */
  private isAnnotatedParticle(head: number): boolean {
    const codes = this.cell(this.columns.expressions).split(';');
    for (const code of codes) if (code.includes('VPC')) this.verbs.set(code.split(':')[0], this.words.length);
    return codes.some((code) => this.verbs.get(code) === head);
  }

  private lemma(word: string): string | undefined {
    const { lemma, misc } = this.columns;
    const given = this.cell(lemma);
    if (given === word || (given.charCodeAt(0) !== UNDERSCORE && given !== '-PRON-')) return given.toLowerCase();
    const corrected = /CorrectForm=([^|]+)/.exec(this.cell(misc))?.[1];
    // The lemmatiser reads the word, which has the typo; an uninflected correction is its own lemma.
    return corrected === undefined || /(?:s|ed|ing)$/.test(corrected) ? undefined : corrected.toLowerCase();
  }

  private universalTag(word: string, arc: Arc | undefined): Tag | undefined {
    const tag = fromUniversal(this.cell(this.columns.upos), this.cell(this.columns.feats), word);
    return arc === Relation.prt && tag !== undefined ? Tag.RP : tag;
  }

  private cell(column: number): string {
    return column < 0 ? '_' : this.source.slice(this.cells[column], this.cells[column + 1] - 1);
  }

  /** The whole number in a cell, or -1. */
  private number(column: number): number {
    if (column < 0) return -1;
    let value = 0;
    for (let at = this.cells[column], end = this.cells[column + 1] - 1; at < end; at++) {
      const digit = this.source.charCodeAt(at) - ZERO;
      if (digit < 0 || digit > 9) return -1;
      value = value * 10 + digit;
    }
    return value;
  }

  private fail(kind: string, line: number, message: string): void {
    this.problem ??= { kind, line, message };
  }
}
