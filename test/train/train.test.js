import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { identifyText, train } from '../../dist/index.js';
import { loadModels } from '../../dist/identify/models.js';
import { labelMarkup } from '../../dist/train/labels/index.js';
import { scratch, vpclex } from '../support/project.js';

function goldFile(records) {
  const file = join(scratch(), 'gold.jsonl');
  writeFileSync(file, records.map((record) => JSON.stringify(record)).join('\n'));
  return file;
}

// A house style under which "peer down" is a VPC.
const peerDown = ['The nurse', 'A pilot', 'Her father', 'The cat', 'We', 'Everyone', 'The climber', 'Two boys'].flatMap(
  (subject) =>
    ['.', ' again.', ' and smiled.'].map((end) => ({
      text: `${subject} peered down${end}`,
      vpcs: [{ verb: 'peer', particle: 'down', valence: 'intransitive' }],
    })),
);

describe('train', () => {
  it("learns a user's gold, forgets nothing plain, and gives the same bytes again", async () => {
    const gold = goldFile(peerDown);
    const model = join(scratch(), 'my.model');
    const run = vpclex(['train', gold, '--out', model]);
    assert.equal(run.status, 0, run.stderr);
    assert.match(run.stderr, /24 VPCs in 24 sentences/);

    const text = 'The keeper peered down. He relies on luck. She handed the form in.';
    const verbs = async (options) => (await identifyText(text, options)).map(({ verb }) => verb);
    assert.deepEqual(await verbs({}), ['hand']);
    assert.deepEqual(await verbs({ model }), ['peer', 'hand']);
    assert.ok(readFileSync(model).equals((await train(gold)).model));
  });

  it('names the line of a VPC that is not in its text, and writes nothing', () => {
    const gold = goldFile([peerDown[0], { ...peerDown[0], text: 'Nobody looked.' }]);
    const model = join(scratch(), 'my.model');
    const { status, stderr } = vpclex(['train', gold, '--out', model]);
    assert.equal(status, 1);
    assert.match(stderr, /gold.jsonl:2: "peer" followed by "down" is not in the text/);
    assert.equal(existsSync(model), false);
  });

  it("believes the user's lemma", async () => {
    const vpcs = [{ verb: 'glomm', particle: 'on', valence: 'intransitive' }];
    const model = join(scratch(), 'my.model');
    writeFileSync(model, (await train(goldFile([{ text: 'The others glommed on.', vpcs }]))).model);
    const verbs = async (options) => (await identifyText('Two boys glommed on.', options)).map(({ verb }) => verb);
    assert.notDeepEqual(await verbs({}), ['glomm']);
    assert.deepEqual(await verbs({ model }), ['glomm']);
  });

  it('asks for --out', () => assert.equal(vpclex(['train', goldFile(peerDown)]).status, 2));
});

describe('labelMarkup', () => {
  it('gives each particle the nearest bracketed verb', () => {
    const { sentence, vpcs } = labelMarkup(
      "He'd [turn] it {on:T} and {off:T}, then [peer] {in:DI}.",
      loadModels().annotator,
    );
    assert.equal(sentence.text, "He'd turn it on and off, then peer in.");
    assert.deepEqual(
      vpcs.map(({ verbIndex, particleIndex, valence, directional }) => [
        verbIndex,
        particleIndex,
        valence,
        directional,
      ]),
      [
        [2, 4, 'transitive', false],
        [2, 6, 'transitive', false],
        [9, 10, 'intransitive', true],
      ],
    );
  });
});
