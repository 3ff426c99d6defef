import assert from 'node:assert/strict';
import { loadModels } from '../../dist/identify/models.js';
import { trainExemplars } from '../../dist/train/exemplars.js';
import { labelMarkup } from '../../dist/train/labels/index.js';

describe("training Baldwin's learner", () => {
  const lines = ['She [picked] it {up:T}.', 'The car [broke] {down:I}.', 'They threw it out.', 'We rely on them.'];
  const train = () => trainExemplars(lines.map((line) => labelMarkup(line, loadModels().annotator)));
  const shares = (rows) => Object.fromEntries(rows.map(([positives, total, ...vector]) => [vector, positives / total]));

  it('labels each vector by what its corpus attests, for each entry type', () => {
    const { any, intransitive, transitive } = JSON.parse(train()['exemplars/tagger.json']);
    // "threw it out" is unlabelled, and so a negative with the vector of "picked it up".
    assert.deepEqual(shares(any), { '1,0': 1, '0,1': 0.5 });
    assert.deepEqual(shares(intransitive), { '1,0': 1, '0,1': 0 });
    assert.deepEqual(shares(transitive), { '1,0': 0, '0,1': 0.5 });
  });

  it('gives the same bytes each time', () => assert.deepEqual(train(), train()));
});
