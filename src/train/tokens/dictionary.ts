import { join } from 'node:path';
import { dataFiles } from '../../evaluate/treebanks.js';
import { Dictionary, Listing } from '../../identify/network/dictionary.js';
import { readTextFile } from '../../io/text-file.js';
import { parseTdl } from '../../tdl/parser.js';
import { type Term, termsAt, typesIn } from '../../tdl/syntax.js';
import { dictionaryRows, tableRows } from '../data.js';
import type { LabelSources } from '../labels/index.js';

const ERG_TYPES: Partial<Record<string, Listing>> = {
  v_p_le: Listing.ErgIntransitive,
  'v_p-np_le': Listing.ErgTransitive,
  'v_np-p_le': Listing.ErgTransitive,
};

const textOf = (term?: Term): string => (term !== undefined && 'text' in term ? term.text : '');

/** The verb and the preposition of each entry in the ERG's lexicon that is like *rely on*. */
async function prepositionalVerbs(file: string): Promise<[string, string][]> {
  return parseTdl(await readTextFile(file), file).flatMap((statement) => {
    if (statement.kind !== 'definition' || !typesIn(statement.body).some((type) => /^v_pp\*?_e_le$/.test(type)))
      return [];
    const [stem] = termsAt(statement.body, ['STEM']);
    const verb = stem?.kind === 'list' && stem.items.length === 1 ? textOf(stem.items[0][0]) : '';
    const [key] = termsAt(statement.body, ['SYNSEM', 'LKEYS', '--COMPKEY']);
    const preposition = /^_([a-z]+)_/.exec(textOf(key))?.[1];
    return verb === '' || preposition === undefined ? [] : [[verb, preposition]];
  });
}

/** What the ERG and the dictionaries list, for the verbs that `includes` accepts. */
export async function readDictionary(
  { data, labels }: Pick<LabelSources, 'data' | 'labels'>,
  particles: readonly string[],
  includes: (verb: string) => boolean,
): Promise<Dictionary> {
  const sources = new Map<Listing, { verb: string; particle: string }[]>();
  const add = (verb: string, words: string, listing: Listing): void => {
    const [particle] = words.split(/[ _+-]/);
    if (!sources.has(listing)) sources.set(listing, []);
    if (particles.includes(particle) && includes(verb)) sources.get(listing)!.push({ verb, particle });
  };
  for (const [type, verb, particle] of await tableRows(data, 'erg/vpc-entries-2007.tsv', [
    'lexical_type',
    'orth',
    'particle',
  ]))
    add(verb, particle, ERG_TYPES[type] ?? Listing.ErgOther);
  for (const [verb, particle] of await tableRows(data, 'erg/predicates-2025.tsv', ['lemma', 'particle_or_prep']))
    add(verb, particle, Listing.ErgToday);
  const { oewn, propbank } = await dictionaryRows(data);
  for (const [verb, words] of oewn) add(verb, words, Listing.WordNet);
  for (const [verb, words] of propbank) add(verb, words, Listing.PropBank);
  const [lexicon] = await dataFiles(data, 'erg/lexicon-2007.tdl*');
  for (const [verb, preposition] of await prepositionalVerbs(lexicon)) add(verb, preposition, Listing.ErgPrepositional);
  for (const [verb, particle, valence] of await tableRows(labels, 'established.tsv', ['verb', 'particle', 'valence']))
    add(verb, particle, valence === 'transitive' ? Listing.Transitive : Listing.Intransitive);
  const motion = (await readTextFile(join(labels, 'motion-verbs.txt'))).replace(/#.*/g, '').trim().split(/\s+/);
  const empty = new Dictionary({ listings: {}, motion: motion.filter(includes) });
  return [...sources].reduce((dictionary, [listing, pairs]) => dictionary.with(pairs, listing), empty);
}
