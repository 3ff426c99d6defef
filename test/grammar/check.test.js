import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { aceTokens, petTokens } from '../../dist/grammar/check/engines.js';
import { ownSentences } from '../../dist/grammar/check/sentences.js';
import { checkPatch, installPatch, planPatch, readGrammar } from '../../dist/index.js';
import {
  MINIATURE,
  miniature,
  mockParser,
  oldMiniature,
  patchTexts,
  stateOf,
  wholeGrammar,
} from '../support/grammar.js';
import { entry, example, lexiconOf, saved } from '../support/lexicon.js';
import { program, scratch, vpclex } from '../support/project.js';

const ENTRIES = [
  entry('frob up', 'transitive', { count: 5 }),
  entry('hand over', 'transitive', { count: 9, examples: [example('"We «handed» the keys «over».')] }),
  entry('look out', 'intransitive', { count: 20 }),
];

function mockGrammar(quirks = {}, make = miniature) {
  const folder = make({ 'mock.json': JSON.stringify(quirks) });
  mkdirSync(join(folder, 'ace'));
  writeFileSync(join(folder, 'ace/config.tdl'), 'grammar-top := "../english.tdl".\n');
  return folder;
}

async function check(quirks, { lexicon = lexiconOf(ENTRIES), folder = mockGrammar(quirks), ...options } = {}) {
  const plan = planPatch(lexicon, await readGrammar(folder), { assumePlain: true });
  return checkPatch(plan, { parser: mockParser('ace'), jobs: 1, ...options });
}

const verbsOf = ({ added }) => added.map(({ entry }) => entry.verb);
const reasonsOf = ({ heldBack }) => heldBack.map(({ reason }) => reason);

describe('checkPatch, with a mock parser', function () {
  this.timeout(120_000);

  it('keeps sound entries, measures them, and leaves the grammar alone', async () => {
    const folder = mockGrammar({ unparsed: 'keys|looked out' });
    const [before, steps] = [stateOf(folder), new Set()];
    const patch = await check({}, { folder, jobs: 2, onProgress: ({ step }) => steps.add(step) });
    const { examples, probes, frames, notGenerated } = patch.check;
    assert.deepEqual(verbsOf(patch), ['frob', 'hand', 'look']);
    assert.deepEqual([frames, notGenerated.size], [{ tried: 3, dead: 0, overgenerating: 0 }, 0]);
    assert.deepEqual([examples.gained, examples.analysed], [['We handed the keys over.'], { before: 0, after: 1 }]);
    assert.deepEqual([probes.sentences, probes.lost], [9, []]);
    const files = patchTexts(patch);
    assert.deepEqual(
      files['gaps.tsv'].match(/^\w+|\w+$/gm).slice(2),
      'hand sentence look frame frob readings'.split(' '),
    );
    assert.match(files['report.md'], /What ACE mock found[^]*\| Sentences that parse \| 0 \| 1 \| \+1 \|/);
    assert.ok(steps.has('Generating'));
    assert.deepEqual(stateOf(folder), before);
  });

  for (const [what, quirks, reason] of [
    ['is dead', { dead: 'frob' }, 'it is dead in its frame: Abrams frobbed the essay up.'],
    ['parses a starred frame', { greedy: 'frob' }, 'it parses a starred frame: Abrams frobbed up it.'],
    ['loses a probe', { lost: 'Frob arrives' }, 'it loses a parse: Frob arrives.'],
    ['crashes the parser', { crashes: 'was frobbed' }, /hit a limit.*: The essay was frobbed up by Abrams/],
    ['hangs the parser', { hangs: 'was frobbed' }, /hit a limit/],
  ]) {
    it(`holds back an entry that ${what}, with all that it brought`, async () => {
      const patch = await check(quirks, { timeout: 1 });
      assert.deepEqual([verbsOf(patch), patch.onsets, patch.check.probes.sentences], [['hand', 'look'], [], 0]);
      assert[typeof reason === 'string' ? 'equal' : 'match'](reasonsOf(patch).join(), reason);
    });
  }

  it("guards the user's sentences, and parses them again without the culprit", async () => {
    const patch = await check({ lost: 'frobs' }, { sentences: ['Two frobs looked fine.', 'We looked out.'] });
    assert.deepEqual(verbsOf(patch), ['hand', 'look']);
    const { parsed, readings } = patch.check.sentences;
    assert.deepEqual(
      [parsed, readings],
      [
        { before: 2, after: 2 },
        { before: 1, after: 1.5 },
      ],
    );
  });

  it('counts a sentence that hits a limit as neither gained nor lost', async () => {
    const { sentences } = (await check({ limited: 'long' }, { sentences: ['A long one.'] })).check;
    assert.deepEqual([sentences.limited, sentences.lost], [1, []]);
  });

  it('reports a loss that no entry explains, and will not install that patch', async () => {
    const patch = await check({ alwaysLost: 'rain' }, { sentences: ['It rains.'] });
    assert.match(patchTexts(patch)['report.md'], /- Lost: It rains\./);
    await assert.rejects(installPatch(patch), /was not installed: It rains/);
  });

  it('admits a rare entry only if it brings a first parse', async () => {
    const lexicon = lexiconOf(
      ['look out', 'look down', 'look off'].map((words) => entry(words, 'intransitive', { count: 1, confidence: 0.7 })),
    );
    lexicon.header = { ...lexicon.header, size: { words: 9e6 } };
    const patch = await check({ unparsed: 'looked (out|off)', dead: 'off' }, { lexicon });
    assert.deepEqual(
      patch.added.map((it) => it.entry.particle),
      ['out'],
    );
    assert.match(reasonsOf(patch).join(), /is rare.*is dead/);
  });

  it('admits a minor frame only if a corpus sentence needs it', async () => {
    const minor = (verb) => [
      entry(`${verb} off`, 'intransitive', { count: 99 }),
      entry(`${verb} off`, 'transitive', { count: 2, examples: [example(`We «${verb}ed» them «off».`)] }),
    ];
    const lexicon = lexiconOf([...minor('hand'), ...minor('look')]);
    const { heldBack } = await check({ unparsed: 'handed them|looked the essay' }, { lexicon });
    assert.deepEqual(
      heldBack.map((it) => [it.entry.id, it.weakness]),
      [['look_off.transitive', 'minor']],
    );
  });

  it('names the frame that an entry does not generate', async () => {
    const { notGenerated } = (await check({ noPassive: 'frob' })).check;
    assert.deepEqual([...notGenerated.values()], ['The essay was frobbed up by Abrams.']);
  });

  it('drives PET on an old grammar, given either of its programs', async () => {
    for (const name of ['cheap', 'flop']) {
      const patch = await check({}, { folder: mockGrammar({ dead: 'look' }, oldMiniature), parser: mockParser(name) });
      assert.deepEqual(
        [patch.check.parser, verbsOf(patch), patch.check.notGenerated],
        ['PET mock', ['frob', 'hand'], undefined],
      );
    }
  });

  it("does not take a sentence's own words for PET's note of a limit", async () => {
    const options = { folder: mockGrammar({}, oldMiniature), parser: mockParser('cheap') };
    const patch = await check({}, { ...options, sentences: ['Abrams timed out.', 'The limit exhausted Abrams.'] });
    assert.equal(patch.check.sentences.limited, 0);
  });

  it('says why it cannot check', async () => {
    for (const [quirks, options, message] of [
      [{ uncompilable: 'frob' }, {}, /could not compile the patched grammar[^]*syntax error/],
      [{ unparsed: '' }, {}, /could not parse "Abrams arrived\." with the grammar as it is/],
      [{}, { parser: join(scratch(), 'ace') }, /no such program/],
      [{}, { parser: saved('notes.txt', 'text') }, /neither ACE nor PET/],
      [{}, { parser: mockParser('cheap') }, /only ACE can check it/],
      [{}, { folder: MINIATURE }, /has no ace\/config\.tdl/],
      [{}, { sentences: ['word '.repeat(300)] }, /over 1000 characters/],
    ]) {
      await assert.rejects(check(quirks, options), message);
    }
  });

  it('runs as a command that installs what passed, and leaves no copy behind', () => {
    const [folder, out, temporary] = [mockGrammar({ dead: 'frob' }), scratch(), scratch()];
    const sentences = saved('suite.txt', '; Mine.\r\nWe looked out.\r\n\r\n*Looked we.\r\n');
    const args = [
      '--grammar',
      folder,
      '--out',
      out,
      '--parser',
      mockParser('ace'),
      '--sentences',
      sentences,
      '--install',
    ];
    const env = { ...process.env, TMPDIR: temporary };
    const { status, stderr } = vpclex(['patch', saved('lexicon.json', lexiconOf(ENTRIES)), ...args], { env });
    assert.equal(status, 0, stderr);
    assert.match(
      stderr,
      /2 entries added, 1 held back[^]*Your sentences: of 1, 0 gain a parse, 0 lose one, readings \+100/,
    );
    assert.doesNotMatch(readFileSync(join(folder, 'vpc.tdl'), 'utf8'), /frob/);
    assert.deepEqual([existsSync(join(folder, 'vpc-types.tdl')), readdirSync(temporary)], [false, []]);
  });

  it('takes a sentence for the same, however its accents are stored or a terminal has coloured it', () => {
    assert.deepEqual(ownSentences(['The cafe\u0301 shut.', '\x1b[32mThe café shut.\x1b[0m']), ['The café shut.']);
  });

  it("parts a sentence into each parser's tokens", () => {
    assert.equal(aceTokens("No, Kim's dog didn't e-mail 1,000 cats."), 'No , Kim ’s dog did n’t e - mail 1,000 cats .');
    assert.equal(
      petTokens('Kim’s zonked.', { hyphen: 'attached' }).replace(/ 0\.5|, 0, "null"/g, ''),
      `(1, 0, 1, 1, "kim" "Kim", "NNP" "NN" "JJ" "VB" "VBP") (2, 1, 2, 1, "'s" "'s", "NNS" "VBZ") ` +
        '(3, 2, 3, 1, "zonked." "zonked.", "VBD" "VBN" "JJ")',
    );
  });
});

describe('checkPatch, with a real parser on the PATH', function () {
  this.timeout(1_800_000);
  const words = ['implant in', 'potter off', 'set adrift', 'sleep away', 'wither up', 'wring up'];
  const lexicon = lexiconOf(words.map((it) => entry(it, 'transitive')));
  const sentences = ['An implant arrived.', 'We met Potter.', 'The boat is adrift.', 'They have implanted the chip.'];

  for (const [name, grammar] of [
    ['ace', 'erg-2025-standin'],
    ['cheap', 'erg-2007'],
  ]) {
    it(`${name} passes a patch of new words and irregular verbs for ${grammar}`, async function () {
      const parser = program(this, name);
      const patch = await check({}, { parser, lexicon, sentences, folder: wholeGrammar(this, grammar) });
      assert.deepEqual([reasonsOf(patch), patch.added.length], [[], words.length]);
      assert.deepEqual(patch.check.sentences.parsed, { before: 4, after: 4 });
      assert.equal(patch.check.notGenerated?.size ?? 0, 0);
    });
  }
});
