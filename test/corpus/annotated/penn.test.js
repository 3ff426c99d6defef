import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Chunk } from '../../../dist/core/labels.js';
import { isTree } from '../../../dist/corpus/annotated/draft.js';
import { sharedData } from '../../support/project.js';
import { arcsOf } from '../../support/trees.js';
import { read } from './reading.js';

const GO = '( (S (NP-SBJ (-NONE- *PRO*)) (VP (VB Go) (PRT (RB on)))))\n';
const one = async (text) => (await read('penn', text)).first;

describe('Penn brackets', () => {
  it('gives a tree, chunks, gaps and adjuncts', async () => {
    const sentence = await one(`(TOP (S (NP-SBJ-1 (NP (NNP Kim) (POS RSQUOs)) (NN form))
      (VP (VBD was) (ADVP (RB duly)) (VP (VBN handed) (NP (-NONE- *-1)) (PRT (RP in))
        (NP-TMP=2 (NN today)) (PP-LOC (IN at) (NP (NN work))))) (. .) (SU /)))`);
    assert.equal(sentence.text, "Kim's form was duly handed in today at work.");
    assert.equal(
      arcsOf(sentence),
      "Kim/mod>form 's/mod>Kim form/nsubj>handed was/auxpass>handed duly/advmod>handed handed/root> in/prt>handed today/npadvmod>handed at/prep>handed work/pobj>at ./punct>handed",
    );
    assert.equal(
      sentence.chunks.map((chunk) => Chunk[chunk]).join(' '),
      'NP NP Inside VP Inside Inside PRT NP PP NP Outside',
    );
    assert.deepEqual([[...sentence.tree.gaps], [...sentence.tree.adjuncts]], [[5], [7, 8]]);
  });

  it('has no object in the trace after a preposition', async () => {
    const { tree } = await one('(S (NP-SBJ-1 (PRP It)) (VP (VBD was) (VP (VBN seen) (PP (IN to) (NP (-NONE- *-1))))))');
    assert.equal(tree.gaps.size, 0);
  });

  it('claims nothing about gaps in a file with no traces', async () => {
    const sentence = await one(
      '(ROOT (NP (NP (NNS forms)) (SBAR (WHNP (WDT that)) (S (NP (PRP we)) (VP (VBD filled) (RP in))))))',
    );
    assert.equal(sentence.tree.gaps, undefined);
    assert.equal(arcsOf(sentence), 'forms/root> that/obj>filled we/nsubj>filled filled/relcl>forms in/prt>filled');
  });

  it('chains conjuncts', async () => {
    const sentence = await one('(S (VP (VP (VB eat)) (, ,) (VP (VB drink)) (CC and) (VP (VB go))))');
    assert.equal(arcsOf(sentence), 'eat/root> ,/punct>eat drink/conj>eat and/cc>drink go/conj>drink');
  });

  it('restores brackets and slashes, and drops markup and repairs', async () => {
    const { words } =
      await one(String.raw`( (NP (CODE <x>) (EDITED (NP (DT the))) (-LRB- -LRB-) (CD 1\/2) (-LRB- \() (-RRB- \))
      (-LRB- () (NNP New York) (-RRB- )) (ADD a$$b) (. ...\)))`);
    assert.deepEqual(words, ['(', '1/2', '(', ')', '(', 'New', 'York', ')', 'a/b', '...\\']);
  });

  for (const [problem, bad] of [
    ['unbalanced-tree:2', '( (S (VP (VB Stop))\n'],
    ['deep-tree:2', `${'(S '.repeat(400)}(VB Stop)${')'.repeat(400)}\n`],
  ]) {
    it(`reports ${problem} and reads on`, async () => {
      const { texts, problems } = await read('penn', GO + bad + GO.repeat(99));
      assert.deepEqual([texts, problems], [Array(100).fill('Go on'), [problem]]);
    });
  }

  it('reads all of MASC', async function () {
    this.timeout(60_000);
    const folder = sharedData(this, 'treebanks/masc');
    for (const name of readdirSync(folder)) {
      const text = gunzipSync(readFileSync(join(folder, name))).toString();
      const { sentences, problems } = await read('penn', text, { size: 1 << 16 });
      assert.deepEqual(problems, []);
      assert.ok(
        sentences.every(({ tree, text }) => isTree(tree.heads) && !/RSQUO|\*T\*-/.test(text)),
        name,
      );
    }
  });
});
