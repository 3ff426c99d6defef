import assert from 'node:assert/strict';
import { appendFileSync, chmodSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { installPatch, planPatch, readGrammar, undoInstall, validateTdl } from '../../dist/index.js';
import { edit, miniature, stateOf, wholeGrammar } from '../support/grammar.js';
import { entry, example, lexiconOf, saved } from '../support/lexicon.js';
import { vpclex } from '../support/project.js';

const ENTRIES = [
  entry('set adrift', 'transitive', { examples: [example('The café «set» it «adrift» ☃.')] }),
  entry('smite down', 'transitive'),
  entry('zhuzh up', 'intransitive'),
];

const SCRIPT = `(read-tdl-type-files-aux
  (list (lkb-pathname (parent-directory) "fundamentals.tdl")))
;(read-cached-lex-if-available (lkb-pathname (parent-directory) "lexicon.tdl"))
(read-cached-lex-if-available (lkb-pathname (parent-directory) "lexicon.tdl"))
`;

const text = (folder, file) => readFileSync(join(folder, file), 'utf8');

async function install(folder, { entries = ENTRIES, ids, merge } = {}) {
  const patch = planPatch(lexiconOf(entries), await readGrammar(folder), { ids, assumePlain: true });
  return installPatch(patch, { merge });
}

async function assertLoaded(top) {
  const again = planPatch(lexiconOf(ENTRIES), await readGrammar(top), { assumePlain: true });
  assert.deepEqual([again.covered.length, again.added, again.heldBack], [ENTRIES.length, [], []]);
  return again.grammar;
}

/** The miniature grammar with a script for the LKB, and a folder for PET that has links to the shared files. */
function withAllLoaders() {
  const folder = miniature();
  for (const name of ['lkb', 'pet']) mkdirSync(join(folder, name));
  writeFileSync(join(folder, 'lkb/script'), SCRIPT);
  writeFileSync(join(folder, 'pet/english-for-pet.tdl'), text(folder, 'english.tdl'));
  for (const name of ['fundamentals.tdl', 'letypes.tdl', 'lexicon.tdl', 'lexicon-rbst.tdl', 'irregs.tab']) {
    symlinkSync(`../${name}`, join(folder, 'pet', name));
  }
  return folder;
}

describe('installPatch and undoInstall', () => {
  it('make every edit for ACE, PET and the LKB, and take them back to the byte', async () => {
    const folder = withAllLoaders();
    chmodSync(join(folder, 'english.tdl'), 0o666);
    const before = stateOf(folder);
    assert.deepEqual((await install(folder)).leftOver, []);
    const grammar = await assertLoaded(folder);
    assert.deepEqual((await validateTdl(join(folder, 'vpc.tdl'), grammar)).faults, []);
    assert.deepEqual(grammar.irregulars.get('smite').get('V_PST_OLR'), ['smote']);
    assert.match(text(folder, 'irregs.tab'), /smite\n"\n$/);
    assert.ok(grammar.semi.predicates.has('_smite_v_down') && grammar.triggers.entries.has('adrift_prtcl'));
    assert.ok((await assertLoaded(join(folder, 'pet/english-for-pet.tdl'))).types.has('con_keep_unk'));
    assert.equal(
      text(folder, 'lkb/script').replaceAll('lkb-pathname (parent-directory) ', '').replace(/\s+/g, ' '),
      '(read-tdl-type-files-aux (list ("fundamentals.tdl") ("vpc-types.tdl"))) ' +
        ';(read-cached-lex-if-available ("lexicon.tdl")) (read-cached-lex-if-available (list ("lexicon.tdl") ("vpc.tdl"))) ',
    );
    await undoInstall(folder);
    assert.deepEqual(stateOf(folder), before);
  });

  it("merge in alphabetical order, under the ERG's own kind of name", async () => {
    const folder = withAllLoaders();
    const before = stateOf(folder);
    const idsOf = () => text(folder, 'lexicon.tdl').match(/^\S+(?= :=)/gm);
    const old = idsOf();
    await install(folder, { entries: [...ENTRIES, entry('set off', 'intransitive')], merge: true, ids: 'erg' });
    await assertLoaded(folder);
    assert.deepEqual(
      idsOf(),
      [...old, 'adrift_prtcl', 'set_adrift_v1', 'set_off_v2', 'smite_down_v1', 'zhuzh_up_v1'].sort(),
    );
    assert.equal(stateOf(folder)['english.tdl'], before['english.tdl']);
    await undoInstall(folder);
    assert.deepEqual(stateOf(folder), before);
  });

  it('keep to the line ends and the encoding of any file', async () => {
    const habits = fc.record({ crlf: fc.boolean(), latin1: fc.boolean(), unended: fc.boolean(), merge: fc.boolean() });
    const property = fc.asyncProperty(habits, async ({ crlf, latin1, unended, merge }) => {
      const folder = miniature({ 'lexicon.tdl': '; déjà vu', 'fundamentals.tdl': '; the end' });
      const files = ['english.tdl', 'lexicon.tdl', 'fundamentals.tdl', 'irregs.tab', 'trigger.mtr', 'etc/erg.smi'];
      for (const file of files) {
        const source = unended ? text(folder, file).trimEnd() : text(folder, file);
        writeFileSync(join(folder, file), source.replaceAll('\n', crlf ? '\r\n' : '\n'), latin1 ? 'latin1' : 'utf8');
      }
      const before = stateOf(folder);
      await install(folder, { merge });
      assert.ok((await assertLoaded(folder)).types.has('con_keep_unk'));
      for (const file of files) assert.doesNotMatch(text(folder, file), crlf ? /[^\r]\n/ : /\r/);
      if (merge) assert.ok(readFileSync(join(folder, 'lexicon.tdl'), latin1 ? 'latin1' : 'utf8').includes('café'));
      await undoInstall(folder);
      assert.deepEqual(stateOf(folder), before);
    });
    await fc.assert(property, { seed: 1, numRuns: 12 });
  });

  it('stack, and come off the latest first', async () => {
    const folder = miniature();
    const states = [];
    for (const [index, one] of ENTRIES.entries()) {
      states.push(stateOf(folder));
      await install(folder, { entries: [one], merge: index > 0 });
    }
    await assertLoaded(folder);
    for (const state of states.reverse()) {
      await undoInstall(folder);
      assert.deepEqual(stateOf(folder), state);
    }
    await assert.rejects(undoInstall(folder), /no installed patch/);
  });

  it('keep later edits, and undo nothing where the patch itself was edited', async () => {
    const folder = miniature();
    const english = text(folder, 'english.tdl');
    await install(folder);
    edit(join(folder, 'english.tdl'), ';;; A', '; Mine.\n;;; A');
    appendFileSync(join(folder, 'vpc.tdl'), '; Mine too.\n');
    const edited = stateOf(folder);
    await assert.rejects(undoInstall(folder), /vpc\.tdl.*has been edited/);
    assert.deepEqual(stateOf(folder), edited);
    edit(join(folder, 'irregs.tab'), 'smote', 'smit');
    await assert.rejects(undoInstall(folder, { force: true }), /irregs\.tab.*has been edited/);
    edit(join(folder, 'irregs.tab'), 'smit ', 'smote ');
    await undoInstall(folder, { force: true });
    assert.equal(text(folder, 'english.tdl'), `; Mine.\n${english}`);
  });

  it('change nothing if one file cannot be written', async () => {
    for (const [obstruct, message] of [
      [(folder) => writeFileSync(join(folder, 'vpc-types.tdl'), 'mine'), /is in the way/],
      [
        (folder) => writeFileSync(join(folder, 'trigger.mtr'), `\ufeff${text(folder, 'trigger.mtr')}`, 'utf16le'),
        /UTF-16/,
      ],
      [(folder) => writeFileSync(join(folder, '.vpclex-undo.json'), '{'), /is damaged/],
    ]) {
      const folder = miniature();
      obstruct(folder);
      const before = stateOf(folder);
      await assert.rejects(install(folder), message);
      assert.deepEqual(stateOf(folder), before);
    }
    await assert.rejects(install(join(miniature(), 'lexicon.tdl')), /has no place/);
  });

  it('refuse a record that names a file outside the grammar', async () => {
    const installs = [[{ file: '../other', insertions: [{ at: 0, text: '' }] }]];
    await assert.rejects(undoInstall(miniature({ '.vpclex-undo.json': JSON.stringify({ installs }) })), /is damaged/);
  });

  it('run as commands that say what they did', () => {
    const [folder, lexicon] = [withAllLoaders(), saved('lexicon.json', lexiconOf(ENTRIES))];
    rmSync(join(folder, 'lkb/script'));
    writeFileSync(join(folder, 'lkb/script'), '(load-my-own-way)');
    const before = stateOf(folder);
    assert.equal(vpclex(['patch', lexicon, '--grammar', folder]).status, 2);
    const { status, stderr } = vpclex(['patch', lexicon, '--grammar', folder, '--install']);
    assert.equal(status, 0, stderr);
    assert.match(stderr, /created +vpc\.tdl: 4 entries[^]*changed +irregs\.tab: 4 lines added[^]*by hand.*lkb\/script/);
    assert.match(vpclex(['patch', '--grammar', folder, '--undo']).stderr, /restored english\.tdl[^]*removed +vpc\.tdl/);
    assert.deepEqual(stateOf(folder), before);
  });

  for (const name of ['erg-2007', 'erg-1214-standin', 'erg-2025-standin']) {
    it(`leave ${name} as it was, and name only its own rules`, async function () {
      this.timeout(300_000);
      const folder = wholeGrammar(this, name);
      const before = stateOf(folder);
      const grammar = await readGrammar(folder);
      const patch = planPatch(lexiconOf([...ENTRIES, entry('slink off with', 'pp')]), grammar, { assumePlain: true });
      const defined = new Set(grammar.sources.definitions.map(({ id }) => id.toUpperCase()));
      assert.ok(patch.irregulars.length > 0 && patch.irregulars.every(({ rule }) => defined.has(rule)));
      for (const merge of [false, true]) {
        assert.deepEqual((await installPatch(patch, { merge })).leftOver, []);
        if (merge) await assertLoaded(folder);
        await undoInstall(folder);
        assert.deepEqual(stateOf(folder), before);
      }
    });
  }
});
