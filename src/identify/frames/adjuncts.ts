/** Prepositional phrases that go with any verb, and so are selected by none. */
import { Tag } from '../../core/labels.js';
import type { Tagged } from '../../core/sentence.js';
import { timeNouns, withPlurals, wordSet } from '../../english/words.js';

/** The prepositions that some verb selects. No verb selects *during*, *despite* or *near*. */
export const SELECTABLE = wordSet(`about across after against along among around as at behind between by for from in
  into like of off on onto over round through to toward towards under upon with without up down out`);

const OF_TIME = wordSet('in on at for by after over through throughout around from');
const TIMES = timeNouns('prepositional');
const YEAR = /^(?:1[0-9]|20)\d\ds?$/;

const OF_PLACE = wordSet('in on behind under');
const PLACES =
  withPlurals(`place area region world country countries city cities town village street road house home room
  kitchen hall office garden park field wood forest middle centre center corner side front back top bottom floor ground
  wall table desk chair sofa bench bed door doorway window shelf air sky water sea shore beach deck way direction
  distance north south east west left right`);
const AT_PLACES = wordSet('home work school college university sea');

const ENCLOSURES =
  withPlurals(`room house home kitchen hall office bedroom bathroom building apartment hut cabin tent cave hole garage
  shop store station garden yard wood forest street road alley lane driveway lot door doorway gate window car truck
  carriage boat bed chair seat box boxes bag pocket purse drawer hand mouth ground way`);

/** Whether a noun names something that people or things are literally in. */
export const isEnclosure = (noun: string): boolean => ENCLOSURES.has(noun.toLowerCase());

/** Fixed phrases of manner and stance, by their preposition and the head of their object. */
const FIXED: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  Object.entries({
    as: 'result whole well usual rule possible',
    at: 'all best first last least length once present point pace rate speed level stage',
    by: 'accident chance degrees far hand itself himself herself myself themselves means mistake way',
    for: 'example instance ever good sure now once bit reason reasons sake purpose',
    from: 'side beginning start',
    in: `addition advance case cases context detail effect fact fashion front general haste hurry manner order part
      particular public return sense short silence spite surprise terms tone tones vain voice whisper`,
    of: 'course late',
    on: 'average behalf basis foot hand own purpose whole',
    to: 'degree extent',
    with: 'air cry difficulty ease expression gesture grin laugh look sigh smile start voice',
  }).map(([preposition, nouns]) => [preposition, wordSet(nouns)]),
);

/**
 * Whether a preposition and the head of its object make a plain adjunct of time, place or manner. Accepts "woke up in
 * Paris" and "spoke for an hour"; rejects "believe in luck" and "look at Kim".
 */
export function isPlainAdjunct({ words, tags }: Tagged, preposition: string, object: number): boolean {
  const noun = words[object].toLowerCase();
  const tag = tags[object];
  if (OF_TIME.has(preposition) && (TIMES.has(noun) || YEAR.test(noun))) return true;
  switch (preposition) {
    case 'in':
      if ((tag === Tag.NNP || tag === Tag.NNPS) && noun !== 'god') return true;
      break;
    case 'at':
      if (AT_PLACES.has(noun) || tag === Tag.CD) return true;
      break;
    case 'by':
    case 'after':
      if (tag === Tag.VBG) return true;
  }
  return (OF_PLACE.has(preposition) && PLACES.has(noun)) || FIXED.get(preposition)?.has(noun) === true;
}

const PATHS = wordSet('across along around behind down off onto round through toward towards under up');
const CIRCUMSTANCES = wordSet('after at by in like on over upon with without');

/**
 * Whether a preposition after another complement is an adjunct by its place alone. Accepts "climbed up onto the roof"
 * and "stared at him with horror"; rejects "put up with noise" and "talked to him about it".
 */
export const isFreeSecond = (preposition: string, rightAfterParticle: boolean): boolean =>
  PATHS.has(preposition) || (!rightAfterParticle && CIRCUMSTANCES.has(preposition));
