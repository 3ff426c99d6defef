import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Tag } from '../../dist/core/labels.js';
import { count, extract, identify } from '../../dist/pipeline/index.js';
import { lexiconFiles } from '../../dist/render/index.js';
import { fileOf, folderOf, kinds, readContent, readCorpus } from '../support/corpus.js';
import { vpclex } from '../support/project.js';

const lines = (...all) => `${all.join('\n')}\n`;
const tabbed = (...all) =>
  lines(...all.map((line) => (line.startsWith('<') ? line : line.replaceAll(' ', '\t').replaceAll('~', ' '))));

async function vpcsOf(content, options) {
  const found = [];
  for await (const { verb, particle, valence } of identify(fileOf(content), { jobs: 1, ...options }))
    found.push(`${verb} ${particle} ${valence}`);
  return found;
}

describe('published layouts', () => {
  const BLANK = '@ '.repeat(10).trim();

  it('reads the texts of COCA, without the sentences that are blanked in part', async () => {
    const { texts, documents } = await readContent(
      lines('', `@@71 <h> Oars <p> We rowed on . He put down ${BLANK} and left . It rained .`, '@@72 @!ANN Come in .'),
    );
    assert.deepEqual(texts, ['Oars', 'We rowed on .', 'It rained .', 'Come in .']);
    assert.deepEqual(documents, ['71', '71', '71', '72']);
  });

  it("reads COCA's words, lemmas and tags, across batches", async () => {
    const rows = [
      'We we ppis2',
      'rowed row vvd_vvn',
      'on on rp@',
      '. . y',
      'Put put vv0',
      ...Array(10).fill('@ @ ii'),
      '. . y',
    ];
    const text = (id) => [`@@${id}  fo`, ...Array(800).fill(rows).flat()].map((row, at) => `${id} ${at} ${row}`);
    const { passages, batches } = await readContent(tabbed(...text(71), ...text(72), ...text(73)));
    assert.deepEqual([batches > 1, passages.length], [true, 2400]);
    assert.ok(
      passages.every(
        ({ text, place }, at) => text === 'We rowed on.' && place.document === `${71 + Math.floor(at / 800)}`,
      ),
    );
    assert.deepEqual([passages[0].tags[1], passages[0].tags[2], passages[0].lemmas[1]], [Tag.VBD, Tag.RP, 'row']);
  });

  it("reads ParlaMint's vertical files", async () => {
    const rows = [
      'It It it PRON Case=Nom~Number=Sing~Person=3 -',
      'was was be AUX Tense=Past -',
      'cut cut cut VERB Tense=Past~VerbForm=Part -',
      'off off off ADP - -',
    ];
    const [{ place, tags, lemmas }] = (
      await readContent(tabbed('<speech id="u7">', '<s id="s1">', ...rows, '</s>', '</speech>'))
    ).passages;
    assert.deepEqual([place.document, tags[2], lemmas[1]], ['u7', Tag.VBN, 'be']);
  });

  it("reads Korp's vertical files", async () => {
    const sentence = (...rows) => ['<sentence id="1">', ...rows, '</sentence>'];
    const content = tabbed(
      '<!-- #vrt positional-attributes: ref pos word lex/ -->',
      ...sentence('1 VB Row |'),
      ...sentence('1 RB On |', '2 PRP we |', '3 VBP go |'),
    );
    assert.deepEqual((await readContent(content)).texts, ['Row', 'On we go']);
  });

  const TREES = {
    'leaves with no tags': '(TOP (S (NP (_ Ann)) (VP (_ put) (NP (_ the) (_ fire)) (PRT (_ out))) (_ .)))',
    'leaves that all have one tag': '(S (NP (XX Ann)) (VP (XX put) (NP (XX the) (XX fire)) (PRT (XX out))) (XX .))',
    'bare words and traces': '( (S (NP-SBJ-1 Ann)\n (VP put (NP the fire) (PRT out) (ADVP *T*-2))\n .))',
    'several words in a leaf': '(S (NP (NNP Ann Mary Lee)) (VP (VBD put) (NP (CD 2 1/2)) (PRT (RP out))))',
  };
  for (const [name, tree] of Object.entries(TREES)) {
    it(`reads a tree with ${name}`, async () => {
      assert.deepEqual(await vpcsOf(tree), ['put out transitive']);
    });
  }

  it("reads RASP's output where its numbers skip", async () => {
    const content = lines(
      '(|So| |...| |I| |put| |it| |out| |.|) 1 ; (-2.0)',
      'gr-list: 1',
      '(|ncsubj| |put+ed:5_VVD| |I:4_PPIS1| _)',
      '(|dobj| |put+ed:5_VVD| |it:6_PPH1|)',
      '(|ncmod| |prt| |put+ed:5_VVD| |out:7_RP|)',
    );
    assert.deepEqual((await readContent(content)).passages[0].lemmas, [
      undefined,
      undefined,
      'i',
      'put',
      'it',
      'out',
      undefined,
    ]);
  });

  const CONLLU = [
    "1-2 Let's _ _ _ _ _ _ _ _",
    '1 Let let VERB VB _ 0 root _ _',
    "2 's we PRON PRP _ 1 obj _ _",
    '3 go go VERB VB _ 1 xcomp _ _',
    '4 " " PUNCT \'\' _ 1 punct _ _',
  ];

  it('reads CoNLL-U that begins with a range', async () => {
    assert.equal((await readContent(tabbed(...CONLLU))).format, 'conllu');
  });

  it('reads CoNLL-U that a spreadsheet has saved with tabs, and refuses it with commas', async () => {
    const rows = tabbed(...CONLLU)
      .replaceAll('"', '""""')
      .replace('1-2', '2-Jan');
    const { passages, warnings } = await readContent(`"# text = Let's go"""${'\t'.repeat(9)}\n${rows}`);
    assert.deepEqual([passages[0].text, passages[0].words, warnings], ['Let\'s go"', ['Let', "'s", 'go', '"'], []]);
    await assert.rejects(readContent(rows.replaceAll('\t', ',')), /CoNLL-U that was saved as CSV/);
  });
});

describe('a file in an unknown layout', () => {
  const NUMBERED = lines(
    'K12 4 we_PP1AS rowed_VBD on_RP',
    'K12 5 the_ATI oar_NN broke_VBD',
    'K12 6 a_AT boat_NN sank_VBD',
  );
  const REFUSED = {
    'tagged text with line numbers': [NUMBERED, /part-of-speech tags/],
    'columns with spaces between them': [
      lines('a 0 We PRP *', 'a 1 rowed VBD *', 'a 2 the DT *', 'a 3 boat NN *'),
      /part-of-speech tags/,
    ],
    'a word on each line': [lines('we', 'rowed', 'on', 'again').repeat(9), /does not look like prose/],
    numbers: [lines('0.25 17 4001').repeat(20), /does not look like prose/],
    'XML that holds data': [`<rows>${'<row><x>4001</x><y>17</y></row>'.repeat(20)}</rows>`, /does not look like prose/],
    'a web archive': [
      lines('WARC/1.0', 'WARC-Type: conversion', '', 'We all rowed on until it was dark.'),
      /web archive/,
    ],
  };
  for (const [name, [content, cause]] of Object.entries(REFUSED)) {
    it(`is refused if it is ${name}, unless its format is named`, async () => {
      await assert.rejects(readContent(content), { code: 'not-prose', message: cause, hint: /--from (text|xml)\.$/ });
      assert.equal((await readContent(content, { from: 'text' })).format, 'text');
    });
  }

  const PROSE = {
    'short turns': lines('yeah', 'okay', 'so we rowed on', 'mm', 'right').repeat(9),
    'a chat log': lines('[12:01:07] <ann> we rowed on http://example.org/a/b', '[12:01:09] <bob> ok').repeat(9),
    capitals: lines('AND/OR WE ROWED ON UNTIL DARK').repeat(9),
  };
  for (const [name, content] of Object.entries(PROSE)) {
    it(`is not suspected in ${name}`, async () => {
      assert.equal((await readContent(content)).format, 'text');
    });
  }

  it('is left out of a folder, unless such files are most of it or reading is strict', async () => {
    const folder = folderOf({ a: NUMBERED, b: 'We rowed on. '.repeat(20) });
    assert.deepEqual(kinds((await readCorpus(folder)).warnings), [['not-prose', undefined, 1]]);
    await assert.rejects(readCorpus(folder, { strict: true }), { code: 'not-prose' });
    await assert.rejects(readCorpus(folderOf({ a: NUMBERED, README: 'Read on.' })), { code: 'not-prose' });
  });

  it('is refused if its tags give no verb, unless they are not used', async () => {
    const content = lines('She/NN put/NN the/DT fire/NN out/NN ./.', 'It/NN was/NN late/NN ./.');
    await assert.rejects(vpcsOf(content), { code: 'no-verbs', message: /--reannotate/ });
    assert.deepEqual(await vpcsOf(content, { reannotate: true }), ['put out transitive']);
  });

  it('is refused if the column of its words holds numbers', async () => {
    const content = tabbed('1 We PRP', '2 rowed VBD', '3 on RP', '').repeat(4);
    await assert.rejects(vpcsOf(content, { columns: ['word', 'lemma', 'tag'] }), {
      code: 'no-verbs',
      message: /--columns/,
    });
  });
});

describe('odd words', () => {
  const CASES = {
    'letters in a fancy style': 'Ann ℙut the fire out.',
    'garbled quotes': 'Ann said, â€œPut the fire out.â€',
    "a terminal's colours": 'Ann \x1b[1;32mput the fire out\x1b[0m.',
    'a hyphen after one letter': 'When the bell rang for the second time Ann put the fire o-\nut with a blanket.',
    'a lemma with a space after it': tabbed(
      '1 Put put~ VERB VB _ 0 root _ _',
      '2 it it PRON PRP _ 1 obj _ _',
      '3 out out ADP RP _ 1 compound:prt _ _',
    ),
  };
  for (const [name, content] of Object.entries(CASES)) {
    it(`are read in spite of ${name}`, async () => {
      assert.deepEqual(await vpcsOf(content), ['put out transitive']);
    });
  }

  it('never fail a run or spoil a shard', async () => {
    const unit = fc.constantFrom(
      ..."aAs-_'. |<&",
      'ed',
      'ing',
      'ℍ',
      'İ',
      'ǅ',
      '¨',
      'ﷺ',
      '😀',
      '\x01',
      '\x85',
      '\xa0',
      '\u2028',
      '\u200b',
      '\uffff',
    );
    const odd = fc.string({ unit, minLength: 1, maxLength: 4 });
    const words = fc.sample(fc.tuple(odd, fc.oneof(odd, fc.constant('_')), odd), { seed: 1, numRuns: 600 });
    const row = (id, form, lemma, tag, head, relation) =>
      [id, form, lemma, '_', tag, '_', head, relation, '_', '_'].join('\t');
    const parsed = words.map(([form, lemma, other]) =>
      lines(
        row(1, 'We', 'we', 'PRP', 2, 'nsubj'),
        row(2, form, lemma, 'VBD', 0, 'ROOT'),
        row(3, 'up', other, 'RP', 2, 'prt'),
        row(4, 'with', other, 'IN', 2, 'prep'),
        row(5, other, other, 'NN', 4, 'pobj'),
        '',
      ),
    );
    const folder = folderOf({
      'a.conllu': parsed.join(''),
      'b.txt': words.map(([a, b]) => `She ${a}ed it up and ${b}handed it in.\n\n`).join(''),
    });
    for (const method of ['combined', 'parser']) {
      const { shard } = await count(folder, { jobs: 1, method, frames: 'all' });
      const lexicon = await extract(fileOf(shard), { minConfidence: 0 });
      assert.ok(lexicon.entries.length > 50);
      assert.ok((await lexiconFiles(lexicon))['lexicon.json']);
    }
  });
});

describe('the summary', () => {
  it('says which formats and columns were read', () => {
    const folder = folderOf({ 'a.csv': 'n,Body\n1,We set off.\n', 'b.txt': 'Go on.', 'c.txt': 'Come in.' });
    const { stderr } = vpclex(['count', folder, '--jobs', '1']);
    assert.match(stderr, /^Read as: +csv, column "Body" \(1 file\); text \(2 files\)$/m);
  });
});
