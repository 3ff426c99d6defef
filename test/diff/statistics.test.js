import assert from 'node:assert/strict';
import fc from 'fast-check';
import { dispersion, logLikelihood, logRatio, overdispersion, pValue } from '../../dist/diff/statistics.js';
import { SEEDED } from '../support/lexicon.js';

const rate = (count, total) => ({ count, total });
const close = (actual, expected) => assert.ok(Math.abs(actual / expected - 1) < 1e-7, `${actual} is not ${expected}`);

describe('statistics of a comparison', () => {
  // From SciPy 1.17: chi2_contingency with lambda_='log-likelihood' and no correction, and for the exact rows twice
  // the smaller tail of binomtest.
  const cases = [
    ['equal corpora', rate(120, 1e6), rate(40, 1e6), 41.86305176, 9.789512675e-11, 1.584962501],
    ['unequal corpora', rate(45, 250e3), rate(300, 9e6), 74.25069064, 6.880074586e-18, 2.432959407],
    ['an empty cell', rate(0, 40e3), rate(12, 30e3), 20.33789203, 6.490247403e-6, -5],
    ['shares', rate(30, 40), rate(12, 50), 24.2713913, 8.367263626e-7, 1.64385619],
    ['exact: absence from a small corpus', rate(20, 1e7), rate(0, 200e3), 0.7921058734, 1, -0.3219280949],
    ['exact: few tokens', rate(3, 5000), rate(1, 80e3), 12.62347277, 0.001556494774, 5.584962501],
    ['exact: few misses', rate(19, 20), rate(12, 18), 5.451479582, 0.09393705421, 0.5109619193],
  ];
  for (const [name, a, b, statistic, p, ratio] of cases) {
    it(`agrees with SciPy: ${name}`, () => {
      close(logLikelihood(a, b), statistic);
      close(pValue(a, b), p);
      close(logRatio(a, b), ratio);
    });
  }

  it('gives 0 for a p too small to hold', () => assert.equal(pValue(rate(9000, 1e6), rate(100, 2e6)), 0));

  it('measures spread as weighted least squares and the definition of DP do', () => {
    const parts = [rate(9, 1000), rate(0, 2000), rate(14, 1500), rate(2, 500), rate(25, 5000)];
    close(overdispersion(parts), 3.8743079);
    close(dispersion(parts), 0.21);
  });

  it('takes the tokens of a single part as one token', () => {
    close(overdispersion([rate(50, 1000), rate(0, 1000), rate(0, 1000)]), 50);
    assert.equal(overdispersion([rate(5, 1000), rate(10, 2000)]), 1);
  });

  it('gives a probability for any table, whole or not, the same either way round', () => {
    const anyRate = fc
      .tuple(fc.nat(1e4), fc.oneof(fc.nat(30), fc.nat(1e9)), fc.constantFrom(1, 1.7, 900.5))
      .map(([hits, misses, factor]) => rate(hits / factor, (hits + misses) / factor));
    const holds = (a, b) => pValue(a, b) >= 0 && pValue(a, b) <= 1 && Math.abs(pValue(a, b) - pValue(b, a)) < 1e-5;
    fc.assert(fc.property(anyRate, anyRate, holds), { ...SEEDED, numRuns: 3000 });
  });
});
