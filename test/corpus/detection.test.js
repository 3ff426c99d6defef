import assert from 'node:assert/strict';
import { readContent } from '../support/corpus.js';

describe('format detection', () => {
  const PROSE = [
    'Words, text, pictures\nand more, and more, and more\n',
    'Yes,no,maybe\nup,down,out\n',
    'Text\nShe gave up.\nHe did not.\n',
    'She gave up.\tHe did not.\nThey went on.\tWe came back.\n',
    '\tShe gave up.\n\tHe did not.\n',
    '1\tShe gave up.\n2\tHe did not.\n',
    '{Laughter} She gave up.\n{Applause}\n',
    '{"a": 1} is how she wrote it down.\n',
    '[1] She gave up.\n[2] He did not.\n',
    '(She gave up.)\n(He did not (yet) give up.)\n',
    '(I gave up)\n',
    '<alice> I give up\n<bob> hang on\n',
    '<i>Hamlet</i> was put on again.\n',
    '<p> opens a paragraph, and </p> closes it off.\n',
    '<< Give up >>, he said.\n',
    'He/she can log in and/or sign up 24/7.\n',
    'Set up max_size and min_size in my_file.\n',
    '# Notes\n\nShe gave up.\n',
    'Give\nup\nnow\n',
    'BZh is how she spelt it out.\n',
  ];
  for (const prose of PROSE) {
    it(`takes ${JSON.stringify(prose)} for plain text`, async () => {
      assert.equal((await readContent(prose)).format, 'text');
    });
  }

  const OTHERS = [
    ['jsonl', '\n{"text": "We set off."}'],
    ['jsonl', '{"text": "cut sh\n{"text": "We set off."}\n'],
    ['csv', 'Exported on Monday\n\nID;Text\n1;We set off.\n'],
    ['tsv', 'speaker\tutterance\nA\tWe set off.\n'],
    ['html', '<p>We set off.</p>'],
    ['html', '<?xml version="1.0"?>\n<!-- saved -->\n<html><body>We set off.</body></html>'],
    ['tei', '<?xml version="1.0"?>\n<tei:TEI xmlns:tei="x"><tei:text><tei:p>We set off.</tei:p></tei:text></tei:TEI>'],
    ['xml', '<doc id="7">\nWe set off.\n</doc>\n'],
  ];
  for (const [expected, content] of OTHERS) {
    it(`takes ${JSON.stringify(content)} for ${expected}`, async () => {
      const { format, texts } = await readContent(content);
      assert.deepEqual([format, texts], [expected, ['We set off.']]);
    });
  }

  it('gives way to the format that is named', async () => {
    assert.deepEqual((await readContent('{"text": "Go on."}', { from: 'text' })).texts, ['{"text": "Go on."}']);
    await assert.rejects(readContent('Go on.', { from: 'word' }), { code: 'usage', message: /Choose from .*jsonl/ });
  });
});

describe('the check for English', () => {
  const TEXTS = [
    [true, 'Der alte Mann ist nicht nach Hause gegangen, und die Kinder warteten.'],
    [true, 'Le chat est sur la table et les enfants jouent dans le jardin.'],
    [true, 'Старик не пошёл домой, и дети ждали его.'],
    [true, '老人没有回家，孩子们一直在等他。'],
    [true, 'Vanha mies ei mennyt kotiin, ja lapset odottivat. '.repeat(15)],
    [false, 'Rain stops play in Leeds'],
    [false, 'He said “je ne sais pas, et la vie est belle”, and then he walked off with the bill.'],
  ];
  for (const [foreign, text] of TEXTS) {
    it(`${foreign ? 'warns of' : 'passes'} "${text.slice(0, 24)}", and reads it even when strict`, async () => {
      const { warnings, texts } = await readContent(text, { strict: true });
      assert.deepEqual([warnings.map(({ kind }) => kind), texts], [foreign ? ['not-english'] : [], [text.trim()]]);
    });
  }
});
