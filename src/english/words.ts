/** Word lists that several rules share. */

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));
export const withPlurals = (nouns: string): ReadonlySet<string> => wordSet(nouns.replace(/\S+/g, '$& $&s'));

/**
 * The ways in which a noun can make an adjunct of time: `bare` in "flops around all day", `relative` in "the day he
 * passed out", and `prepositional` in "woke up at dawn".
 */
type TimeUse = 'bare' | 'relative' | 'prepositional';

/** The token classifier is trained on votes that depend on the first two uses, so retrain it after changing those. */
const TIME_NOUNS: readonly (readonly [ReadonlySet<string>, ...TimeUse[]])[] = [
  [withPlurals('time minute day morning evening night week month year'), 'bare', 'relative', 'prepositional'],
  [withPlurals('hour afternoon weekend'), 'bare', 'prepositional'],
  [withPlurals('moment instant'), 'relative', 'prepositional'],
  [wordSet('today tonight tomorrow yesterday'), 'bare'],
  [
    withPlurals(`second while o'clock am pm a.m. p.m. noon midnight dawn dusk sunrise sunset daybreak today tomorrow
      yesterday fortnight decade century centuries spring summer autumn winter season period past future meantime
      beginning end occasion round turn monday tuesday wednesday thursday friday saturday sunday january february march
      april may june july august september october november december`),
    'prepositional',
  ],
];

/** The lower-case nouns of time that have this use. */
export const timeNouns = (use: TimeUse): ReadonlySet<string> =>
  new Set(TIME_NOUNS.flatMap(([nouns, ...uses]) => (uses.includes(use) ? [...nouns] : [])));
