import type { VerbType } from './verb-types.js';

export const ERGS = ['2005', '2007', '2025'] as const;
export type Erg = (typeof ERGS)[number];

/** The classes of the entries that stand in for the grammar's guesses at an unknown word. */
export type PlainClass = 'verb' | 'noun' | 'adjective' | 'adverb' | 'name';

/** How one ERG wants its entries written. */
export interface Dialect {
  readonly year: Erg;
  /** The releases that load it. */
  readonly releases: string;
  readonly orthography: 'STEM' | 'ORTH';
  /** *e-mail* is `"e", "-", "mail"` where the hyphen stands `apart`, and `"e-", "mail"` where it is `attached`. */
  readonly hyphen: 'apart' | 'attached';
  /** Whether entries state `PHON.ONSET`. */
  readonly onset: boolean;
  /** The type by which a verb selects each particle. */
  readonly particles: ReadonlyMap<string, string>;
  /** The same for prepositions, which take an object. */
  readonly prepositions: ReadonlyMap<string, string>;
  /** This grammar's name for a type, if it has the type. */
  readonly typeName: (type: VerbType) => string | undefined;
  /** The types of the entries that a new VPC may need beside it. */
  readonly otherTypes: Readonly<Record<'particle' | PlainClass, string>>;
}

/** The type by which a verb selects a word: `_up_p_sel_rel`, or `_open_a_sel_rel` for an adjective. */
export const selector = (word: string, category: 'p' | 'a' = 'p'): string =>
  `_${word.replaceAll(' ', '+')}_${category}_sel_rel`;

const selectors = (words: string, category?: 'a'): [string, string][] =>
  words.split(/\s+/).map((word) => [word.replaceAll('+', ' '), selector(word, category)]);

/** `prepositions` serve as particles too, whereas `adverbs` and `adjectives` never take an object. */
function selectable(
  prepositions: string,
  adverbs: string,
  adjectives: string,
): Pick<Dialect, 'particles' | 'prepositions'> {
  return {
    particles: new Map([...selectors(`${prepositions} ${adverbs}`), ...selectors(adjectives, 'a')]),
    prepositions: new Map(selectors(prepositions)),
  };
}

// The words that have a particle entry in the lexicons of April 2005 and July 2007; for 2025, those of 2007 that its
// SEM-I still shows selected.
const PREPOSITIONS = `about across after against along around as aside at behind between by down for from in into of off
  on out out+of over through to toward towards up upon with without`;
const ADVERBS = 'ahead away back forth together';
const ADJECTIVES = 'apart open short still';

const MODERN_TYPES = {
  particle: 'p_np_ptcl_le',
  verb: 'v_np*_le',
  noun: 'n_-_mc_le',
  adjective: 'aj_-_i_le',
  adverb: 'av_-_i-vp_le',
  name: 'n_-_pn_le',
};

export const DIALECTS: Readonly<Record<Erg, Dialect>> = {
  2005: {
    year: '2005',
    releases: 'late 2004 to June 2006',
    orthography: 'STEM',
    hyphen: 'apart',
    onset: true,
    ...selectable(`${PREPOSITIONS} as+to before forward past until`, ADVERBS, ADJECTIVES),
    typeName: (type) => type.name2005,
    otherTypes: {
      particle: 'p_prtcl_le',
      verb: 'v_np*_trans_le',
      noun: 'n_mass_count_le',
      adjective: 'adj_intrans_le',
      adverb: 'adv_int_vp_le',
      name: 'n_proper_le',
    },
  },
  2007: {
    year: '2007',
    releases: 'July 2006 to February 2009',
    orthography: 'STEM',
    hyphen: 'attached',
    onset: true,
    ...selectable(
      `${PREPOSITIONS} aback among as+to onto onward onwards under until`,
      `${ADVERBS} forward yet`,
      `${ADJECTIVES} home thin`,
    ),
    typeName: (type) => (type.recent ? undefined : type.name),
    otherTypes: MODERN_TYPES,
  },
  2025: {
    year: '2025',
    releases: 'releases 2020, 2023 and 2025',
    orthography: 'ORTH',
    hyphen: 'apart',
    onset: true,
    ...selectable(`${PREPOSITIONS} aback among onto under`, `${ADVERBS} forward yet`, `${ADJECTIVES} home thin`),
    typeName: (type) => type.name,
    otherTypes: MODERN_TYPES,
  },
};
