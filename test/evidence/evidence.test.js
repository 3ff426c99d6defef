import assert from 'node:assert/strict';
import fc from 'fast-check';
import { addCounts, countOf, emptyCounter, fingerprint, increment } from '../../dist/evidence/counter.js';
import { addTally, emptyTally, evidenceOf } from '../../dist/evidence/index.js';
import { Seams } from '../../dist/evidence/seams.js';
import { encodeShard } from '../../dist/evidence/shard.js';
import { analysis, newTallier, tallyOf } from './analyses.js';

const evidence = (...analyses) => evidenceOf(tallyOf(analyses));
const HAND_IN = 'Kim handed/VBD in/RP the long essay/NN today ./Stop';

describe('evidence', () => {
  it('counts a key by word order and document', () => {
    const { keys, size } = evidence(
      analysis(HAND_IN),
      analysis('Kim handed/VBD it in/RP', { order: 'split', pronoun: true }),
      analysis('It was handed/VBN in/RP', { order: 'passive', document: 'e', confidence: 0.6 }),
    );
    assert.deepEqual(size, { words: 15, sentences: 3, documents: 2, skipped: 0 });
    const [{ count, counts, splitPronouns, confidenceSum, bestConfidence }] = keys;
    assert.deepEqual(counts, { joined: 1, split: 1, passive: 1, documents: 2 });
    assert.deepEqual([count, splitPronouns, confidenceSum, bestConfidence], [3, 1, 2400, 900]);
  });

  it('counts doubtful tokens only for a key that has no others', () => {
    const doubtful = [analysis(HAND_IN, { confidence: 0.3 }), analysis(HAND_IN, { confidence: 0.4 })];
    const summary = ({ keys }) =>
      keys.map(({ count, sure, doubtful, confidenceSum }) => [count, sure, doubtful, confidenceSum]);
    assert.deepEqual(summary(evidence(...doubtful)), [[2, 0, 2, 700]]);
    assert.deepEqual(summary(evidence(...doubtful, analysis(HAND_IN))), [[1, 1, 2, 1600]]);
  });

  it('knows the forms and other uses of a verb, and the chances of a pair', () => {
    const found = evidence(
      analysis(HAND_IN),
      analysis('Kim hands/VBZ cash/NN out with both Hands/NNS In/IN pockets'),
      analysis('Kim handed/VBD a b c d e f in/IN one hand/NN'),
    );
    assert.deepEqual(found.verbUses(['hand']), {
      hand: { forms: { VBD: { handed: 2 }, VBZ: { hands: 1 } }, plain: 2, noun: 2, adjective: 0 },
    });
    assert.deepEqual([found.verbCount('hand'), found.particleCount('in'), found.pair('hand', 'in').chances], [3, 3, 2]);
    assert.deepEqual(found.votedPairs(), [found.pair('hand', 'in')]);
  });

  it('measures spread on blocks only where a few huge documents are all there is', () => {
    const long = [1, 7000, 13_000].map((offset) => analysis(HAND_IN, { offset }));
    const alone = evidence(...long);
    assert.deepEqual([alone.spread.unit, alone.keys[0].spread.length], ['block', 3]);
    const amongOthers = evidence(...long, analysis('No more', { document: 'e' }));
    assert.deepEqual([amongOthers.spread.unit, amongOthers.keys[0].spread.length], ['document', 1]);
  });

  it('is the same however the corpus is cut into batches, and in whatever order they are added', () => {
    const sentence = fc.record({
      verb: fc.constantFrom('handed', 'hands', 'gave'),
      filler: fc.array(fc.constantFrom('a', 'b'), { maxLength: 6 }),
      order: fc.constantFrom('joined', 'split'),
      confidence: fc.constantFrom(0.3, 0.9, 0.93, 0.96),
      opens: fc.nat(5).map((n) => n === 0),
      cuts: fc.nat(3).map((n) => n === 0),
      turn: fc.nat(),
    });
    const bytes = (tally) => encodeShard({ recipe: {}, corpora: [], tally });
    const property = fc.property(fc.array(sentence, { maxLength: 120, size: 'max' }), (sentences) => {
      let document = 0;
      const analyses = sentences.map(({ verb, filler, order, confidence, opens }, line) =>
        analysis(['Kim', `${verb}/VBD`, 'in/RP', ...filler].join(' '), {
          order,
          confidence,
          line,
          document: `${(document += opens)}`,
        }),
      );
      const [tallier, seams, parts, sum] = [newTallier(), new Seams(), [], emptyTally()];
      sentences.forEach(({ cuts, turn }, i) => {
        tallier.add(analyses[i]);
        if (!cuts && i < sentences.length - 1) return;
        seams.add(tallier.endBatch());
        parts.push({ turn, tally: structuredClone(tallier.take()) });
      });
      for (const { tally } of parts.sort((a, b) => a.turn - b.turn)) addTally(sum, tally);
      seams.correct(sum);
      assert.equal(bytes(sum), bytes(tallyOf(analyses)));
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe('examples', () => {
  const examples = (...analyses) => evidence(...analyses).keys[0].examples;

  it('put a confident, whole sentence of moderate length first', () => {
    const worse = [
      analysis('handed/VBD in/RP'),
      analysis('Sam said " Kim handed/VBD in/RP the long essay/NN today ./Stop', { confidence: 0.95 }),
      analysis('Why did Sam Why did Sam hands/VBZ in/RP the essay/NN ?/Stop', { confidence: 0.93 }),
      analysis(`Kim handed/VBD in/RP ${'very '.repeat(50)}long essays ./Stop`),
      analysis('Sam handed/VBD in/RP the long essay/NN today ./Stop', { confidence: 0.6 }),
    ];
    assert.equal(examples(...worse, analysis(HAND_IN))[0].text, 'Kim handed in the long essay today .');
  });

  it('never repeat a sentence', () => {
    const alike = [...'abcdefaaa'].map((word) => analysis(`Kim handed/VBD in/RP the ${word} essay today ./Stop`));
    const texts = examples(...alike).map(({ text }) => text);
    assert.equal(new Set(texts).size, 5);
  });

  it('stand on one line, with spans in code points and a place free of folders', () => {
    const [example] = examples(
      analysis('😀 Kim handed/VBD in/RP', { separator: '\r\n', line: 4, document: 'folder/f.txt' }),
    );
    assert.deepEqual(example, {
      text: '😀 Kim handed in',
      verbSpan: [6, 12],
      particleSpan: [13, 15],
      corpus: 'f.txt',
      document: 'f.txt',
      line: 6,
    });
  });

  it('quote a very long sentence only around the token', () => {
    const [{ text, verbSpan }] = examples(analysis(`${'word '.repeat(200)}handed/VBD in/RP${' word'.repeat(200)}`));
    assert.match(text, /^… (word ){24}handed in( word){24} …$/);
    assert.equal(text.slice(...verbSpan), 'handed');
  });
});

describe('the counter', () => {
  it('keeps many words apart as it grows and is added to', () => {
    const [a, b] = [emptyCounter(), emptyCounter()];
    for (let i = 0; i < 100_000; i++) increment(i % 3 === 0 ? a : b, fingerprint(`w${i % 50_000}`), 2 ** 32);
    addCounts(a, b.slots, b.size);
    assert.equal(a.size, 50_000);
    for (let i = 0; i < 50_000; i++) assert.equal(countOf(a, fingerprint(`w${i}`)), 2 ** 33);
    assert.equal(countOf(a, fingerprint('absent')), 0);
  });
});
