import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { lineInFile, spanInDocument } from '../../dist/core/position.js';
import { kinds, readContent } from '../support/corpus.js';
import fc from 'fast-check';

const tei = (body) => `<TEI><teiHeader><p>Left out.</p></teiHeader><text><body>${body}</body></text></TEI>`;

describe('HTML and TEI', () => {
  const CASES = [
    ['<html><h1>Sign</h1>Up we <em>go</em>.<ul><li>In<li>Out</ul>', ['Sign', 'Up we go.', 'In', 'Out']],
    ['<html><script>if (a<b) x("<p>no</p>")</script><nav>Log in</nav><!-- <p>no</p> --><P>Go on.', ['Go on.']],
    ['<html>We set<br>off.<br>\n<br>It&rsquo;s &lt;late&gt; &#128512;', ['We set off.', 'It’s <late> 😀']],
    ['<html><p><b>G</b>ive\n\n up<sup>1</sup></p>', ['Give up 1']],
    [tei('<p>She gave<note>See <note>this</note> too.</note> up<pb n="2"/> &mdash; so.</p>'), ['She gave up — so.']],
    [tei('<p>He <choice><sic>gaev</sic><corr>gave</corr></choice> <del>in</del> up.</p>'), ['He gave up.']],
    [tei('<p>She hand-\n<lb break="no"/>ed <title>A <hi>B</hi></title> in.</p>'), ['She handed A B in.']],
    [tei('<s><w>Go</w><w>on</w><pc>.</pc></s><lg><l>We set</l><l>off</l></lg>'), ['Go on.', 'We set off']],
    [tei('<sp><speaker>Ann</speaker><p><![CDATA[Go <on>.]]></p></sp>'), ['Go <on>.']],
    ['<html><p>We set <span class="x pagenum"><a id="p3">[3]</a></span>off.</p></html>', ['We set off.']],
    [
      '<text><u n="1">I <trunc>ph</trunc> phoned <anon type="name"/> <pause/>up</u><u n="2"><unclear>go</unclear> on</u></text>',
      ['I phoned Anon up', 'go on'],
    ],
    [`<!DOCTYPE TEI [\n<!ENTITY a "b">\n]>\n${tei('<p>Go on.</p>')}`, ['Go on.']],
  ];
  for (const [content, expected] of CASES) {
    it(`reads ${JSON.stringify(expected)}`, async () => {
      assert.deepEqual((await readContent(content)).texts, expected);
    });
  }

  it('traces each word back to its place in the file', async () => {
    const pieces = fc.constantFrom(
      ' up ',
      ' 😀',
      '<b>',
      '</b>',
      '&amp;',
      '&#128512;',
      '<p>',
      '<br>',
      '\r\n',
      '<!-- a -->',
    );
    const property = fc.asyncProperty(fc.array(pieces, { size: 'medium' }), async (parts) => {
      const content = `<html>${parts.join('')}`;
      const { passages } = await readContent(content);
      const spans = passages.flatMap(({ place, text }) =>
        [...text.matchAll(/up/g)].map(({ index }) => spanInDocument(place, text, index, index + 2)),
      );
      const starts = [...content.matchAll(/up/g)].map(({ index }) => [...content.slice(0, index)].length);
      assert.deepEqual(
        spans,
        starts.map((start) => [start, start + 2]),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('keeps documents and skipped elements whole across batches', async () => {
    const header = `<teiHeader>${'<p>Left out.</p>\n'.repeat(20_000)}</teiHeader>`;
    const text = (attributes) => `<TEI>${header}<text${attributes}>${'<p>Go on.</p>'.repeat(25_000)}</text></TEI>\n`;
    const { texts, documents } = await readContent(
      `<teiCorpus>${text('')}${text(' xml:id="b"')}${text('')}</teiCorpus>`,
    );
    assert.deepEqual([...new Set(texts)], ['Go on.']);
    assert.deepEqual(
      documents.map((document) => basename(document)),
      ['corpus', 'b', 'corpus:60003'].flatMap((document) => Array(25_000).fill(document)),
    );
  });

  it('cuts an endless paragraph, but not inside a tag', async () => {
    const { texts, batches } = await readContent(`<html><p>${'<b title="a b c d e">go</b> '.repeat(30_000)}`);
    assert.ok(batches > 1);
    assert.equal(texts.join(' '), 'go '.repeat(30_000).trim());
  });

  it('gives the line of each word, though tags hold line breaks', async () => {
    const [{ place, text }] = (await readContent('<html><p>We <a\nhref="#"\n>set</a>\noff.</html>')).passages;
    assert.deepEqual(
      ['We', 'set', 'off'].map((word) => lineInFile(place, text, text.indexOf(word))),
      [1, 3, 4],
    );
  });

  it('reads a Project Gutenberg page between its markers', async () => {
    const marker = (word) => `<div><span>*** ${word} OF THE PROJECT GUTENBERG EBOOK OARS ***</span></div>`;
    const content = `<html><p>Give it away.</p>${marker('START')}<p>Row on.</p>${marker('END')}<p>Pay up.</p></html>`;
    const { texts, warnings } = await readContent(content);
    assert.deepEqual([texts, kinds(warnings)], [['Row on.'], [['outside-book', 1, 2]]]);
  });

  it('skips the paragraph at which XML is cut short, and refuses the file when strict', async () => {
    const content = '<TEI><text><p>Go on.</p>\n<p>She handed in';
    const { texts, warnings } = await readContent(content);
    assert.deepEqual([texts, kinds(warnings)], [['Go on.'], [['truncated-file', 2, 1]]]);
    await assert.rejects(readContent(content, { strict: true }), { code: 'truncated-file' });
  });

  it('warns of a page that may be cut short', async () => {
    assert.deepEqual(kinds((await readContent('<html><body><p>She handed in')).warnings), [['unclosed-page', 1, 1]]);
  });

  it('warns of an unclosed element that hides text', async () => {
    const { warnings } = await readContent('<html><p>Go on.\n<script>\n<p>Come in.</html>');
    assert.deepEqual(kinds(warnings), [['unclosed-element', 2, 1]]);
  });
});
