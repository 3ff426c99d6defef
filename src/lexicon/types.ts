import type { Key, Valence } from '../core/key.js';
import type { Method } from '../core/token.js';

export const FORMAT_VERSION = 2;

/** Start and end, in code points; the end is exclusive. */
export type Span = readonly [number, number];

export interface Example {
  /** The sentence on one line. The spans count in this text. */
  readonly text: string;
  readonly verbSpan: Span;
  readonly particleSpan?: Span;
  readonly prepositionSpan?: Span;
  /** The object, or a passive's subject. */
  readonly objectSpan?: Span;
  readonly corpus: string;
  readonly document: string;
  readonly line: number;
  readonly group?: string;
}

/** A word that heads an entry's object or subject. */
export interface Collocate {
  /** The lower-case lemma. */
  readonly word: string;
  readonly count: number;
  /** logDice. */
  readonly score: number;
  /** A lower bound, and at most 64: documents are told apart by their spread buckets. */
  readonly documents: number;
  /** Set where any of its tokens was a name. */
  readonly name?: true;
}

export const INFLECTIONS = ['VB', 'VBD', 'VBG', 'VBN', 'VBP', 'VBZ'] as const;

/** Pronouns stand apart, since most have no choice of place. Other objects go by their words. */
export const OBJECT_LENGTHS = ['pronoun', '1', '2', '3', '4', '5', '6+'] as const;

/** Where the particle stands with objects of one length. */
export interface Placement {
  readonly object: (typeof OBJECT_LENGTHS)[number];
  readonly split: number;
  readonly joined: number;
}

/** How an entry is used. A sentence that the corpus repeats counts once, here and in the collocates. */
export interface Sketch {
  /** What the other counts are out of. */
  readonly tokens: number;
  /** Set where the entry has more tokens than are kept, so that these are a sample. */
  readonly sampled?: true;
  readonly inflections: Readonly<Partial<Record<(typeof INFLECTIONS)[number], number>>>;
  readonly passive: number;
  readonly directional: number;
  readonly placement?: readonly Placement[];
}

/** A sense that a dictionary gives for the headword. It says nothing of which senses the corpus has. */
export interface Reference {
  readonly dictionary: 'oewn' | 'propbank';
  readonly id: string;
  readonly definition?: string;
  /** The dictionary's own headword, where that lacks the entry's preposition. */
  readonly lemma?: string;
}

export interface DictionaryCredit {
  readonly id: Reference['dictionary'];
  readonly title: string;
  readonly license: string;
  readonly url: string;
}

/** Pairs of a spread bucket and the tokens in it. */
export type Spread = readonly (readonly [number, number])[];

/** The text that has one value of the field that `--group-by` names. */
export interface Group {
  readonly name: string;
  readonly words: number;
  readonly documents: number;
  /** Its words in each spread bucket. */
  readonly spread?: readonly number[];
}

/** What a comparison needs of a key's tokens in one group, besides their number. */
export interface GroupDetail extends Pick<Counts, 'documents' | 'joined' | 'split' | 'pronouns'> {
  readonly repeats?: number;
  readonly spread: Spread;
}

export interface Counts {
  readonly joined: number;
  readonly split: number;
  /** Those split tokens whose object is a pronoun, which has no choice of place. */
  readonly pronouns?: number;
  readonly passive: number;
  /** Tokens in which something physically moves along the particle's path. Format 1 lacks it. */
  readonly directional?: number;
  readonly documents: number;
}

/** One of a grammar's own entries. A key can have several: second senses, and rare types of the same frame. */
export interface Sense {
  readonly id: string;
  readonly type: string;
  readonly orthography: readonly string[];
  readonly compkey?: string;
  readonly ocompkey?: string;
  readonly predicate?: string;
  readonly onset?: string;
}

/** Counts from a corpus are absent where an entry comes from a grammar or from a review decision. */
export interface Entry extends Key {
  /** Made from the key alone, so the same in every lexicon. */
  readonly id: string;
  readonly valence: Valence;
  readonly count?: number;
  readonly counts?: Counts;
  /** Tokens in each of the header's `spread` buckets, as pairs of bucket and count. */
  readonly spread?: Spread;
  /** Of `count`, the tokens that only repeat an earlier sentence. */
  readonly repeats?: number;
  /** Tokens in each group that has any. */
  readonly groups?: Readonly<Record<string, number>>;
  readonly groupDetails?: Readonly<Record<string, GroupDetail>>;
  /** Best first. */
  readonly objects?: readonly Collocate[];
  readonly subjects?: readonly Collocate[];
  readonly sketch?: Sketch;
  readonly references?: readonly Reference[];
  /** Set where none of the header's dictionaries lists the headword. */
  readonly unlisted?: true;
  /** The probability that the corpus truly attests this entry. */
  readonly confidence?: number;
  /** Each method's named features for this verb and particle. */
  readonly evidence?: Partial<Record<Method, Readonly<Record<string, number>>>>;
  readonly examples?: readonly Example[];
  /** Set where a transitive VPC keeps to one word order. */
  readonly order?: 'split-only' | 'joined-only';
  /** Set where the entry is only a verb and a direction, which the ERG builds by rule. */
  readonly directional?: true;
  /** `corrected`: a review moved the tokens of another key to this one. */
  readonly review?: 'accepted' | 'added' | 'corrected';
  /** A reviewer's own words. */
  readonly definition?: string;
  readonly note?: string;
  /** Set in a lexicon that is imported from a grammar. */
  readonly senses?: readonly Sense[];
}

/** What an entry and an omitted key both keep of the corpus. */
export type Attestation = Pick<
  Entry,
  'count' | 'spread' | 'repeats' | 'groups' | 'groupDetails' | 'confidence' | 'examples'
>;

/** A key that the corpus has tokens of, but that is no entry. Its examples let a reviewer judge it. */
export interface Omitted extends Key, Attestation {
  /**
   * `directional`: it is a free combination. `lemma`: the verb is no plausible one. `sibling`: its tokens are likely
   * misreadings of a commoner use of the same words. `confidence`: they are doubtful in themselves.
   */
  readonly reason: 'count' | 'directional' | 'lemma' | 'sibling' | 'confidence' | 'rejected';
}

/** What a reviewer says of one key. */
export interface Decision extends Key {
  readonly decision?: 'accept' | 'reject' | 'add' | 'correct';
  /** With `correct`, the key that the tokens belong to. */
  readonly correction?: Key;
  readonly definition?: string;
  readonly note?: string;
  /** The sentences that are to be the entry's examples. */
  readonly examples?: readonly string[];
  /** An audit's verdict on the entry as it was extracted. */
  readonly audit?: 'right' | 'wrong';
}

/** What a review did to a lexicon, so that the next one can take its place. */
export interface ReviewRecord {
  readonly decisions: readonly Decision[];
  /** The entries and omitted keys that it moved or changed, as they were. */
  readonly originals: readonly (Entry | Omitted)[];
  /** The ids of the keys that it made. */
  readonly made: readonly string[];
}

/** The precision of the entries as they were extracted, by a random sample of them. */
export interface Audit {
  readonly entries: number;
  readonly judged: number;
  readonly right: number;
  readonly precision: number;
  /** The 95% interval. */
  readonly interval: readonly [number, number];
}

/** How the corpus uses a word that heads an entry. */
export interface VerbUse {
  /** Tokens of each form, by Penn tag: `{"VBD": {"sang": 3}}`. */
  readonly forms: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** Tokens as a verb with no particle. */
  readonly plain: number;
  readonly noun: number;
  readonly adjective?: number;
}

export interface CorpusRecord {
  /** The file or folder's own name, with no path. */
  readonly name: string;
  readonly bytes: number;
  readonly sha256: string;
}

export interface Size {
  readonly words: number;
  readonly sentences: number;
  readonly documents: number;
  /** Malformed sentences that were left out. */
  readonly skipped: number;
}

export interface Settings {
  readonly method: Method;
  readonly frames: 'vpc' | 'all';
  readonly particles: readonly string[];
  readonly directional: boolean;
  readonly reannotate: boolean;
  readonly minCount: number;
  readonly minConfidence: number;
}

/** What its publisher says of a released lexicon. */
export interface Release {
  readonly title: string;
  readonly version: string;
  readonly authors: readonly string[];
  /** An SPDX identifier. */
  readonly license: string;
  /** YYYY-MM-DD. */
  readonly date?: string;
  readonly doi?: string;
}

/** A lexicon imported from a grammar has only `generator` and `corpora`. */
export interface Header {
  readonly generator: { readonly name: 'vpclex'; readonly version: string; readonly models?: string };
  readonly corpora: readonly CorpusRecord[];
  readonly size?: Size;
  readonly settings?: Settings;
  /** Documents are hashed into buckets; `unit` is `block` where huge documents were cut into fixed blocks first. */
  readonly spread?: { readonly unit: 'document' | 'block'; readonly words: readonly number[] };
  /** The field that makes the groups, and what their spread is measured on. */
  readonly grouping?: { readonly field: string; readonly unit: 'document' | 'block' };
  readonly groups?: readonly Group[];
  readonly dictionaries?: readonly DictionaryCredit[];
  readonly release?: Release;
  readonly audit?: Audit;
}

export interface Lexicon {
  /** Format 2 only adds to format 1, whose counts leave out directional tokens unless its settings ask for them. */
  readonly formatVersion: 1 | typeof FORMAT_VERSION;
  readonly header: Header;
  readonly entries: readonly Entry[];
  readonly omitted?: readonly Omitted[];
  /** Decisions on keys that this lexicon lacks. The report saves them with the rest, so that none is lost. */
  readonly unmatched?: readonly Decision[];
  readonly review?: ReviewRecord;
  readonly verbs?: Readonly<Record<string, VerbUse>>;
}
