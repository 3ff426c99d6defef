import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { largeLexicon } from './commands.js';
import { vpclex } from './measure.js';
import { extract, rawCorpus, scratch } from './scratch.js';

/** Opens a report, and gives a function that times a step in it up to the next frame. CPU is the page's own thread's. */
async function opened(browser, report, file) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const metric = async (name) =>
    (await session.send('Performance.getMetrics')).metrics.find((m) => m.name === name).value;
  async function timed(name, step) {
    const [start, before] = [performance.now(), await metric('ThreadTime')];
    await step();
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
    const seconds = (performance.now() - start) / 1000;
    const cpu = (await metric('ThreadTime')) - before;
    report.row(name, { seconds, cpu, megabytes: (await metric('JSHeapUsedSize')) / 1e6 });
    return seconds;
  }
  // A first page of this origin, so that the report opens in the process whose time is read.
  await page.goto(pathToFileURL(scratch('')).href);
  const opening = await timed('open', () => page.goto(pathToFileURL(file).href));
  return { page, timed, opening };
}

/** The report in Chromium: with 20,000 entries, and with every line of five million words. */
export async function page(report) {
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-background-networking'] });
  try {
    const lexicon = await largeLexicon('page.json', 1e6, 20_000);
    await vpclex(['render', lexicon, '--out', scratch('large.html')]);
    const { page, timed, opening } = await opened(browser, report, scratch('large.html'));
    report.target('open 20,000 entries, seconds', opening, { most: 2 });
    // The time that a reader takes to reach for the keys.
    await page.waitForTimeout(1000);
    const keys = [];
    for (const key of 'took') keys.push(await timed(`type "${key}"`, () => page.keyboard.press(key)));
    report.target('slowest key of a search, seconds', Math.max(...keys), { most: 0.2 });
    await page.click('#clear');
    await page.click('#mode');
    for (const key of 'ar') await timed(`decide with "${key}"`, () => page.keyboard.press(key));
    await page.close();

    await extract(rawCorpus(5e6).path, ['--examples', 'all']);
    const lines = await opened(browser, report, scratch('lexicon/report.html'));
    await lines.timed('show the next entry', () => lines.page.keyboard.press('ArrowDown'));
    await lines.page.keyboard.press('ArrowUp');
    await lines.timed('sort the commonest entry’s lines', () => lines.page.selectOption('[name=lines]', 'right'));
    await lines.timed('turn their page', () => lines.page.dispatchEvent('.pager button >> nth=1', 'click'));
  } finally {
    await browser.close();
  }
}
