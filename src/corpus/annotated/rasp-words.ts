/** RASP's words: `|hand+ed:2_VVD|`, or `hand+ed\:2_VVD`. */
export interface RaspWord {
  readonly lemma: string;
  readonly suffix: string;
  /** From 0. */
  readonly index: number;
  readonly label: string;
}

const WORD = /^(.+?)(?:\+(|s|ed|en|ing))?\\?:(\d+)_(\S+)$/;

/** Items are separated by spaces, and may stand between bars. */
export const itemsOf = (text: string): string[] =>
  Array.from(text.matchAll(/\|((?:\\.|[^|\\])+)\||\S+/g), ([whole, barred]) =>
    (barred ?? whole).replace(/\\(.)/g, '$1'),
  );

export function raspWord(item: string): RaspWord | undefined {
  const match = WORD.exec(item);
  if (match === null) return undefined;
  return { lemma: match[1], suffix: match[2] ?? '', index: Number(match[3]) - 1, label: match[4] };
}

/** The commonest irregular verbs, each with its past tense and, if that differs, its participle. */
const IRREGULAR = new Map(
  `bear bore borne,blow blew blown,break broke broken,bring brought,build built,buy bought,catch caught,come came come,
  cut cut,dig dug,do did done,draw drew drawn,drive drove driven,eat ate eaten,fall fell fallen,feel felt,fight fought,
  find found,fly flew flown,get got,give gave given,go went gone,grow grew grown,hang hung,have had,hear heard,hit hit,
  hold held,keep kept,know knew known,lay laid,lead led,leave left,let let,lose lost,make made,meet met,pay paid,
  put put,read read,ring rang rung,run ran run,say said,see saw seen,sell sold,send sent,set set,shut shut,sit sat,
  speak spoke spoken,spend spent,stand stood,stick stuck,take took taken,tear tore torn,tell told,think thought,
  throw threw thrown,wake woke woken,wear wore worn,win won,write wrote written`
    .split(/,\s*/)
    .map((row) => row.split(' '))
    .map(([lemma, ...forms]) => [lemma, forms]),
);
const BY_TAG: ReadonlyMap<string, string> = new Map(
  Object.entries({
    VBZ: 'is',
    VBR: 'are',
    VBM: 'am',
    VBDZ: 'was',
    VBDR: 'were',
    VBN: 'been',
    VBG: 'being',
    VHZ: 'has',
  }),
);

/** The written form, for files whose headers give only lemma and suffix. */
export function spell({ lemma, suffix, label }: RaspWord): string {
  const fixed = BY_TAG.get(label);
  if (fixed !== undefined || suffix === '') return fixed ?? lemma;
  const stem = suffix === 'ing' ? lemma : lemma.replace(/(?<=[^aeiou])y$/, 'ie');
  if (suffix === 's') return stem + (/(?:[sxz]|[cs]h|[dg]o)$/.test(stem) ? 'es' : 's');
  const irregular = suffix === 'ing' ? undefined : IRREGULAR.get(lemma)?.at(label.endsWith('D') ? 0 : -1);
  const doubled = stem.replace(/^([^aeiou]*[aeiou])([bdgmnprt])$/, '$1$2$2');
  return (
    irregular ?? (suffix === 'ing' ? `${doubled.replace(/(?<=[^e])e$/, '')}ing` : `${doubled.replace(/e$/, '')}ed`)
  );
}
