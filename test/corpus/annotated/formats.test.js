import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { VpclexError } from '../../../dist/core/errors.js';
import { Chunk } from '../../../dist/core/labels.js';
import { annotatedFormats } from '../../../dist/corpus/annotated/index.js';
import { sharedData } from '../../support/project.js';
import { arcsOf, conlluOf } from '../../support/trees.js';
import { detected, read, tagsOf } from './reading.js';
import fc from 'fast-check';

const w = (c5, word, hw = word.trim()) => `<w hw="${hw}" c5="${c5}" pos="X">${word}</w>`;
const HANDED = [
  [
    'conllu',
    `# newdoc\n${conlluOf('She/PRP/nsubj>2 handed/VBD/root>0 it/PRP/obj>2 in/RP/compound:prt>2 ././punct>2')}`,
  ],
  ['penn', '( (S (NP (PRP She))\n  (VP (VBD handed) (NP (PRP it)) (PRT (RP in))) (. .)))\n'],
  ['tagged', 'She/PRP handed/VBD it/PRP in/RP ./. \n'],
  ['tagged', 'She_PP handed_VVD it_PP in_RP ._SENT\n'],
  ['tagged', 'She_PNP handed_VVD-VVN it_PNP in_AVP-PRP ._PUN\n'],
  ['tagged', 'She_PPHS1 handed_VVD it_PPH1 in_RP@ ._.\n'],
  ['tagged', '\tShe/pps handed/vbd-hl it/ppo in/rp ./.\n\n'],
  ['tagged', '=====\n\n[ She/PRP ]\nhanded/VBD|VBN\n\n[ it/PRP ]\nin/RP ./.\n'],
  ['conll2000', 'She PRP B-NP\nhanded VBD B-VP\nit PRP B-NP\nin RP B-PRT\n. . O\n\n'],
  [
    'vertical',
    '<doc>\n<s>\nShe\tPP\tshe-d\nhanded\tVVD\thand-v\nit\tPP\tit-d\nin\tRP\tin-x\n<g/>\n.\tSENT\t.-x\n</s>\n</doc>\n',
  ],
  ['vertical', 'She\tPP\tshe\nhanded\tVVD\t<unknown>\nit\tPP\tit\nin\tRP\tin\n.\tSENT\t.\n'],
  [
    'bnc',
    `<s n="1">${w('PNP', 'She ')}<hi>${w('VVD', 'handed ', 'hand')}</hi><pause/>${w('PNP', 'it ')}${w('AVP-PRP', 'in')}<c c5="PUN">.</c></s>\n`,
  ],
  [
    'bnc',
    `<u>${['PPHS1">She', 'VVD">handed', 'PPH1">it', 'RP">in', 'YSTP">.'].map((word) => `<w class="X" pos="${word}</w>`).join('')}</u>\n`,
  ],
  [
    'rasp',
    '(|She| |handed| |it| |in| |.|) 1 ; (-6.1)\ngr-list: 1\n(|ncsubj| |hand+ed:2_VVD| |She:1_PPHS1| _)\n(|ncmod| |prt| |hand+ed:2_VVD| |in:4_RP|)\n(|dobj| |hand+ed:2_VVD| |it:3_PPH1|)\n\n',
  ],
  [
    'rasp',
    '(She\\:1_PPHS1 hand+ed\\:2_VVD it\\:3_PPH1 in\\:5_RP .\\:6_.) 0 ; ()\n\n(ncmod prt hand+ed\\:2_VVD in\\:5_RP)\n\n',
  ],
];

describe('annotated formats', () => {
  for (const [name, text] of HANDED) {
    it(`reads ${name}, whole or in sections: ${JSON.stringify(text.slice(0, 40))}`, async () => {
      const { first, problems } = await read(name, text);
      assert.deepEqual([first.text, tagsOf(first), problems], ['She handed it in.', 'PRP VBD PRP RP Stop', []]);
      const whole = await read(name, text.repeat(12));
      assert.equal(whole.sentences.length, 12);
      for (const size of [7, 50, 333]) assert.deepEqual(await read(name, text.repeat(12), { size }), whole);
    });
  }

  it('never crashes on a damaged file, and finds each word in its text', async () => {
    const damage = async ([name, text], at, length, insert) => {
      const damaged = text + text.slice(0, at % text.length) + insert + text.slice((at % text.length) + length);
      const format = annotatedFormats.find((format) => format.name === name);
      const section = { file: 'file', line: 1, offset: 0, text: damaged, state: format.start(text, 'file', {}) };
      for (const { words, text, starts, ends } of await format.read(section, () => {})) {
        assert.deepEqual(
          words,
          starts.map((start, i) => text.slice(start, ends[i])),
        );
        assert.ok(words.length > 0 && !words.includes(''));
      }
    };
    const insert = fc.string({ unit: fc.constantFrom(...'()\t\n <>/_|019'), maxLength: 3 });
    await fc.assert(fc.asyncProperty(fc.constantFrom(...HANDED), fc.nat(), fc.nat(9), insert, damage), {
      seed: 1,
      numRuns: 2000,
    });
  });

  for (const text of [
    'She handed it in and/or (so they say) gave up.\n',
    '(Laughter) (APPLAUSE NOW) He gave up.\n',
    'id\tlabel\ttext\n1\tCD\tShe handed it in.\n2\tTO\tHe gave up at last.\n',
    '1\tShe handed it in.\n2\tHe gave up.\n',
    '<TEI><text>\n<s>\nShe handed it in.\n</s>\n</text></TEI>\n',
    '<html>\n<body>\n<p>\nHello\n</p>\n</body>\n</html>\n',
    '{"text": "She_PRP left_VBD"}\n',
    'Stop\n',
  ]) {
    it(`leaves alone ${JSON.stringify(text.slice(0, 30))}`, () => assert.equal(detected(text)?.name, undefined));
  }

  for (const [file, name] of [
    ['claws5-underscore.derived.txt', 'tagged'],
    ['penn-slash.derived.txt', 'tagged'],
    ['penn-underscore.txt', 'tagged'],
    ['parseme.cupt', 'conllu'],
    ['penn-brackets.mrg', 'penn'],
    ['vertical.vrt', 'vertical'],
  ]) {
    it(`reads the real ${file}`, async function () {
      const { sentences, problems } = await read(name, readFileSync(sharedData(this, `formats/${file}`), 'utf8'));
      assert.deepEqual(problems, []);
      assert.ok(sentences.length > 5 && sentences.every(({ tags }) => tags !== undefined));
    });
  }
});

describe('tagged text', () => {
  it('splits at the last separator', async () => {
    const { first } = await read('tagged', 'and/or/CC 1\\/2/CD //SYM that/IN/that x/NP');
    assert.deepEqual(first.words, ['and/or', '1/2', '/', 'that', 'x']);
  });

  it('reads PRP by the tag set of the file', async () => {
    assert.equal(tagsOf((await read('tagged', 'Look_VVB at_PRP it_PNP')).first), 'VBP IN PRP');
  });

  it('takes no particle from a fixed phrase of CLAWS7', async () => {
    assert.equal(tagsOf((await read('tagged', 'Get_VV0 out_II21 of_II22 it_PPH1')).first), 'VBP IN IN PRP');
  });

  it('joins wrapped lines, and splits a paragraph', async () => {
    const { texts } = await read('tagged', 'We/PRP gave/VBD\nup/RP ./. They/PRP went/VBD\non/RP ./.\n');
    assert.deepEqual(texts, ['We gave up.', 'They went on.']);
  });

  it('leaves a sentence with an undecided particle or an unknown tag to the tagger', async () => {
    const { sentences, problems } = await read('tagged', 'Run/VB up/RP|IN it/PRP ./.\nRun/VB up/QQ it/PRP ./.');
    assert.deepEqual([sentences.map(({ tags }) => tags), problems], [[undefined, undefined], ['unknown-tag:2']]);
  });

  it('refuses text in no known tag set', () => {
    const tagged = annotatedFormats.find(({ name }) => name === 'tagged');
    assert.throws(() => tagged.start('Er/PPER gab/VVFIN auf/PTKVZ', 'file', {}), VpclexError);
  });
});

describe('CoNLL-2000', () => {
  it('reads the third of four columns, and skips a broken sentence', async () => {
    const good = 'The DT I-NP O\nend NN I-NP O\ncame VBD B-VP O\n\n';
    const { sentences, problems } = await read('conll2000', `${good}Broken NN\nx NN B-NP\n\n${good}`);
    assert.deepEqual(
      sentences.map(({ chunks }) => chunks),
      Array(2).fill([Chunk.NP, Chunk.Inside, Chunk.VP]),
    );
    assert.deepEqual(problems, ['column-count:5']);
  });
});

describe('vertical files', () => {
  it('names documents, decodes entities, and reads a word that starts with <', async () => {
    const { first } = await read(
      'vertical',
      '<text id="a&amp;b">\n<s>\n<3>\t<3>\tSYM\nR&amp;D\tR&amp;D\tNP\ncats\tcat-n\tNNS\n</s>\n',
    );
    assert.deepEqual(
      [first.place.document, first.words, first.lemmas],
      ['a&b', ['<3>', 'R&D', 'cats'], ['<3>', 'r&d', 'cat']],
    );
  });

  it('takes the order of columns from the user', async () => {
    const { first } = await read('vertical', '<s>\nVVD\tgive\tgave\nRP\tup\tup\n</s>\n', {
      columns: ['tag', 'lemma', 'word'],
    });
    assert.deepEqual([first.text, tagsOf(first), first.lemmas], ['gave up', 'VBD RP', ['give', 'up']]);
  });

  it('reads words alone', async () => {
    const { first } = await read('vertical', '<s>\nGive\nup\n</s>\n');
    assert.deepEqual([first.words, first.tags], [['Give', 'up'], undefined]);
  });
});

describe('BNC XML', () => {
  it('skips the header, and takes no particle from a fixed phrase', async () => {
    const phrase = `<mw c5="PRP">${w('AVP', 'out ')}${w('PRF', 'of ')}</mw>`;
    const { sentences } = await read(
      'bnc',
      `<bncDoc><teiHeader><title>Title</title></teiHeader><wtext>\n<s>${w('VVD', 'Ran ', 'run')}${phrase}${w('NP0', 'AT&amp;T')}</s></wtext></bncDoc>`,
    );
    assert.deepEqual(
      sentences.map((s) => [s.text, tagsOf(s), s.lemmas[0], s.place.line]),
      [['Ran out of AT&T', 'VBD IN IN NNP', 'run', 2]],
    );
  });

  it('reports a file that ends within a sentence', async () => {
    const { texts, problems } = await read('bnc', `<s>${w('VVB', 'Go')}</s>\n<s/><s>${w('VVB', 'Stop ')}`);
    assert.deepEqual([texts, problems], [['Go'], ['unclosed-sentence:2']]);
  });
});

describe('RASP', () => {
  const header = '(I |rely| |on| |it|) 1 ; (-1)\n';
  const subject = '(|ncsubj| |rely:2_VV0| |I:1_PPIS1| _)\n';
  for (const [scheme, relations] of [
    [2006, '(|iobj| |rely:2_VV0| |on:3_II|)\n(|dobj| |on:3_II| |it:4_PPH1|)'],
    [2002, '(|iobj| |on| |rely:2_VV0| |it:4_PPH1|)'],
    [2002, '(|iobj| |on:3_II| |rely:2_VV0| |it:4_PPH1|)'],
  ]) {
    it(`reads a preposition in the scheme of ${scheme}`, async () => {
      assert.equal(
        arcsOf((await read('rasp', header + subject + relations)).first),
        'I/nsubj>rely rely/root> on/prep>rely it/pobj>on',
      );
    });
  }

  it('reads passives and conjuncts, and spells out lemmas', async () => {
    const { first } = await read(
      'rasp',
      `(be+ed:1_VBDZ take+en:2_VVN and:3_CC be+ed:4_VBDZ drop+ed:5_VVN) 1 ; (0)
(aux take+en:2_VVN be+ed:1_VBDZ)\n(passive take+en:2_VVN)\n(conj and:3_CC take+en:2_VVN)\n(conj and:3_CC drop+ed:5_VVN)
(aux drop+ed:5_VVN be+ed:4_VBDZ)`,
    );
    assert.equal(arcsOf(first), 'was/auxpass>taken taken/root> and/cc>taken was/aux>dropped dropped/conj>taken');
  });

  it('finds no particle in "ought to"', async () => {
    const { first } = await read('rasp', '(|ought| |to|) 1 ; (0)\ngr-list: 1\n(|ncmod| |prt| |ought:1_VMK| |to|)');
    assert.equal(arcsOf(first), 'ought/root> to/dep>ought');
  });
});
