/** What a patch is, and what goes into planning one. */
import type { Entry, Lexicon, VerbUse } from '../../lexicon/index.js';
import type { Dialect, NewId, TdlEntry } from '../../tdl/index.js';
import type { Check } from '../check/findings.js';
import type { Grammar } from '../grammar.js';
import type { Inventory } from './inventory.js';
import type { IrregularLine, Spelling } from './irregs.js';
import type { PlainUse } from './new-words.js';
import type { ParticleSupport } from './particles.js';
import type { Weakness } from './weakness.js';

export interface PatchOptions {
  /** Where a new verb needs a plain entry, gives it one even if the corpus attests none. */
  readonly assumePlain?: boolean;
  /** Entries with fewer tokens are held back, unless a review accepted them. It replaces the rules for weak entries. */
  readonly minCount?: number;
  /** `vpc` gives `hand_in_tr_vpc`, and `erg` gives `hand_in_v1`. */
  readonly ids?: 'vpc' | 'erg';
}

/** What a parser has decided on entries, by their ids. */
export interface Rulings {
  /** Weak entries that are added all the same. */
  readonly admitted?: ReadonlySet<string>;
  /** Entries that are held back, with the reason. */
  readonly refused?: ReadonlyMap<string, string>;
}

export interface Addition {
  readonly entry: Entry;
  readonly definitions: readonly TdlEntry[];
}

export interface PlainEntry extends PlainUse {
  readonly id: string;
  readonly definition: TdlEntry;
}

export interface HeldBack {
  readonly entry: Entry;
  readonly reason: string;
  /** Set where the entry would work, but seems to bring too little. */
  readonly weakness?: Weakness['kind'];
}

/** What a grammar lacks for a lexicon. Each of the lexicon's entries is covered, added or held back. */
export interface Patch {
  /** The files' common stem: `vpc`, or `vpc2` where the grammar has an earlier patch. */
  readonly name: string;
  readonly lexicon: Lexicon;
  readonly grammar: Grammar;
  readonly options: PatchOptions;
  readonly covered: readonly Entry[];
  readonly added: readonly Addition[];
  readonly heldBack: readonly HeldBack[];
  /** The verbs and particles that the grammar could only guess at. */
  readonly newWords: readonly string[];
  readonly plain: readonly PlainEntry[];
  readonly particles: readonly ParticleSupport[];
  /** The onset types that are used, and that the grammar lacks. */
  readonly onsets: readonly string[];
  /** For each verb that has a new entry. */
  readonly spellings: ReadonlyMap<string, Spelling>;
  readonly irregulars: readonly IrregularLine[];
  readonly semi: readonly string[];
  /** What could not be checked or written. */
  readonly unchecked: readonly string[];
  /** What a parser found, if one was run. */
  readonly check?: Check;
}

export interface Planning extends PatchOptions, Rulings {
  readonly lexicon: Lexicon;
  readonly grammar: Grammar;
  readonly inventory: Inventory;
  /** The grammar's own, with the particles that the patch can add. */
  readonly dialect: Dialect;
  readonly newId: NewId;
  readonly weaknessOf: (entry: Entry) => Weakness | undefined;
}

export const useOf = ({ verbs = {} }: Lexicon, verb: string): VerbUse | undefined =>
  Object.hasOwn(verbs, verb) ? verbs[verb] : undefined;
