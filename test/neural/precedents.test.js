import assert from 'node:assert/strict';
import fc from 'fast-check';
import { loadModels } from '../../dist/identify/models.js';
import { Annotator } from '../../dist/language/annotator.js';
import { contextHash, PrecedentTable, storedPrecedents } from '../../dist/neural/precedents.js';
import { seeded } from '../../dist/stats/random.js';
import { trainPrecedents } from '../../dist/train/language/precedents.js';
import { trainTagger } from '../../dist/train/language/stages.js';

const place = { file: 'a.txt', document: 'a.txt', line: 1, offset: 0 };
const countIn = (model, scorer) => storedPrecedents(model, scorer).slots.filter(Boolean).length;

describe('precedents', () => {
  it('give a class only for the kind and the context that it was added for', () => {
    const context = fc.nat(2 ** 30 - 2);
    const property = fc.property(context, fc.nat(46), (known, label) => {
      const table = new PrecedentTable();
      table.add(contextHash(0, known), label);
      assert.deepEqual([table.of(0, known), table.of(1, known), table.of(0, known + 1)], [label, -1, -1]);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  describe('learnt from text', () => {
    const { annotator } = loadModels();
    const passage = { place, text: 'They light the lamp, and hand the light work in.' };
    const learnt = (times) => trainPrecedents(annotator, Array(times).fill(passage));

    it('need many cases', () => {
      assert.deepEqual([countIn(learnt(5), 'parser'), countIn(learnt(60), 'parser') > 0], [0, true]);
    });

    it('repeat what the scorers said of it', () => {
      const [scored, repeated] = [learnt(0), learnt(60)].map((model) => {
        const own = new Annotator(model);
        const { tags, chunks, tree } = own.parse(own.chunk(own.sentences(passage)[0]));
        return { tags, chunks, heads: tree.heads, relations: tree.relations };
      });
      assert.deepEqual(repeated, scored);
    });

    it('go when their scorer is trained again', () => {
      const model = learnt(60);
      assert.ok(countIn(model, 'tagger') > 0);
      trainTagger({ model, vocabulary: annotator.vocabulary, epochs: 1, random: seeded(1) }, []);
      assert.deepEqual([countIn(model, 'tagger'), countIn(model, 'parser') > 0], [0, true]);
    });
  });
});
