import { Tag } from '../../dist/core/labels.js';
import { Tallier } from '../../dist/evidence/index.js';
import { loadModels } from '../../dist/identify/models.js';

const LEMMAS = { handed: 'hand', hands: 'hand', gave: 'give', gives: 'give' };

const { annotator } = loadModels();

export const newTallier = () => new Tallier({ particles: ['in', 'up'], annotator });

/** An analysis of `word/TAG` text, with a token wherever an RP follows a verb. */
export function analysis(tagged, { document = 'd', line = 1, offset = 0, separator = ' ', ...token } = {}) {
  const pairs = tagged.split(' ').map((pair) => pair.split('/'));
  const words = pairs.map(([word]) => word);
  const tags = pairs.map(([, tag = 'X']) => Tag[tag]);
  const ends = words.map((_, i) => words.slice(0, i + 1).join(separator).length);
  const starts = ends.map((end, i) => end - words[i].length);
  const place = { file: 'folder/f.txt', document, line, offset };
  const tokens = tags.flatMap((tag, particleIndex) => {
    if (tag !== Tag.RP) return [];
    const verbIndex = pairs.findLastIndex(([, name], i) => i < particleIndex && name?.startsWith('VB'));
    const key = {
      verb: LEMMAS[words[verbIndex]] ?? words[verbIndex],
      particle: words[particleIndex],
      frame: 'transitive',
    };
    return {
      ...key,
      verbIndex,
      particleIndex,
      order: 'joined',
      pronoun: false,
      directional: false,
      confidence: 0.9,
      ...token,
    };
  });
  const votes = tokens.map(({ verbIndex, particleIndex }) => ({
    method: 'tagger',
    verbIndex,
    particleIndex,
    valence: 'transitive',
    basis: 'clear',
  }));
  return { sentence: { place, text: words.join(separator), words, starts, ends, tags }, tokens, votes };
}

export function tallyOf(analyses) {
  const tallier = newTallier();
  for (const one of analyses) tallier.add(one);
  return tallier.take();
}
