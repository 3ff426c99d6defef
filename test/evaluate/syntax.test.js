import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { scratch, vpclex } from '../support/project.js';

function evaluated(name, content, ...flags) {
  const file = join(scratch(), name);
  writeFileSync(file, content);
  return JSON.parse(vpclex(['evaluate', file, '--to', 'json', ...flags]).stdout);
}

describe('evaluate', () => {
  it('--syntax counts what differs from the treebank', () => {
    // The treebank's JJ for "The" is the one wrong tag of five.
    const tree = '( (S (NP-SBJ (JJ The) (NN dog)) (VP (VBD woke) (PRT (RP up))) (. .)) )\n';
    const { tags, heads, chunks } = evaluated('one.mrg', tree, '--syntax');
    assert.deepEqual({ tags, heads, chunks }, { tags: 0.8, heads: 1, chunks: 1 });
  });

  it('--verb scores those verbs alone', () => {
    const record = (text, verb) => JSON.stringify({ text, vpcs: [{ verb, particle: 'up', valence: null }] });
    const gold = `${record('The dog woke up.', 'wake')}\n${record('The dog slept.', 'sleep')}\n`;
    assert.equal(evaluated('gold.jsonl', gold).token.recall, 0.5);
    assert.equal(evaluated('gold.jsonl', gold, '--verb', 'wake').token.recall, 1);
  });
});
