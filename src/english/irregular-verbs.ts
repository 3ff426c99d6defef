/** The past tenses and participles of a verb, a regular one among them where that is in use too. */
export interface PrincipalParts {
  readonly past: readonly string[];
  readonly participle: readonly string[];
}

/** Each item is the verb, its past and, where that differs, its participle. `/` parts alternatives. */
const TABLE = `
arise arose arisen, awake awoke awoken, bear bore borne, beat beat beaten, beget begot/begat begotten,
begin began begun, bend bent, bereave bereft/bereaved, beseech besought/beseeched, bet bet/betted,
bid bid/bade bid/bidden, bind bound, bite bit bitten, bleed bled, blow blew blown, break broke broken, breed bred,
bring brought, broadcast broadcast, build built, burn burnt/burned, burst burst, bust bust/busted, buy bought,
cast cast, catch caught, chide chid/chided chidden/chided, choose chose chosen,
cleave cleft/clove/cleaved cleft/cloven/cleaved, cling clung, clothe clad/clothed, come came come, cost cost/costed,
creep crept, cut cut, deal dealt, dig dug, dive dove/dived dived, do did done, draw drew drawn, dream dreamt/dreamed,
drink drank drunk, drive drove driven, dwell dwelt/dwelled, eat ate eaten, fall fell fallen, feed fed, feel felt,
fight fought, find found, fit fit/fitted, flee fled, fling flung, fly flew flown, forsake forsook forsaken,
freeze froze frozen, get got got/gotten, gild gilt/gilded, gird girt/girded, give gave given, go went gone,
grind ground, grow grew grown, hang hung/hanged, have had, hear heard, heave hove/heaved, hew hewed hewn/hewed,
hide hid hidden, hit hit, hold held, hurt hurt, keep kept, kneel knelt/kneeled, knit knit/knitted, know knew known,
lade laded laden/laded, lay laid, lead led, lean leant/leaned, leap leapt/leaped, learn learnt/learned, leave left,
lend lent, let let, lie lay/lied lain/lied, light lit/lighted, lose lost, make made, mean meant, meet met,
mow mowed mown/mowed, pay paid, plead pled/pleaded, prove proved proven/proved, put put, quit quit/quitted, read read,
rend rent, rid rid, ride rode ridden, ring rang/ringed rung/ringed, rise rose risen, run ran run, saw sawed sawn/sawed,
say said, see saw seen, seek sought, sell sold, send sent, set set, sew sewed sewn/sewed, shake shook shaken,
shave shaved shaven/shaved, shear sheared shorn/sheared, shed shed, shine shone/shined, shit shat/shit/shitted,
shoe shod/shoed, shoot shot, show showed shown/showed, shrink shrank shrunk, shrive shrove shriven, shut shut,
sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid, sling slung, slink slunk, slit slit,
smell smelt/smelled, smite smote smitten, sneak snuck/sneaked, sow sowed sown/sowed, speak spoke spoken,
speed sped/speeded, spell spelt/spelled, spend spent, spill spilt/spilled, spin spun, spit spat/spit, split split,
spoil spoilt/spoiled, spread spread, spring sprang sprung, stand stood, stave stove/staved, steal stole stolen,
stick stuck, sting stung, stink stank stunk, strew strewed strewn/strewed, stride strode stridden, strike struck,
string strung, strive strove/strived striven/strived, swear swore sworn, sweat sweat/sweated, sweep swept,
swell swelled swollen/swelled, swim swam swum, swing swung, take took taken, teach taught, tear tore/teared torn/teared,
tell told, think thought, thrive throve/thrived thrived, throw threw thrown, thrust thrust, tread trod trodden/trod,
wake woke/waked woken/waked, wear wore worn, weave wove/weaved woven/weaved, wed wed/wedded, weep wept, wet wet/wetted,
win won, wind wound/winded, wring wrung, write wrote written`;

const PARTS = new Map(
  TABLE.split(',').map((item): [string, PrincipalParts] => {
    const [verb, past, participle = past] = item.trim().split(' ');
    return [verb, { past: past.split('/'), participle: participle.split('/') }];
  }),
);

export const IRREGULAR_VERBS = [...PARTS.keys()];

const PREFIX = /^(?:be|fore?|in|mis|off|out|over|pre|re|under|un|up|with)/;

/** The forms of an irregular verb. Those of a `derived` one are a guess: right for "rebuild", wrong for "behave". */
export function principalParts(verb: string): (PrincipalParts & { readonly derived: boolean }) | undefined {
  const prefix = PARTS.has(verb) ? '' : (PREFIX.exec(verb)?.[0] ?? '');
  const parts = PARTS.get(verb.slice(prefix.length));
  const prefixed = (forms: readonly string[]): string[] => forms.map((form) => prefix + form);
  return parts && { past: prefixed(parts.past), participle: prefixed(parts.participle), derived: prefix !== '' };
}

const OTHER_FORMS = new Map([
  ['be', ['am', 'are', 'is', 'was', 'were', 'been']],
  ['have', ['has']],
]);

/** Every way in which a verb's forms may be spelt. Most are wrong for any one verb, so use them only to recognise. */
export function possibleForms(verb: string): string[] {
  const { past = [], participle = [] } = principalParts(verb) ?? {};
  const respelt = [
    verb + verb.slice(-1),
    `${verb}k`,
    verb.replace(/e$/, ''),
    verb.replace(/y$/, 'i'),
    verb.replace(/ie$/, 'y'),
  ];
  const regular = [...new Set([verb, ...respelt])].flatMap((stem) =>
    ['s', 'es', 'ed', 'ing'].map((ending) => stem + ending),
  );
  return [verb, ...regular, ...past, ...participle, ...(OTHER_FORMS.get(verb) ?? [])];
}
