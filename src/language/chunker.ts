import { Chunk, CHUNK_COUNT, isVerb, type Tag } from '../core/labels.js';
import { both } from '../neural/features.js';
import type { Scorer, ScorerShape, Oracle } from '../neural/scorer.js';
import type { Word } from './vocabulary.js';

export const CHUNKER: ScorerShape = {
  name: 'chunker',
  features: 'chunker-1',
  bits: 15,
  width: 32,
  classes: CHUNK_COUNT,
};

export function chunkWords(scorer: Scorer, words: readonly Word[], tags: readonly Tag[], oracle?: Oracle): Chunk[] {
  const chunks: Chunk[] = [];
  const f = scorer.features;
  const length = words.length;
  let open = Chunk.Outside;
  let verb = -1;
  for (let i = 0; i < length; i++) {
    const before = i > 0 ? tags[i - 1] : -1;
    const after = i + 1 < length ? tags[i + 1] : -1;
    const context = both(both(both(open, before), tags[i]), after);
    let chunk: Chunk = scorer.precedents.of(0, context);
    if (chunk < Chunk.Outside) chunk = scorer.precedents.of(1, both(context, words[i].key));
    if (chunk < Chunk.Outside || (chunk === Chunk.Inside && open === Chunk.Outside)) {
      f[0] = words[i].key;
      f[1] = i > 0 ? words[i - 1].key : -1;
      f[2] = i + 1 < length ? words[i + 1].key : -1;
      f[3] = both(open, tags[i]);
      f[4] = both(before, tags[i]);
      f[5] = both(tags[i], after);
      f[6] = both(after, i + 2 < length ? tags[i + 2] : -1);
      f[7] = both(before, i > 1 ? tags[i - 2] : -1);
      f[8] = i + 3 < length ? tags[i + 3] : -1;
      f[9] = verb >= 0 && i - verb < 6 ? words[verb].key : -1;
      const scores = scorer.score(10);
      if (open === Chunk.Outside) scores[Chunk.Inside] = -Infinity;
      chunk = scorer.best;
      oracle?.(i);
    }
    chunks.push(chunk);
    if (chunk !== Chunk.Inside) open = chunk;
    if (isVerb(tags[i])) verb = i;
  }
  return chunks;
}
