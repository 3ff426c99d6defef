import assert from 'node:assert/strict';
import { wordOrder } from '../../dist/entries/word-order.js';
import { loadModels } from '../../dist/identify/models.js';

const { isKnownFrame } = loadModels();

describe('word order', () => {
  it('never takes away a joined order that is known, or that would pass for a prepositional phrase', () => {
    for (const words of [
      { verb: 'pick', particle: 'up' },
      { verb: 'zhuzh', particle: 'through' },
    ]) {
      const key = { ...words, frame: 'transitive' };
      assert.equal(wordOrder({ key, counts: { joined: 0, split: 30 }, splitPronouns: 0 }, isKnownFrame), undefined);
    }
  });

  it('keeps the joined order where it would pass for a path after the intransitive', () => {
    const key = { verb: 'swivel', particle: 'around', frame: 'transitive' };
    const found = { key, count: 30, counts: { joined: 0, split: 30 }, splitPronouns: 0 };
    assert.equal(wordOrder(found, isKnownFrame, 40), undefined);
    assert.equal(wordOrder(found, isKnownFrame, 2), 'split-only');
  });

  for (const [name, joined, split, splitPronouns, expected] of [
    ['many split noun phrases', 0, 14, 2, 'split-only'],
    ['split pronouns, however many', 0, 200, 198, undefined],
    ['too few split noun phrases', 0, 4, 0, undefined],
    ['a joined order that is rare but real', 10, 90, 0, undefined],
    ['many joined objects, beside pronouns', 100, 30, 30, 'joined-only'],
    ['as few split objects as a free VPC may have', 60, 0, 0, undefined],
    ['one stray among thousands', 20_000, 1, 0, 'joined-only'],
    ['too few joined objects', 10, 0, 0, undefined],
  ]) {
    it(`takes ${name} as ${expected ?? 'free'}`, () => {
      assert.equal(
        wordOrder(
          {
            key: { verb: 'boss', particle: 'about', frame: 'transitive' },
            counts: { joined, split },
            splitPronouns,
          },
          isKnownFrame,
        ),
        expected,
      );
    });
  }
});
