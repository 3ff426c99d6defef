import assert from 'node:assert/strict';
import { extract } from '../../dist/index.js';

async function examplesOf(verb, sentences, examples) {
  const { entries } = await extract(
    sentences.map((text) => ({ text })),
    { examples },
  );
  const entry = entries.find((each) => each.verb === verb && each.count === sentences.length);
  return entry.examples.map(({ text }) => text);
}

const NAMES = 'Ana Ben Cai Dan Eva Fay Gus'.split(' ');
const count = (texts, pattern) => texts.filter((text) => pattern.test(text)).length;

describe('the examples of an entry', () => {
  it('vary in the form of the verb', async () => {
    const sentences = NAMES.map((name, i) => `${name} always ${i === 3 ? 'hands' : 'handed'} in the essay very late.`);
    assert.equal(count(await examplesOf('hand', sentences, 2), /hands/), 1);
  });

  it('vary in the class of the object, and keep abuse out', async () => {
    const clothes = 'coat jacket sweater shirt scarf boots'.split(' ').map((noun) => `her ${noun}`);
    const sentences = [...clothes, 'her fucking time', 'a week'].map(
      (object) => `After the long meeting she took ${object} off.`,
    );
    const texts = await examplesOf('take', sentences, 2);
    assert.deepEqual([count(texts, /week/), count(texts, /fucking/)], [1, 0]);
  });

  it('pass over a stammer or a hesitation', async () => {
    const starts = ['And and', 'In fact, in fact', 'And um', 'Again and again'];
    const sentences = starts.map((start) => `${start} she handed in the essay very late.`);
    assert.deepEqual(await examplesOf('hand', sentences, 1), [sentences[3]]);
  });

  it('show a use with a person among uses with things', async () => {
    const sentences = NAMES.map(
      (name, i) => `${name} says that the noise turned ${i === 3 ? 'him' : 'it'} off at once.`,
    );
    assert.equal(count(await examplesOf('turn', sentences, 2), /him off/), 1);
  });
});
