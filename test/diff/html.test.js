import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { diffLexicons, renderDiff } from '../../dist/diff/index.js';
import { launchBrowser } from '../support/browser.js';
import { countedLexicon, times } from '../support/counted.js';
import { HOSTILE, example, saved } from '../support/lexicon.js';

describe('the HTML comparison in Chromium', () => {
  const words = times(10, 10_000);
  const rare = Object.fromEntries(times(60).map((_, index) => [`verb${index} out/intransitive`, [1]]));
  const a = countedLexicon(words, {
    'hand in/transitive': { tokens: times(10, 9), examples: [example(`${HOSTILE} «hand» it «in»`)] },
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
  const troubles = [];
  let browser, page;
  const names = () => page.locator('.entry td:first-child').allTextContents();

  before(async function () {
    browser = await launchBrowser(this);
    page = await browser.newPage({ viewport: { width: 380, height: 700 } });
    page.on('pageerror', (error) => troubles.push(error));
    page.on('request', (request) => request.isNavigationRequest() || troubles.push(request.url()));
    const html = await renderDiff(diffLexicons(...lexicons), lexicons, { to: 'html' });
    await page.goto(pathToFileURL(saved('diff.html', html)).href);
  });
  after(() => browser?.close());

  it('shows both corpora’s examples, with hostile text as text', async () => {
    const first = page.locator('.sides').first();
    assert.deepEqual(await first.locator('p').allTextContents(), [`${HOSTILE} hand it in`, 'We handed in our keys.']);
    assert.deepEqual(await first.locator('mark').allTextContents(), ['hand', 'in', 'handed', 'in']);
    assert.equal(await page.title(), `${HOSTILE} against talks`);
    assert.equal(await page.locator('img').count(), 0);
    assert.deepEqual(troubles, []);
  });

  it('fits a narrow screen', async () => {
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 380);
  });

  it('shows more, filters and searches', async () => {
    assert.equal((await names()).length, 50);
    await page.click('#more');
    assert.equal((await names()).length, 63);
    await page.selectOption('#filter', 'more in talks');
    assert.deepEqual(await names(), ['"><img> on (transitive)']);
    await page.selectOption('#filter', '');
    await page.fill('#search', 'VERB7 out');
    assert.deepEqual(await names(), ['verb7 out (intransitive)']);
  });

  it('leads from a dot of the plot to its entry', async () => {
    await page.click('circle.more-in-a');
    assert.deepEqual(await names(), ['hand in (transitive)']);
  });
});
