import { readFileSync, writeFileSync } from 'node:fs';
import { renderLexicon } from '../../dist/render/index.js';
import { downloaded, useTab } from './browser.js';
import { sampleLexicon, saved } from './lexicon.js';

/** A tab, with what a user does in a report. */
export function useReport() {
  const tab = useTab();
  return Object.assign(tab, {
    /** Writes the report, over `file` if one is given, and opens it. */
    async open(lexicon = sampleLexicon(), file = saved('report.html', '')) {
      writeFileSync(file, await renderLexicon(lexicon, { to: 'html' }));
      await tab.goto(file);
      return file;
    },
    async review(...where) {
      const file = await tab.open(...where);
      await tab.page.click('#mode');
      return file;
    },
    view: (name) => tab.page.click(`nav a:text-is("${name}")`),
    filter: (name) => tab.page.locator(`#filters [name=${name}]`),
    listed: () =>
      tab.page.$$eval('#rows .row', (rows) => rows.map(({ children: [a, b] }) => `${a.textContent} ${b.textContent}`)),
    notice: () => tab.page.textContent('#notice [role=status]'),
    async choose(id) {
      await tab.page.evaluate(
        (key) =>
          new Promise(
            (done) => (
              addEventListener('hashchange', () => done()),
              (location.hash = `key=${key}&at=${Math.random()}`)
            ),
          ),
        id,
      );
    },
    async submit(form, { frame, ...words }) {
      if (frame) await tab.page.selectOption(`${form} [name=frame]`, frame);
      for (const [name, word] of Object.entries(words)) await tab.page.fill(`${form} [name=${name}]`, word);
      await tab.page.press(`${form} input >> nth=0`, 'Enter');
    },
    /** Returns the path of the saved file. */
    async save() {
      return saved('review.tsv', await downloaded(tab.page, 'review.tsv', () => tab.page.click('#save')));
    },
    async savedRows() {
      const rows = readFileSync(await tab.save(), 'utf8').split('\n');
      return rows.slice(1, -1).map((row) => row.trim().replace(/\t+/g, ' '));
    },
  });
}
