/** Gold VPC tokens, as JSON Lines. Each such file is also a corpus. */
import { VpclexError } from '../core/errors.js';
import type { Valence } from '../core/key.js';
import { readTextFile } from '../io/text-file.js';
import type { Span } from '../lexicon/types.js';

export interface GoldVpc {
  /** The lower-case lemma. */
  readonly verb: string;
  readonly particle: string;
  /** Null where the frame is another one, or the source cannot tell. */
  readonly valence: Valence | null;
  /** Absent where the source does not say. */
  readonly directional?: boolean;
  readonly verbSpan?: Span;
  readonly particleSpan?: Span;
}

export interface GoldRecord {
  /** The file's own id, or the line number where it has none. */
  readonly id: string;
  readonly line: number;
  readonly text: string;
  readonly vpcs: readonly GoldVpc[];
  /** Particle words that are neither safe positives nor safe negatives. */
  readonly unsure: readonly string[];
}

type Fields = Partial<Record<string, unknown>>;
type Fail = (problem: string, cause?: unknown) => never;

const HINT =
  'A line looks like {"text": "Kim gave up.", "vpcs": [{"verb": "give", "particle": "up", "valence": "intransitive"}]}.';

export async function readGold(file: string): Promise<GoldRecord[]> {
  return parseGold(await readTextFile(file), file);
}

export function parseGold(content: string, file: string): GoldRecord[] {
  const records = content.split('\n').flatMap((source, index) => {
    const line = index + 1;
    const fail: Fail = (problem, cause) => {
      throw new VpclexError('bad-gold', problem, { file, line, hint: HINT, cause });
    };
    return source.trim() === '' ? [] : [parseRecord(source, line, fail)];
  });
  if (records.length === 0) throw new VpclexError('bad-gold', 'holds no gold sentences.', { file, hint: HINT });
  return records;
}

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const isWord = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';
const normalised = (word: string): string => word.trim().toLowerCase();

function parseRecord(source: string, line: number, fail: Fail): GoldRecord {
  let fields: unknown;
  try {
    fields = JSON.parse(source);
  } catch (cause) {
    fail('this line is not JSON.', cause);
  }
  const { id, text, vpcs, unsure } = isObject(fields) ? fields : fail('this line is not a JSON object.');
  if (typeof text !== 'string') fail('"text" must be a string.');
  if (!Array.isArray(vpcs)) fail('"vpcs" must be a list, empty where the text has no VPC.');
  const unsureWords = unsure ?? [];
  if (!Array.isArray(unsureWords) || !unsureWords.every(isWord)) fail('"unsure" must be a list of particle words.');
  return {
    id: String(typeof id === 'string' || typeof id === 'number' ? id : line),
    line,
    text,
    vpcs: vpcs.map((vpc, index) => parseVpc(vpc, text, (problem) => fail(`VPC ${index + 1}: ${problem}`))),
    unsure: unsureWords.map(normalised),
  };
}

function parseVpc(value: unknown, text: string, fail: Fail): GoldVpc {
  const fields = isObject(value) ? value : fail('it must be an object.');
  const { verb, particle } = fields;
  if (!isWord(verb) || !isWord(particle)) fail('"verb" and "particle" must be words.');
  const valence = isWord(fields.valence) ? normalised(fields.valence) : (fields.valence ?? null);
  if (valence !== null && valence !== 'intransitive' && valence !== 'transitive') {
    fail(`"valence" must be "intransitive", "transitive" or null, not ${JSON.stringify(fields.valence)}.`);
  }
  const directional = fields.directional ?? undefined;
  if (directional !== undefined && typeof directional !== 'boolean') fail('"directional" must be true or false.');
  const span = (name: string): Span | undefined => {
    const bounds = fields[name] ?? undefined;
    if (bounds === undefined || isSpan(bounds, [...text].length)) return bounds;
    fail(`"${name}" must be a start and an end within the text, in code points, not ${JSON.stringify(bounds)}.`);
  };
  return {
    verb: normalised(verb),
    particle: normalised(particle),
    valence,
    ...(directional !== undefined && { directional }),
    verbSpan: span('verbSpan'),
    particleSpan: span('particleSpan'),
  };
}

function isSpan(value: unknown, length: number): value is Span {
  if (!Array.isArray(value) || value.length !== 2 || !value.every(Number.isInteger)) return false;
  const [start, end] = value as number[];
  return start >= 0 && start < end && end <= length;
}
