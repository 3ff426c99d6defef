/** The frames that the ERG, the dictionaries and our own list give. */
import { type Frame, type Key, keyOf } from '../../core/key.js';
import { packagePath } from '../../core/package.js';
import { dataFiles } from '../../evaluate/treebanks.js';
import { importGrammar } from '../../grammar/index.js';
import { SELECTABLE } from '../../identify/frames/adjuncts.js';
import { readTextFile } from '../../io/text-file.js';
import type { Entry } from '../../lexicon/types.js';
import { dictionaryRows, tableRows } from '../data.js';

/** Words whose frame the source does not give. With no particle, the one word may be a particle instead. */
export type Headword = Omit<Key, 'frame'>;

export interface Listed {
  /** From the sources that give the frame. `transitive` keys are those that allow the joined order. */
  readonly keys: readonly Key[];
  readonly headwords: readonly Headword[];
}

/** The ERG also joins two prepositions, as in `depend_v_on-upon` and `change_v_from-to`. */
const ADVERBS = new Set('ahead along around away back down forward in off on out over through up'.split(' '));

function headwordOf(verb: string, rest: string): Headword[] {
  const [first, second, ...others] = rest.split(/[ _+-]/);
  if (second === undefined) return SELECTABLE.has(first) ? [{ verb, preposition: first }] : [];
  const isTriple = others.length === 0 && ADVERBS.has(first) && SELECTABLE.has(second) && rest !== 'on-upon';
  return isTriple ? [{ verb, particle: first, preposition: second }] : [];
}

async function ownKeys(): Promise<Key[]> {
  const text = await readTextFile(packagePath('training/frames.txt'));
  return [...text.matchAll(/^([a-z-]+): (.*)/gm)].flatMap(([, frame, vpcs]) =>
    vpcs.split(', ').map((vpc) => {
      const [verb, particle, preposition] = vpc.split(' ');
      return keyOf({ verb, particle, preposition, frame: frame as Frame });
    }),
  );
}

function isWanted({ frame, preposition, order }: Entry): boolean {
  return preposition === undefined ? frame !== 'intransitive' && order !== 'split-only' : SELECTABLE.has(preposition);
}

export async function readListed(data: string): Promise<Listed> {
  const { lexicon } = await importGrammar(await dataFiles(data, 'erg/lexicon-2007.tdl*'), { frames: 'all' });
  const predicates = await tableRows(data, 'erg/predicates-2025.tsv', ['lemma', 'sense']);
  const dictionaries = Object.values(await dictionaryRows(data));
  const rows = [...predicates, ...dictionaries.flat()];
  return {
    keys: [...lexicon.entries.filter(isWanted).map(keyOf), ...(await ownKeys())],
    headwords: rows.flatMap(([verb, rest]) => headwordOf(verb, rest)),
  };
}
