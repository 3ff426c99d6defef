import assert from 'node:assert/strict';
import { formatTokens, identify, identifyText } from '../../dist/pipeline/index.js';
import { collected, saved } from './corpora.js';

const TEXT = '😀 Hello there.\r\n\r\nSo 😀 Kim handed\r\nin the essay. They gave up the search.';

const spelt = (text, spans) => [spans.verbSpan, spans.particleSpan].map((span) => [...text].slice(...span).join(''));
const formatted = async (tokens, format) => (await collected(formatTokens(tokens, format))).join('');

describe('identify', () => {
  it('gives spans in code points of the document as it was given', async () => {
    const found = [
      await identifyText(TEXT),
      await collected(identify(saved('c.txt', TEXT))),
      await collected(identify(saved('c.jsonl', `{"text": "Hello."}\n${JSON.stringify({ id: 'x', text: TEXT })}\n`))),
    ];
    for (const tokens of found) {
      assert.deepEqual(
        tokens.map((token) => spelt(TEXT, token).join(' ')),
        ['handed in', 'gave up'],
      );
      for (const token of tokens) {
        assert.equal([...TEXT].slice(...token.sentenceSpan).join(''), token.sentence);
        assert.deepEqual(spelt(token.sentence, token.inSentence), spelt(TEXT, token));
      }
    }
    assert.deepEqual(
      found.map((tokens) => tokens.map(({ line }) => line)),
      [
        [3, 4],
        [3, 4],
        [2, 2],
      ],
    );
    const { document, verb, particle, valence } = found[2][0];
    assert.deepEqual([document, verb, particle, valence], ['x', 'hand', 'in', 'transitive']);
  });

  it('finds the words among markup', async () => {
    const html = '<!doctype html><html><body><p>Kim &amp; <b>Sam</b> handed <i>in</i> the essay.</p></body></html>';
    const tokens = await collected(identify(saved('c.html', html)));
    assert.deepEqual(spelt(html, tokens[0]), ['handed', 'in']);
    assert.match(await formatted(tokens, 'kwic'), /Kim & Sam \[handed\] \[in\] the essay/);
  });

  it('filters by verb and particle, in any letter case', async () => {
    const verbs = async (options) => (await identifyText(TEXT, options)).map(({ verb }) => verb);
    assert.deepEqual(await verbs({ verb: 'GIVE' }), ['give']);
    assert.deepEqual(await verbs({ particle: ['in', 'out'] }), ['hand']);
    assert.deepEqual(await verbs({ verb: 'give', particle: 'in' }), []);
    await assert.rejects(verbs({ particle: 'round' }), { code: 'usage', message: /--particles round/ });
  });

  it('finds nothing in an empty string', async () => {
    assert.deepEqual(await identifyText(''), []);
  });

  it('writes a token on one line, with no control character and no formula', async () => {
    const [token] = await identifyText('Kim handed in the essay.');
    const hostile = [{ ...token, document: '=1+1', sentence: 'Kim handed in the\n\t\u001b[2J\u009b essay.' }];
    const [heading, row, end] = (await formatted(hostile, 'tsv')).split('\n');
    assert.deepEqual([row.split('\t').length, row.split('\t')[0], end], [heading.split('\t').length, "'=1+1", '']);
    assert.match(await formatted(hostile, 'kwic'), /^\P{Cc}+\n$/u);
    assert.deepEqual(JSON.parse(await formatted(hostile, 'jsonl')), hostile[0]);
  });

  it('lines up a concordance on the verb', async () => {
    const lines = (await formatted(await identifyText(TEXT), 'kwic')).trimEnd().split('\n');
    assert.equal(new Set(lines.map((line) => [...line].indexOf('['))).size, 1);
  });
});
