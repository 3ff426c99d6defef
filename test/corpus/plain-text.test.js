import assert from 'node:assert/strict';
import fc from 'fast-check';
import { kinds, readContent } from '../support/corpus.js';

describe('plain text', () => {
  const PARAGRAPHS = {
    'wrapped lines': ['When the bell rang she handed\nJohn the essay and walked\nout.', 'He gave up.'],
    'a name at the start of a line': ['The Minister for Trade, Alice\nMorgan, turned the offer down.'],
    'a title before a line break': ['They rang up Mr.\nPickering about the drains in the lower field, and he hung up.'],
    'a hyphen at the end of a line': ['She hand-\ned it in.'],
    'a dash at the start of a line': ['He gave the whole thing\n- or so he said - up.'],
    verse: ['The tide came creeping\nUp the empty shore,\nAnd all the gulls gave\nUp their evening song.'],
  };
  for (const [name, paragraphs] of Object.entries(PARAGRAPHS)) {
    it(`keeps together ${name}`, async () => {
      const { passages } = await readContent(paragraphs.join('\n \t\n'));
      assert.deepEqual(
        passages.map(({ text }) => text),
        paragraphs,
      );
    });
  }

  const LINES = {
    'a short heading': ['What to bring', 'Up the hill there is a hut where walkers can shelter from the rain.'],
    'a heading in title case': ['Prices Go Up', 'We gave in.'],
    'a heading in capitals': ['THE LONG WAY ROUND', 'Tom gave up there.'],
    'a Markdown heading': ['# how to sign up', 'fill in the form'],
    'a list': ['Remember to:', '- lock up', '- switch off'],
    'sentences, some with no stop': [
      'I gave up',
      'Off we went to see the old mill by the river.',
      'Fine',
      'So it went.',
    ],
    'a bare transcript': ['yeah', 'so we thought that we could maybe bring', 'up to you', 'okay', 'go on then'],
  };
  for (const [name, lines] of Object.entries(LINES)) {
    it(`ends a paragraph at each line of ${name}`, async () => {
      assert.deepEqual((await readContent(lines.join('\n'))).texts, lines);
    });
  }

  it('keeps a wrapped line together among short ones', async () => {
    const short = ['“Yes.”', '“No.”', '“Why?”', '“Ask her.”', '“I did.”', '“And?”'];
    const long = 'She looked at him for a long while, and at last she gave\nup.';
    assert.deepEqual((await readContent([...short, long].join('\n'))).texts, [...short, long.replace('\n', ' ')]);
  });

  it('ends a paragraph at every line on request', async () => {
    assert.deepEqual((await readContent('she gave\nup', { from: 'lines' })).texts, ['she gave', 'up']);
  });

  it('places every paragraph exactly, and loses only white space', async () => {
    const pieces = fc.constantFrom('give', 'Up', '.', ' ', ' ', '\n', '\n', '\r\n', '😀', 'é', '\t', '- ', '\u00a0');
    const property = fc.asyncProperty(fc.array(pieces, { size: 'medium' }), async (parts) => {
      const content = `So${parts.join('')}`;
      const { passages } = await readContent(content, { from: 'text' });
      for (const { place, text } of passages) {
        const before = [...content].slice(0, place.offset).join('');
        assert.ok(content.startsWith(text, before.length));
        assert.equal(place.line, before.split('\n').length);
      }
      const bare = (text) => text.replace(/\s/g, '');
      assert.equal(bare(passages.map(({ text }) => text).join('')), bare(content));
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('counts offsets in code points across batches', async () => {
    const { passages, batches } = await readContent(`\ufeff${'We 😀 set off.\r\n\r\n'.repeat(40_000)}`);
    assert.ok(batches > 1);
    assert.deepEqual([passages.at(-1).place.offset, passages.at(-1).place.line], [39_999 * 17, 79_999]);
  });

  const ENDLESS = { sentences: 'Mr. Lee gave up. ', words: 'and on ', 'characters outside the basic plane': '😀' };
  for (const [name, unit] of Object.entries(ENDLESS)) {
    it(`cuts one endless line between ${name}`, async () => {
      const content = `A${unit.repeat(600_000 / unit.length)}`;
      const { texts } = await readContent(content);
      assert.ok(texts.every((text) => text.length <= 20_000 && text.isWellFormed()));
      assert.equal(texts.join(unit.endsWith(' ') ? ' ' : ''), content.trim());
      if (name === 'sentences') assert.ok(texts.every((text) => text.endsWith('up.')));
    });
  }

  describe('from Project Gutenberg', () => {
    const book = (text, article = 'THE') =>
      `Give this book away.\n\n*** START OF ${article} PROJECT GUTENBERG EBOOK A\nTALE ***\n\n${text}\n\n` +
      `*** END OF ${article} PROJECT GUTENBERG EBOOK A TALE ***\n\nPass the licence on.\n`;

    it('is read only between the markers of each book', async () => {
      const long = Array(30_000).fill('He set off.');
      const { texts } = await readContent(book(long.join('\n\n')) + book('She came back.', 'THIS'));
      assert.deepEqual(texts, [...long, 'She came back.']);
    });

    it('draws a warning where more than a licence follows the end', async () => {
      const { warnings } = await readContent(book('He set off.') + 'She came back.\n'.repeat(5000));
      assert.deepEqual(kinds(warnings), [
        ['after-end-marker', 8, 1],
        ['outside-book', 1, 1],
      ]);
    });

    it('is read between the older markers too', async () => {
      const content =
        'Send money.\n*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*END*\n\nRow on.\n\nEnd of Project Gutenberg Etext Oars\nPay up.';
      assert.deepEqual((await readContent(content)).texts, ['Row on.']);
    });

    it('loses nothing after a last line that was left in a stripped book', async () => {
      const texts = ['Row on. * * *', "End of Project Gutenberg's Oars", 'Pay up.'];
      assert.deepEqual((await readContent(texts.join('\n\n'))).texts, texts);
    });
  });
});
