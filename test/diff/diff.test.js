import assert from 'node:assert/strict';
import { diffLexicons, tabulateLexicons } from '../../dist/diff/index.js';
import { countedLexicon, times, tokensIn } from '../support/counted.js';
import { entry, example, key, lexiconOf, sampleLexicon } from '../support/lexicon.js';

const diff = (a, b) => diffLexicons({ name: 'a', lexicon: a }, { name: 'b', lexicon: b });
const row = ({ entries }, id = 'hand_in.transitive') => entries.find((found) => found.id === id);

const TEN = times(10, 10_000);
const handIn = (tokens, words = TEN, fields) =>
  countedLexicon(words, tokens ? { 'hand in/transitive': tokens } : {}, fields);
const blocks = (words, documents = 1) => ({
  header: {
    size: { words: words.length * words[0], sentences: 1, documents, skipped: 0 },
    spread: { unit: 'block', words },
  },
});

describe('what changed', () => {
  const before = lexiconOf([
    entry('back down', 'intransitive'),
    entry('give up', 'intransitive'),
    entry('give up', 'transitive'),
    entry('take off', 'intransitive'),
    entry('boss about', 'transitive'),
  ]);
  const after = lexiconOf([
    entry('give up', 'intransitive'),
    entry('give up on', 'pp'),
    entry('take off', 'intransitive'),
    entry('take off', 'transitive'),
    entry('boss about', 'transitive', { order: 'split-only' }),
    entry('zhuzh up', 'transitive'),
  ]);

  it('tells a gained or lost valence from a new or vanished VPC', () => {
    const { entries, changes } = diff(before, after);
    assert.deepEqual(
      entries.map(({ id, change, details }) => [id, change, ...details].join(' ')),
      [
        'back_down.intransitive removed',
        'boss_about.transitive changed order',
        'give_up.intransitive same',
        'give_up.transitive removed lost-valence',
        'give_up_on.pp added gained-frame',
        'take_off.intransitive same',
        'take_off.transitive added gained-valence',
        'zhuzh_up.transitive added',
      ],
    );
    assert.deepEqual(changes, { added: 3, removed: 2, changed: 1, same: 2 });
  });

  it('is all that a lexicon without counts gets', () => {
    const result = diff(sampleLexicon(), lexiconOf([entry('hand in', 'transitive')]));
    assert.equal(row(result).change, 'same');
    assert.equal(result.comparison, undefined);
    assert.ok(result.entries.every(({ verdict }) => verdict === undefined));
    assert.match(result.warnings.join(), /b has no counts/);
  });

  it('names changed evidence', () => {
    const [a, b] = [1, 2].map((n) => handIn({ tokens: [n], examples: [example(`«Hand» ${n} «in».`)] }));
    assert.deepEqual(row(diff(a, b)).details, ['count', 'examples']);
  });

  it('finds nothing between a lexicon and itself', () => {
    const { changes, warnings, comparison } = diff(sampleLexicon(), sampleLexicon());
    assert.equal(changes.same, sampleLexicon().entries.length);
    assert.equal(comparison.verdicts['more-in-a'] + comparison.verdicts['more-in-b'], 0);
    assert.deepEqual(warnings, []);
  });
});

describe('what differs between corpora', () => {
  const cases = [
    ['a difference in every document', handIn(times(10, 8)), handIn(times(10, 1)), 'more-in-a'],
    ['absence from a corpus large enough', handIn(), handIn(times(10, 4)), 'more-in-b'],
    ['equal rates', handIn(times(10, 8)), handIn(times(5, 8), times(5, 10_000)), 'no-difference'],
    ['absence from a small corpus', handIn(times(10, 2), times(10, 1e6)), handIn(undefined, [1e5, 1e5]), 'rare'],
    ['one token in each', handIn([1]), handIn([1]), 'rare'],
    ['one repetitive document', handIn([500, ...times(9, 1)]), handIn(times(10, 1)), 'concentrated'],
    ['two repetitive documents', handIn([500, 400]), handIn(), 'concentrated'],
    ['one repetitive document of two', handIn([500, 1], [5000, 5000]), handIn([1]), 'concentrated'],
    ['one such document in a tiny corpus', handIn([50], times(5, 200)), handIn([1], times(10, 1e7)), 'concentrated'],
    [
      'a rate diluted by one huge document',
      handIn(times(10, 20), [...TEN, 1e6]),
      handIn(times(10, 20)),
      'concentrated',
    ],
    [
      'a real difference beside a repetitive document',
      handIn([900, ...times(9, 8)]),
      handIn(times(10, 1)),
      'more-in-a',
    ],
    [
      'two single files',
      handIn([4, 2, 5, 3, 1, 4, 6, 2], times(8, 1000), blocks(times(8, 1000))),
      handIn([0, 1, 0, 0, 0, 0, 1, 0], times(8, 1000), blocks(times(8, 1000))),
      'more-in-a',
    ],
    [
      'one repeated passage in a single file',
      handIn([0, 120, 80], TEN, blocks(TEN)),
      handIn([1], TEN, blocks(TEN)),
      'concentrated',
    ],
    [
      'all the blocks of one huge document of three',
      handIn({ tokens: times(8, 50), counts: { documents: 1 } }, TEN, blocks(TEN, 3)),
      handIn([1]),
      'concentrated',
    ],
  ];
  const MIRRORED = { 'more-in-a': 'more-in-b', 'more-in-b': 'more-in-a' };
  for (const [name, a, b, expected] of cases) {
    it(`${name}: ${expected}`, () => {
      const outcome = ({ verdict, reason }) => (verdict === 'too-little-data' ? reason : verdict);
      assert.equal(outcome(row(diff(a, b))), expected);
      assert.equal(outcome(row(diff(b, a))), MIRRORED[expected] ?? expected);
    });
  }

  it('gives rates, documents and a p corrected for the entries that could be findings', () => {
    const words = times(10, 1e5);
    const a = countedLexicon(words, { 'hand in/transitive': times(10, 12), 'eke out/transitive': [1] });
    const found = row(diff(a, handIn(times(8, 5), words)));
    assert.deepEqual([found.a.count, found.a.perMillion, found.b.perMillion, found.b.documents], [120, 120, 40, 8]);
    assert.equal(found.correctedP.toPrecision(6), '9.78951e-11');
  });

  it('does not take a key below a threshold for an absent one', () => {
    const omitted = [{ ...key('hand in', 'transitive'), ...tokensIn(times(10, 4)), reason: 'count' }];
    const found = row(diff(handIn(times(10, 5)), handIn(undefined, TEN, { omitted })));
    assert.deepEqual([found.change, found.b.status, found.b.count], ['removed', 'omitted', 40]);
    assert.equal(found.verdict, 'no-difference');
  });

  it('warns of other settings and models, and draws nothing from what was not looked for', () => {
    const { settings } = sampleLexicon().header;
    const header = {
      settings: { ...settings, particles: ['up'], minCount: 3 },
      generator: sampleLexicon().header.generator,
    };
    const result = diff(handIn(times(10, 9), TEN, { header: { settings } }), handIn(undefined, TEN, { header }));
    assert.match(result.warnings[0], /models \(none, abc123\); particles; minCount \(1, 3\)/);
    assert.equal(row(result).reason, 'not-sought');
  });

  it('judges a file of a few blocks by its counts, and says so', () => {
    const [a, b] = [[40], [1]].map((tokens) => handIn(tokens, [900], blocks([900])));
    assert.equal(row(diff(a, b)).verdict, 'more-in-a');
    assert.match(diff(a, b).warnings[0], /too small to show how its tokens are spread/);
  });

  it('puts the strongest finding first', () => {
    const vpcs = {
      'act up/intransitive': [1],
      'bow out/intransitive': times(10, 3),
      'cave in/intransitive': times(10, 9),
    };
    const { entries } = diff(countedLexicon(TEN, vpcs), handIn());
    assert.deepEqual(
      entries.map(({ verb }) => verb),
      ['cave', 'bow', 'act'],
    );
  });
});

describe('shifts', () => {
  const valences = (transitive, intransitive) =>
    countedLexicon(TEN, { 'hand in/transitive': transitive, 'hand in/intransitive': intransitive });
  const orders = (counts, tokens = times(10, 10)) => handIn({ tokens, counts });

  it('finds a shift of valence, but not in one document', () => {
    const b = valences(times(10, 2), times(10, 8));
    const { valenceShift } = row(diff(valences(times(10, 8), times(10, 2)), b));
    assert.deepEqual([valenceShift.a, valenceShift.verdict], [{ count: 80, total: 100 }, 'more-in-a']);
    assert.equal(row(diff(valences([500, ...times(9, 2)], times(10, 8)), b)).valenceShift.verdict, 'too-little-data');
  });

  it('finds a shift of word order, but not in pronouns or in one document', () => {
    const verdict = (a) => row(diff(a, orders({ joined: 90, split: 10 }))).orderShift.verdict;
    assert.equal(verdict(orders({ joined: 40, split: 60 })), 'more-in-a');
    assert.equal(verdict(orders({ joined: 40, split: 60, pronouns: 55 })), 'too-little-data');
    assert.equal(verdict(orders({ joined: 9, split: 200 }, [200, ...times(9, 1)])), 'too-little-data');
  });
});

describe('a table of VPCs by corpus', () => {
  const table = (...lexicons) => tabulateLexicons(lexicons.map((lexicon, index) => ({ name: 'abcd'[index], lexicon })));

  it('names the corpus that a VPC is typical of', () => {
    const found = row(table(handIn([1]), handIn(times(10, 6)), handIn(), lexiconOf([entry('hand in', 'transitive')])));
    assert.deepEqual(
      found.frequencies.map(({ count, status }) => count ?? status),
      [1, 60, 0, 'entry'],
    );
    assert.equal(found.typicalOf, 'b');
  });

  it('names none for one repetitive document', () => {
    assert.equal(row(table(handIn([1]), handIn([600, 1]), handIn())).typicalOf, undefined);
  });
});
