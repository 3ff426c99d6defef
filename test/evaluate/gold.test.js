import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseGold } from '../../dist/evaluate/gold.js';

const vpc = { verb: 'give', particle: 'up', valence: 'intransitive' };
const line = (fields) => JSON.stringify({ text: 'Kim gave up.', vpcs: [vpc], ...fields });

describe('gold files', () => {
  it('need no id, spans or unsure words, and may use any letter case', () => {
    const [record] = parseGold(`\n${line({ vpcs: [{ verb: 'Give', particle: 'UP', valence: 'Transitive' }] })}\n`, 'g');
    assert.deepEqual(JSON.parse(JSON.stringify(record)), {
      id: '2',
      line: 2,
      text: 'Kim gave up.',
      vpcs: [{ ...vpc, valence: 'transitive' }],
      unsure: [],
    });
  });

  it('count spans in code points', () => {
    const spanned = (end) => line({ text: '😀 up', vpcs: [{ ...vpc, particleSpan: [2, end] }] });
    assert.deepEqual(parseGold(spanned(4), 'g')[0].vpcs[0].particleSpan, [2, 4]);
    assert.throws(() => parseGold(spanned(5), 'g'), /"particleSpan" must be/);
  });

  for (const [source, message] of [
    ['Kim gave up.', /not JSON/],
    ['null', /not a JSON object/],
    [line({ text: 7 }), /"text" must be/],
    [line({ vpcs: undefined }), /"vpcs" must be/],
    [line({ unsure: 'up' }), /"unsure" must be/],
    [line({ vpcs: [vpc, { verb: 'give' }] }), /VPC 2: "verb" and "particle"/],
    [line({ vpcs: [{ ...vpc, valence: 'trans' }] }), /VPC 1: "valence" .* not "trans"/],
  ]) {
    it(`give the line and the cause: ${message.source}`, () => {
      assert.throws(() => parseGold(`${line({})}\n${source}`, 'g.jsonl'), { file: 'g.jsonl', line: 2, message });
    });
  }

  it('must not be empty', () => assert.throws(() => parseGold('\n', 'g'), /holds no gold sentences/));

  it('are read or refused, whatever JSON they hold', () => {
    const field = fc.constantFrom('verb', 'particle', 'valence', 'verbSpan');
    const property = fc.property(field, fc.jsonValue(), (name, value) => {
      for (const source of [
        JSON.stringify(value),
        line({ vpcs: [value] }),
        line({ vpcs: [{ ...vpc, [name]: value }] }),
      ]) {
        try {
          assert.equal(parseGold(source, 'g').length, 1);
        } catch (error) {
          assert.equal(error.code, 'bad-gold');
        }
      }
    });
    fc.assert(property, { seed: 1 });
  });
});
