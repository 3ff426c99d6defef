import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { count, extract, identifyText } from '../../dist/index.js';
import { scratch } from '../support/project.js';

const text = 'The keeper peered down. She went back to the hotel. The custom goes back to the Romans. He went back inside.';
const names = (keys) => keys.map(({ verb, particle }) => `${verb} ${particle}`);

describe('directional uses', () => {
  it('are listed, marked, for an established phrasal verb, and for a free combination only if asked', async () => {
    const sample = 'The keeper peered down. She went back to the hotel.';
    const tokens = await identifyText(sample);
    assert.deepEqual([names(tokens), tokens[0].directional], [['go back'], true]);
    assert.deepEqual(names(await identifyText(sample, { directional: true })), ['peer down', 'go back']);
  });

  it('are counted in their entry, or stand under omitted', async () => {
    const { entries, omitted } = await extract([{ text }]);
    assert.equal(entries.find(({ id }) => id === 'go_back.intransitive').counts.directional, 2);
    const { reason, examples } = omitted.find(({ verb }) => verb === 'peer');
    assert.deepEqual([reason, examples[0].text], ['directional', 'The keeper peered down.']);
  });

  it('need no new count to become entries', async () => {
    const shard = join(scratch(), 'a.shard');
    writeFileSync(shard, (await count([{ text }])).shard);
    const lexicon = await extract(shard, { directional: true });
    assert.ok(names(lexicon.entries).includes('peer down'));
    assert.deepEqual(lexicon, await extract([{ text }], { directional: true }));
  });
});
