/** Penn Treebank brackets. */
import { Tag } from '../../core/labels.js';
import type { Sentence } from '../../core/sentence.js';
import type { Report, Section } from '../format.js';
import { chunksOf } from './penn-chunks.js';
import { treeOf } from './penn-tree.js';
import type { Phrase } from './penn-heads.js';
import { type AnnotatedFormat, lineCounter, MAX_SENTENCE_WORDS, mostly, tooLong } from './sections.js';
import { TAG_SETS } from './tag-sets.js';
import { sentenceOf, unescapeWord } from './words.js';

interface PennState {
  /** Parsers write no traces, and then the lack of one says nothing. */
  readonly traces: boolean;
  /** Whether the leaves have tags that say something. If not, only the words are taken. */
  readonly tagged: boolean;
}

const MAX_DEPTH = 300;
const NOT_WORDS = /^(?:CODE|SU|EDITED|ID|META)$/;
/** In a tree without tags nothing else marks a trace: `*`, `*-1`, `*T*-2`. */
const BARE_TRACE = /^(?:\*[A-Z?]*\*?(?:-\d+)?|0)$/;
const NONE: readonly never[] = [];

const LEAF_TAG = String.raw`[^ \t\n()]+|[()](?= \\?[()]\))`;
/** A bracket, bare or escaped, or else one or more words. A backslash may also end a word: `(. ...\)`. */
const LEAF_TEXT = String.raw`(?<=(?:RRB-|\)) )\\\)|\\?\((?=\))|\)(?=\))|[^() \t\n][^()\n]{0,2000}`;
/** A leaf, an opening bracket with its label, a closing bracket, or anything else. */
const ITEM = String.raw`\([ \t]*(?:(${LEAF_TAG})[ \t\n]+(${LEAF_TEXT})\)|([^ \t\n()]*))|\)|[^ \t\n()]+`;
/** A bracket in the first column with one of these labels begins a tree, even if the last one is still open. */
const TREE_START = /\((?:[ \n]*\(|(?:ROOT|TOP|S1)\b)/y;

type Label = Pick<Phrase, 'category' | 'functions' | 'index'>;

function parseLabel(label: string): Label {
  const [category, ...rest] = label.startsWith('-') ? [label] : label.replace(/=\d+/, '').split('-');
  return { category, functions: rest.filter((part) => /^\D/.test(part)), index: rest.find((part) => /^\d/.test(part)) };
}

const phraseAt = (start: number, { category, functions, index }: Label): Phrase => ({
  category,
  functions,
  index,
  children: [],
  empties: [],
  trace: undefined,
  tag: undefined,
  start,
  end: start,
});

/** One tree while its brackets are read. */
class OpenTree {
  readonly words: string[] = [];
  readonly tags: Tag[] = [];
  readonly stack: Phrase[] = [];
  /** How many of the open phrases are markup. */
  private hidden = 0;

  constructor(readonly line: number) {}

  open(label: Label): void {
    if (NOT_WORDS.test(label.category)) this.hidden++;
    this.stack.push(phraseAt(this.words.length, label));
  }

  addLeaf(label: string, text: string): void {
    const parent = this.stack[this.stack.length - 1];
    if (label === '-NONE-') parent.trace ??= text;
    if (label === '-NONE-' || this.hidden > 0 || NOT_WORDS.test(label)) return;
    for (const part of text.includes(' ') ? text.split(' ').filter(Boolean) : [text]) {
      const word = unescapeWord(part);
      const tag = TAG_SETS.penn(word, label, 0, label.length) ?? (label === 'PRT' ? Tag.RP : Tag.X);
      const start = this.words.push(word) - 1;
      this.tags.push(tag);
      parent.children.push({ ...phraseAt(start, LEAF), tag, end: start + 1 });
    }
  }

  /** Returns the whole tree once its last bracket is closed. */
  close(): Phrase | undefined {
    const phrase = this.stack.pop()!;
    const parent = this.stack.at(-1);
    if (NOT_WORDS.test(phrase.category)) this.hidden--;
    phrase.end = this.words.length;
    phrase.trace ??= phrase.empties[0]?.trace;
    (phrase.end > phrase.start ? parent?.children : parent?.empties)?.push(phrase);
    return parent === undefined ? phrase : undefined;
  }
}
const LEAF: Label = { category: '', functions: NONE };

function* read({ text, file, line: firstLine, state }: Section<PennState>, report: Report): Generator<Sentence> {
  const labels = new Map<string, Label>();
  const items = new RegExp(ITEM, 'g');
  const lineAt = lineCounter(text, firstLine);
  const unbalanced = (line: number): void =>
    report({ kind: 'unbalanced-tree', line, message: 'The brackets of a tree do not balance.' });

  let tree: OpenTree | undefined;
  /** After a fault, nothing is read until a bracket stands in the first column. */
  let lost = false;
  for (let item = items.exec(text); item !== null; item = items.exec(text)) {
    const [whole, leafTag, leafText, label] = item as (string | undefined)[];
    const at = item.index;
    const inFirstColumn = at === 0 || text[at - 1] === '\n';
    if (lost && !(inFirstColumn && label !== undefined)) continue;
    lost = false;
    if (label !== undefined) {
      TREE_START.lastIndex = at;
      if (tree !== undefined && inFirstColumn && (text[at - 2] === '\n' || TREE_START.test(text))) {
        unbalanced(tree.line);
        tree = undefined;
      }
      if (!labels.has(label)) labels.set(label, parseLabel(label));
      (tree ??= new OpenTree(lineAt(at))).open(labels.get(label)!);
    } else if (tree === undefined) {
      // Text between trees is a heading or comment, but a stray bracket or leaf is the rest of a tree closed too soon.
      if (whole === ')' || leafTag !== undefined) unbalanced(lineAt(at));
      lost = true;
    } else if (leafTag !== undefined) {
      tree.addLeaf(leafTag, leafText!);
    } else if (whole !== ')') {
      if (!state.tagged) tree.addLeaf('', whole!);
    } else {
      const root = tree.close();
      if (root === undefined) continue;
      const { words, tags } = tree;
      const place = { file, document: file, line: tree.line, offset: 0 };
      tree = undefined;
      if (words.length === 0) continue;
      if (state.tagged) {
        const sentence = sentenceOf(place, words, tags);
        sentence.tree = treeOf(root, words, tags, state.traces);
        sentence.chunks = chunksOf(root, tags);
        yield sentence;
      } else {
        const message = 'The words of a tree have no known tags, so vpclex tags and parses them itself.';
        report({ kind: 'no-tags', line: place.line, message, skipped: false });
        const overt = words.filter((word) => !BARE_TRACE.test(word));
        if (overt.length > 0) yield sentenceOf(place, overt);
      }
    }
    if (tree !== undefined && (tree.stack.length > MAX_DEPTH || tree.words.length > MAX_SENTENCE_WORDS)) {
      const tooDeep = { kind: 'deep-tree', line: tree.line, message: `A tree is over ${MAX_DEPTH} brackets deep.` };
      report(tree.stack.length > MAX_DEPTH ? tooDeep : tooLong(tree.line));
      tree = undefined;
      lost = true;
    }
  }
  if (tree !== undefined) unbalanced(tree.line);
}

/** Where the last tree begins: in the first column, or else wherever the brackets before it balance. */
function cut(text: string): number {
  const at = Math.max(...['\n\n(', '\n( (', '\n((', '\n(ROOT', '\n(TOP'].map((start) => text.lastIndexOf(start)));
  if (at > 0) return text.indexOf('(', at);
  let last = 0;
  for (let i = 0, depth = 0; i < text.length; i++) {
    if (text[i] === '(' && depth++ === 0) last = i;
    else if (text[i] === ')' && depth > 0) depth--;
  }
  return last;
}

function detect(sample: string): boolean {
  const trees = sample.replace(/^(?:[*#;<].*\n|\s)+/, '');
  if (!/^\(\s*(?:[A-Z][\w=-]*\s*)?\(/.test(trees)) return false;
  const labels = trees.match(/\([^\s()a-z]+(?=\s)/g)?.length ?? 0;
  return labels >= 2 && labels * 5 >= trees.split(/\s+/).length;
}

function start(sample: string): PennState {
  const leaves = Array.from(sample.matchAll(/\(([^\s()]+)\s+[^\s()]/g), (leaf) => leaf[1]).filter(
    (label) => label !== '-NONE-' && !NOT_WORDS.test(label),
  );
  const isInformative = (label: string): boolean => (TAG_SETS.penn('', label, 0, label.length) ?? Tag.X) !== Tag.X;
  return { traces: sample.includes('(-NONE- '), tagged: leaves.length === 0 || mostly(leaves, isInformative, 0.5) };
}

export const penn: AnnotatedFormat<PennState> = {
  name: 'penn',
  detect,
  start,
  cut,
  read,
};
