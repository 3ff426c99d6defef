import type { Tree } from '../../core/sentence.js';
import { LEFT, RIGHT, SHIFT } from '../../language/parser.js';

/** The moves that lose the fewest gold arcs from this state: Goldberg and Nivre's (2013) dynamic oracle. */
export function bestMoves(
  { heads, relations }: Tree,
  stack: readonly number[],
  next: number,
): (move: number) => boolean {
  const top = stack[stack.length - 1];
  const below = stack.length > 1 ? stack[stack.length - 2] : -1;
  const open = next < heads.length;
  let orphans = 0;
  for (let i = next; i < heads.length; i++) if (heads[i] === top) orphans++;
  const head = heads[top];
  const lostRoot = head < 0 ? 1 : 0;
  const left = open ? orphans + lostRoot + Number(head > next || (head === below && below >= 0)) : Infinity;
  const right = below >= 0 ? orphans + lostRoot + Number(head >= next) : Infinity;
  let shift = open ? 0 : Infinity;
  if (open) {
    for (const i of stack) shift += Number(heads[i] === next) + Number(heads[next] === i && i !== top);
    if (heads[next] < 0) shift++;
  }
  const least = Math.min(left, right, shift);
  return (move) => {
    if (move === SHIFT) return shift === least;
    if (move < RIGHT) return left === least && (head !== next || move - LEFT === Number(relations[top]));
    return right === least && (head !== below || move - RIGHT === Number(relations[top]));
  };
}
