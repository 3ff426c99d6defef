import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Relation } from '../../../dist/core/labels.js';
import { isTree } from '../../../dist/corpus/annotated/draft.js';
import { arcsOf, conlluOf, parsed } from '../../support/trees.js';
import { read, tagsOf } from './reading.js';

const tabs = (text) => text.replace(/^[^#\n].*/gm, (line) => line.replaceAll(' ', '\t'));
const LEFT = conlluOf('Kim/NNP/nsubj>2 left/VBD/root>0');

describe('CoNLL-U', () => {
  it('aligns words to the text, and skips ranges and empty nodes', async () => {
    const { first } = await read(
      'conllu',
      tabs(`# newdoc id = one
# text = I'm  off
1-2 I'm _ _ _ _ _ _ _ _
1 I I PRON PRP _ 3 nsubj _ _
2 'm be AUX VBP _ 3 cop _ _
2.1 going go VERB VBG _ _ _ _ _
3 off _ ADV RB _ 0 root _ _`),
    );
    assert.deepEqual(
      [first.words, first.starts, first.lemmas],
      [
        ['I', "'m", 'off'],
        [0, 1, 5],
        ['i', 'be', undefined],
      ],
    );
    assert.deepEqual(first.place, { file: 'file', document: 'one', line: 3, offset: 0 });
  });

  it('makes Penn tags from features where XPOS is not Penn', async () => {
    const { first } = await read(
      'conllu',
      tabs(`1 Bills bill NOUN PL-NOM Number=Plur 3 nsubj:pass _ _
2 were be AUX PAST Tense=Past|VerbForm=Fin 3 aux:pass _ _
3 run run VERB PASS Tense=Past|VerbForm=Part 0 root _ _
4 up up ADP _ _ 3 compound:prt _ SpaceAfter=No
5 ! ! PUNCT Mark _ 3 punct _ _`),
    );
    assert.equal(tagsOf(first), 'NNS VBD VBN RP Stop');
    assert.equal(first.text, 'Bills were run up!');
  });

  it('follows global.columns, and takes the particles that PARSEME marks', async () => {
    const { first } = await read(
      'conllu',
      tabs(`# global.columns = ID XPOS FORM DEPREL HEAD PARSEME:MWE
1 VB Band root 0 1:VPC.full
2 RB together advmod 1 1
3 RB now advmod 1 *`),
    );
    assert.equal(arcsOf(first), 'Band/root> together/prt>Band now/advmod>Band');
  });

  it('finds sentences with no blank line between them, and a word that is #', async () => {
    const { texts } = await read('conllu', `${LEFT.trim()}\n${conlluOf('#/SYM/dep>2 _/SYM/root>0').trim()}`);
    assert.deepEqual(texts, ['Kim left', '# _']);
  });

  it('reads a file with no heads as tagged text, and says so', async () => {
    const { first, problems } = await read('conllu', tabs('1 Go go VERB VB _ _ _ _ _\n2 on on ADP RP _ _ _ _ _'));
    assert.deepEqual([tagsOf(first), first.tree, problems], ['VB RP', undefined, ['no-tree:1']]);
  });

  for (const [problem, bad] of [
    ['column-count:4', '1 Go go VERB VB _ 0 root _ _\n\n'],
    ['bad-tree:4', conlluOf('a/DT/det>2 b/NN/obj>1')],
    ['bad-tree:4', conlluOf('a/DT/det>9 b/NN/root>0')],
    ['masked-text:4', conlluOf('_/DT/det>2 _/NN/root>0')],
    ['word-id:5', LEFT.replace('\n2', '\n3')],
    ['long-sentence:4', conlluOf(Array(2001).fill('a/DT/root>0').join(' '))],
  ]) {
    it(`skips one sentence for ${problem}`, async () => {
      const { texts, problems } = await read('conllu', LEFT + bad + LEFT);
      assert.deepEqual([texts, problems], [['Kim left', 'Kim left'], [problem]]);
    });
  }
});

describe('dependency trees', () => {
  for (const [name, source, expected] of [
    [
      'a preposition heads its phrase',
      'Look/VB/root>0 at/IN/case>4 the/DT/det>4 sea/NN/obl>1',
      'Look/root> at/prep>Look the/mod>sea sea/pobj>at',
    ],
    [
      'UD 1 labels',
      'It/PRP/nsubjpass>3 was/VBD/auxpass>3 sent/VBN/root>0 today/NN/nmod:tmod>3',
      'It/nsubj>sent was/auxpass>sent sent/root> today/npadvmod>sent',
    ],
    [
      'two prepositions',
      'Get/VB/root>0 out/IN/case>4 of/IN/case>4 bed/NN/obl>1',
      'Get/root> out/prep>Get of/prep>out bed/pobj>of',
    ],
    [
      'a fixed preposition',
      'Left/VBD/root>0 because/IN/case>4 of/IN/fixed>2 it/PRP/obl>1',
      'Left/root> because/prep>Left of/pobj>because it/pobj>because',
    ],
    [
      'a stranded preposition in UD',
      'What/WP/obl>3 we/PRP/nsubj>3 asked/VBD/root>0 for/IN/case>1',
      'What/dep>asked we/nsubj>asked asked/root> for/prep>asked',
    ],
    [
      'a stranded preposition in ClearNLP',
      'What/WP/pobj>4 we/PRP/nsubj>3 asked/VBD/ROOT>0 for/IN/prep>3',
      'What/dep>asked we/nsubj>asked asked/root> for/prep>asked',
    ],
    [
      'the copula',
      'Kim/NNP/nsubj>5 is/VBZ/cop>5 not/RB/advmod>5 very/RB/advmod>5 ill/JJ/root>0 ././punct>5',
      'Kim/nsubj>is is/root> not/advmod>is very/advmod>ill ill/pred>is ./punct>is',
    ],
    [
      'conjuncts',
      'eat/VB/root>0 ,/,/punct>3 drink/VB/conj>1 and/CC/cc>5 go/VB/conj>1',
      'eat/root> ,/punct>eat drink/conj>eat and/cc>drink go/conj>drink',
    ],
    [
      'a gerund after a preposition',
      'Insist/VB/root>0 on/IN/mark>3 paying/VBG/advcl>1',
      'Insist/root> on/prep>Insist paying/pobj>on',
    ],
    ['a small clause', 'Let/VB/root>0 her/PRP/obj>1 go/VB/xcomp>1', 'Let/root> her/nsubj>go go/ccomp>Let'],
    [
      'a free relative',
      'See/VB/root>0 what/WP/obj>1 we/PRP/nsubj>4 made/VBD/acl:relcl>2',
      'See/root> what/obj>made we/nsubj>made made/ccomp>See',
    ],
    [
      'the two datives of ClearNLP',
      'Give/VB/ROOT>0 me/PRP/dative>1 it/PRP/dobj>1 to/IN/dative>1 Kim/NNP/pobj>4',
      'Give/root> me/iobj>Give it/obj>Give to/prep>Give Kim/pobj>to',
    ],
  ]) {
    it(`converts ${name}`, () => assert.equal(arcsOf(parsed(source)), expected));
  }

  it('turns any tree into a tree', () => {
    const relations = 'case cop fixed flat conj cc punct mark obl obj nsubj xcomp acl:relcl expl pobj advmod'.split(
      ' ',
    );
    const word = fc.tuple(
      fc.constantFrom('of/IN', 'such/JJ', 'made/VBD', 'going/VBG', 'what/WP', ',/,'),
      fc.constantFrom(...relations),
      fc.nat(),
      fc.nat(),
    );
    const check = (words) => {
      const order = [...words.keys()].sort((a, b) => words[a][3] - words[b][3]);
      const head = (i) => (order[0] === i ? 0 : order[words[i][2] % order.indexOf(i)] + 1);
      const { tree } = parsed(
        words.map(([form, relation], i) => `${form}/${head(i) ? relation : 'root'}>${head(i)}`).join(' '),
      );
      assert.ok(isTree(tree.heads) && tree.relations.every((relation) => relation in Relation));
      assert.equal(tree.heads.filter((head) => head < 0).length, 1);
    };
    fc.assert(fc.property(fc.array(word, { minLength: 1, maxLength: 9 }), check), { seed: 1, numRuns: 1500 });
  });
});
