import { Tag } from '../corpus/labels.js';
import { pick, type Random } from './random.js';

const ONSETS = 'bl br cr dr fl fr gl gr kw pl pr sk sl sn spl squ str sw thr tw v z'.split(' ');
const VOWELS = 'a e i o u oo ee ar or ur'.split(' ');
const CODAS = 'mp nk nd rp lt sk ft mble ggle ndle ffer nch'.split(' ');

/** A word that English does not have. */
export const madeUpWord = (random: Random): string => pick(ONSETS, random) + pick(VOWELS, random) + pick(CODAS, random);

/** The regular form of a verb that `tag` calls for, but for doubled letters. */
export function inflected(verb: string, tag: Tag): string {
  if (tag === Tag.VBZ) return /(?:[sx]|[cs]h)$/.test(verb) ? `${verb}es` : `${verb}s`;
  if (tag === Tag.VBG) return `${verb.replace(/e$/, '')}ing`;
  return tag === Tag.VBD || tag === Tag.VBN ? `${verb.replace(/e$/, '')}ed` : verb;
}
