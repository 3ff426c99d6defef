import { join } from 'node:path';
import { glob } from 'tinyglobby';
import { VpclexError } from '../core/errors.js';
import { Chunk, isNoun, isVerb, Relation, Tag } from '../core/labels.js';
import { isParsed, type Parsed } from '../core/sentence.js';
import { conllu, penn, readSentences } from '../corpus/annotated/index.js';
import { readTextFile } from '../io/text-file.js';

/** Where each kind of syntax lies in the data folder. */
const FILES = {
  ud: 'treebanks/*-train.conllu*',
  masc: 'treebanks/masc/*.mrg*',
  silver: 'silver/*.conllu*',
};

export type Treebanks = Record<keyof typeof FILES, Parsed[]>;

/** The files that match a pattern in the data folder, in order. */
export async function dataFiles(data: string, pattern: string): Promise<string[]> {
  const files = (await glob(pattern, { cwd: data })).sort();
  if (files.length > 0) return files.map((file) => join(data, file));
  throw new VpclexError('no-data', `No ${pattern} here.`, { file: data, hint: 'docs/model-card.md shows the layout.' });
}

/** A treebank's sentences, with words split as our tokeniser splits them. */
export async function readTreebank(file: string): Promise<Parsed[]> {
  const text = await readTextFile(file);
  const sentences = /\.(?:mrg|ptb)\b/.test(file) ? readSentences(penn, text, file) : readSentences(conllu, text, file);
  return sentences.filter(isParsed).map(joinHyphenated);
}

export async function readTreebanks(data: string): Promise<Treebanks> {
  const read = async (pattern: string): Promise<Parsed[]> => {
    const parts: Parsed[][] = [];
    for (const file of await dataFiles(data, pattern)) parts.push(await readTreebank(file));
    return parts.flat();
  };
  return { ud: await read(FILES.ud), masc: await read(FILES.masc), silver: await read(FILES.silver) };
}

export function filtered({ ud, masc, silver }: Treebanks, keep: (sentence: Parsed) => boolean): Treebanks {
  return { ud: ud.filter(keep), masc: masc.filter(keep), silver: silver.filter(keep) };
}

/** Runs of words that hyphens join, as [first, last]. Every other word is a run of its own. */
function hyphenRuns({ words, tags, starts, ends }: Parsed): [number, number][] {
  const isWord = (i: number): boolean => i < words.length && /[\p{L}\d]/u.test(words[i]);
  const joins = (i: number): boolean =>
    words[i] === '-' && (tags[i] === Tag.Hyphen || (starts[i] === ends[i - 1] && ends[i] === starts[i + 1]));
  const runs: [number, number][] = [];
  for (let first = 0, last = 0; first < words.length; first = ++last) {
    while (isWord(last) && joins(last + 1) && isWord(last + 2)) last += 2;
    runs.push([first, last]);
  }
  return runs;
}

function joinHyphenated(sentence: Parsed): Parsed {
  const { words, tree, lemmas, chunks } = sentence;
  // MASC keeps the old habit of tagging every *to* TO.
  const tags = sentence.tags.map((tag, i) => (tag === Tag.TO && tree.relations[i] === Relation.prep ? Tag.IN : tag));
  const runs = hyphenRuns(sentence);
  if (runs.length === words.length) return { ...sentence, tags };
  const runOf = runs.flatMap(([first, last], run) => words.slice(first, last + 1).map(() => run));
  const depth = (i: number, steps = 0): number =>
    i < 0 || steps > words.length ? steps : depth(tree.heads[i], steps + 1);
  const tops = runs.map(([first, last]) => {
    let top = last;
    for (let i = first; i < last; i++) if (depth(i) < depth(top)) top = i;
    return top;
  });
  const joinedTag = (top: number, run: number): Tag => {
    const [first, last] = runs[run];
    if (first === last || isNoun(tags[top]) || tags[top] === Tag.CD) return tags[top];
    return tree.relations[top] === Relation.mod || (isVerb(tags[top]) && top < last) ? Tag.JJ : tags[top];
  };
  const moved = (set?: ReadonlySet<number>): Set<number> | undefined => set && new Set([...set].map((i) => runOf[i]));
  return {
    ...sentence,
    words: runs.map(([first, last]) => words.slice(first, last + 1).join('')),
    starts: runs.map(([first]) => sentence.starts[first]),
    ends: runs.map(([, last]) => sentence.ends[last]),
    tags: tops.map(joinedTag),
    lemmas: lemmas && runs.map(([first, last]) => (first === last ? lemmas[first] : undefined)),
    chunks: chunks && runs.map(([first]): Chunk => chunks[first]),
    tree: {
      heads: tops.map((top) => (tree.heads[top] < 0 ? -1 : runOf[tree.heads[top]])),
      relations: tops.map((top) => tree.relations[top]),
      gaps: moved(tree.gaps),
      adjuncts: moved(tree.adjuncts),
    },
  };
}
