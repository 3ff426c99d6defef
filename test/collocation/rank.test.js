import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rank } from '../../dist/pipeline/index.js';
import { scratch, vpclex } from '../support/project.js';
import { conlluOf } from '../support/trees.js';

function saved(text, name = 'corpus') {
  const file = join(scratch(), name);
  writeFileSync(file, text);
  return file;
}

/** Each ranked verb as one string, sorted. */
async function ranked(text, options = {}) {
  const { verbs } = await rank(saved(text), { jobs: 1, ...options });
  return verbs.map(({ verb, particles, type, valence }) => `${verb} ${particles.join(' ')}: ${type} ${valence}`).sort();
}
const words = async (text, options) => (await ranked(text, options)).map((line) => line.split(':')[0]);
const trees = (...sentences) => sentences.map(conlluOf).join('');

describe('rank', () => {
  it('leaves out the "by" of a passive, but not that of "abide by"', async () => {
    const corpus = trees(
      'It/PRP/nsubjpass>3 was/VBD/auxpass>3 written/VBN/ROOT>0 by/IN/agent>3 Kim/NNP/pobj>4',
      'We/PRP/nsubj>2 abide/VBP/ROOT>0 by/IN/prep>2 it/PRP/pobj>3',
      'It/PRP/nsubjpass>3 was/VBD/auxpass>3 sworn/VBN/ROOT>0 by/IN/prep>3',
    );
    assert.deepEqual(await words(corpus), ['abide by', 'swear by']);
    assert.deepEqual(await words(corpus, { plain: true }), ['abide by', 'swear by', 'write by']);
  });

  it('leaves out a "to" that alternates, but not a selected one', async () => {
    const corpus = trees(
      'Give/VB/ROOT>0 Kim/NNP/dative>1 money/NN/dobj>1',
      'Give/VB/ROOT>0 money/NN/dobj>1 to/IN/dative>1 Kim/NNP/pobj>3',
      'Donate/VB/ROOT>0 money/NN/dobj>1 to/IN/dative>1 Kim/NNP/pobj>3',
    );
    assert.deepEqual(await words(corpus), ['donate to']);
    assert.deepEqual(await words(corpus, { plain: true }), ['donate to', 'give to']);
  });

  it('discounts adjuncts by their words and by function tags', async () => {
    const corpus = `(S (VP (VB Vote) (PP (IN on) (NP (NNP Monday))) (PP (IN for) (NP (NNP Kim)))))
(S (VP (VB Sleep) (PP-LOC (IN on) (NP (NN straw)))))\n(S (VP (VB Rely) (PP-CLR (IN on) (NP (NN luck)))))`;
    assert.deepEqual(await words(corpus), ['rely on', 'vote for']);
    assert.deepEqual(await words(corpus, { plain: true }), ['rely on', 'sleep on', 'vote on']);
  });

  it('discounts directions', async () => {
    const corpus = 'The cat jumped out of the car. The firm ran out of money.\n';
    assert.deepEqual(await words(corpus, { size: 3 }), ['run out of']);
    assert.equal(
      (await ranked(corpus, { size: 3, plain: true }))[0],
      'jump out of: phrasal-prepositional intransitive',
    );
  });

  it('tells the place or goal that follows a VPC from its own preposition', async () => {
    const vpc = (verb, particle, preposition) =>
      `${verb}/VB/ROOT>0 ${particle}/RP/prt>1${preposition ? ` ${preposition}/IN/prep>1 it/PRP/pobj>3` : ''}`;
    const corpus = trees(
      ...Array(9).fill(vpc('wake', 'up')),
      vpc('wake', 'up', 'in'),
      vpc('glance', 'up', 'at'),
      'glance/VB/ROOT>0 at/IN/prep>1 it/PRP/pobj>2',
      vpc('lash', 'out', 'at'),
    );
    assert.deepEqual(await words(corpus, { size: 3 }), ['lash out at']);
    assert.deepEqual(await words(corpus, { size: 3, plain: true }), ['glance up at', 'lash out at', 'wake up in']);
  });

  it('drops a phrase that seldom follows a VPC, or is the place of the plain verb', async () => {
    const used = (verb, ...rest) => [`${verb}/VB/ROOT>0`, ...rest].join(' ');
    const corpus = trees(
      ...Array(30).fill(used('pick', 'up/RP/prt>1', 'it/PRP/dobj>1')),
      used('pick', 'it/PRP/dobj>1', 'up/RP/prt>1', 'from/IN/prep>1', 'Kim/NNP/pobj>4'),
      used('pick', 'up/RP/prt>1', 'on/IN/prep>1', 'it/PRP/pobj>3'),
      used('sit', 'on/IN/prep>1', 'it/PRP/pobj>2'),
      ...['sit', 'look'].map((verb) => used(verb, 'down/RP/prt>1', 'on/IN/prep>1', 'it/PRP/pobj>3')),
      used('tuck', 'away/RP/prt>1', 'in/IN/prep>1', 'it/PRP/pobj>3'),
      used('talk', 'about/IN/prep>1', 'about/IN/prep>1', 'it/PRP/pobj>3'),
    );
    assert.deepEqual(await words(corpus, { size: 3 }), ['look down on', 'pick up on']);
    assert.equal((await words(corpus, { size: 3, plain: true })).length, 6);
  });

  it('types each verb', async () => {
    const corpus = trees(
      'It/PRP/nsubjpass>3 was/VBD/auxpass>3 spun/VBN/ROOT>0 off/RP/prt>3',
      'Spin/VB/ROOT>0 it/PRP/dobj>1 off/RP/prt>1',
      'Kim/NNP/nsubjpass>3 is/VBZ/auxpass>3 relied/VBN/ROOT>0 on/IN/prep>3',
      'Accuse/VB/ROOT>0 Kim/NNP/dobj>1 of/IN/prep>1 it/PRP/pobj>3',
      'Put/VB/ROOT>0 up/RP/prt>1 with/IN/prep>1 it/PRP/pobj>3',
      'Hand/VB/ROOT>0 it/PRP/dobj>1 over/RP/prt>1 to/IN/prep>1 Kim/NNP/pobj>4',
    );
    assert.deepEqual(await ranked(corpus), [
      'accuse of: prepositional transitive',
      'hand over: phrasal transitive',
      'put up: phrasal intransitive',
      'rely on: prepositional intransitive',
      'spin off: phrasal transitive',
    ]);
    assert.deepEqual(await ranked(corpus, { size: 3 }), [
      'hand over to: phrasal-prepositional transitive',
      'put up with: phrasal-prepositional intransitive',
    ]);
  });

  it('refuses a size that it cannot rank', () => assert.rejects(rank('corpus', { size: 4 }), { code: 'usage' }));

  it('gives the same from raw text and from its shard, in each format', () => {
    const corpus = saved('We rely on luck. They relied on us. She slept. He puts up with the noise.\n', 'corpus.txt');
    const shard = join(scratch(), 'corpus.shard');
    assert.equal(vpclex(['count', corpus, '--frames', 'all', '--out', shard]).status, 0);
    const { stdout } = vpclex(['rank', corpus, '--to', 'jsonl']);
    const { verb, particles, count, example } = JSON.parse(stdout.split('\n')[0]);
    assert.deepEqual([verb, particles, count, example.corpus], ['rely', ['on'], 2, 'corpus.txt']);
    assert.equal(vpclex(['rank', shard, '--to', 'jsonl']).stdout, stdout);
    assert.match(vpclex(['rank', shard, '--size', '3']).stdout, /1 +put up with +1 .*He puts up with the noise/);
    assert.match(
      vpclex(['rank', shard, '--to', 'tsv', '--top', '1']).stdout,
      /^verb\tparticles\t.*\nrely\ton\t2\t.*\n$/,
    );
  });
});
