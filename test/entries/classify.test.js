import assert from 'node:assert/strict';
import { PAPER_METHODS } from '../../dist/core/token.js';
import { pairFeatures } from '../../dist/entries/features.js';
import { classify } from '../../dist/entries/index.js';
import { analyseAll, evidenceFrom } from '../../dist/evaluate/analyse.js';
import { loadModels } from '../../dist/identify/models.js';

const SETTINGS = { method: 'combined', minCount: 1, minConfidence: 0.5 };

/** Evidence for one key, whose words stand together `chances` times in a corpus of `words`. */
function evidenceFor({ confidences, directionality = 0.01, chances = confidences.length, words = 20_000_000 }) {
  const sure = confidences.filter((confidence) => confidence >= 0.5).length;
  const found = {
    key: { verb: 'zhuzh', particle: 'up', frame: 'intransitive' },
    count: sure || confidences.length,
    counts: { joined: 0, split: 0, passive: 0, documents: 1 },
    splitPronouns: 0,
    directional: 0,
    spread: [],
    examples: [],
    sure,
    doubtful: confidences.length - sure,
    confidenceSum: 1000 * confidences.reduce((sum, confidence) => sum + confidence),
    directionalitySum: 1000 * directionality * (sure || confidences.length),
    bestConfidence: 1000 * Math.max(...confidences),
  };
  return {
    size: { words },
    keys: [found],
    pair: (verb, particle) => ({ verb, particle, chances, votes: Array(24).fill(0) }),
    verbCount: () => 2 * chances,
    particleCount: () => chances,
  };
}

function evidenceOfText(text, method) {
  const place = { file: 'a.txt', document: 'a', line: 1, offset: 0 };
  return evidenceFrom(analyseAll([{ place, text }], method).flat());
}

describe('classify', () => {
  for (const [name, isEntry, corpus] of [
    ['one clear token of a rare pair in a large corpus', true, { confidences: [0.98] }],
    ['two sure tokens that may well be directional', false, { confidences: [0.97, 0.97], directionality: 0.4 }],
    ['one shaky token in a large corpus', false, { confidences: [0.6] }],
    ['one shaky token in a small corpus', true, { confidences: [0.6], words: 60_000 }],
    ['a few confident tokens in thousands of chances', false, { confidences: [0.99, 0.97, 0.9], chances: 3000 }],
    ['the same in a small corpus', false, { confidences: [0.99], chances: 300, words: 200_000 }],
    ['a minor use of a frequent pair', true, { confidences: Array(150).fill(0.97), chances: 3000 }],
    ['a rare use that is always clear', true, { confidences: Array(50).fill(0.995), chances: 6000 }],
    ['many doubtful tokens', false, { confidences: Array(20).fill(0.45), words: 60_000 }],
  ]) {
    it(`${isEntry ? 'accepts' : 'omits'} ${name}`, () => {
      const { entries, omitted } = classify(evidenceFor(corpus), SETTINGS, loadModels());
      assert.deepEqual([entries.length, omitted.map(({ reason }) => reason)], isEntry ? [1, []] : [0, ['confidence']]);
    });
  }

  it('applies the thresholds, and says which one a key failed', () => {
    const evidence = evidenceFor({ confidences: [0.6], words: 10 });
    assert.equal(classify(evidence, { ...SETTINGS, minCount: 2 }, loadModels()).omitted[0].reason, 'count');
    assert.equal(
      classify(evidence, { ...SETTINGS, minConfidence: 0.95 }, loadModels()).omitted[0].reason,
      'confidence',
    );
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
