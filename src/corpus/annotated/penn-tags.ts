import { Tag } from '../../core/labels.js';
import { LabelTable } from './label-table.js';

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
