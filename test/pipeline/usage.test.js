import assert from 'node:assert/strict';
import { join } from 'node:path';
import {
  compareGroups,
  count,
  extract,
  frequencyList,
  identify,
  identifyText,
  placementTable,
} from '../../dist/index.js';
import { isPublic } from '../../dist/release/public.js';
import { writeFolder } from '../support/corpus-formats.js';
import { scratch } from '../support/project.js';

const all = async (items) => {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
};
const saved = (name, text) => {
  const folder = scratch();
  writeFolder(folder, { [name]: text });
  return join(folder, name);
};
const NOUNS = 'essay form report key badge ticket paper letter'.split(' ');
const TURNS = NOUNS.flatMap((noun, i) => [
  { id: `a${i}`, show: i % 2 ? 'odd' : 'even', episode: i % 4, text: `The student handed in the ${noun}.` },
  { id: `b${i}`, show: i % 2 ? 'odd' : 'even', episode: i % 4, text: `Please check out our website, page ${i}.` },
]);
const GROUPED = { groupBy: 'show', document: ['episode'] };
const entryOf = ({ entries }, verb) => entries.find((entry) => entry.verb === verb);

describe('arguments', () => {
  for (const [text, object, subject] of [
    ['Kim handed the long essay in.', 'the long essay', 'Kim'],
    ['The price of oil went up.', undefined, 'The price of oil'],
    ['The form was filled in by a clerk.', 'The form', 'a clerk'],
    ['She tried to pick them up.', 'them', 'She'],
  ]) {
    it(text, async () => {
      const [token] = await identifyText(text);
      const shown = (argument) => argument && text.slice(...argument.span);
      assert.deepEqual([shown(token.object), shown(token.subject)], [object, subject]);
    });
  }
});

describe('sketches and groups', () => {
  let lexicon;
  before(async () => (lexicon = await extract(TURNS, GROUPED)));

  it('count a repeated sentence once in a sketch', () => {
    const { count: tokens, repeats, objects } = entryOf(lexicon, 'check');
    assert.deepEqual([tokens, repeats, objects[0].count], [8, 7, 1]);
    assert.equal(entryOf(lexicon, 'hand').subjects[0].count, 8);
    assert.equal(placementTable(lexicon).tokens, 9);
  });

  it('count each group as a run of its own does, over scattered documents', async () => {
    const alone = await extract(
      TURNS.filter(({ show }) => show === 'odd'),
      { document: ['episode'] },
    );
    const { words, documents } = lexicon.header.groups.find(({ name }) => name === 'odd');
    assert.deepEqual([words, documents], [alone.header.size.words, 2]);
    assert.equal(entryOf(lexicon, 'hand').groups.odd, entryOf(alone, 'hand').count);
    assert.equal(compareGroups(lexicon).result.a.name, 'even');
  });

  it('add up over shards that cut documents', async () => {
    const halves = [TURNS.slice(0, 7), TURNS.slice(7)];
    const shards = await Promise.all(
      halves.map(async (half) => saved('part.shard', (await count(half, GROUPED)).shard)),
    );
    const { header, entries } = await extract(shards);
    const withoutLines = (value) => JSON.stringify(value, (name, field) => (name === 'line' ? 0 : field));
    assert.equal(withoutLines([header.groups, entries]), withoutLines([lexicon.header.groups, lexicon.entries]));
  });

  it('list zeros for listed verbs', () => {
    const { entries } = frequencyList(lexicon, { by: 'headword', list: ['hand sth in', 'give up'] });
    assert.deepEqual(
      entries.map((row) => [row.name, row.count, row.coverage]),
      [
        ['hand in', 8, 0.5],
        ['give up', 0, 0.5],
      ],
    );
  });

  it('list no false zero for a VPC that made no entry or was not sought', async () => {
    const few = await extract(TURNS.slice(1, 4), { minCount: 2, groupBy: 'show' });
    const list = ['hand in', 'look after'];
    const { entries, warnings } = frequencyList(few, { list });
    assert.deepEqual(
      entries.map((row) => [row.name, row.status, row.count, row.coverage]),
      [
        ['hand in', 'omitted', 1, 0],
        ['look after', 'absent', 0, 0],
      ],
    );
    assert.match(warnings.join(), /look after.*--frames all/);
    const reasons = compareGroups(few, { list }).result.entries.map(({ reason }) => reason);
    assert.deepEqual(reasons, ['rare', 'not-sought']);
  });

  it('name what a quantity is of, and no word that says nothing', async () => {
    const objects = ['a lot of space', 'a couple of hours', 'a great lot', 'the big one', 'something that we need'];
    const { entries } = await extract(objects.map((object) => ({ text: `It takes up ${object}.` })));
    const found = entries.flatMap((entry) => entry.objects);
    assert.deepEqual(found.map(({ word }) => word).sort(), ['hour', 'space']);
  });

  it('leave out the nouns that are seen once, where enough recur', async () => {
    const nouns = [...NOUNS, ...NOUNS.slice(0, 5)];
    const texts = nouns.map((noun, i) => ({ text: `${i < NOUNS.length ? 'We' : 'They'} handed in the ${noun}.` }));
    const { objects } = entryOf(await extract(texts), 'hand');
    assert.deepEqual(objects.map(({ word }) => word).sort(), NOUNS.slice(0, 5).sort());
  });

  it('publish no name, rare word or word of one document', () => {
    const collocates = [
      { word: 'essay' },
      { word: 'essay', name: true },
      { word: 'john' },
      { word: 'essay', documents: 1 },
    ];
    assert.deepEqual(
      collocates.map((each) => isPublic({ documents: 5, ...each })),
      [true, false, false, false],
    );
  });
});

describe('choosing tokens', () => {
  it('gives context within a document, a seeded sample, and a sort', async () => {
    const [token] = await all(identify([{ text: 'It rained. We gave up.' }, { text: 'No more.' }], { context: 1 }));
    assert.deepEqual([token.before, token.after], [['It rained.'], []]);
    const draw = async (seed) => (await all(identify(TURNS, { sample: 4, seed }))).map(({ document }) => document);
    assert.deepEqual(await draw(1), await draw(1));
    assert.notDeepEqual(await draw(1), await draw(2));
    const heads = (await all(identify(TURNS, { verb: 'hand', sort: 'right' }))).map(({ object }) => object.head);
    assert.deepEqual(heads, NOUNS.toSorted());
  });
});
