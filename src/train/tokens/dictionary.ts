import { join } from 'node:path';
import { packagePath } from '../../core/package.js';
import { dataFiles } from '../../evaluate/treebanks.js';
import { Dictionary, Listing } from '../../identify/network/dictionary.js';
import { readTextFile } from '../../io/text-file.js';

export type Listings = Map<string, Map<string, number>>;

export function addListing(listings: Listings, verb: string, particle: string, listing: Listing): void {
  const particles = listings.get(verb) ?? new Map<string, number>();
  listings.set(verb, particles.set(particle, (particles.get(particle) ?? 0) | listing));
}

export function dictionaryOf(listings: Listings, motion: readonly string[]): Dictionary {
  const verbs = [...listings].map(([verb, particles]) => [verb, Object.fromEntries(particles)] as const);
  return new Dictionary({ listings: Object.fromEntries(verbs), motion });
}

const ERG_TYPES: Partial<Record<string, Listing>> = {
  v_p_le: Listing.ErgIntransitive,
  'v_p-np_le': Listing.ErgTransitive,
  'v_np-p_le': Listing.ErgTransitive,
};

/** What the ERG and the dictionaries list, for the verbs that `includes` accepts. */
export async function readDictionary(
  data: string,
  particles: readonly string[],
  includes: (verb: string) => boolean,
): Promise<Dictionary> {
  const listings: Listings = new Map();
  const add = (verb: string, words: string, listing: Listing): void => {
    const [particle] = words.split(/[ _+-]/);
    if (particles.includes(particle) && includes(verb)) addListing(listings, verb, particle, listing);
  };
  const rows = async (file: string): Promise<string[][]> =>
    (await readTextFile(join(data, file)))
      .trimEnd()
      .split('\n')
      .slice(1)
      .map((line) => line.split('\t'));

  for (const [, type, verb, particle] of await rows('erg/vpc-entries-2007.tsv'))
    add(verb, particle, ERG_TYPES[type] ?? Listing.ErgOther);
  for (const [, verb, , particle] of await rows('erg/predicates-2025.tsv')) add(verb, particle, Listing.ErgToday);
  for (const [verb, words] of await rows('dictionaries/oewn.tsv')) add(verb, words, Listing.WordNet);
  for (const [verb, words] of await rows('dictionaries/propbank.tsv')) add(verb, words, Listing.PropBank);
  const lexicon = await readTextFile((await dataFiles(data, 'erg/lexicon-2007.tdl*'))[0]);
  for (const [, verb, preposition] of lexicon.matchAll(
    /:= v_pp\*?_e_le &\s+\[ STEM < "(\w+)" >[^.]*?COMPKEY _([a-z]+)_/g,
  )) {
    add(verb, preposition, Listing.ErgPrepositional);
  }
  const motion = (await readTextFile(packagePath('training/motion-verbs.txt'))).replace(/#.*/g, '').trim().split(/\s+/);
  return dictionaryOf(listings, motion.filter(includes));
}
