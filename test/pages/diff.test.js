import assert from 'node:assert/strict';
import { compareGroups } from '../../dist/diff/groups.js';
import { diffLexicons, renderDiff } from '../../dist/diff/index.js';
import { NARROW, accessibilityFaults, useTab } from '../support/browser.js';
import { countedLexicon, sum, times, tokensIn } from '../support/counted.js';
import { HOSTILE, example, saved } from '../support/lexicon.js';

describe("a comparison's page", () => {
  const words = times(10, 10_000);
  const rare = Object.fromEntries(times(60).map((_, index) => [`verb${index} out/intransitive`, [1]]));
  const a = countedLexicon(words, {
    'hand in/transitive': { tokens: times(10, 12), examples: [example(`${HOSTILE} «hand» it «in»`)] },
    'take off/transitive': times(10, 7),
    '"><img> up/transitive': [1],
  });
  const b = countedLexicon(words, {
    'hand in/transitive': { tokens: [1], examples: [example('We «handed» «in» our keys.')] },
    '"><img> on/transitive': times(10, 5),
    ...rare,
  });
  const lexicons = [
    { name: HOSTILE, lexicon: a },
    { name: 'talks', lexicon: b },
  ];
  const tab = useTab();
  const names = () => tab.texts('.entry td:first-child');
  beforeEach(async () => {
    await tab.goto(saved('diff.html', await renderDiff(diffLexicons(...lexicons), lexicons, { to: 'html' })));
    await tab.settled();
  });

  it('starts with its findings open, and they lead to both corpora’s examples, with hostile text as text', async () => {
    await tab.page.click('.answers a:text-is("hand in (transitive)") >> nth=0');
    assert.deepEqual(await names(), ['hand in (transitive)']);
    assert.deepEqual(await tab.texts('.sides p'), [`${HOSTILE} hand it in`, 'We handed in our keys.']);
    assert.deepEqual(await tab.texts('.sides mark'), ['hand', 'in', 'handed', 'in']);
    assert.equal(await tab.page.title(), `${HOSTILE} against talks`);
    assert.equal(await tab.page.locator('img').count(), 0);
    await tab.back();
    assert.deepEqual([(await names()).length, await tab.page.evaluate(() => scrollY)], [50, 0]);
  });

  it('pages, filters, searches and sorts, and stays so on reload', async () => {
    await tab.page.click('text=Next');
    assert.equal((await names()).length, 14);
    await tab.page.selectOption('#filter', 'more in talks');
    assert.deepEqual(await names(), ['"><img> on (transitive)']);
    await tab.page.selectOption('#filter', '');
    await tab.page.fill('#explorer [name=search]', 'VERB7 out');
    assert.deepEqual(await names(), ['verb7 out (intransitive)']);
    await tab.page.fill('#explorer [name=search]', 'transitive');
    await tab.page.click('#entries button:text-is("A")');
    await tab.page.click('#entries button:text-is("A")');
    await tab.page.waitForFunction(() => /sort=\d/.test(location.hash));
    await tab.page.reload();
    assert.deepEqual(await tab.texts('.entry td:nth-child(2)'), ['0', '1', '70', '120']);
  });

  it('keeps its headings in view, and explains every column of figures', async () => {
    const offset = await tab.page.$eval('#rows', (rows) => {
      rows.scrollTop = 600;
      return [
        rows.scrollTop,
        Math.round(rows.querySelector('th').getBoundingClientRect().top - rows.getBoundingClientRect().top),
      ];
    });
    assert.deepEqual(offset, [600, 0]);
    assert.deepEqual(await tab.texts('#legend dt'), (await tab.texts('#entries th')).slice(1));
  });

  it('opens the entry of each name in the plot, and of a dot on a phone', async () => {
    for (const words of ['take off', 'hand in', '"><img> on']) {
      await tab.page.locator('svg .label').filter({ hasText: words }).click();
      assert.deepEqual(await names(), [`${words} (transitive)`]);
      await tab.back();
    }
    await tab.page.setViewportSize(NARROW);
    await tab.settled();
    const dot = tab.page.locator('circle.more-in-b');
    await dot.scrollIntoViewIfNeeded();
    const { x, y } = await dot.boundingBox();
    await tab.page.mouse.click(x + 3, y + 18);
    assert.deepEqual(await names(), ['"><img> on (transitive)']);
    assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });

  it('marks in the plot what an inflected form finds, and works by keyboard', async () => {
    await tab.page.fill('#plot [name=search]', 'took it off');
    assert.deepEqual([await tab.texts('svg .label'), await tab.text('#pointed')], [['take off'], '1 entry is marked.']);
    await tab.page.fill('#plot [name=search]', '');
    await tab.page.focus('svg');
    await tab.press('ArrowRight', 'ArrowLeft');
    assert.match(await tab.text('#pointed'), /^take off \(transitive\): 700 in/);
    await tab.press('Enter');
    assert.deepEqual(await names(), ['take off (transitive)']);
  });

  it('charts what rises and what falls over groups that are years', async () => {
    const years = ['1990', '2000', '2010', '2020'];
    const over = (...tokens) => ({
      tokens: times(10, sum(tokens)),
      groups: Object.fromEntries(years.map((year, at) => [year, 10 * tokens[at]])),
      groupDetails: Object.fromEntries(
        years.map((year, at) => [
          year,
          { documents: 10, joined: 0, split: 0, spread: tokensIn(times(10, tokens[at])).spread },
        ]),
      ),
    });
    const groups = years.map((name) => ({ name, words: 100_000, documents: 10, spread: words }));
    const vpcs = {
      'log in/intransitive': over(1, 2, 4, 8),
      'ring up/transitive': over(8, 4, 2, 1),
      'go on/gerund': over(3, 3, 3, 3),
    };
    const grouped = countedLexicon(times(10, 40_000), vpcs, {
      header: { groups, grouping: { field: 'year', unit: 'document' } },
    });
    const { result, lexicons } = compareGroups(grouped);
    await tab.goto(saved('trends.html', await renderDiff(result, lexicons, { to: 'html' })));
    assert.equal(
      await tab.page.getAttribute('.rising svg', 'aria-label'),
      'Per million words, from 100 in 1990 to 800 in 2020.',
    );
    assert.deepEqual(await accessibilityFaults(tab.page), []);
    await tab.page.click('.falling a');
    assert.deepEqual(await names(), ['ring up (transitive)']);
    await tab.page.fill('#plot [name=search]', 'went on');
    assert.deepEqual(await tab.texts('#plot h2'), ['No trend shown']);
  });

  it('has no serious fault of accessibility, light and wide or dark and narrow', async () => {
    await tab.page.selectOption('#filter', 'changed');
    assert.deepEqual(await accessibilityFaults(tab.page), []);
    await tab.page.emulateMedia({ colorScheme: 'dark' });
    await tab.page.setViewportSize(NARROW);
    assert.deepEqual(await accessibilityFaults(tab.page), []);
  });
});
