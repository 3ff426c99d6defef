import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { applyReview } from '../../dist/lexicon/index.js';
import { renderLexicon } from '../../dist/render/index.js';
import { launchBrowser } from '../support/browser.js';
import { HOSTILE, entry, example, lexiconOf, sampleLexicon, saved } from '../support/lexicon.js';

describe('report.html in Chromium', () => {
  let browser, context, page, problems;

  before(async function () {
    browser = await launchBrowser(this);
  });
  after(() => browser?.close());

  beforeEach(async () => {
    problems = [];
    context = await browser.newContext({ viewport: { width: 1280, height: 900 } });
    context.on('weberror', (error) => problems.push(error.error().message));
    context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    context.on('request', (request) => /^(file|blob):/.test(request.url()) || problems.push(request.url()));
    page = await context.newPage();
  });
  afterEach(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });

  async function open(lexicon = sampleLexicon()) {
    await page.goto(pathToFileURL(saved('report.html', await renderLexicon(lexicon, { to: 'html' }))).href);
  }

  const listed = () =>
    page.$$eval('#rows .row', (rows) => rows.map(({ children: [a, b] }) => `${a.textContent} ${b.textContent}`));
  const filter = (name) => page.locator(`#filters [name=${name}]`);

  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
  }

  async function save() {
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
    assert.equal(download.suggestedFilename(), 'review.tsv');
    return download.path();
  }

  const savedRows = async () =>
    readFileSync(await save(), 'utf8')
      .split('\n')
      .slice(1, -1)
      .map((row) => row.trim().replaceAll('\t', ' '));

  it('searches headwords, inflected forms and sentences', async () => {
    await open();
    await press('/');
    await page.keyboard.type('Hand');
    assert.deepEqual(await listed(), ['hand in', 'hand over to']);
    await filter('search').fill('took of');
    assert.deepEqual(await listed(), ['take off', 'take off']);
    await filter('search').fill('</script>');
    assert.deepEqual(await listed(), []);
    await filter('within').selectOption('sentences');
    assert.deepEqual(await listed(), ['hand in']);
  });

  it('filters and sorts, and stays so on reload', async () => {
    await open();
    await filter('particle').selectOption('out');
    assert.deepEqual(await listed(), ['carry out', 'turn out', 'find out']);
    await page.click('#columns [value=confidence]');
    await page.click('#columns [value=confidence]');
    await filter('count').fill('6');
    await page.waitForURL(/count=6/);
    await page.reload();
    assert.deepEqual(await listed(), ['turn out', 'carry out']);
    await page.click('[type=reset]');
    await filter('frame').selectOption('pp');
    await filter('confidence').fill('0.9');
    assert.deepEqual(await listed(), ['put up with']);
  });

  it("shows an entry's concordance, evidence and TDL, with hostile text as text", async () => {
    const lexicon = sampleLexicon();
    lexicon.header.corpora[0].name = lexicon.entries[4].examples[0].document = HOSTILE;
    await open(lexicon);
    await page.click('#rows .row:has-text("hand") >> nth=0');
    assert.deepEqual(await page.locator('blockquote mark').allTextContents(), ['handed', 'in', 'hand', 'in']);
    const text = await page.textContent('#detail');
    for (const part of [
      `${HOSTILE} hand in the keys`,
      `${HOSTILE}, line 7`,
      'mutual information4.25',
      ':= v_p-np_le',
    ]) {
      assert.ok(text.includes(part), part);
    }
    assert.ok((await page.textContent('h1')).includes(HOSTILE));
    assert.equal(await page.evaluate(() => window.hacked ?? document.images.length), 0);
  });

  it('shows one verb with all its particles, and charts that lead to their entries', async () => {
    await open();
    await filter('verb').fill('hand');
    await press('Enter', 'v');
    await page.waitForSelector('#verb .bar');
    assert.deepEqual(await page.locator('#verb .bar').allTextContents(), ['in12', 'over to3']);
    await page.click('nav >> text=Overview');
    await page.click('#particle-chart [title="off: 1 transitive, 1 intransitive"]');
    await page.waitForSelector('#entries');
    assert.deepEqual(await listed(), ['take off', 'take off']);
  });

  it('keeps decisions over a reload, and saves a file that --review applies', async () => {
    const extracted = sampleLexicon();
    extracted.omitted[0].examples = [example('«Zhuzh» it «up».')];
    await open(extracted);
    await press('a', 'r', 'a', 'ArrowUp', 'u');
    await filter('show').selectOption('omitted');
    assert.match(await page.textContent('#detail'), /Zhuzh it up/);
    await page.click('#accept');
    await page.click('nav >> text=Review');
    await page.fill('#add [name=verb]', ' ="Amp" ');
    await page.fill('#add [name=particle]', 'up');
    await press('Enter');
    await page.reload();
    const file = await save();
    assert.match(readFileSync(file, 'utf8'), /^add\t"'=""amp"""\tup\t/m);
    const { lexicon, warnings } = await applyReview(sampleLexicon(), file);
    assert.deepEqual(warnings, []);
    assert.deepEqual(
      lexicon.entries.filter(({ review }) => review).map(({ verb, review }) => `${verb} ${review}`),
      ['="amp" added', 'take accepted', 'zhuzh accepted'],
    );
    assert.deepEqual(
      lexicon.omitted.map(({ verb, reason }) => `${verb} ${reason}`),
      ['carry rejected'],
    );
  });

  it('saves the decisions that the lexicon came with too, even those that matched nothing', async () => {
    const earlier =
      'decision,verb,particle,frame\nadd,amp,up,transitive\nreject,go,on,gerund\nreject,hand,in,transitive\n';
    await open((await applyReview(sampleLexicon(), saved('earlier.csv', earlier))).lexicon);
    await press('a');
    assert.deepEqual(await savedRows(), [
      'add amp up transitive',
      'reject go on gerund',
      'reject hand in transitive',
      'accept take off intransitive',
    ]);
  });

  it("keeps one lexicon's decisions out of another's report until they are asked for", async () => {
    await open();
    await press('r');
    const other = sampleLexicon();
    other.entries.pop();
    await open(other);
    assert.equal(await page.isDisabled('#save'), true);
    await page.click('nav >> text=Review');
    await page.click('text=Copy 1 here');
    assert.deepEqual(await savedRows(), ['reject take off intransitive']);
  });

  it('joins the decisions of two tabs', async () => {
    await open();
    const second = await context.newPage();
    await second.goto(page.url());
    await second.click('#reject');
    await page.waitForSelector('#rows .reject');
    await press('j', 'a');
    assert.deepEqual(await savedRows(), ['accept carry out transitive', 'reject take off intransitive']);
  });

  it('warns where the browser stores nothing, and still saves', async () => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new Error('full');
      };
    });
    await open();
    await press('a', 'r');
    assert.equal(await page.isVisible('#storage-warning'), true);
    assert.equal((await savedRows()).length, 2);
  });

  it('fits a narrow screen in every view, and opens an entry over the list', async () => {
    await page.setViewportSize({ width: 360, height: 700 });
    await open();
    assert.equal(await page.isVisible('#detail'), false);
    await page.click('#rows .row >> nth=3');
    assert.equal(await page.textContent('#detail h2'), 'hand in');
    await page.click('#close');
    await press('a');
    for (const view of ['verb', 'overview', 'review', 'entries']) {
      await page.evaluate((name) => (location.hash = `view=${name}&verb=hand`), view);
      await page.waitForSelector(`#${view}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, view);
    }
  });

  it('draws only the rows in view of a long list with no counts', async () => {
    await open(lexiconOf(Array.from({ length: 2000 }, (_, n) => entry(`v${1000 + n} up`, 'transitive'))));
    await press('End');
    assert.equal(await page.textContent('#detail h2'), 'v2999 up');
    const rows = await listed();
    assert.ok(rows.length < 60 && rows.includes('v2999 up'));
    assert.doesNotMatch(await page.innerText('main'), /undefined|NaN|null/);
  });

  it('says so when there are no entries', async () => {
    await open(lexiconOf([]));
    await press('a', 'j', 'v');
    assert.equal(await page.textContent('#detail'), 'This lexicon has no entries.');
  });
});
