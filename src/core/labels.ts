/** The labels of the annotation layers. They are small integers because the models use them as features. */

/** Penn Treebank tags. `X` is any other word. */
export enum Tag {
  X,
  CC,
  CD,
  DT,
  EX,
  FW,
  IN,
  JJ,
  JJR,
  JJS,
  LS,
  MD,
  NN,
  NNS,
  NNP,
  NNPS,
  PDT,
  POS,
  PRP,
  PRP$,
  RB,
  RBR,
  RBS,
  RP,
  SYM,
  TO,
  UH,
  VB,
  VBD,
  VBG,
  VBN,
  VBP,
  VBZ,
  WDT,
  WP,
  WP$,
  WRB,
  Comma,
  /** Ends a sentence: `.`, `?`, `!`. */
  Stop,
  /** Colon, semicolon, dash or ellipsis. */
  Colon,
  Hyphen,
  OpenQuote,
  CloseQuote,
  OpenBracket,
  CloseBracket,
}

export const TAG_COUNT = Tag.CloseBracket + 1;

export const isVerb = (tag: Tag): boolean => tag >= Tag.VB && tag <= Tag.VBZ;
export const isNoun = (tag: Tag): boolean => tag >= Tag.NN && tag <= Tag.NNPS;
export const isAdjective = (tag: Tag): boolean => tag >= Tag.JJ && tag <= Tag.JJS;
export const isAdverb = (tag: Tag): boolean => tag >= Tag.RB && tag <= Tag.RBS;
export const isPunctuation = (tag: Tag): boolean => tag >= Tag.Comma;

/** CoNLL-2000 chunk types. A word holds the type of the chunk that it begins, or `Inside` if it continues one. */
export enum Chunk {
  Outside,
  Inside,
  NP,
  VP,
  PP,
  PRT,
  ADVP,
  ADJP,
  SBAR,
  /** CONJP, INTJ, LST and UCP. */
  Other,
}

export const CHUNK_COUNT = Chunk.Other + 1;

/** Dependency relations: ClearNLP's tree shape, with only the distinctions that verb frames need. */
export enum Relation {
  /** Anything else. */
  dep,
  root,
  /** Any subject: active, passive, clausal or expletive. */
  nsubj,
  /** Direct object. */
  obj,
  /** Indirect object, without a preposition. */
  iobj,
  prt,
  /** A preposition, which heads its phrase; agent *by* and dative *to* too. */
  prep,
  /** The complement of a preposition, noun phrase or not. */
  pobj,
  /** Adverb or negation. */
  advmod,
  /** A noun phrase of time or measure: *broke down last night*. */
  npadvmod,
  /** Auxiliary, modal or infinitival *to*. */
  aux,
  auxpass,
  /** A predicate adjective or noun; the copula is its head. */
  pred,
  ccomp,
  xcomp,
  advcl,
  relcl,
  /** A non-finite or complement clause on a noun. */
  acl,
  mark,
  /** A conjunct, on the conjunct before it. */
  conj,
  /** A conjunction, on the conjunct before it. */
  cc,
  /** Inside a noun phrase: determiner, adjective, number, possessor or compound. */
  mod,
  punct,
}

export const RELATION_COUNT = Relation.punct + 1;
