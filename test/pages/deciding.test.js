import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { applyReview } from '../../dist/lexicon/index.js';
import { entry, example, lexiconOf, sampleLexicon, saved } from '../support/lexicon.js';
import { useReport } from '../support/report.js';

const HEADING = 'decision,verb,particle,frame\n';
const reviewed = async (file, lexicon = sampleLexicon()) => (await applyReview(lexicon, file)).lexicon;

describe('deciding in a report', () => {
  const tab = useReport();
  const { open, review, press, filter, listed, notice, text, texts, submit, save, savedRows } = tab;
  const click = (selector) => tab.page.click(selector);

  it('takes typing for a search until reviewing is started', async () => {
    await open();
    await tab.page.keyboard.type('carry out');
    assert.deepEqual(await listed(), ['carry out']);
    assert.equal(await tab.page.locator('#accept, #save').count(), 0);
    assert.equal(await tab.page.evaluate(() => localStorage.length), 0);
  });

  it('says what each decision did, and undoes and redoes them in turn', async () => {
    await review();
    await press('a', 'r');
    assert.equal(await notice(), 'Rejected carry out (transitive).');
    await press('Control+z');
    assert.deepEqual(
      [await notice(), await text('#detail h2')],
      ['Undone: Rejected carry out (transitive).', 'carry out'],
    );
    await click('#undo');
    assert.deepEqual(await savedRows(), []);
    await press('Control+Shift+Z');
    assert.deepEqual(await savedRows(), ['accept take off intransitive']);
  });

  it('takes a double click for one', async () => {
    await review();
    await tab.page.dblclick('#reject');
    await press('j', 'a');
    await tab.view('Review');
    await tab.page.dblclick('#decisions button >> nth=0');
    assert.deepEqual(await texts('#decisions td:nth-child(2)'), ['undecided', 'rejected ']);
    assert.deepEqual(await savedRows(), ['reject take off intransitive']);
  });

  it('decides after a filter is chosen, and counts down what is left', async () => {
    await review();
    await filter('show').focus();
    await filter('show').selectOption('undecided');
    assert.equal(await text('#shown'), '13 shown, 13 left to decide');
    await press('a', 'r');
    assert.deepEqual(
      [await filter('show').inputValue(), await text('#shown')],
      ['undecided', '13 shown, 11 left to decide'],
    );
  });

  it('keeps decisions over a reload, and saves those that the lexicon came with too', async () => {
    await review(
      await reviewed(
        saved('r.csv', `${HEADING}add,amp,up,transitive\nreject,go,on,gerund\nreject,hand,in,transitive\n`),
      ),
    );
    await press('a');
    await filter('search').fill('zhuzh');
    await click('#nothing a');
    await click('#accept');
    await tab.page.reload();
    assert.deepEqual(await savedRows(), [
      'add amp up transitive',
      'reject go on gerund',
      'reject hand in transitive',
      'accept take off intransitive',
      'accept zhuzh up transitive',
    ]);
  });

  for (const samePlace of [true, false]) {
    it(`does not bring back a rejection that was undone in a report ${samePlace ? 'written over it' : 'elsewhere'}`, async () => {
      const first = await review();
      await press('r');
      await review(await reviewed(await save()), samePlace ? first : undefined);
      await press('u');
      await review(await reviewed(await save()), first);
      assert.deepEqual(await savedRows(), []);
      await tab.view('Review');
      assert.equal(await tab.page.locator('.elsewhere').count(), 0);
    });
  }

  it('lets the applied file overrule what was saved, and keeps what was not', async () => {
    const file = await review();
    await press('r', 'r');
    await save();
    await press('a');
    await open(await reviewed(saved('r.csv', `${HEADING}reject,carry,out,transitive\n`)), file);
    assert.match(await notice(), /lacks 1 decision that you had saved/);
    assert.deepEqual(await savedRows(), ['reject carry out transitive', 'accept take off transitive']);
    await tab.view('Review');
    await click('#mode');
    await click('text=Look at 1 decision');
    assert.match(await text('#preview'), /take off intransitive\s+rejected/);
  });

  it('joins the decisions of two tabs, and stops one whose report has been made again', async () => {
    const file = await review();
    const second = await tab.context.newPage();
    await second.goto(tab.page.url());
    await second.click('#mode');
    await second.click('#reject');
    await tab.page.bringToFront();
    await tab.page.waitForSelector('#rows .reject');
    await press('j', 'a');
    assert.deepEqual(await savedRows(), ['accept carry out transitive', 'reject take off intransitive']);
    await open(await reviewed(await save()), file);
    await second.waitForSelector('#outdated');
    assert.equal(await second.isDisabled('#save'), true);
  });

  it("keeps another lexicon's decisions out until they have been looked at and taken", async () => {
    const file = await review();
    await press('r');
    const other = sampleLexicon();
    other.header.corpora[0].sha256 = 'b'.repeat(64);
    await open(other, file);
    assert.equal(await tab.page.locator('#rows .reject').count(), 0);
    await click('#notice >> text=Look at them');
    await click('text=Look at 1 decision');
    assert.match(await text('#preview'), /other corpora[^]*take off intransitive\s+rejected/);
    await click('text=Take 1 decision');
    assert.deepEqual(await savedRows(), ['reject take off intransitive']);
  });

  it('offers the decisions that version 0.1.0 left in the browser', async () => {
    await review();
    const stored = { title: 'Tales', changes: { 'hand\tin\ttransitive\t': 'reject', 'end\tup\tpredicate\t': '' } };
    await tab.page.evaluate((text) => localStorage.setItem('vpclex-review:abc', text), JSON.stringify(stored));
    await tab.view('Review');
    await click('text=Look at 1 decision');
    await click('text=Take 1 decision');
    assert.deepEqual(await savedRows(), ['reject hand in transitive']);
  });

  it('warns where the browser stores nothing, and still saves', async () => {
    await review();
    await tab.page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error('full');
      };
    });
    await press('a', 'r');
    assert.equal(await tab.page.isVisible('#no-storage'), true);
    assert.equal((await savedRows()).length, 2);
  });

  it('adds only words, asks about an inflected verb, and overturns a rejection only when told to', async () => {
    await review();
    await press('r');
    await tab.view('Review');
    for (const [verb, particle, objection, frame = 'transitive'] of [
      ['gave', 'up', /“gave” is a form of “give”.*Add anyway/],
      ['glammed', 'up', /looks inflected/],
      ['give up', '', /The verb is one word/],
      ['123', '!!', /“123” is not one word of letters\. *$/],
      ['\u200b', 'up', /Give a verb/],
      ['amp', 'upp', /not a known particle/],
      ['amp', '', /needs a particle/],
      ['hand', 'in', /is an entry already/],
      ['take', 'off', /it was rejected in review\. Adding it overturns that/, 'intransitive'],
    ]) {
      await submit('#add', { verb, particle, frame });
      assert.match(await text('#add [role=alert]'), objection);
    }
    assert.deepEqual(await savedRows(), ['reject take off intransitive']);
    await click('text=Add anyway');
    await submit('#add', { verb: ' Sau\u200bté ', particle: 'up' });
    assert.deepEqual(await savedRows(), ['add sauté up intransitive', 'add take off intransitive']);
  });

  it('corrects, defines and chooses examples, and shows what the lexicon will hold', async () => {
    await review();
    await press('c');
    await submit('#correction', { frame: 'transitive' });
    assert.equal(await notice(), 'Corrected take off (intransitive) to take off (transitive), with its 40 tokens.');
    await click('.standing a');
    assert.equal(await text('#detail .figures dd >> nth=0'), '65');
    await click('#concordance li:has-text("heron") input');
    await press('d');
    await tab.page.keyboard.type('=To "leave", or a rude word');
    await press('Tab');
    await tab.page.keyboard.type('Rare.');
    await press('Enter');
    assert.deepEqual(await texts('.definition, .note'), ['=To "leave", or a rude word', 'Rare.']);
    const file = await save();
    assert.match(readFileSync(file, 'utf8'), /\t"'=To ""leave""/);
    const { count, examples, definition, note } = (await reviewed(file)).entries.find(({ verb }) => verb === 'take');
    assert.deepEqual(
      [count, examples, definition, note],
      [65, [example('The heron «took» «off».')], '=To "leave", or a rude word', 'Rare.'],
    );
    await press('c');
    await submit('#correction', { frame: 'intransitive' });
    assert.match(await text('#correction [role=alert]'), /has been corrected to this entry/);
  });

  it('keeps a definition that was still being typed when the page was reloaded', async () => {
    await review();
    await press('d');
    await tab.page.keyboard.type('To fly');
    await tab.page.reload();
    assert.equal(await text('.definition'), 'To fly');
  });

  it("opens a colleague's file, and takes a conflicting decision only if it is ticked", async () => {
    await review();
    await press('a', 'a');
    await tab.view('Review');
    await tab.page.setInputFiles('#open', saved('bad.csv', `${HEADING}maybe,go,on,gerund\n`));
    assert.match(await text('[role=alert]'), /bad.csv:2: "maybe" is no decision/);
    const theirs = `${HEADING}reject,take,off,intransitive\nreject,carry,out,transitive\nadd,sauté,up,transitive\n`;
    await tab.page.setInputFiles('#open', saved('theirs.csv', Buffer.from(theirs.replaceAll('\n', '\r\n'), 'latin1')));
    assert.match(await text('#preview'), /1 new, 0 the same as yours, and 2 in conflict/);
    await click('.conflict:has-text("carry") input');
    await click('text=Take 2 decisions');
    assert.deepEqual(await savedRows(), [
      'reject carry out transitive',
      'add sauté up transitive',
      'accept take off intransitive',
    ]);
  });

  it('deals an audit, whose precision the lexicon then has', async () => {
    const examples = [example('We «did» it «up».')];
    const lexicon = lexiconOf(
      Array.from({ length: 60 }, (_, n) => entry(`v${n} up`, 'transitive', { count: 1, examples })),
    );
    await open(lexicon);
    await tab.view('Audit');
    await press('y');
    await click('text=Start the audit');
    await tab.page.keyboard.type('yyyyn'.repeat(10) + 'nnn');
    assert.match(await text('#audit'), /50 entries are judged[^]*Deal 10 more/);
    assert.match(await text('#precision'), /80% \(95% interval 75% to 84%\)/);
    await click('text=Reject 10 entries');
    const { header, entries } = await reviewed(await save(), lexicon);
    assert.deepEqual(
      [entries.length, header.audit],
      [50, { entries: 60, judged: 50, right: 40, precision: 0.8, interval: [0.751, 0.842] }],
    );
  });
});
