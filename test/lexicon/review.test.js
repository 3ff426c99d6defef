import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyReview, lexiconFaults, readReview } from '../../dist/lexicon/index.js';
import { parseReview } from '../../dist/lexicon/review-file.js';
import { renderLexicon } from '../../dist/render/index.js';
import { spreadsheetTsv } from '../../dist/render/tsv.js';
import { SEEDED, anyKey, entry, key, sampleLexicon, saved } from '../support/lexicon.js';

const HEADING = 'decision\tverb\tparticle\tframe\tpreposition\n';
const tableOf = (...rows) => HEADING + rows.map((row) => `${row.replaceAll(' ', '\t')}\n`).join('');

describe('reading a review', () => {
  const clean = tableOf('accept hand in transitive ', 'reject put up pp with');
  const expected = [
    { ...key('hand in', 'transitive'), decision: 'accept', line: 0 },
    { ...key('put up with', 'pp'), decision: 'reject', line: 0 },
  ];
  for (const [name, content] of Object.entries({
    'as the report saves it': clean,
    'with semicolons, CRLF and a byte-order mark': `\ufeff${clean.replaceAll('\t', ';').replaceAll('\n', '\r\n')}`,
    'with commas and quotes': clean.replace(/[a-z]+/g, '"$&"').replaceAll('\t', ', '),
    'in UTF-16': Buffer.from(`\ufeff${clean}`, 'utf16le'),
    'in capitals, with stray spaces': clean.toUpperCase().replaceAll('\t', '\u00a0\t '),
    'under a title, with empty rows': `My "verb, decision list\n\t\t\n${clean.replaceAll('\n', '\n\t\t\t\t\n\n')}`,
    'pasted together from two files': clean + clean,
    'with other columns, words and undecided rows':
      'Note,Verb,Particle,Preposition,Valence,Decision\n"two\nlines",hand,in,,transitive,Yes\n,go,on,,,\n,put,up,with,pp,rejected',
  })) {
    it(`reads it ${name}`, async () => {
      const { decisions } = await readReview(saved('review.tsv', content));
      assert.deepEqual(
        decisions.map((decision) => ({ ...decision, line: 0 })),
        expected,
      );
    });
  }

  for (const [text, message] of [
    ['accept\thand\tin\ttransitive\n', /^r: no line names the columns/],
    [`Title\n\n${tableOf('', 'maybe hand in transitive')}`, /^r:5: "maybe" is no decision/],
    [tableOf('accept hand in'), /^r:2: the row has no frame/],
    [tableOf('accept hand in trans'), /^r:2: "trans" is no frame/],
    [tableOf('accept  in transitive'), /^r:2: .*no verb/],
    [tableOf('add put up pp'), /^r:2: the frame pp needs a preposition/],
    [tableOf('accept hand in transitive', 'reject Hand in transitive'), /^r:3: .*contradicts line 2/],
    [
      tableOf('accept go on intransitive', 'accept "hand in transitive', 'accept go up intransitive'),
      /^r:3: a quotation mark/,
    ],
    ['decision,verb,decision\n', /^r:1: two columns are named "decision"/],
  ]) {
    it(`stops with ${message}`, () => assert.throws(() => parseReview(text, 'r'), { name: 'VpclexError', message }));
  }

  it('reads back any key from a table made safe for spreadsheets', () => {
    const property = fc.property(anyKey, (key) => {
      fc.pre(!Object.values(key).some((word) => /^'[=-]/.test(word)));
      const text = HEADING + spreadsheetTsv([['add', key.verb, key.particle, key.frame, key.preposition]]);
      assert.deepEqual(parseReview(text, 'r').decisions, [{ ...key, decision: 'add', line: 2 }]);
    });
    fc.assert(property, SEEDED);
  });
});

describe('applyReview', () => {
  const apply = (lexicon, ...rows) => applyReview(lexicon, parseReview(tableOf(...rows), 'r'));
  const find = (lexicon, id) => lexicon.entries.find((entry) => entry.id === id);
  const ROWS = [
    'accept hand in transitive',
    'reject take off intransitive',
    'accept zhuzh up transitive',
    'add amp up transitive',
  ];

  it('accepts, rejects, promotes an omitted key and adds', async () => {
    const before = sampleLexicon();
    const { lexicon, warnings } = await apply(before, ...ROWS);
    assert.deepEqual([warnings, lexiconFaults(lexicon), before], [[], [], sampleLexicon()]);
    assert.deepEqual(find(lexicon, 'hand_in.transitive'), {
      ...find(before, 'hand_in.transitive'),
      review: 'accepted',
    });
    assert.equal(find(lexicon, 'take_off.intransitive'), undefined);
    assert.deepEqual(find(lexicon, 'take_off.transitive'), find(before, 'take_off.transitive'));
    const { examples } = find(before, 'take_off.intransitive');
    assert.deepEqual(lexicon.omitted, [
      { ...key('take off', 'intransitive'), count: 40, confidence: 0.99, examples, reason: 'rejected' },
    ]);
    assert.deepEqual(
      lexicon.entries.at(-1),
      entry('zhuzh up', 'transitive', { count: 1, spread: [[1, 1]], confidence: 0.4, review: 'accepted' }),
    );
    assert.deepEqual(lexicon.entries[0], entry('amp up', 'transitive', { review: 'added' }));
  });

  it('changes nothing the second time', async () => {
    const once = await apply(sampleLexicon(), ...ROWS);
    assert.deepEqual(await apply(once.lexicon, ...ROWS), once);
  });

  it('keeps the evidence of an added entry that the corpus has', async () => {
    const { lexicon } = await apply(sampleLexicon(), 'add hand in transitive');
    assert.deepEqual(lexicon.entries[4], { ...sampleLexicon().entries[4], review: 'added' });
  });

  it('lists the decisions that match nothing, and keeps them', async () => {
    const { lexicon, warnings } = await apply(
      sampleLexicon(),
      'accept hand in intransitive',
      'reject go on intransitive',
    );
    assert.deepEqual(lexicon.entries, sampleLexicon().entries);
    assert.match(
      warnings.join('\n'),
      /^r:2: "accept" for hand in \(intransitive\) matches nothing.*\nr:3: "reject" for go on/,
    );
    assert.deepEqual(
      lexicon.unmatched.map(({ verb, decision }) => [verb, decision]),
      [
        ['go', 'reject'],
        ['hand', 'accept'],
      ],
    );
  });

  it("takes the lexicon's own TSV, with its review column filled in", async () => {
    const { lexicon } = await apply(sampleLexicon(), 'accept hand in transitive', 'accept rely  pp on');
    const file = saved('entries.tsv', await renderLexicon(lexicon, { to: 'tsv' }));
    assert.deepEqual((await applyReview(sampleLexicon(), file)).lexicon, lexicon);
  });
});
