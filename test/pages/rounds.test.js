import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { entryId, headword } from '../../dist/core/key.js';
import { applyReview, count, extract, readLexicon, writeRelease } from '../../dist/index.js';
import { readReview } from '../../dist/lexicon/index.js';
import { SEEDED, sampleLexicon, saved } from '../support/lexicon.js';
import { scratch } from '../support/project.js';
import { useReport } from '../support/report.js';

const TEXT = `Kim handed in the essay. Lee handed in the keys. They gave up the search. She gave up.
We put off the trip. He picked up the phone.`;

describe('rounds of review in one browser profile', function () {
  this.timeout(300_000);
  const tab = useReport();
  const { press, choose, submit, save } = tab;

  /** The entries that the list shows as standing, each with its count and its mark. */
  async function shown() {
    const rows = await tab.page.$$eval('#rows .row:not(.reject, .correct)', (rows) =>
      rows.map(({ children: [verb, words, frame, count] }) =>
        [verb, words, frame, count].map((cell) => cell.textContent).join(' '),
      ),
    );
    return rows.sort();
  }
  const held = ({ entries }) =>
    entries.map((entry) => `${headword(entry)} ${entry.frame} ${entry.count ?? '–'}`).sort();

  async function reopen(file) {
    await tab.goto(file);
    await tab.page.click('#mode');
  }

  it('decides, corrects, saves, extracts, undoes and releases', async () => {
    const shard = saved('c.shard', (await count(saved('c.txt', TEXT))).shard);
    const out = scratch();
    async function round(review) {
      const lexicon = await extract(shard, { out, review });
      await reopen(join(out, 'report.html'));
      assert.deepEqual(await shown(), held(lexicon));
      return lexicon;
    }
    const first = await round();

    await choose('put_off.transitive');
    await press('r');
    await choose('give_up.intransitive');
    await press('c');
    await submit('#correction', { frame: 'transitive' });
    await choose('hand_in.transitive');
    await press('d');
    await submit('#definition', { definition: 'To submit.' });
    const second = await round(await save());
    assert.deepEqual(held(second), ['give up transitive 2', 'hand in transitive 2', 'pick up transitive 1']);

    await choose('put_off.transitive');
    await press('u');
    await tab.view('Audit');
    await press('y', 'y', 'n', 'y', 'y');
    const review = await save();
    const metadata = { version: '1.0.0', title: 'Tales', authors: ['A Group'], license: 'CC0-1.0' };
    const { folder, lexicon: released } = await writeRelease(await readLexicon(out), {
      ...metadata,
      review,
      out: join(scratch(), 'r'),
    });
    assert.deepEqual(held(released), [...held(second), 'put off transitive 1']);
    await tab.goto(join(folder, 'report.html'));
    assert.deepEqual(await shown(), held(released));
    for (const name of ['README.md', 'lexicon.tei.xml', 'report.html']) {
      assert.match(readFileSync(join(folder, name), 'utf8'), /Precision before review: 80%/, name);
    }
    assert.match(readFileSync(join(folder, 'lexicon.tei.xml'), 'utf8'), /<def>To submit/);

    await round(review);
    await choose('give_up.intransitive');
    await press('u');
    assert.deepEqual(held(await round(await save())), held(first));
  });

  it('always has the page, the file and the lexicon agree', async () => {
    const base = sampleLexicon();
    base.entries = base.entries
      .filter(({ verb }) => verb === 'take' || verb === 'carry')
      .map((entry) => ({ ...entry, spread: [[0, entry.count]] }));
    const id = fc.constantFrom(...[...base.entries, ...base.omitted].map(entryId));
    const action = fc.oneof(
      { weight: 3, arbitrary: fc.record({ id, key: fc.constantFrom('a', 'r', 'u') }) },
      fc.record({ id, frame: fc.constantFrom('gerund', 'clause') }),
      fc.constant({ key: 'Control+z' }),
    );
    const round = fc.record({ actions: fc.array(action, { minLength: 3, maxLength: 6 }), extracts: fc.boolean() });
    const property = fc.asyncProperty(fc.array(round, { minLength: 3, maxLength: 3 }), async (rounds) => {
      const file = await tab.review(base);
      let [lexicon, expected] = [base, {}];
      for (const { actions, extracts } of rounds) {
        const earlier = [];
        for (const { id, key, frame } of actions) {
          if (id) await choose(id);
          await press(key ?? 'c');
          const decision = frame ? `correct ${frame}` : { a: 'accept', r: 'reject' }[key];
          if (frame) await submit('#correction', { frame });
          if (!id) expected = earlier.pop() ?? expected;
          else if (expected[id] !== decision) expected = (earlier.push(expected), { ...expected, [id]: decision });
        }
        const review = await save();
        const { decisions } = await readReview(review);
        assert.deepEqual(
          Object.fromEntries(
            decisions.map((row) => [entryId(row), `${row.decision} ${row.correction?.frame ?? ''}`.trim()]),
          ),
          JSON.parse(JSON.stringify(expected)),
        );
        ({ lexicon } = await applyReview(extracts ? base : lexicon, review));
        await choose('');
        assert.deepEqual(await shown(), held(lexicon));
        await tab.review(lexicon, file);
        assert.deepEqual(await shown(), held(lexicon));
      }
    });
    await fc.assert(property, { ...SEEDED, numRuns: 3, endOnFailure: true });
  });
});
