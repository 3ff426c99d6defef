/** The canonical particles of Baldwin (2005), appendix A. */
export const PARTICLES: readonly string[] = `about above abroad across adrift ahead along apart around aside astray away
  back backward behind by down forth forward in into off on open out over short through to together under up upon with
  without`.split(/\s+/);

export type Valence = 'intransitive' | 'transitive';

/** What a verb takes besides its particle, with the valence that follows from it. */
export const FRAME_VALENCE = {
  /** the guests turned up */
  intransitive: 'intransitive',
  /** hand in the essay */
  transitive: 'transitive',
  /** put up with noise; rely on luck */
  pp: 'intransitive',
  /** hand it over to Kim; accuse Kim of theft */
  'np-pp': 'transitive',
  /** find out that it rained */
  clause: 'intransitive',
  /** keep on talking */
  gerund: 'intransitive',
  /** turn out to be late */
  infinitive: 'intransitive',
  /** end up ill */
  predicate: 'intransitive',
} as const satisfies Record<string, Valence>;
export type Frame = keyof typeof FRAME_VALENCE;
export const FRAMES = Object.keys(FRAME_VALENCE) as Frame[];

/** What identifies an entry, in tokens, diffs and review decisions alike. */
export interface Key {
  /** The lower-case lemma. */
  readonly verb: string;
  /** Absent in a prepositional verb. */
  readonly particle?: string;
  readonly frame: Frame;
  /** The selected preposition of the frames `pp` and `np-pp`. */
  readonly preposition?: string;
}

/** Whatever an xml:id cannot hold, or holds as a separator here. Lemmas are lower-case, so `U` is free to escape it. */
const UNSAFE_IN_ID = /^[\d-]|[^a-z\d-]/g;

const escapeWord = (word: string): string =>
  word.replace(UNSAFE_IN_ID, (unit) => `U${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`);

/** What all frames of the same words share: `hand_in`, `put_up_with`, `rely__on`. */
export function headwordId({ verb, particle = '', preposition }: Omit<Key, 'frame'>): string {
  const id = `${escapeWord(verb)}_${escapeWord(particle)}`;
  return preposition === undefined ? id : `${id}_${escapeWord(preposition)}`;
}

/** What all the frames of one verb and particle share. Prepositional verbs go by their preposition. */
export const vpcId = ({ verb, particle, preposition }: Omit<Key, 'frame'>): string =>
  headwordId(particle === undefined ? { verb, preposition } : { verb, particle });

/** `hand_in.transitive`: a valid xml:id that no other key has, and so also the key's name in a map. */
export function entryId(key: Key): string {
  return `${headwordId(key)}.${key.frame}`;
}

/** What the frames of one valence share, whatever their prepositions: `put_up.intransitive`. */
export const valenceId = ({ verb, particle, frame }: Key): string =>
  entryId({ verb, particle, frame: FRAME_VALENCE[frame] });

/** The words as a dictionary prints them: `hand in`, `put up with`. */
export function headword({ verb, particle, preposition }: Omit<Key, 'frame'>): string {
  return [verb, particle, preposition].filter(Boolean).join(' ');
}

/** The key as messages name it: `hand in (transitive)`. */
export function keyName(key: Key): string {
  return `${headword(key)} (${key.frame})`;
}

export const takesPreposition = (frame: Frame): boolean => frame === 'pp' || frame === 'np-pp';

/** The key's own fields, with none set to undefined. */
export function keyOf({ verb, particle, frame, preposition }: Key): Key {
  return { verb, ...(particle && { particle }), frame, ...(preposition && { preposition }) };
}

/** An order of strings that no locale changes. */
export function compareText(a = '', b = ''): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** The order of a lexicon. The frames of one headword stand together. */
export function compareKeys(a: Key, b: Key): number {
  return (
    compareText(a.verb, b.verb) ||
    compareText(a.particle, b.particle) ||
    compareText(a.preposition, b.preposition) ||
    compareText(a.frame, b.frame)
  );
}
