import { Tag } from '../corpus/labels.js';
import { pick, type Random } from './random.js';

const ONSETS = 'bl br cr dr fl fr gl gr kw pl pr sk sl sn spl squ str sw thr tw v z'.split(' ');
const VOWELS = 'a e i o u oo ee ar or ur'.split(' ');
const CODAS = 'mp nk nd rp lt sk ft mble ggle ndle ffer nch'.split(' ');

/** A verb that English does not have, in the form that `tag` calls for. */
export function madeUpVerb(tag: Tag, random: Random): string {
  const verb = pick(ONSETS, random) + pick(VOWELS, random) + pick(CODAS, random);
  if (tag === Tag.VBZ) return verb.endsWith('ch') ? `${verb}es` : `${verb}s`;
  if (tag === Tag.VBG) return `${verb.replace(/e$/, '')}ing`;
  return tag === Tag.VBD || tag === Tag.VBN ? `${verb.replace(/e$/, '')}ed` : verb;
}
