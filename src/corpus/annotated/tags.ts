/** Penn's tags and the universal ones, and the table in which any label is looked up. */
import { Tag } from '../../core/labels.js';

const ASCII = 128;

/** A trie of ASCII labels. It reads a label where it stands in a text, which spares a string for every column. */
export class LabelTable<Value> {
  private readonly next: Uint16Array;
  private readonly values: (Value | undefined)[] = [undefined];

  /** Each row gives a value and its labels, separated by spaces. */
  constructor(rows: readonly (readonly [Value, string])[]) {
    this.next = new Uint16Array(ASCII * rows.reduce((size, [, labels]) => size + labels.length, 1));
    for (const [value, labels] of rows) {
      for (const label of labels.split(' ')) {
        let node = 0;
        for (let i = 0; i < label.length; i++) {
          node = this.next[node * ASCII + label.charCodeAt(i)] ||= this.values.push(undefined) - 1;
        }
        this.values[node] = value;
      }
    }
  }

  get(text: string, start = 0, end = text.length): Value | undefined {
    let node = 0;
    for (let i = start; i < end; i++) {
      const code = text.charCodeAt(i);
      node = code < ASCII ? this.next[node * ASCII + code] : 0;
      if (node === 0) return undefined;
    }
    return this.values[node];
  }
}

export type TagRows = readonly (readonly [Tag, string])[];

/** Penn tags, with the additions of OntoNotes, Switchboard and MASC. */
export const PENN_ROWS: TagRows = [
  ...Array.from({ length: Tag.Comma }, (_, tag: Tag) => [tag, Tag[tag]] as const),
  [Tag.X, 'XX GW _SP'],
  [Tag.JJ, 'AFX'],
  [Tag.NN, 'ADD'],
  [Tag.PRP$, 'PRO$'],
  [Tag.SYM, '$ # NFP'],
  [Tag.VBZ, 'BES HVS'],
  [Tag.Comma, ','],
  [Tag.Stop, '.'],
  [Tag.Colon, ': ...'],
  [Tag.Hyphen, 'HYPH'],
  [Tag.OpenQuote, '`` `'],
  [Tag.CloseQuote, `'' ' "`],
  [Tag.OpenBracket, '( -LRB- -LSB- -LCB-'],
  [Tag.CloseBracket, ') -RRB- -RSB- -RCB-'],
];

export const pennTags = new LabelTable(PENN_ROWS);

const MARKS: readonly (readonly [Tag, RegExp])[] = [
  [Tag.Comma, /^,$/],
  [Tag.Hyphen, /^-$/],
  [Tag.Colon, /^(?:[:;…–—]|--+|\.\.+)$/],
  [Tag.Stop, /^[.?!]+$/],
  [Tag.OpenQuote, /^[“‘«`]+$/],
  [Tag.CloseQuote, /^[”’»'"]+$/],
  [Tag.OpenBracket, /^[([{]$/],
  [Tag.CloseBracket, /^[)\]}]$/],
];

/** The tag of a punctuation mark, for tag sets that have one tag for several. */
export const punctuationTag = (word: string): Tag => MARKS.find(([, pattern]) => pattern.test(word))?.[0] ?? Tag.SYM;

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
