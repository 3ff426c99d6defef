import { VpclexError } from '../core/errors.js';
import {
  checkOptions,
  PROBABILITY,
  requireValue,
  type Rules,
  STRING,
  STRING_OR_STRINGS,
  oneOf,
  wholeFrom,
} from '../core/options.js';
import { readBatch } from '../corpus/batch.js';
import { sectionsOf } from '../corpus/sections.js';
import { SURE_CONFIDENCE } from '../evidence/evidence.js';
import { type LocatedSentence, type LocatedToken, type TokenFilter, locatedTokens } from '../evidence/located-token.js';
import { createAnalyser } from '../identify/analyser.js';
import { withLineFeeds } from '../io/decode.js';
import { type Inputs, READING_RULES, type ReadingOptions, settingsOf, type AnalysisOptions } from './options.js';
import { Run } from './run.js';
import { SORTS, type Sort, sampled, sorted, withContext } from './selection.js';

export interface TokenOptions {
  /** Only tokens of these lemmas. */
  readonly verb?: string | readonly string[];
  /** Only tokens with these particles. */
  readonly particle?: string | readonly string[];
  /** The least probability that makes a token. The default is 0.5. */
  readonly minConfidence?: number;
}

export interface IdentifyOptions extends ReadingOptions, TokenOptions {
  /** Sentences to give on either side of each token, as `before` and `after`. */
  readonly context?: number;
  /** Only so many tokens, drawn at random. The same `seed`, by default 1, draws the same ones. */
  readonly sample?: number;
  readonly seed?: number;
  /** Orders the tokens by the words before the verb, or after the particle. */
  readonly sort?: Sort;
}

const RULES: Rules<IdentifyOptions> = {
  ...READING_RULES,
  verb: STRING_OR_STRINGS,
  particle: STRING_OR_STRINGS,
  minConfidence: PROBABILITY,
  context: wholeFrom(0),
  sample: wholeFrom(1),
  seed: wholeFrom(-Infinity),
  sort: oneOf(SORTS),
};

const setOf = (words: TokenOptions['verb']): Set<string> | undefined =>
  words === undefined ? undefined : new Set([words].flat().map((word) => word.toLowerCase()));

function filterOf(options: IdentifyOptions): TokenFilter {
  checkOptions(options, RULES);
  const { minConfidence = SURE_CONFIDENCE } = options;
  const particles = setOf(options.particle);
  const unknown = [...(particles ?? [])].find((particle) => !settingsOf(options).particles.includes(particle));
  if (unknown !== undefined) {
    throw new VpclexError('usage', `"${unknown}" is not in the list of particles, so no token would have it.`, {
      hint: `Add it with --particles ${unknown}.`,
    });
  }
  return { verbs: setOf(options.verb), particles, minConfidence, directional: options.directional };
}

function refuseShard(_: string, { file }: { file: string }): never {
  throw new VpclexError('usage', 'is a shard, which has counts but no tokens.', { file, hint: 'Name its corpus.' });
}

/** Every sentence of corpora, with its tokens and, if asked for, its words. */
export async function* identifySentences(
  inputs: Inputs,
  options: IdentifyOptions,
  words = true,
): AsyncGenerator<LocatedSentence> {
  const filter = { ...filterOf(options), words };
  const run = await Run.open(inputs, options);
  for await (const sentences of run.perform('sentences', { onShard: refuseShard }, { filter })) yield* sentences;
}

/** The tokens of corpora: in their order and as they are found, unless they are to be sampled or sorted. */
export async function* identify(inputs: Inputs, options: IdentifyOptions = {}): AsyncGenerator<LocatedToken> {
  checkOptions(options, RULES);
  const { context, sample, seed = 1, sort } = options;
  const all = context ? withContext(identifySentences(inputs, options, false), context) : tokensOf(inputs, options);
  const chosen = sample === undefined ? all : sampled(all, sample, seed);
  yield* sort === undefined ? chosen : sorted(chosen, sort);
}

async function* tokensOf(inputs: Inputs, options: IdentifyOptions = {}): AsyncGenerator<LocatedToken> {
  const filter = filterOf(options);
  const run = await Run.open(inputs, options);
  for await (const tokens of run.perform('tokens', { onShard: refuseShard }, { filter })) yield* tokens;
}

/** The name of a string's one document. */
const NAME = 'text';

/** The tokens in a string of plain text, found on this thread. The chunk grammar uses its shipped tables. */
export async function identifyText(
  text: string,
  options: AnalysisOptions & TokenOptions = {},
): Promise<LocatedToken[]> {
  requireValue('The text', text, STRING);
  const filter = filterOf(options);
  const analyser = createAnalyser({ ...settingsOf(options), model: options.model });
  const pieces = [withLineFeeds(text)].values();
  const tokens: LocatedToken[] = [];
  for await (const section of sectionsOf({ next: () => Promise.resolve(pieces.next()) }, NAME, { from: 'text' })) {
    const { passages } = await readBatch({ index: 0, strict: false, sections: [section] });
    const analyses = passages.flatMap((passage) => analyser.analyse(passage));
    tokens.push(...analyses.flatMap((analysis) => locatedTokens(analysis, filter)));
  }
  return tokens;
}
