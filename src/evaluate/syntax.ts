/** The accuracy of the language models on a treebank. */
import { VpclexError } from '../core/errors.js';
import { Chunk, isVerb, Relation } from '../core/labels.js';
import type { Parsed } from '../core/sentence.js';
import { loadModels } from '../identify/models.js';
import type { Annotator } from '../language/annotator.js';
import { readTreebank } from './treebanks.js';

/** Shares of right answers, but F for sentences and chunks. A figure is absent where the treebank lacks its layer. */
export type SyntaxFigures = Partial<
  Record<'sentences' | 'words' | 'tags' | 'verbLemmas' | 'chunks' | 'heads' | 'headsAndRelations', number>
>;

const PARAGRAPH_SENTENCES = 8;

function chunkSpans(chunks: readonly Chunk[]): string[] {
  return chunks.flatMap((chunk, start) => {
    if (chunk === Chunk.Inside || chunk === Chunk.Outside) return [];
    const end = chunks.findIndex((other, i) => i > start && other !== Chunk.Inside);
    return [`${chunk} ${start} ${end}`];
  });
}

/** Sentences that end in a stop are run together, and split again. */
function* splittings(sentences: readonly Parsed[], annotator: Annotator): Generator<[string[], string[]]> {
  const texts = sentences.map(({ text }) => text).filter((text) => /[.?!]["'’”)]*$/.test(text));
  for (let i = 0; i < texts.length; i += PARAGRAPH_SENTENCES) {
    const gold = texts.slice(i, i + PARAGRAPH_SENTENCES);
    yield [gold, annotator.sentences({ place: sentences[0].place, text: gold.join(' ') }).map(({ text }) => text)];
  }
}

/** Tags, lemmas, chunks and trees are made from the treebank's words alone; trees are scored without punctuation. */
export async function evaluateSyntax(
  treebanks: readonly string[],
  options: { readonly model?: string } = {},
): Promise<SyntaxFigures> {
  const { annotator } = loadModels(options.model);
  const sentences = (await Promise.all(treebanks.map(readTreebank))).flat();
  if (sentences.length === 0) {
    throw new VpclexError('no-trees', 'No tagged and parsed sentence found.', {
      file: treebanks[0],
      hint: 'Give CoNLL-U, or Penn brackets in a .mrg or .ptb file.',
    });
  }
  const counts = new Map<keyof SyntaxFigures, [number, number]>();
  const add = (name: keyof SyntaxFigures, right: number | boolean, all = 1): void => {
    const [rightSoFar, allSoFar] = counts.get(name) ?? [0, 0];
    counts.set(name, [rightSoFar + Number(right), allSoFar + all]);
  };
  const addF = (name: keyof SyntaxFigures, gold: string[], found: string[]): void =>
    add(name, 2 * gold.filter((item) => found.includes(item)).length, gold.length + found.length);
  const spans = ({ starts, ends }: Pick<Parsed, 'starts' | 'ends'>): string[] =>
    starts.map((start, i) => `${start} ${ends[i]}`);

  for (const [gold, found] of splittings(sentences, annotator)) addF('sentences', gold, found);
  for (const gold of sentences) {
    const ours = annotator.parse({ ...gold, tags: undefined, lemmas: undefined, chunks: undefined, tree: undefined });
    addF('words', spans(gold), spans(annotator.bare(gold)));
    if (gold.chunks) addF('chunks', chunkSpans(gold.chunks), chunkSpans(annotator.chunk(ours).chunks));
    gold.tags.forEach((tag, i) => {
      add('tags', ours.tags[i] === tag);
      if (isVerb(tag) && gold.lemmas?.[i] !== undefined) add('verbLemmas', annotator.lemma(ours, i) === gold.lemmas[i]);
      if (gold.tree.relations[i] === Relation.punct) return;
      const attached = ours.tree.heads[i] === gold.tree.heads[i];
      add('heads', attached);
      add('headsAndRelations', attached && ours.tree.relations[i] === gold.tree.relations[i]);
    });
  }
  return Object.fromEntries([...counts].map(([name, [right, all]]) => [name, right / all]));
}

export function syntaxText(figures: SyntaxFigures): string {
  return Object.entries(figures)
    .map(([name, figure]) => `${name.padEnd(19)}${figure.toFixed(3)}\n`)
    .join('');
}
