import assert from 'node:assert/strict';
import { diffLexicons } from '../../dist/diff/index.js';
import { judgeTrends, trendTest } from '../../dist/diff/trends.js';
import { countedLexicon, sum, times } from '../support/counted.js';

const row = (a, b, name = 'read on/intransitive') => {
  const side = (tokens) => ({ name: '', lexicon: countedLexicon(times(46, 10_000), { [name]: tokens }) });
  return diffLexicons(side(a), side(b)).entries[0];
};

describe('verdicts from intervals', () => {
  it('never calls 2 against 16 no difference', () => {
    assert.notEqual(row([1, 1], [6, 5, 5]).verdict, 'no-difference');
  });

  it('finds 28 against 93 in 34 of 46 documents', () => {
    const { verdict, interval } = row([4, 3, 3, ...times(18, 1)], [12, 9, 8, 6, ...times(28, 2), 1, 1]);
    assert.equal(verdict, 'more-in-b');
    assert.ok(interval[0] < Math.log2(28 / 93) && interval[1] < 0);
  });

  it('makes no finding of a footer', () => {
    assert.equal(row({ tokens: times(40, 50), repeats: 1999 }, [1, 1]).reason, 'repeated');
    assert.equal(row(times(40, 50), [1, 1]).verdict, 'more-in-a');
  });
});

describe('trends', () => {
  const positions = [2001, 2002, 2003, 2004, 2005];
  const trend = (years) => {
    const samples = years.map((tokens) => ({
      count: sum(tokens),
      total: 1e4 * tokens.length,
      parts: tokens.map((count) => ({ count, total: 1e4 })),
    }));
    return judgeTrends([trendTest(samples, positions)], { positions }, 0.05).trends[0];
  };

  it('finds a yearly doubling', () => {
    const { verdict, slope } = trend([1, 2, 4, 8, 16].map((tokens) => times(4, tokens)));
    assert.deepEqual([verdict, slope.toFixed(6)], ['rising', '1.000000']);
  });

  it('finds none in level rates, or in one late document', () => {
    assert.equal(trend(times(5, times(4, 20))).verdict, 'no-trend');
    assert.equal(trend([...times(4, times(4, 1)), [300, 1, 1, 1]]).verdict, 'too-little-data');
  });
});
