import assert from 'node:assert/strict';
import fc from 'fast-check';
import { lineInFile, spanInDocument } from '../../dist/core/position.js';
import { frontMatterOf } from '../../dist/corpus/raw/markdown.js';
import { kinds, readContent } from '../support/corpus.js';

const read = (content) => readContent(content, { name: 'a.md' });

describe('Markdown', () => {
  const CASES = [
    ['---\ntitle: Log in\n---\n# Row *on* #\n\nWe **set** ~~it~~ _up_.', ['Row on', 'We set it up.']],
    ['+++\ntitle = "Log in"\n+++\nRow on\n======\n\n---\n', ['Row on']],
    ['We [set\nit](http://a.b/c "Log in") ![a cat](c.png)[up][1].\n\n[1]: http://a.b', ['We set it up.']],
    ['See [Oars] [sic].[^1]\n\n[oars]: http://a.b\n\n[^1]: Row on now.', ['See Oars [sic].', 'Row on now.']],
    ['Go on.\n```sh\n# log in\n\nlog out\n```\n\n    shut --down\n\n~~~\nx\n~~~\nCome in.', ['Go on.', 'Come in.']],
    ['Set `app.js` up, and turn `a < *b` off.', ['Set app.js up, and turn CODE off.']],
    ['> We set\n> off.\n\n- [x] Go on\n- Come\n  in\n\n1. Sit down', ['We set off.', 'Go on', 'Come in', 'Sit down']],
    ['| Do | Why |\n|---|---|\n| Go on | `x` |', ['Do', 'Why', 'Go on', 'x']],
    [
      '<div class="a">\nWe <b>set</b> [off](x).<br>\n</div>\n<!-- log\n\nin -->\n<script>\n\ngo()</script>',
      ['We set off.'],
    ],
    ['We [set off]({{ "/a/" | url }}).\n{: .note}\n\n{% include "a.html" %}', ['We set off.']],
    ['Tom &amp; Ann \\*gave\\* up, 2 * 3.  \nSo.', ['Tom & Ann *gave* up, 2 * 3. So.']],
    ['It fits*.* We <a href="x>set off</a>, 2*3 times.', ['It fits. We set off, 2*3 times.']],
    ['\tShe gave up at last.\n\n\tHe went on.', ['She gave up at last.', 'He went on.']],
  ];
  for (const [content, expected] of CASES) {
    it(`reads ${JSON.stringify(expected)}, with either line end`, async () => {
      assert.deepEqual((await read(content)).texts, expected);
      assert.deepEqual((await read(content.replaceAll('\n', '\r\n'))).texts, expected);
    });
  }

  it('is known by its content, except in a .txt file', async () => {
    const content = '# Oars\n\nWe **rowed** on.\n';
    assert.equal((await readContent(content)).format, 'markdown');
    assert.equal((await readContent(content, { name: 'a.txt' })).format, 'text');
  });

  it('tells front matter from a rule', () => {
    assert.deepEqual(frontMatterOf('---\nyear: 1\n---\nGo.'), { source: 'year: 1\n', end: 15 });
    assert.equal(frontMatterOf('---\nWe set off.\n---\n'), undefined);
  });

  it('traces each word back to its place and line in the file', async () => {
    const pieces = fc.constantFrom(
      ' up ',
      ' 😀',
      ' **a** ',
      ' [b](\nc) ',
      '&amp;',
      '\r\n',
      '\n> ',
      '\n- ',
      '{{ 😀\n}}',
      '<i>',
    );
    const property = fc.asyncProperty(fc.array(pieces, { size: 'medium' }), async (parts) => {
      const content = `So${parts.join('')}`;
      const found = (await read(content)).passages.flatMap(({ place, text }) =>
        [...text.matchAll(/up/g)].map(({ index }) => [
          ...spanInDocument(place, text, index, index + 2),
          lineInFile(place, text, index),
        ]),
      );
      const expected = [...content.matchAll(/up/g)].map(({ index }) => {
        const before = content.slice(0, index);
        return [[...before].length, [...before].length + 2, before.split('\n').length];
      });
      assert.deepEqual(found, expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('never cuts a batch inside code', async () => {
    const { texts, batches } = await read(`Go on.\n\n\`\`\`\n${'log in\n\n'.repeat(500)}\`\`\`\n\n`.repeat(150));
    assert.deepEqual([texts, batches > 1], [Array(150).fill('Go on.'), true]);
  });

  it('warns of code that is never closed', async () => {
    assert.deepEqual(kinds((await read('Go on.\n\n```\nCome in.\n')).warnings), [['unclosed-element', 3, 1]]);
  });
});
