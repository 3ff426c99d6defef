/** Makes the table of known frames from association in the corpora, the treebanks and the dictionaries. */
import { type Association, associations, isSelected } from '../../collocation/selection.js';
import { PARTICLES, type Key, compareText, entryId } from '../../core/key.js';
import { dataFiles, readTreebanks } from '../../evaluate/treebanks.js';
import type { Evidence } from '../../evidence/index.js';
import { frameLine } from '../../identify/frames/known-frames.js';
import { gatherEvidence } from '../../pipeline/gather.js';
import { attestedKeys } from './attested.js';
import { type Headword, type Listed, readListed } from './listed.js';

type Associations = ReadonlyMap<string, Association>;

/** A listed preposition that is rarer than this after its verb mostly begins an adjunct there: "go by train". */
const LISTED_SHARE = 0.015;
/** The same, where the dictionary gives no frame and may mean a particle. */
const UNFRAMED_SHARE = 0.08;

function isBorneOut(key: Key, found: Associations): boolean {
  const { share, score } = found.get(entryId(key)) ?? { share: 1, score: 0 };
  return key.particle !== undefined || share >= LISTED_SHARE || score > 0;
}

/** The frame that the corpora give to words that a dictionary lists. */
function framed(headword: Headword, found: Associations): Key[] {
  const [bare, withObject] = (['pp', 'np-pp'] as const).map((frame) => found.get(entryId({ ...headword, frame })));
  const best = (withObject?.count ?? 0) > (bare?.count ?? 0) ? withObject : bare;
  if (headword.particle !== undefined) return best === undefined ? [] : [best.key];
  if (best === undefined || best.count < 2 || best.score <= 0) return [];
  // *put on* is listed as a VPC, which is no reason to accept "put it on the table".
  const mayBeParticle =
    PARTICLES.includes(headword.preposition!) && !/^(?:to|with|into|upon)$/.test(headword.preposition!);
  if (mayBeParticle && (best === withObject || /^(?:up|down|out|off)$/.test(headword.preposition!))) return [];
  return best.share >= (mayBeParticle ? UNFRAMED_SHARE : LISTED_SHARE) ? [best.key] : [];
}

export function frameTable(
  evidence: Pick<Evidence, 'patterns'>,
  { keys, headwords }: Listed,
  attested: readonly Key[],
): string {
  const found = associations(evidence);
  const selected = [
    ...[...found.values()].filter(isSelected).map(({ key }) => key),
    ...attested,
    ...keys.filter((key) => isBorneOut(key, found)),
    ...headwords.flatMap((headword) => framed(headword, found)),
  ];
  const lines = [...new Set(selected.map(frameLine))].sort(compareText);
  return `verb\tparticle\tpreposition\tframe\n${lines.join('\n')}\n`;
}

/** The text of frames.tsv. It parses all the corpora in the data folder. */
export async function trainFrames(data: string, model: string): Promise<string> {
  const evidence = await gatherEvidence(await dataFiles(data, 'corpora/*.txt*'), { frames: 'all', model });
  const { ud, silver } = await readTreebanks(data);
  return frameTable(evidence, await readListed(data), attestedKeys([...ud, ...silver]));
}
