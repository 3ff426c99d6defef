/** CoNLL-2000 chunks from a Penn tree, after the rules of Tjong Kim Sang and Buchholz (2000). */
import { Chunk, isPunctuation, isVerb, Tag } from '../../core/labels.js';
import type { Phrase } from './penn-heads.js';

export const CHUNK_TYPES: ReadonlyMap<string, Chunk> = new Map([
  ...['NP', 'WHNP', 'NML', 'NX', 'NAC', 'QP'].map((category) => [category, Chunk.NP] as const),
  ...['CONJP', 'INTJ', 'LST', 'UCP'].map((category) => [category, Chunk.Other] as const),
  ['VP', Chunk.VP],
  ['PP', Chunk.PP],
  ['WHPP', Chunk.PP],
  ['PRT', Chunk.PRT],
  ['ADVP', Chunk.ADVP],
  ['WHADVP', Chunk.ADVP],
  ['ADJP', Chunk.ADJP],
  ['WHADJP', Chunk.ADJP],
  ['SBAR', Chunk.SBAR],
]);

const isWord = ({ tag }: Phrase): boolean => tag !== undefined && !isPunctuation(tag) && tag !== Tag.CC;

/** Whether a phrase joins the chunk of its parent: "a VERY BIG dog", "may SOON WANT TO LEAVE". */
function joinsParent(phrase: Phrase, parent: Phrase, beforeHead: boolean): boolean {
  const { category } = phrase;
  switch (CHUNK_TYPES.get(parent.category)) {
    case Chunk.NP:
      return /^(?:NML|NX|QP)$/.test(category) || (beforeHead && category !== 'PP' && category !== 'PRN');
    case Chunk.ADJP:
    case Chunk.ADVP:
      return beforeHead && /^(?:ADVP|ADJP|QP|WHADVP)$/.test(category);
    case Chunk.VP:
      if (category === 'S') return phrase.children[0].category === 'VP' && phrase.functions.length === 0;
      return category === 'VP' || (category === 'ADVP' && beforeHead);
    default:
      return false;
  }
}

export function chunksOf(root: Phrase, tags: readonly Tag[]): Chunk[] {
  const owners: Phrase[] = [];
  const visit = (phrase: Phrase, owner: Phrase): void => {
    const verbal = phrase.category === 'VP';
    const head = phrase.children.findLastIndex((child) => isWord(child) || (verbal && child.category === 'VP'));
    phrase.children.forEach((child, i) => {
      const continuesVerbs = phrase !== owner && phrase.category === 'S' && child.category === 'VP';
      if (child.tag !== undefined) owners[child.start] = owner;
      else visit(child, continuesVerbs || joinsParent(child, phrase, i < head) ? owner : child);
    });
  };
  visit(root, root);

  const chunks: Chunk[] = [];
  for (let start = 0, end; start < tags.length; start = end) {
    // A possessive ending begins the next chunk: [Kim] ['s dog].
    const owner = owners[tags[start] === Tag.POS && start + 1 < tags.length ? start + 1 : start];
    for (end = start + 1; owners[end] === owner && tags[end] !== Tag.POS;) end++;
    let type = CHUNK_TYPES.get(owner.category) ?? Chunk.Outside;
    if (owner.category === 'SINV' && isVerb(tags[start])) type = Chunk.VP;
    const isEdge = (i: number): boolean => isPunctuation(tags[i]) || (tags[i] === Tag.CC && type !== Chunk.Other);
    let [first, last] = [start, end - 1];
    while (first < end && isEdge(first)) first++;
    while (last > first && isEdge(last)) last--;
    for (let i = start; i < end; i++) {
      chunks.push(type === Chunk.Outside || i < first || i > last ? Chunk.Outside : i === first ? type : Chunk.Inside);
    }
  }
  return chunks;
}
