/** The tag sets that corpora use, each mapped to Penn's. */
import { Tag } from '../../core/labels.js';
import { LabelTable, PENN_ROWS, pennTags, punctuationTag, type TagRows, fromUniversal } from './tags.js';

/** Reads the tag of `word` that stands in `text` between `start` and `end`. */
export type TagSet = (word: string, text: string, start: number, end: number) => Tag | undefined;

/** The forms of *be*, *have*, *do* and other verbs, where a tag set gives each its own stem. */
const verbRows = (stems: string, endings: Readonly<Record<string, Tag>>): TagRows =>
  Object.entries(endings).map(([ending, tag]) => [tag, stems.replace(/\S+/g, (stem) => stem + ending)]);

const INFLECTIONS = { D: Tag.VBD, G: Tag.VBG, N: Tag.VBN, Z: Tag.VBZ };

const treeTagger = new LabelTable([
  ...PENN_ROWS,
  ...verbRows('VV VH VD', { ...INFLECTIONS, '': Tag.VB, P: Tag.VBP }),
  [Tag.IN, 'IN/that'],
  [Tag.NNP, 'NP NPZ'],
  [Tag.NNPS, 'NPS NPSZ'],
  [Tag.NN, 'NNZ'],
  [Tag.NNS, 'NNSZ'],
  [Tag.PRP, 'PP'],
  [Tag.PRP$, 'PP$ PPZ'],
  [Tag.WP$, 'WPZ'],
  [Tag.Stop, 'SENT'],
]);

/** `Stop` stands for any punctuation in the tables below, and the word itself then decides. */
const claws5 = new LabelTable([
  ...verbRows('VV VB VD VH', { ...INFLECTIONS, I: Tag.VB, B: Tag.VBP }),
  [Tag.VBP, 'VD'],
  [Tag.JJ, 'AJ0 ORD'],
  [Tag.JJR, 'AJC'],
  [Tag.JJS, 'AJS'],
  [Tag.DT, 'AT0 DT0'],
  [Tag.RB, 'AV0 XX0'],
  [Tag.RP, 'AVP'],
  [Tag.WRB, 'AVQ'],
  [Tag.CC, 'CJC'],
  [Tag.IN, 'CJS CJT PRF PRP'],
  [Tag.CD, 'CRD'],
  [Tag.PRP$, 'DPS'],
  [Tag.WDT, 'DTQ'],
  [Tag.EX, 'EX0'],
  [Tag.UH, 'ITJ'],
  [Tag.NN, 'NN0 NN1 PNI ZZ0'],
  [Tag.NNS, 'NN2'],
  [Tag.NNP, 'NP0'],
  [Tag.PRP, 'PNP PNX'],
  [Tag.WP, 'PNQ'],
  [Tag.POS, 'POS'],
  [Tag.TO, 'TO0'],
  [Tag.MD, 'VM0'],
  [Tag.X, 'UNC'],
  [Tag.Stop, 'PUN PUL PUR PUQ SENT'],
]);

/** CLAWS7, and the CLAWS2 of RASP. */
const claws7 = new LabelTable([
  ...verbRows('VV VB VD VH', { ...INFLECTIONS, I: Tag.VB, 0: Tag.VBP }),
  [Tag.VBD, 'VBDR VBDZ'],
  [Tag.VBP, 'VBM VBR'],
  [Tag.VBG, 'VVGK'],
  [Tag.VBN, 'VVNK'],
  [Tag.MD, 'VM VMK'],
  [Tag.PRP$, 'APPGE APP$'],
  [Tag.DT, 'AT AT1 DD DD1 DD2'],
  [Tag.PDT, 'DB DB2'],
  [Tag.IN, 'BCL BCS BTO CS CSA CSN CST CSW ICS IF II IO IW'],
  [Tag.CC, 'CC CCB CF LE'],
  [Tag.JJ, 'DA DA1 DA2 JJ JA JB JK MD'],
  [Tag.JJR, 'DAR JJR'],
  [Tag.JJS, 'DAT JJT'],
  [Tag.WDT, 'DDQ DDQV'],
  [Tag.WP$, 'DDQGE DDQ$'],
  [Tag.EX, 'EX'],
  [Tag.FW, 'FW &FW'],
  [Tag.X, 'FO FU &FO'],
  [Tag.POS, 'GE $'],
  [Tag.CD, 'MC MC1 MC2 MCGE MCMC MF NNO NNO2'],
  [Tag.NN, 'ND1 NN NN1 NNA NNJ NNJ1 NNL NNL1 NNS1 NNT1 NNU NNU1 PN PN1 ZZ1'],
  [Tag.NNS, 'NN2 NNJ2 NNL2 NNS2 NNT2 NNU2 ZZ2'],
  [Tag.NNP, 'NNB NNSB1 NP NP1 NPD1 NPM1'],
  [Tag.NNPS, 'NP2 NPD2 NPM2'],
  [Tag.WP, 'PNQO PNQS PNQV'],
  [Tag.PRP, 'PNX1 PPGE PP$ PPH1 PPHO1 PPHO2 PPHS1 PPHS2 PPIO1 PPIO2 PPIS1 PPIS2 PPX1 PPX2 PPY'],
  [Tag.RB, 'RA REX RG RL RR RT XX'],
  [Tag.RBR, 'RGR RRR'],
  [Tag.RBS, 'RGT RRT'],
  [Tag.WRB, 'RGQ RGQV RRQ RRQV'],
  [Tag.RP, 'RP RPK'],
  [Tag.TO, 'TO'],
  [Tag.UH, 'UH'],
  [Tag.Stop, '. , : ; ! ? ( ) " - ... Y YBL YBR YCOL YCOM YDSH YEX YLIP YQUE YQUO YSCOL YSTP'],
]);

const brown = new LabelTable([
  ...verbRows('VB BE HV DO', INFLECTIONS),
  [Tag.VB, 'VB BE'],
  [Tag.VBP, 'BEM BER HV DO'],
  [Tag.VBD, 'BEDZ'],
  [Tag.MD, 'MD'],
  [Tag.DT, 'AT DT DTI DTS DTX'],
  [Tag.PDT, 'ABL ABN ABX'],
  [Tag.JJ, 'AP JJ OD'],
  [Tag.JJR, 'JJR'],
  [Tag.JJS, 'JJS JJT'],
  [Tag.CC, 'CC'],
  [Tag.CD, 'CD'],
  [Tag.IN, 'IN CS'],
  [Tag.EX, 'EX'],
  [Tag.NN, 'NN NR PN'],
  [Tag.NNS, 'NNS NRS'],
  [Tag.NNP, 'NP'],
  [Tag.NNPS, 'NPS'],
  [Tag.PRP$, 'PP$ NN$ NNS$ NP$ NPS$ NR$ PN$'],
  [Tag.PRP, 'PP$$ PPL PPLS PPO PPS PPSS'],
  [Tag.RB, 'QL QLP RB RN *'],
  [Tag.RBR, 'RBR'],
  [Tag.RBS, 'RBT'],
  [Tag.RP, 'RP'],
  [Tag.TO, 'TO'],
  [Tag.UH, 'UH'],
  [Tag.WDT, 'WDT'],
  [Tag.WP, 'WPO WPS'],
  [Tag.WP$, 'WP$'],
  [Tag.WRB, 'WRB WQL'],
  [Tag.FW, 'FW'],
  [Tag.X, 'NIL'],
  [Tag.Stop, ". , : ( ) -- `` '' '"],
]);

/** `decoration` matches what may follow a tag, such as a second choice. Only a tag that is not found is stripped. */
function tagSet(table: LabelTable<Tag>, decoration: RegExp, marksByWord: boolean): TagSet {
  return (word, text, start, end) => {
    const tag = table.get(text, start, end) ?? table.get(text.slice(start, end).toUpperCase().replace(decoration, ''));
    return marksByWord && tag === Tag.Stop ? punctuationTag(word) : tag;
  };
}

export const TAG_SETS = {
  penn: tagSet(pennTags, /(?<=.)[|^=-].*/, false),
  treetagger: tagSet(treeTagger, /(?<=.)[|/].*/, false),
  claws5: tagSet(claws5, /-.*/, true),
  claws7: tagSet(claws7, /(?:[2-9][1-9])?[%@]?(?:_.*)?$/, true),
  brown: tagSet(brown, /(?<=.)(?:[+*]|-[A-Z]).*/, true),
  universal: (word, text, start, end) => fromUniversal(text.slice(start, end), '_', word),
} as const satisfies Record<string, TagSet>;
export type TagSetName = keyof typeof TAG_SETS;

/** The share of a file's tags that a tag set must know. */
const KNOWN_SHARE = 0.8;

/** The tag set that knows most of these tags. The same letters mean different things in each: PRP, VBD, MD. */
export function tagSetOf(tags: readonly string[]): TagSetName | undefined {
  const counts = new Map<string, number>();
  for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  let best: TagSetName | undefined;
  let most = 0;
  for (const name of Object.keys(TAG_SETS) as TagSetName[]) {
    let known = 0;
    for (const [tag, count] of counts) if (TAG_SETS[name]('', tag, 0, tag.length) !== undefined) known += count;
    if (known > most) [best, most] = [name, known];
  }
  return most >= KNOWN_SHARE * tags.length ? best : undefined;
}
