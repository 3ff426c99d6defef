// Remakes docs/report.png from the report that `npm start` wrote. Needs Chromium.
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-background-networking'] });
try {
  const page = await browser.newPage({ viewport: { width: 1240, height: 900 } });
  await page.goto(pathToFileURL('output/example/report.html').href);
  for (const button of ['#mode', '#accept', '[aria-label=Dismiss]']) await page.click(button);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/report.png' });
} finally {
  await browser.close();
}
