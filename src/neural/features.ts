import { unitAt } from '../core/position.js';

/** Features stay within 30 bits, where V8 holds them as small integers. */
const SMALL = 0x3fffffff;

export function hashText(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ unitAt(text, i), 0x01000193);
  return (hash ^ (hash >>> 15)) & SMALL;
}

/** The conjunction of two features. */
export function both(a: number, b: number): number {
  const mixed = Math.imul(a + 1, 0x2c1b3c6d);
  return ((mixed ^ (mixed >>> 13)) + b) & SMALL;
}

/** Which of the `count` scores from `start` is highest. */
export function best(scores: ArrayLike<number>, count: number, start = 0): number {
  let found = 0;
  for (let i = 1, top = scores[start]; i < count; i++) {
    if (scores[start + i] > top) top = scores[start + (found = i)];
  }
  return found;
}

export function softmax(scores: ArrayLike<number>, count = scores.length, start = 0): number[] {
  const top = scores[start + best(scores, count, start)];
  const shares: number[] = [];
  let total = 0;
  for (let i = 0; i < count; i++) total += shares[i] = Math.exp(scores[start + i] - top);
  for (let i = 0; i < count; i++) shares[i] /= total;
  return shares;
}
