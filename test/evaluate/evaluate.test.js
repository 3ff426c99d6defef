import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { acceptedInFolds } from '../../dist/evaluate/cross-validation.js';
import { evaluate } from '../../dist/evaluate/index.js';
import { withMadeUpVerbs } from '../../dist/evaluate/made-up-verbs.js';
import { loadModels } from '../../dist/identify/models.js';
import { scratch, vpclex } from '../support/project.js';

const vpc = (verb, particle, valence) => ({ verb, particle, valence });
const GOLD = [
  { text: 'She picked it up.', vpcs: [vpc('pick', 'up', 'transitive')] },
  { text: 'The car broke down.', vpcs: [vpc('break', 'down', 'intransitive')] },
  // Mislabelled on purpose, so that the figures are not all 1.
  { text: 'They threw it out.', vpcs: [] },
  { text: 'We rely on them.', vpcs: [vpc('rely', 'on', 'transitive')] },
];

function saved(name, content) {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

const goldFile = () => saved('gold.jsonl', GOLD.map((record) => JSON.stringify(record)).join('\r\n'));

describe('evaluate', () => {
  it('scores tokens, entries, bands and made-up verbs', async () => {
    const { tokenValence, types, bands, madeUpVerbs } = await evaluate(goldFile());
    assert.deepEqual(tokenValence, { precision: 2 / 3, recall: 2 / 3, f: 2 / 3, gold: 3 });
    assert.deepEqual([types.intransitive.f, types.transitive.f], [1, 0.5]);
    assert.deepEqual(
      bands.map((band) => band.types.any.gold),
      [3, 0, 0],
    );
    assert.deepEqual(madeUpVerbs, { recall: 2 / 3, recallWithValence: 2 / 3, gold: 3 });
  });

  it("uses a treebank's annotation, on its sentences alone, unless told to reannotate", async () => {
    const rows = ['We we PRON PRP _ 2 nsubj', 'rely rely VERB VBP _ 0 root', 'on on ADP RP _ 2 compound:prt'];
    const lines = [...rows, 'them they PRON PRP _ 2 obj'].map((row, i) =>
      `${i + 1} ${row} _ _\n`.replaceAll(' ', '\t'),
    );
    const options = { method: 'tagger', treebanks: [saved('a.conllu', `${lines.join('')}\n`)] };
    const annotated = await evaluate(goldFile(), options);
    assert.deepEqual([annotated.records, annotated.token.recall], [1, 1]);
    assert.equal((await evaluate(goldFile(), { ...options, reannotate: true })).token.recall, 0);
  });

  it('prints tables, with a row of cross-validation for each method', () => {
    const { status, stdout } = vpclex(['evaluate', goldFile(), '--cross-validate']);
    assert.equal(status, 0);
    assert.match(stdout, /^token\+valence +0\.667 +0\.667 +0\.667 +3$/m);
    assert.match(stdout, /\ntagger .*\nchunker .*\nchunk-grammar .*\nparser .*\nconcatenated .*\ncombined .*\n$/);
  });

  it('names the line of a fault, and never writes over the gold', () => {
    const broken = vpclex(['evaluate', saved('broken.jsonl', '\n{"text": "Hi."}')]);
    assert.equal(broken.status, 1);
    assert.match(broken.stderr, /broken\.jsonl:2: "vpcs" must be a list/);
    const gold = goldFile();
    assert.equal(vpclex(['evaluate', gold, '--out', gold]).status, 2);
    assert.match(readFileSync(gold, 'utf8'), /picked/);
  });
});

describe('made-up verbs', () => {
  const altered = (text, ...vpcs) =>
    withMadeUpVerbs({ id: 'a', line: 0, text, vpcs, unsure: [] }, loadModels().annotator);

  it('keep the inflection and the letter case', () => {
    const { text, vpcs } = altered(
      'Giving up is hard. He gives in. She took off, so LOOK OUT!',
      ...['give up', 'give in', 'take off', 'look out'].map((pair) => vpc(...pair.split(' '), null)),
    );
    assert.equal(text, 'Zlorping up is hard. He zlolts in. She zlernted off, so ZLISP OUT!');
    assert.deepEqual(
      vpcs.map(({ verb }) => verb),
      ['zlorp', 'zlolt', 'zlernt', 'zlisp'],
    );
  });

  it('go where the span says, in code points', () => {
    const { text } = altered('😀 I gave, then gave up.', { ...vpc('give', 'up', null), verbSpan: [15, 19] });
    assert.equal(text, '😀 I gave, then zlorped up.');
  });
});

describe('cross-validation', () => {
  it('stratifies its folds, and never lets a learner see the pair that it is tested on', () => {
    const pairs = Array.from({ length: 200 }, (_, i) => ({ pair: `p${i}`, features: [i], label: i % 2 === 0 }));
    const tested = [];
    acceptedInFolds([...pairs, ...pairs], (exemplars) => {
      assert.equal(exemplars.length, 360);
      assert.equal(exemplars.filter(({ positives }) => positives).length, 180);
      return (instance) => tested.push(exemplars.some(({ features }) => features === instance.features));
    });
    assert.deepEqual(tested, Array(400).fill(false));
  });
});
