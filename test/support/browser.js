import assert from 'node:assert/strict';
import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium, firefox } from 'playwright-core';
import { program, scratch } from './project.js';

export const WIDE = { width: 1280, height: 900 };
export const NARROW = { width: 360, height: 700 };

const downloadsPath = scratch();

/** The browsers that can be named in VPCLEX_BROWSER. Chromium's own network traffic is off. */
const LAUNCHERS = {
  chromium(test) {
    const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
    return chromium.launch({ executablePath: program(test, 'chromium'), args });
  },
  // From 1.65 on, playwright-core sends a command that Firefox ESR 153 does not know.
  firefox: (test) =>
    firefox.launch({ channel: 'moz-firefox', executablePath: program(test, 'firefox-esr'), downloadsPath }),
};

const browserName = process.env.VPCLEX_BROWSER ?? 'chromium';

/** Starting a browser costs more than most tests, so all share one. This is the promise of it. */
let browser;
after(async () => (await browser)?.close());

/** The bytes of the file that `action` downloads under `name`. Playwright misses Firefox's word of a download. */
export async function downloaded(page, name, action) {
  if (browserName === 'chromium') {
    const [download] = await Promise.all([page.waitForEvent('download'), action()]);
    assert.equal(download.suggestedFilename(), name);
    return readFileSync(await download.path());
  }
  const file = join(downloadsPath, name);
  rmSync(file, { force: true });
  await action();
  for (let tries = 0; tries < 400 && !statSync(file, { throwIfNoEntry: false })?.size; tries++) await setTimeout(50);
  return readFileSync(file);
}

/**
 * Gives each test of a suite a tab as `tab.page`, with empty storage. A test fails if its pages throw, log an error or
 * ask the network for anything. The suite is skipped where the browser is not installed.
 */
export function useTab() {
  let problems;
  const tab = {
    goto: (file, hash = '') => tab.page.goto(pathToFileURL(file).href + hash),
    async press(...keys) {
      for (const key of keys) await tab.page.keyboard.press(key);
    },
    text: (selector) => tab.page.innerText(selector),
    texts: (selector) => tab.page.locator(selector).allTextContents(),
    /** Waits until what a step through the history does after drawing is done. */
    settled: () =>
      tab.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))),
    async back() {
      await tab.page.evaluate(
        () => new Promise((done) => (addEventListener('popstate', () => done()), history.back())),
      );
      await tab.settled();
    },
  };
  before(async function () {
    browser ??= LAUNCHERS[browserName](this);
    tab.context = await (await browser).newContext({ viewport: WIDE });
    tab.context.setDefaultTimeout(45_000);
    tab.context.on('weberror', (error) => problems.push(error.error().message));
    tab.context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    tab.context.on('request', (request) => /^(file|blob|about):/.test(request.url()) || problems.push(request.url()));
    tab.page = await tab.context.newPage();
  });
  beforeEach(async () => {
    problems = [];
    await tab.page.setViewportSize(WIDE);
  });
  afterEach(async () => {
    for (const other of tab.context.pages()) if (other !== tab.page) await other.close();
    await tab.page.evaluate(() => location.protocol === 'file:' && localStorage.clear());
    assert.deepEqual(problems, []);
  });
  after(() => tab.context?.close());
  return tab;
}

/** The serious and critical faults that axe-core finds in the page as it stands. */
export async function accessibilityFaults(page) {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(`${readFileSync(fileURLToPath(import.meta.resolve('axe-core/axe.min.js')), 'utf8')};0`);
  }
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    return grave.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  });
}
