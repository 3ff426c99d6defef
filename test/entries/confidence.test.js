import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extract } from '../../dist/pipeline/index.js';
import { scratch } from '../support/project.js';
import { conlluOf } from '../support/trees.js';

const withPhrase = (verb, preposition) =>
  conlluOf(`We/PRP/nsubj>2 ${verb}=${verb}/VBP/ROOT>0 ${preposition}/IN/prep>2 things/NNS/pobj>3`);
const alone = (verb) => conlluOf(`We/PRP/nsubj>2 ${verb}=${verb}/VBP/ROOT>0`);

async function entries(text, frames) {
  const file = join(scratch(), 'corpus');
  writeFileSync(file, text);
  return (await extract(file, { frames, jobs: 1 })).entries.map(({ id }) => id);
}

describe('a known frame', () => {
  it('is an entry even where it is a rare use of its VPC', async () => {
    const text = `${'They ended up paying for it. '.repeat(300)}He ended up ill.\n`;
    assert.deepEqual(await entries(text), ['end_up.gerund', 'end_up.predicate']);
  });
});

describe('prepositional verbs', () => {
  it('come from one sentence where they are known, and only with all frames', async () => {
    const text = 'They rely on luck. She accused him of theft. He slept in a barn. We put up with noise.\n';
    assert.deepEqual(await entries(text, 'all'), ['accuse__of.np-pp', 'put_up_with.pp', 'rely__on.pp']);
    assert.deepEqual(await entries(text, 'vpc'), ['put_up_with.pp']);
  });

  it('come from association where no dictionary has them', async () => {
    const selected = withPhrase('glorp', 'with').repeat(12) + alone('glorp').repeat(3);
    const free = withPhrase('snarf', 'with').repeat(12) + alone('snarf').repeat(900);
    assert.deepEqual(await entries(selected + free + withPhrase('blick', 'through').repeat(20), 'all'), [
      'glorp__with.pp',
    ]);
  });
});
