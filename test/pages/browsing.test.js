import assert from 'node:assert/strict';
import { applyReview } from '../../dist/lexicon/index.js';
import { renderLexicon } from '../../dist/render/index.js';
import { NARROW, WIDE, accessibilityFaults } from '../support/browser.js';
import { HOSTILE, entry, example, key, lexiconOf, sampleLexicon, saved } from '../support/lexicon.js';
import { useReport } from '../support/report.js';

const longList = () => lexiconOf(Array.from({ length: 2000 }, (_, n) => entry(`v${1000 + n} up`, 'transitive')));

function releaseOf(lexicon) {
  const release = {
    title: 'Tales',
    version: '1.2.0',
    authors: ['Okoro, Ada'],
    license: 'CC-BY-4.0',
    date: '2026-03-01',
    doi: '10.1/x',
  };
  const entries = lexicon.entries.map((entry) => ({ ...entry, examples: undefined }));
  return { ...lexicon, header: { ...lexicon.header, release }, entries, review: undefined };
}

describe('browsing a report', () => {
  const tab = useReport();
  const { open, press, filter, listed, text, texts } = tab;
  const search = async (query) => (await filter('search').fill(query), listed());

  it('searches headwords as people type them, and sentences', async () => {
    const lexicon = sampleLexicon();
    lexicon.entries[0].examples = [example('He didn’t «boss» us «about».')];
    await open(lexicon);
    await press('/');
    await tab.page.keyboard.type('Hand');
    assert.deepEqual(await listed(), ['hand in', 'hand over to']);
    for (const query of [
      'took of',
      'took it off',
      'take-off',
      'takeoff',
      'to take sth off',
      'Taking his wet coat off!',
    ]) {
      assert.deepEqual(await search(query), ['take off', 'take off'], query);
    }
    assert.deepEqual(await search('found out'), ['find out']);
    assert.deepEqual(await search('put down with'), []);
    assert.deepEqual(await search('zzz up'), []);
    assert.deepEqual(await search("didn't"), []);
    await tab.page.click('#nothing >> text=Search the sentences');
    assert.deepEqual(await listed(), ['boss about']);
    assert.deepEqual(await search('</script>'), ['hand in']);
  });

  it('says why it finds nothing', async () => {
    await open();
    await search('zhuzhed up');
    assert.match(await text('#nothing'), /zhuzh up transitive is no entry, since its confidence is too low/);
    await search('waffle on');
    assert.match(await text('#nothing'), /No token of it was found/);
    await filter('particle').selectOption('out');
    await search('took off');
    assert.match(await text('#nothing'), /2 entries are hidden by Particle: out/);
    await tab.page.click('text=Clear the filters');
    assert.deepEqual(await listed(), ['take off', 'take off']);
  });

  it('shows free combinations apart, and names one that a search meets', async () => {
    const lexicon = sampleLexicon();
    const examples = [example('I «took» it «down».')];
    lexicon.omitted.unshift({ ...key('take down', 'transitive'), count: 4, examples, reason: 'directional' });
    await open(lexicon);
    await search('took it down');
    assert.match(await text('#nothing'), /take down transitive is no entry, since .*free combination/);
    await search('');
    await filter('show').selectOption('free');
    assert.deepEqual(await listed(), ['take down', 'peer down']);
    assert.match(await text('#detail pre >> nth=0'), /--particle down .*--directional/);
    await tab.page.click('.aside');
    assert.equal(await text('#free'), 'take down transitive 4');
  });

  it('filters and sorts, and stays so on reload', async () => {
    await open();
    await filter('particle').selectOption('out');
    assert.deepEqual(await listed(), ['carry out', 'turn out', 'find out']);
    await tab.page.click('#columns [value=confidence]');
    await tab.page.click('#columns [value=confidence]');
    await filter('count').fill('6');
    await tab.page.waitForFunction(() => location.hash.includes('count=6'));
    await tab.page.reload();
    assert.deepEqual(await listed(), ['turn out', 'carry out']);
    await tab.page.click('#clear');
    await filter('frame').selectOption('pp');
    await filter('confidence').fill('0.9');
    assert.deepEqual(await listed(), ['put up with']);
  });

  it("shows an entry's concordance, evidence and TDL, with hostile text as text", async () => {
    const lexicon = sampleLexicon();
    lexicon.header.corpora[0].name = lexicon.entries[4].examples[0].document = HOSTILE;
    await open(lexicon);
    await tab.page.click('#rows .row:has-text("hand") >> nth=0');
    assert.deepEqual(await texts('blockquote mark'), ['handed', 'in', 'hand', 'in']);
    const detail = await tab.page.textContent('#detail');
    const command = `vpclex identify '${HOSTILE}' --verb hand --particle in --frames all --to kwic`;
    for (const part of [
      `${HOSTILE} hand in the keys`,
      `${HOSTILE}, line 7`,
      'mutual information4.25',
      ':= v_p-np_le',
      '2 of 12 lines',
      command,
    ]) {
      assert.ok(detail.includes(part), part);
    }
    assert.ok((await tab.page.textContent('h1')).includes(HOSTILE));
    assert.equal(await tab.page.evaluate(() => window.hacked ?? document.images.length), 0);
  });

  function usedLexicon(names) {
    const lexicon = sampleLexicon();
    Object.assign(lexicon.header, {
      grouping: { field: 'year', unit: 'document' },
      groups: names.map((name) => ({ name, words: 2000, documents: 1 })),
      dictionaries: [{ id: 'oewn', title: 'WordNet', license: 'CC-BY-4.0', url: 'https://en-word.net/' }],
    });
    const find = (id) => lexicon.entries.find((entry) => entry.id === id);
    Object.assign(find('take_off.transitive'), {
      groups: { [names[0]]: 5, [names[2]]: 20 },
      objects: [{ word: 'boot', count: 9, score: 11.2, documents: 2 }],
      sketch: {
        tokens: 25,
        inflections: { VBD: 20, VB: 5 },
        passive: 1,
        directional: 0,
        placement: [{ object: '2', split: 3, joined: 9 }],
      },
      references: [{ dictionary: 'oewn', id: 'oewn-1-v', definition: 'remove clothes' }],
    });
    Object.assign(find('boss_about.transitive'), { references: [], unlisted: true });
    return lexicon;
  }
  const words = async (selector) => (await text(selector)).replace(/\s+/g, ' ');

  it("shows an entry's sketch, groups and dictionary senses, and lists what no dictionary has", async () => {
    await open(usedLexicon(['news', 'constructor', 'tales']));
    await tab.choose('take_off.transitive');
    assert.equal(await words('#sketch'), 'Objects boot 9 Forms base 20% past 80% Uses passive 4%');
    assert.deepEqual(await texts('#placement .bar'), ['2 words25% of 12']);
    assert.deepEqual(await texts('#groups .bar'), ['tales10,000 (20)', 'news2,500 (5)', 'constructor0 (0)']);
    assert.match(await words('#references'), /WordNet CC-BY-4.0 remove clothes oewn-1-v/);
    assert.deepEqual(await accessibilityFaults(tab.page), []);
    await filter('show').selectOption('unlisted');
    assert.deepEqual(await listed(), ['boss about']);
  });

  it('charts groups that are years', async () => {
    await open(usedLexicon(['1990', '2000', '2010']));
    await tab.choose('take_off.transitive');
    assert.equal(
      await tab.page.getAttribute('#groups svg', 'aria-label'),
      'Per million words, from 2,500 in 1990 to 10,000 in 2010.',
    );
  });

  it('copies an example and the TDL', async () => {
    await open();
    await tab.page.evaluate(
      () => void (navigator.clipboard.writeText = async (text) => (window.copied ??= []).push(text)),
    );
    await tab.page.click('[aria-label="Copy this example"]');
    await tab.page.click('[aria-label="Copy the TDL"]');
    const [sentence, tdl] = await tab.page.evaluate(() => window.copied);
    assert.equal(sentence, 'The heron took off.');
    assert.match(tdl, /^take_off\w* := v_p_le &/);
  });

  it('pages, sorts and narrows all the lines of an entry', async () => {
    const examples = Array.from({ length: 45 }, (_, n) => example(`So w${99 - n} «gave» «up» x${10 + n}.`));
    await open(lexiconOf([entry('give up', 'transitive', { count: 45, examples })]));
    const lines = () => texts('#concordance blockquote');
    assert.match(await tab.page.textContent('#detail'), /all 45 lines/);
    await tab.page.click('text=Next');
    await tab.page.click('text=Next');
    assert.deepEqual([(await lines()).length, (await lines())[0].slice(0, 6)], [5, 'So w59']);
    await tab.page.selectOption('[name=lines]', 'left');
    assert.equal((await lines())[0], 'So w55 gave up x54.');
    await tab.page.selectOption('[name=lines]', 'right');
    await tab.page.fill('[name=containing]', 'X2');
    assert.deepEqual([(await lines()).length, (await lines())[0]], [10, 'So w89 gave up x20.']);
  });

  it("shows a headword's frames together, and a verb whose bars open the commonest entry", async () => {
    const lexicon = sampleLexicon();
    lexicon.entries.find(({ id }) => id === 'take_off.transitive').count = 90;
    await open(lexicon);
    assert.deepEqual(await texts('.tabs a'), ['transitive 90', 'intransitive 40']);
    await tab.view('Verbs');
    await tab.page.fill('#verb [name=search]', 'took');
    await press('Enter');
    await tab.page.click('#verb .bar');
    assert.equal(await text('.tabs [aria-current=true]'), 'transitive 90');
  });

  it('lists verbs by the alphabet, and shows only the usual forms of one', async () => {
    const lexicon = longList();
    lexicon.entries.push(entry('take off', 'transitive', { count: 9 }), entry('tag on', 'transitive', { count: 1 }));
    const forms = { VB: { 't-t-take': 1, take: 9 }, VBG: { takeing: 1, taking: 4 }, VBD: { took: 5 } };
    lexicon.verbs = { take: { forms: { ...forms, VBN: { taken: 3 }, VBZ: { takes: 2 } }, plain: 1, noun: 0 } };
    await open(lexicon);
    await tab.view('Verbs');
    await tab.page.click('.letters >> text="T"');
    assert.deepEqual(await texts('.index a'), ['tag', 'take']);
    assert.deepEqual(await accessibilityFaults(tab.page), []);
    await tab.page.click('.index >> text=take');
    assert.equal(await text('.heading + .muted'), 'take, takes, taking, took, taken');
  });

  it('keeps the next rows in view of the keys, and moves no row that is clicked', async () => {
    await open(longList());
    const scrolled = () => tab.page.$eval('#list', (list) => list.scrollTop);
    const { x, y, height } = await tab.page.locator('#list').boundingBox();
    await tab.page.mouse.click(x + 50, y + height - 50);
    assert.equal(await scrolled(), 0);
    await press('ArrowDown');
    assert.ok((await scrolled()) > 100);
  });

  it('has charts that lead to their entries, and count a frame in one way', async () => {
    await open();
    await tab.view('Overview');
    assert.deepEqual((await text('#frame-chart')).match(/\btransitive\s+\d+/g), ['transitive\n4']);
    await tab.page.click('#particle-chart [title="off: 1 with an object, 1 with no object"]');
    assert.deepEqual(await listed(), ['take off', 'take off']);
  });

  it('draws only the rows in view of a long list, and goes Back to the same place', async () => {
    await open(longList());
    await press('End');
    assert.equal(await text('#detail h2'), 'v2999 up');
    assert.doesNotMatch(await text('main'), /undefined|NaN|null/);
    await tab.page.$eval('#list', (list) => (list.scrollTop = 30_000));
    await tab.view('Verbs');
    await tab.settled();
    await tab.page.setViewportSize({ width: 500, height: 500 });
    await tab.page.click('.index a >> nth=119');
    await tab.back();
    assert.ok(await tab.page.evaluate(() => scrollY > 500));
    await tab.page.setViewportSize(WIDE);
    await tab.back();
    assert.equal(await tab.page.$eval('#list', (list) => list.scrollTop), 30_000);
    assert.equal(await text('#detail h2'), 'v2999 up');
    assert.ok((await listed()).length < 60);
  });

  it('opens an entry at its top over the list of a phone, which Back returns to', async () => {
    await tab.page.setViewportSize({ width: 360, height: 500 });
    await open();
    assert.equal(await tab.page.isVisible('#detail'), false);
    await tab.page.click('#rows .row >> nth=3');
    assert.equal(await text('#detail h2'), 'hand in');
    assert.ok(await tab.page.$eval('#detail', (detail) => ((detail.scrollTop = 200), detail.scrollTop > 0)));
    await tab.back();
    assert.deepEqual([await tab.page.isVisible('#list'), await tab.page.isVisible('#detail')], [true, false]);
    await tab.page.click('#rows .row >> nth=3');
    assert.equal(await tab.page.$eval('#detail', (detail) => detail.scrollTop), 0);
    await tab.page.click('#close');
    await tab.page.waitForSelector('#list');
  });

  it('says so when there are no entries', async () => {
    await tab.review(lexiconOf([]));
    await press('a', 'j', 'v', 'c');
    assert.equal(await text('#nothing'), 'This lexicon has no entries.');
  });

  it("gives a release's readers its imprint and definitions, and nothing of the review", async () => {
    const file = await tab.review();
    await press('a');
    const storage = () => tab.page.evaluate(() => JSON.stringify(localStorage));
    const before = await storage();
    const decisions =
      'decision,verb,particle,frame,entry_definition\nreject,take,off,intransitive\n,carry,out,transitive,To do.\n';
    await open(releaseOf((await applyReview(sampleLexicon(), saved('r.csv', decisions))).lexicon), file);
    const masthead = await text('.masthead');
    for (const part of [
      'Tales',
      'Version 1.2.0',
      'CC-BY-4.0',
      'Okoro, Ada (2026). Tales (version 1.2.0) [Data set]. https://doi.org/10.1/x',
    ]) {
      assert.ok(masthead.includes(part), part);
    }
    assert.deepEqual(await texts('nav :is(a, button)'), ['Entries', 'Verbs', 'Overview']);
    assert.equal(await text('.definition'), 'To do.');
    assert.doesNotMatch(await text('main'), /concordance|accept|undecided/i);
    assert.equal((await listed()).filter((words) => words === 'take off').length, 1);
    await press('r', 'Control+z');
    assert.equal(await storage(), before);
    await search('waffle on');
    assert.match(await text('#nothing'), /This release does not have it/);
    assert.deepEqual(await accessibilityFaults(tab.page), []);
  });

  it("works in a user's template that has markup of its own where the views go", async () => {
    const template = `<style>{{{style}}}</style><header><h1>Ours</h1><nav><button id="save">Old</button></nav></header>
      <main><section id="entries" hidden><div id="list"></div></section></main>
      <script id="data" type="application/json">{{scriptJson report}}</script>
      <script id="details" type="application/jsonl">{{#each details}}{{scriptJson this}}\n{{/each}}</script>
      <script type="module">{{{script}}}</script>`;
    const html = await renderLexicon(sampleLexicon(), {
      to: 'html',
      template: saved('ours.hbs', `<!doctype html><meta charset="utf-8">${template}`),
    });
    await tab.goto(saved('ours.html', html));
    await tab.page.click('#mode');
    await press('r');
    assert.deepEqual(await tab.savedRows(), ['reject take off intransitive']);
  });

  for (const [colorScheme, viewport] of [['light'], ['dark', NARROW]]) {
    it(`has no serious fault of accessibility, and fits, in every view: ${colorScheme}${viewport ? ' and narrow' : ''}`, async () => {
      await tab.page.emulateMedia({ colorScheme });
      if (viewport) await tab.page.setViewportSize(viewport);
      await tab.review();
      await press('a', 'r');
      const check = async (name) => {
        assert.deepEqual(await accessibilityFaults(tab.page), [], name);
        assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name);
      };
      await check('list');
      await tab.page.click('#rows .row >> nth=3');
      await press('c');
      await check('entry');
      await tab.page.click('.aside');
      await check('verb');
      for (const view of ['Verbs', 'Overview', 'Review', 'Audit']) await tab.view(view).then(() => check(view));
    });
  }
});
