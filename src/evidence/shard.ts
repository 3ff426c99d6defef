/**
 * A shard is one line of ASCII: `vpclex-shard VERSION SHA256 BODY`, the body being JSON, compressed with Brotli, in
 * Base64. Being a line, it passes through Spark's `pipe`, and shards joined by `cat` are still shards.
 */
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { VpclexError } from '../core/errors.js';
import { compareText } from '../core/key.js';
import { sha256 } from '../io/hash.js';
import { SHARD_MARK } from '../corpus/shard-format.js';
import type { CorpusRecord } from '../lexicon/types.js';
import { countOf, emptyCounter, addCounts, fingerprintsOf } from './counter.js';
import { inOrder } from './examples.js';
import { fromFormat1, type OldShardBody } from './format-1.js';
import type { EvidenceSettings, Recipe, ShardBody, StoredKey } from './shard-body.js';
import { type KeyTally, type Tally, tallyId } from './tally.js';
import { Column, type Uses, WIDTH, compact, namePrint } from './uses.js';

const SHARD_VERSION = '2';

/** No corpus reader takes a longer line. */
const MAX_MEGABYTES = 128;

export type { EvidenceSettings, Recipe };

/** The evidence of some corpora, and how it was gathered. */
export interface Shard {
  readonly recipe: Recipe;
  readonly corpora: readonly CorpusRecord[];
  readonly tally: Tally;
}

const sorted = <Value>(map: Map<string, Value>): [string, Value][] => [...map].sort(([a], [b]) => compareText(a, b));

const NAME_COLUMNS: readonly number[] = [Column.Group, Column.Object, Column.Subject];

/** Fingerprints do not compress, so a shard has numbers in their place. */
const renamed = (uses: Uses, names: (name: number) => number): Uses =>
  uses.map((value, i) => (value !== 0 && NAME_COLUMNS.includes(i % WIDTH) ? names(value) : value));

const printsOf = ({ nouns, groups }: Pick<ShardBody, 'nouns' | 'groups'>): number[] =>
  [undefined, ...nouns, ...groups.map(([name]) => name)].map(namePrint);

function storedKey({ groups, named, ...key }: KeyTally, numbers: ReadonlyMap<number, number>): StoredKey {
  return {
    ...key,
    examples: inOrder(key.examples),
    directionalExamples: inOrder(key.directionalExamples),
    uses: renamed(compact(key.uses), (print) => numbers.get(print)!),
    named,
    groups: groups && sorted(groups),
  };
}

function pack(body: ShardBody): string {
  try {
    const params = { [constants.BROTLI_PARAM_QUALITY]: 4 };
    const text = brotliCompressSync(JSON.stringify(body), { params }).toString('base64');
    if (text.length <= MAX_MEGABYTES * 1e6) return text;
  } catch (error) {
    // The JSON is longer than a string can be.
    if (!(error instanceof RangeError)) throw error;
  }
  throw new VpclexError('too-large', `The evidence is too much for one shard of at most ${MAX_MEGABYTES} MB.`, {
    hint: 'Count the corpus in several parts.',
  });
}

/** The same evidence gives the same bytes, in whatever order it was added up. */
export function encodeShard({ recipe, corpora, tally }: Shard): string {
  const { sentences, documents, named, skipped, bucketWords } = tally;
  const names = { nouns: [...tally.nouns].sort(), groups: sorted(tally.groups) };
  const numbers = new Map(printsOf(names).map((print, number) => [print, number]));
  const prints = fingerprintsOf(tally.counts);
  const body: ShardBody = {
    recipe,
    corpora,
    sentences,
    documents,
    named,
    ...names,
    skipped,
    bucketWords,
    keys: sorted(tally.keys).map(([, key]) => storedKey(key, numbers)),
    votes: sorted(tally.votes),
    forms: [...tally.forms].sort(),
    patterns: sorted(tally.patterns),
    steps: Array.from(prints, (print, i) => print - (prints[i - 1] ?? 0)),
    counts: Array.from(prints, (print) => countOf(tally.counts, print)),
  };
  const text = pack(body);
  return `${SHARD_MARK}${SHARD_VERSION} ${sha256(text)} ${text}\n`;
}

function bodyOf(line: string, place: { file: string; line: number }): ShardBody {
  const [, version = SHARD_VERSION, sum, text = ''] = line.startsWith(SHARD_MARK) ? line.trimEnd().split(' ', 4) : [];
  if (version !== SHARD_VERSION && version !== '1') {
    const problem = `is a shard of format ${version.slice(0, 10)}, and this vpclex reads formats 1 and ${SHARD_VERSION}.`;
    throw new VpclexError('shard-version', problem, { ...place, hint: 'Upgrade vpclex, or count its corpus again.' });
  }
  const damaged = (cause?: unknown): VpclexError =>
    new VpclexError('shard-damaged', 'is a damaged or incomplete shard.', {
      ...place,
      hint: 'Copy it again, or count its corpus again.',
      cause,
    });
  if (sha256(text) !== sum) throw damaged();
  try {
    const body: unknown = JSON.parse(brotliDecompressSync(Buffer.from(text, 'base64')).toString());
    return version === '1' ? fromFormat1(body as OldShardBody) : (body as ShardBody);
  } catch (error) {
    throw damaged(error);
  }
}

export function decodeShard(line: string, place: { file: string; line: number }): Shard {
  const { recipe, corpora, keys, votes, forms, patterns, steps, counts, nouns, groups, ...sums } = bodyOf(line, place);
  const prints = printsOf({ nouns, groups });
  const restored = (key: StoredKey): KeyTally => ({
    ...key,
    uses: renamed(key.uses, (number) => prints[number]),
    groups: key.groups && new Map(key.groups),
  });
  const pairs = new Float64Array(2 * steps.length);
  for (let i = 0, print = 0; i < steps.length; i++) {
    pairs[2 * i] = print += steps[i];
    pairs[2 * i + 1] = counts[i];
  }
  const tally: Tally = {
    ...sums,
    keys: new Map(keys.map((key) => [tallyId(key.key, key.sure), restored(key)])),
    nouns: new Set(nouns),
    groups: new Map(groups),
    votes: new Map(votes),
    forms: new Set(forms),
    counts: emptyCounter(),
    patterns: new Map(patterns),
  };
  addCounts(tally.counts, pairs, steps.length);
  return { recipe, corpora, tally };
}
