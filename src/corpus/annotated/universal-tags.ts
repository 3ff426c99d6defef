import { Tag } from '../../core/labels.js';
import { LabelTable } from './label-table.js';
import { punctuationTag } from './penn-tags.js';

const universalTags = new LabelTable([
  [Tag.JJ, 'ADJ'],
  [Tag.IN, 'ADP SCONJ'],
  [Tag.RB, 'ADV'],
  [Tag.MD, 'AUX'],
  [Tag.CC, 'CCONJ CONJ'],
  [Tag.DT, 'DET'],
  [Tag.UH, 'INTJ'],
  [Tag.NN, 'NOUN'],
  [Tag.CD, 'NUM'],
  [Tag.TO, 'PART'],
  [Tag.PRP, 'PRON'],
  [Tag.NNP, 'PROPN'],
  [Tag.Stop, 'PUNCT'],
  [Tag.SYM, 'SYM'],
  [Tag.VB, 'VERB'],
  [Tag.X, 'X SPACE'],
]);

const MODAL = /^(?:can?|could|may|might|must|ought|shall|should|will|would|wo|['’]ll|['’]d)$/;
const PARTICIPLE = /^(?:been|done|gone|given|taken|[a-z]+(?:own|awn|orn|oken|itten))$/;

function verbTag(word: string, features: string): Tag {
  if (features.includes('VerbForm=Inf') || features.includes('Mood=Imp')) return Tag.VB;
  if (features.includes('VerbForm=Ger')) return Tag.VBG;
  if (features.includes('VerbForm=Part')) return word.endsWith('ing') ? Tag.VBG : Tag.VBN;
  if (features.includes('Tense=Past')) return Tag.VBD;
  if (/[^s]s$/.test(word)) return Tag.VBZ;
  if (features.includes('Tense=Pres')) return Tag.VBP;
  if (/[aeiouy].*ing$/.test(word)) return Tag.VBG;
  if (PARTICIPLE.test(word)) return Tag.VBN;
  return /[^e]ed$/.test(word) ? Tag.VBD : Tag.VB;
}

function pronounTag(word: string, features: string): Tag {
  if (/^(?:my|your|his|its|our|their)$/.test(word)) return Tag.PRP$;
  if (word === 'her' && features.includes('Poss=Yes')) return Tag.PRP$;
  if (word === 'whose') return Tag.WP$;
  if (word === 'which' || (word === 'that' && features.includes('PronType=Rel'))) return Tag.WDT;
  if (/^(?:what|whom?)(?:ever)?$/.test(word)) return Tag.WP;
  if (/^(?:this|that|these|those|all|both|each|some|any)$/.test(word)) return Tag.DT;
  if (/^(?:some|any|every|no)(?:one|body|thing)$/.test(word)) return Tag.NN;
  return word === 'there' ? Tag.EX : Tag.PRP;
}

/** The Penn tag for a Universal Dependencies tag with its features, or for the word's shape where it has none. */
export function fromUniversal(universal: string, features: string, form: string): Tag | undefined {
  const tag = universalTags.get(universal);
  const word = form.toLowerCase();
  const plural = features === '_' ? /[^su]s$/.test(word) : features.includes('Number=Plur');
  const degree = features.includes('Degree=Cmp') ? 1 : features.includes('Degree=Sup') ? 2 : 0;
  switch (tag) {
    case Tag.MD:
      return MODAL.test(word) ? Tag.MD : verbTag(word, features);
    case Tag.VB:
      return verbTag(word, features);
    case Tag.NN:
      return plural ? Tag.NNS : Tag.NN;
    case Tag.NNP:
      return features.includes('Number=Plur') ? Tag.NNPS : Tag.NNP;
    case Tag.JJ:
      return [Tag.JJ, Tag.JJR, Tag.JJS][degree];
    case Tag.RB:
      return /^(?:when|where|why|how)$/.test(word) ? Tag.WRB : [Tag.RB, Tag.RBR, Tag.RBS][degree];
    case Tag.PRP:
      return pronounTag(word, features);
    case Tag.DT: {
      const pronoun = pronounTag(word, features);
      return pronoun === Tag.PRP ? Tag.DT : pronoun;
    }
    case Tag.TO:
      return word === 'to' || word === 'na' ? Tag.TO : /^['’]s?$/.test(word) ? Tag.POS : Tag.RB;
    case Tag.Stop:
      return punctuationTag(word);
    default:
      return tag;
  }
}
