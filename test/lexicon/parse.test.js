import assert from 'node:assert/strict';
import fc from 'fast-check';
import { compactor } from '../../dist/lexicon/compact.js';
import { BatchParser } from '../../dist/lexicon/parse.js';
import { SEEDED } from '../support/lexicon.js';

function parsedInPieces(text, length) {
  const parser = new BatchParser('a.json', compactor());
  for (let at = 0; at < text.length; at += length) parser.write(text.slice(at, at + length));
  parser.write('');
  return parser.end();
}

const marks = fc.string({ unit: fc.constantFrom(...'"\\[]{},: \n0a'), maxLength: 6 });
const small = fc.constantFrom(0, 1, 1.5, -1, 1 << 14, 'a', null);
const pair = fc.array(small, { maxLength: 3 });
const item = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  marks,
  fc.record({
    spread: fc.array(pair),
    examples: fc.array(fc.record({ verbSpan: pair, corpus: small })),
    references: fc.array(fc.record({ id: small, lemma: small }, { requiredKeys: [] })),
  }),
);
const texts = fc
  .tuple(fc.oneof(fc.dictionary(marks, fc.oneof(fc.array(item), item)), fc.array(fc.array(item))), fc.nat(1))
  .map(([data, indent]) => JSON.stringify(data, null, indent));
const lengths = fc.integer({ min: 1, max: 60 });

describe('parsing a lexicon in batches', () => {
  it('gives what JSON.parse gives, wherever the text is cut', () => {
    const property = fc.property(texts, lengths, (text, length) => {
      assert.deepEqual(parsedInPieces(text, length), JSON.parse(text));
    });
    fc.assert(property, SEEDED);
  });

  it('refuses just what JSON.parse refuses', () => {
    const outcome = (parse, errorName) => {
      try {
        return parse();
      } catch (error) {
        assert.equal(error.name, errorName);
        return 'refused';
      }
    };
    const property = fc.property(texts, fc.nat(), fc.nat(2), marks, lengths, (text, place, lost, added, length) => {
      const at = place % text.length;
      const spoilt = text.slice(0, at) + added + text.slice(at + lost);
      assert.deepEqual(
        outcome(() => parsedInPieces(spoilt, length), 'VpclexError'),
        outcome(() => JSON.parse(spoilt), 'SyntaxError'),
      );
    });
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });

  for (const [text, line] of [
    ['{"a":[\n{},\n{},\n{} {}\n]}', 4],
    ['{"a":[\n{},\n{}\n],\n"b":[\n{}\n]\n"c":1}', 8],
    ['{"a":[\n{},\n{},\n{"b":"cut sh', 4],
  ]) {
    it(`names line ${line} of ${JSON.stringify(text)}`, () => {
      for (const length of [1, 7, 99]) assert.throws(() => parsedInPieces(text, length), { line });
    });
  }
});
