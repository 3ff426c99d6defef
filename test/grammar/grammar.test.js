import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { keyName } from '../../dist/core/key.js';
import { uncheckedIn } from '../../dist/grammar/grammar.js';
import { importGrammar, readGrammar } from '../../dist/grammar/index.js';
import { MINIATURE, edit, miniature, tdlEntry } from '../support/grammar.js';
import { saved } from '../support/lexicon.js';
import { scratch, vpclex } from '../support/project.js';

const imported = async (path, options) => (await importGrammar([path], options)).lexicon.entries;

describe('readGrammar', () => {
  it('follows includes, and tells entries from types and rules', async () => {
    const grammar = await readGrammar(MINIATURE);
    const ids = grammar.entries.map(({ id }) => id);
    assert.ok(ids.includes('hand_in_v1') && ids.includes('loose_v1_rbst'));
    assert.ok(!ids.includes('v_pst_olr') && !ids.includes('v_p_le') && grammar.types.has('v_p_le'));
    assert.deepEqual(grammar.irregulars.get('sing').get('V_PSP_OLR'), ['sung']);
    assert.equal(grammar.semi.predicates.get('_give_v_up')[0][1].optional, true);
    assert.ok(grammar.triggers.entries.has('up_prtcl'));
    assert.deepEqual(uncheckedIn(grammar), []);
  });

  it('takes instances nested among the types, as the ERG has its token rules', async () => {
    const folder = miniature({
      'fundamentals.tdl': ':begin :instance :status rule.\nr := avm.\n:end :instance.\nt := avm.',
    });
    const { types } = await readGrammar(folder);
    assert.deepEqual([types.has('r'), types.has('t')], [false, true]);
  });

  it('learns the particles, and which of them take an object', async () => {
    const { year, particles, prepositions } = (await readGrammar(MINIATURE)).dialect;
    assert.equal(year, '2025');
    assert.equal(particles.get('apart'), '_apart_a_sel_rel');
    assert.deepEqual(
      [particles.has('aside'), prepositions.has('with'), prepositions.has('away')],
      [false, true, false],
    );
  });

  it('learns the era and the shape of hyphenated words from a lone lexicon', async () => {
    const dialectOf = async (parts) => (await readGrammar(saved('l.tdl', tdlEntry(parts)))).dialect;
    assert.equal((await dialectOf({ feature: 'STEM', type: 'v_particle_le' })).year, '2005');
    assert.equal((await dialectOf({ feature: 'STEM', type: 'v_particle_le', onset: null })).onset, false);
    assert.equal((await dialectOf({ feature: 'STEM' })).year, '2007');
    assert.equal((await dialectOf({ spelling: '"e-", "mail"' })).hyphen, 'attached');
    assert.equal((await dialectOf({})).hyphen, 'apart');
  });

  it('trusts a recent Version.lsp over old entries on hyphens', async () => {
    const folder = miniature();
    edit(join(folder, 'lexicon.tdl'), '"e", "-", "mail"', '"e-", "mail"');
    assert.equal((await readGrammar(folder)).dialect.hyphen, 'apart');
    edit(join(folder, 'Version.lsp'), '2025', '1214');
    assert.equal((await readGrammar(folder)).dialect.hyphen, 'attached');
  });

  it('says what it could not check without type files', async () => {
    const folder = miniature();
    rmSync(join(folder, 'letypes.tdl'));
    assert.match(uncheckedIn(await readGrammar(folder))[0], /absent \(letypes\.tdl\).*not checked/);
    assert.match(uncheckedIn(await readGrammar(join(folder, 'lexicon.tdl')))[0], /lexicon\.tdl loads no type files/);
  });

  for (const [what, file, text, message] of [
    ['a missing lexicon', 'lexicon-rbst.tdl', ':include "gone".', /lexicon-rbst\.tdl:7: .*"gone" is not there/],
    ['a circle of includes', 'lexicon-rbst.tdl', ':include "english".', /rbst\.tdl:7: .*including itself/],
    ['an unclosed environment', 'english.tdl', ':begin :type.', /english\.tdl:17: .*never ends/],
    ['a stray end', 'english.tdl', ':end :type.', /english\.tdl:17: .*no ":begin"/],
    ['a short line of irregs.tab', 'irregs.tab', 'swum swim', /irregs\.tab:\d+: Expected a form/],
    ['a missing part of the SEM-I', 'etc/erg.smi', 'include: gone.smi', /erg\.smi:\d+: .*not there/],
  ]) {
    it(`locates ${what}`, () => assert.rejects(readGrammar(miniature({ [file]: text })), message));
  }

  it('refuses what is no grammar, or too old a one', async () => {
    await assert.rejects(readGrammar(scratch()), /no english\.tdl/);
    await assert.rejects(readGrammar(join(MINIATURE, 'fundamentals.tdl')), /no lexical entry/);
    const old = 'a := v_particle_le & [ STEM < "a" >, SYNSEM.LOCAL.KEYS.KEY _a_rel ].';
    await assert.rejects(readGrammar(saved('l.tdl', old)), /until 2002/);
  });
});

describe('importGrammar', () => {
  it('goes by type and keys, and never by name', async () => {
    const folder = miniature({ 'lexicon.tdl': tdlEntry({ id: 'zebra_n1' }) });
    const names = (await imported(folder)).map(keyName);
    assert.ok(names.includes('hand over (transitive)') && names.includes('put up with (pp)'));
    assert.ok(!names.some((name) => name.startsWith('think')));
    assert.ok((await imported(folder, { frames: 'all' })).map(keyName).includes('think over (pp)'));
  });

  it('keeps second senses and rare types, and marks split-only entries', async () => {
    const second = tdlEntry({ compkey: '_in_p_sel_rel', predicate: '"_hand_v_in-quit_rel"' });
    const entries = new Map((await imported(miniature({ 'lexicon.tdl': second }))).map((it) => [it.id, it]));
    const predicates = entries.get('hand_in.transitive').senses.map(({ predicate }) => predicate);
    assert.deepEqual(predicates, ['_hand_v_in_rel', '_hand_v_in-quit_rel']);
    assert.equal(entries.get('give_back.transitive').senses[0].type, 'v_np-p-np_le');
    assert.equal(entries.get('bring_around.transitive').order, 'split-only');
  });

  it("follows addenda, redefinitions and a grammar's own subtypes", async () => {
    const folder = miniature({
      'letypes.tdl': 'my_off_le := v_p_le & [ SYNSEM.LKEYS.--COMPKEY _off_p_sel_rel ].',
      'lexicon.tdl': `${tdlEntry({ id: 'a', type: 'my_off_le', compkey: null })}${tdlEntry({ id: 'b', compkey: null })}
        b :+ [ SYNSEM.LKEYS.--COMPKEY _down_p_sel_rel ].\n${tdlEntry({ id: 'HAND_IN_V1' })}`,
    });
    const names = (await imported(folder)).map(keyName).filter((name) => name.startsWith('hand'));
    assert.deepEqual(names, ['hand down (transitive)', 'hand off (intransitive)', 'hand over (transitive)']);
  });

  it('reads a file with other line ends and another encoding alike', async () => {
    const text = readFileSync(join(MINIATURE, 'lexicon.tdl'), 'utf8');
    const windows = saved('l.tdl', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
    assert.deepEqual(await imported(windows), await imported(MINIATURE));
  });

  it('runs as a command, warns of what it leaves out, and never overwrites its input', () => {
    const file = join(miniature(), 'lexicon.tdl');
    edit(file, '--COMPKEY _in_p_sel_rel,', '');
    const out = join(dirname(file), 'erg.json');
    const { status, stderr } = vpclex(['import', file, '--out', out]);
    assert.equal(status, 0);
    assert.match(stderr, /lexicon\.tdl:\d+: "hand_in_v1" is left out/);
    assert.equal(JSON.parse(readFileSync(out, 'utf8')).entries.length, 14);
    assert.equal(vpclex(['import', file, '--out', file]).status, 2);
  });
});
