/** What `identify` can do with its tokens on their way out. */
import { compareText } from '../core/key.js';
import type { LocatedSentence, LocatedToken } from '../evidence/located-token.js';
import { seeded } from '../stats/random.js';

export const SORTS = ['left', 'right'] as const;
export type Sort = (typeof SORTS)[number];

type Tokens = AsyncIterable<LocatedToken>;

/** Each token with up to `width` sentences of its document on either side. */
export async function* withContext(sentences: AsyncIterable<LocatedSentence>, width: number): Tokens {
  let before: LocatedSentence[] = [];
  const ahead: LocatedSentence[] = [];
  const texts = (some: readonly LocatedSentence[]): string[] => some.map(({ text }) => text);
  function* release(leaving: number): Generator<LocatedToken> {
    while (ahead.length > leaving) {
      const sentence = ahead.shift()!;
      for (const token of sentence.tokens) yield { ...token, before: texts(before), after: texts(ahead) };
      before = [...before, sentence].slice(-width);
    }
  }
  for await (const sentence of sentences) {
    const last = ahead.at(-1);
    if (last !== undefined && (last.document !== sentence.document || last.file !== sentence.file)) {
      yield* release(0);
      before = [];
    }
    ahead.push(sentence);
    yield* release(width);
  }
  yield* release(0);
}

/** A reservoir sample, in the corpus's order. */
export async function* sampled(tokens: Tokens, size: number, seed: number): Tokens {
  const random = seeded(seed);
  const kept: [number, LocatedToken][] = [];
  let seen = 0;
  for await (const token of tokens) {
    const slot = seen < size ? seen : Math.floor(random() * (seen + 1));
    if (slot < size) kept[slot] = [seen, token];
    seen++;
  }
  yield* kept.sort(([a], [b]) => a - b).map(([, token]) => token);
}

/** The words outwards from the VPC: before its verb, or after its last word. */
function sortKey({ sentence, inSentence }: LocatedToken, side: Sort): string {
  const { verbSpan, particleSpan = verbSpan, prepositionSpan = particleSpan } = inSentence;
  const points = side === 'left' ? [...sentence].slice(0, verbSpan[0]) : [...sentence].slice(prepositionSpan[1]);
  const words = points.join('').toLowerCase().match(/[\p{L}\p{N}'’]+/gu) ?? [];
  return (side === 'left' ? words.reverse() : words).join(' ');
}

export async function* sorted(tokens: Tokens, side: Sort): Tokens {
  const keyed: [string, LocatedToken][] = [];
  for await (const token of tokens) keyed.push([sortKey(token, side), token]);
  yield* keyed.sort(([a], [b]) => compareText(a, b)).map(([, token]) => token);
}
