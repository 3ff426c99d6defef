import assert from 'node:assert/strict';
import { PAPER_METHODS } from '../../dist/core/token.js';
import { pairFeatures } from '../../dist/entries/features.js';
import { classify } from '../../dist/entries/index.js';
import { analyseAll, evidenceFrom } from '../../dist/evaluate/analyse.js';
import { loadModels } from '../../dist/identify/models.js';

const SETTINGS = { method: 'combined', minCount: 1, minConfidence: 0.5 };

/** A key's evidence from each token's confidence. */
function found(id, confidences, directionality = 0.01) {
  const [verb, particle, frame] = id.split(' ');
  const sure = confidences.filter((confidence) => confidence >= 0.5).length;
  const [sum, best] = [1000 * confidences.reduce((a, b) => a + b), 1000 * Math.max(...confidences)];
  const count = sure || confidences.length;
  return {
    key: { verb, particle, frame },
    count,
    counts: { joined: 0, split: 0, passive: 0, documents: 1 },
    splitPronouns: 0,
    directional: directionality > 0.5 ? count : 0,
    spread: [],
    examples: [],
    sure,
    doubtful: confidences.length - sure,
    confidenceSum: sum,
    bestConfidence: best,
    nonDirectionalSum: sum * (1 - directionality),
    bestNonDirectional: best * (1 - directionality),
  };
}

/** What becomes of the first key, whose words stand together `chances` times in a corpus of `words`. */
function verdictOn(keys, { chances = 0, words = 20_000_000, ...settings } = {}) {
  const pair = (verb, particle) => ({ verb, particle, chances, votes: Array(24).fill(0) });
  const evidence = { size: { words }, keys, pair, verbCount: () => 2 * chances, particleCount: () => chances };
  const { entries, omitted } = classify(evidence, { ...SETTINGS, ...settings }, loadModels());
  return [...entries, ...omitted].find(({ frame }) => frame === keys[0].key.frame);
}

const times = (count, confidence) => Array(count).fill(confidence);

function evidenceOfText(text, method) {
  const place = { file: 'a.txt', document: 'a', line: 1, offset: 0 };
  return evidenceFrom(analyseAll([{ place, text }], method).flat());
}

describe('classify', () => {
  for (const [name, reason, keys, options] of [
    ['one clear token of a coinage', undefined, [found('blorf up transitive', [0.97])]],
    ['directional uses of an established phrasal verb', undefined, [found('go back intransitive', [0.97], 0.99)]],
    ['a minor use of a frequent pair', undefined, [found('come to intransitive', times(50, 0.9))], { chances: 6000 }],
    ['a free combination', 'directional', [found('peer down intransitive', times(3, 0.97), 0.98)]],
    ['a doubtful token', 'confidence', [found('paint up intransitive', [0.2])]],
    ['many tokens of which none is sure', 'confidence', [found('give up transitive', times(9, 0.49))]],
    ['a lemma that is no verb', 'lemma', [found('the2 up transitive', [0.8])]],
    ['a stray reading of a prepositional verb', 'sibling', [found('rely on transitive', [0.9])], { chances: 3000 }],
  ]) {
    it(`${reason ? `omits, for its ${reason},` : 'accepts'} ${name}`, () => {
      assert.equal(verdictOn(keys, options).reason, reason);
    });
  }

  it('takes no notice of the size of the corpus, and holds no more tokens against a key', () => {
    const confidence = (count, words) =>
      verdictOn([found('blorf up transitive', times(count, 0.8))], { words }).confidence;
    assert.equal(confidence(1, 1e9), confidence(1, 100));
    assert.ok(confidence(5, 1e9) > confidence(1, 100));
  });

  it('makes an entry of a free combination if asked, and marks what the ERG builds by rule', () => {
    const entry = verdictOn([found('peer down intransitive', [0.97], 0.98)], { directional: true });
    assert.deepEqual([entry.directional, entry.counts.directional], [true, 1]);
    const listed = verdictOn([found('pick up transitive', [0.97], 0.98)]);
    assert.deepEqual([listed.directional, listed.counts.directional], [undefined, 1]);
  });

  it('applies the thresholds, and says which one a key failed', () => {
    const keys = [found('blorf up transitive', [0.97])];
    assert.equal(verdictOn(keys, { minCount: 2 }).reason, 'count');
    assert.equal(verdictOn(keys, { minConfidence: 0.9999 }).reason, 'confidence');
  });

  for (const method of [...PAPER_METHODS, 'combined']) {
    it(`makes an entry of one sentence with ${method}`, () => {
      const evidence = evidenceOfText('She picked it up. We rely on them.', method);
      const { entries } = classify(evidence, { ...SETTINGS, method }, loadModels());
      assert.deepEqual(
        entries.map(({ id }) => id),
        ['pick_up.transitive'],
      );
      assert.deepEqual(Object.keys(entries[0].evidence), method === 'combined' ? PAPER_METHODS : [method]);
    });
  }
});

describe("the paper's features", () => {
  const text = 'She gave it up. They gave up hope. He gave up. We rely on them.';
  const featuresOf = (method, verb, particle) => {
    const evidence = evidenceOfText(text, method);
    return pairFeatures(method, evidence.pair(verb, particle), evidence);
  };

  it('number 2, 7, 6 and 4', () => {
    const lengths = PAPER_METHODS.map((method) => Object.keys(featuresOf(method, 'give', 'up')).length);
    assert.deepEqual(lengths, [2, 7, 6, 4]);
  });

  it("give the chunker's subclasses, shares and mutual information", () => {
    assert.deepEqual(featuresOf('chunker', 'give', 'up'), {
      intransitive: 1,
      transitive: 1,
      guessedIntransitive: 0,
      guessedTransitive: 1,
      intransitiveShare: 0.33,
      transitiveShare: 0.67,
      mutualInformation: Math.round(Math.log2((3 * 15) / (3 * 3))),
    });
  });

  it("give the chunk grammar's negative evidence", () => {
    assert.equal(featuresOf('chunk-grammar', 'rely', 'on').againstTransitive, 1);
  });
});
