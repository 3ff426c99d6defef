import assert from 'node:assert/strict';
import fc from 'fast-check';
import { rankVerbs } from '../../dist/collocation/rank.js';
import { patternName } from '../../dist/identify/frames/patterns.js';

/** Evidence with one frame for each list of a verb and its particles. */
function evidenceOf(tokens) {
  const patterns = new Map();
  for (const [verb, ...words] of tokens) {
    const name = patternName({ verb, objects: 0, dependents: words.map((word) => ({ word, role: 'particle' })) });
    patterns.set(name, { count: (patterns.get(name)?.count ?? 0) + 1 });
  }
  return { patterns };
}

/** The paper's formulae, written out, over cells that are counted token by token. */
function byBruteForce(tokens, tuple, measure) {
  const c = Array(2 ** tuple.length).fill(0.5);
  for (const token of tokens) c[tuple.reduce((b, word, i) => b + (token[i] === word ? 2 ** i : 0), 0)]++;
  const ln = c.map(Math.log);
  const everyCell = Math.sqrt(c.reduce((sum, count) => sum + 1 / count, 0));
  if (tuple.length === 2) return [Math.log((c[3] * c[0]) / (c[1] * c[2])), everyCell];
  if (measure === 'all-subtuples') return [ln[7] - ln[6] - ln[5] - ln[3] + ln[4] + ln[2] + ln[1] - ln[0], everyCell];
  return [ln[7] - ln[1] - ln[2] - ln[4] + 2 * ln[0], Math.sqrt(1 / c[7] + 1 / c[1] + 1 / c[2] + 1 / c[4] + 4 / c[0])];
}

const close = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-9, `${actual} is not ${expected}`);
const corpora = fc.array(
  fc
    .tuple(fc.constantFrom('put', 'go', 'live'), fc.array(fc.constantFrom('up', 'on', 'to'), { maxLength: 3 }))
    .map((parts) => parts.flat()),
  { maxLength: 200, size: 'max' },
);
const forAll = (check) => fc.assert(fc.property(corpora, check), { seed: 1, numRuns: 40 });

describe('measures of association', () => {
  for (const size of [2, 3]) {
    for (const measure of ['all-subtuples', 'unigram-subtuples']) {
      it(`match brute force: ${measure}, size ${size}`, () =>
        forAll((tokens) => {
          const ranked = rankVerbs(evidenceOf(tokens), { plain: true, size, measure });
          const full = tokens.filter((token) => token.length >= size).map((token) => token.slice(0, size).join());
          assert.equal(ranked.length, new Set(full).size);
          ranked.forEach(({ verb, particles, count, lambda, sigma, score }, i) => {
            const expected = byBruteForce(tokens, [verb, ...particles], measure);
            assert.equal(count, full.filter((name) => name === [verb, ...particles].join()).length);
            close(lambda, expected[0]);
            close(sigma, expected[1]);
            close(score, expected[0] - 3.29 * expected[1]);
            assert.ok(i === 0 || ranked[i - 1].score >= score);
          });
        }));
    }
  }

  it('agree for pairs', () =>
    forAll((tokens) => {
      const evidence = evidenceOf(tokens);
      assert.deepEqual(rankVerbs(evidence, { measure: 'all-subtuples' }), rankVerbs(evidence));
    }));

  const repeat = (times, ...token) => Array(times).fill(token);
  const table = evidenceOf([
    ...repeat(8, 'give', 'up'),
    ...repeat(2, 'give'),
    ...repeat(12, 'go', 'up'),
    ...repeat(78, 'go'),
  ]);
  const scoreOf = (verb, settings) => rankVerbs(table, settings).find((ranked) => ranked.verb === verb).score;

  it('take the level from the settings', () => {
    close(scoreOf('give', { standardErrors: 0 }), Math.log((8.5 * 78.5) / (2.5 * 12.5)));
  });

  it('include PMI, log-likelihood and logDice', () => {
    const g2 = 2 * (8 * Math.log(8 / 2) + 2 * Math.log(2 / 8) + 12 * Math.log(12 / 18) + 78 * Math.log(78 / 72));
    close(scoreOf('give', { measure: 'pmi' }), 2);
    close(scoreOf('give', { measure: 'log-likelihood' }), g2);
    close(scoreOf('go', { measure: 'log-likelihood' }), -g2);
    close(scoreOf('give', { measure: 'log-dice' }), 14 + Math.log2(16 / 30));
  });
});
