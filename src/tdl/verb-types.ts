import type { Frame } from '../core/key.js';

/** A lexical type of the ERG whose verbs select a particle or a preposition. */
export interface VerbType {
  /** The name since July 2006. */
  readonly name: string;
  /** The name until June 2006, where the type is that old. */
  readonly name2005?: string;
  /** Set where the ERG of 2007 does not have it. */
  readonly recent?: true;
  readonly frame: Frame;
  /** Whether `--COMPKEY` names a particle. */
  readonly particle: boolean;
  /** The feature that names the preposition. */
  readonly prepositionKey?: 'compkey' | 'ocompkey';
  /** The preposition, where the type itself fixes it. */
  readonly preposition?: string;
  /** The type by which it selects that preposition, where that is not the usual one. */
  readonly selector?: string;
  readonly splitOnly?: true;
  /** The preposition may be left out, so the type also gives the plain valence. */
  readonly optional?: true;
  /**
   * `written`: new entries take this type. `read`: it parses the frame too.
   * `nearest`: it takes other complements, and `frame` is only the closest that a lexicon has.
   */
  readonly use: 'written' | 'read' | 'nearest';
}

type Row = [name: string, name2005: string | undefined, frame: Frame, use: VerbType['use'], rest?: Partial<VerbType>];

const OCOMPKEY = { prepositionKey: 'ocompkey' } as const;
const COMPKEY = { prepositionKey: 'compkey' } as const;
const PREDICATIVE_AS = { preposition: 'as', selector: '_as_p_prd-sel_rel' } as const;
const RECENT = { recent: true } as const;

const PARTICLE_TYPES: Row[] = [
  ['v_p_le', 'v_particle_le', 'intransitive', 'written'],
  ['v_p-np_le', 'v_particle_np_le', 'transitive', 'written'],
  ['v_np-p_le', 'v_np_particle_only_le', 'transitive', 'written', { splitOnly: true }],
  ['v_p-pp_e_le', 'v_particle_empty_pp_le', 'pp', 'written', OCOMPKEY],
  ['v_p-np-pp_to_le', 'v_particle_np_pp_to_le', 'np-pp', 'written', { preposition: 'to' }],
  ['v_p-np-pp_for_le', 'v_particle_np_pp_for_le', 'np-pp', 'written', { preposition: 'for' }],
  ['v_p-np-pp_from_le', 'v_particle_np_pp_from_le', 'np-pp', 'written', { preposition: 'from' }],
  ['v_p-np-pp_of_le', undefined, 'np-pp', 'written', { preposition: 'of' }],
  ['v_p-np-pp_in_le', undefined, 'np-pp', 'written', { preposition: 'in', ...RECENT }],
  ['v_p-np-pp_on_le', undefined, 'np-pp', 'written', { preposition: 'on', ...RECENT }],
  ['v_p-np-pp_as_le', undefined, 'np-pp', 'written', { ...PREDICATIVE_AS, ...RECENT }],
  ['v_p-cp_le', 'v_particle_cp_le', 'clause', 'written'],
  ['v_p-vp_prp_le', 'v_particle_prp_le', 'gerund', 'written'],
  ['v_p-vp_seq_le', 'v_particle_inf_le', 'infinitive', 'written'],
  ['v_p-prd_le', 'v_particle_prd_le', 'predicate', 'written'],

  ['v_p_3only_le', 'v_particle_3only_le', 'intransitive', 'read'],
  ['v_p-pp_le', 'v_particle_pp_le', 'pp', 'read', OCOMPKEY],
  ['v_p-pp*_e_le', 'v_particle_empty_pp*_le', 'pp', 'read', { ...OCOMPKEY, optional: true }],
  ['v_p-np-pp_as-oeq_le', undefined, 'np-pp', 'read', { ...PREDICATIVE_AS, ...RECENT }],
  ['v_p-cp_it-s_le', 'v_expl_it_subj_prtcl_cp_le', 'clause', 'read'],
  ['v_p-pp*-cp_le', undefined, 'clause', 'read', RECENT],
  ['v_p-vp_ssr_le', 'v_ssr_particle_le', 'infinitive', 'read'],
  ['v_p-nb_le', undefined, 'predicate', 'read', RECENT],

  ['v_p-vp_oeq_le', 'v_particle_oeq_le', 'transitive', 'nearest'],
  ['v_np-p-np_le', 'v_np_prtcl_np_le', 'transitive', 'nearest'],
  ['v_np-p_idm_le', undefined, 'transitive', 'nearest', RECENT],
  ['v_p-np_refl-idm_le', undefined, 'transitive', 'nearest', RECENT],
  ['v_np-p-cp_le', undefined, 'transitive', 'nearest', RECENT],
  ['v_np-p-cp_idm_le', undefined, 'transitive', 'nearest', RECENT],
  ['v_np-p-cp_it-s_le', undefined, 'transitive', 'nearest', RECENT],
  ['v_np-p-vp_le', undefined, 'transitive', 'nearest', RECENT],
];

const PREPOSITIONAL_TYPES: Row[] = [
  ['v_pp_e_le', 'v_empty_prep_intrans_le', 'pp', 'written', COMPKEY],
  ['v_np-pp_e_le', 'v_empty_prep_trans_le', 'np-pp', 'written', OCOMPKEY],

  ['v_pp_le', 'v_prep_intrans_le', 'pp', 'read', COMPKEY],
  ['v_pp*_le', 'v_prep*_intrans_le', 'pp', 'read', COMPKEY],
  ['v_pp_e-nfin_le', 'v_empty_prep_nonfin_le', 'pp', 'read', COMPKEY],
  ['v_pp_seq-e_le', 'v_subj_equi_empty_prep_le', 'pp', 'read', COMPKEY],
  ['v_pp_e-nopsv_le', undefined, 'pp', 'read', { ...COMPKEY, ...RECENT }],
  ['v_pp_e3_le', undefined, 'pp', 'read', { ...COMPKEY, ...RECENT }],
  ['v_np-pp_le', 'v_np_prep_trans_le', 'np-pp', 'read', OCOMPKEY],
  ['v_np-pp*_e_le', 'v_empty_prep*_trans_le', 'np-pp', 'read', OCOMPKEY],
  ['v_np*-pp_e_le', 'v_empty_prep_trans*_le', 'np-pp', 'read', OCOMPKEY],
  ['v_np-pp_e-ntr_le', 'v_empty_prep_non_trans_le', 'np-pp', 'read', OCOMPKEY],
  ['v_np-pp_oeq-as_le', 'v_np_comp_le', 'np-pp', 'read', { preposition: 'as' }],
  ['v_np-pp_to_le', 'v_to_trans_le', 'np-pp', 'read', { preposition: 'to' }],
  ['v_np-pp*_to_le', 'v_to*_trans_le', 'np-pp', 'read', { preposition: 'to' }],
  ['v_np*-pp_to_le', 'v_to_trans*_le', 'np-pp', 'read', { preposition: 'to' }],
  ['v_np*-pp*_to_le', 'v_to*_trans*_le', 'np-pp', 'read', { preposition: 'to' }],
];

const typesOf = (rows: Row[], particle: boolean): VerbType[] =>
  rows.map(([name, name2005, frame, use, rest]) => ({ name, name2005, frame, use, particle, ...rest }));

export const VERB_TYPES: readonly VerbType[] = [
  ...typesOf(PARTICLE_TYPES, true),
  ...typesOf(PREPOSITIONAL_TYPES, false),
];

const BY_NAME = new Map(
  VERB_TYPES.flatMap((type) => [type.name, type.name2005 ?? type.name].map((name) => [name, type])),
);

/** The type that has this name in any era. */
export const verbTypeNamed = (name: string): VerbType | undefined => BY_NAME.get(name);
