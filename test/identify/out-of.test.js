import assert from 'node:assert/strict';
import { identifyText } from '../../dist/pipeline/index.js';

describe('out of', () => {
  for (const [text, expected] of [
    ['We tried to talk her out of it.', ['talk out of: np-pp']],
    ['They cheated the old man out of his savings.', ['cheat out of: np-pp']],
    ['He backed out of the deal.', ['back out of: pp']],
    ['We ran out of room.', ['run out of: pp']],
    ['He ran out of the room.', []],
    ['She backed out of the driveway.', []],
    ['He took it out of the box.', []],
    ['They talked nonsense out of habit.', []],
  ]) {
    it(`${text} ${expected[0] ?? 'has no VPC'}`, async () => {
      const tokens = (await identifyText(text)).filter(({ directional }) => !directional);
      assert.deepEqual(
        tokens.map(({ verb, particle, preposition, frame }) => `${verb} ${particle} ${preposition}: ${frame}`),
        expected,
      );
    });
  }
});
