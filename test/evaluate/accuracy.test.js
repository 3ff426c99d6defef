/** A floor under the figures on the development sets. Raise it when they rise. */
import assert from 'node:assert/strict';
import { evaluate } from '../../dist/index.js';
import { sharedData } from '../support/project.js';

/** How far a figure may fall below the one that was last measured. */
const MARGIN = 0.005;

const MEASURED = {
  'erg-dev': {
    tokens: 0.945,
    tokensWithValence: 0.914,
    types: 0.928,
    intransitive: 0.8851,
    transitive: 0.907,
    madeUpVerbs: 0.9197,
  },
  'ud-dev': {
    tokens: 0.9698,
    tokensWithValence: 0.9598,
    types: 0.972,
    intransitive: 0.959,
    transitive: 0.953,
    madeUpVerbs: 0.939,
  },
};

describe('accuracy', () => {
  for (const [name, measured] of Object.entries(MEASURED)) {
    it(`holds on ${name}`, async function () {
      const { token, tokenValence, types, madeUpVerbs } = await evaluate(sharedData(this, `gold/${name}.jsonl.gz`));
      const figures = {
        tokens: token.f,
        tokensWithValence: tokenValence.f,
        types: types.any.f,
        intransitive: types.intransitive.f,
        transitive: types.transitive.f,
        madeUpVerbs: madeUpVerbs.recallWithValence,
      };
      const fallen = Object.entries(figures).filter(([figure, value]) => !(value >= measured[figure] - MARGIN));
      assert.deepEqual(Object.fromEntries(fallen), {});
    });
  }
});
