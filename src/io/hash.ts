import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';

type Piece = string | Uint8Array;

/** Of content that is whole, or in pieces. */
export function sha256(content: Piece | Iterable<Piece>): string {
  const hash = createHash('sha256');
  for (const piece of typeof content === 'string' || content instanceof Uint8Array ? [content] : content)
    hash.update(piece);
  return hash.digest('hex');
}

function* blocksOfFile(path: string): Iterable<Uint8Array> {
  const [block, descriptor] = [Buffer.allocUnsafe(1 << 18), openSync(path, 'r')];
  try {
    for (let length; (length = readSync(descriptor, block)) > 0;) yield block.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

/** Without holding the file in memory. */
export const sha256OfFile = (path: string): string => sha256(blocksOfFile(path));
