import assert from 'node:assert/strict';
import { basename, join } from 'node:path';
import { readGrammar, validateTdl } from '../../dist/grammar/index.js';
import { MINIATURE, miniature, tdlEntry, wholeGrammar } from '../support/grammar.js';
import { saved } from '../support/lexicon.js';
import { vpclex } from '../support/project.js';

const HAND_IN = { compkey: '_in_p_sel_rel', predicate: '"_hand_v_in_rel"' };

const ERRORS = [
  ['a type name of 2005', tdlEntry({ type: 'v_particle_np_le' }), 'unknown-type', /is v_p-np_le in this grammar/],
  ['a missing final dot', tdlEntry().replace(/\.\n$/, '\n'), 'tdl-syntax', /no final dot/],
  ['an apostrophe in an identifier', tdlEntry({ id: "hand_o'er" }), 'tdl-syntax', /cannot hold '/],
  ['a byte-order mark', `\ufeff${tdlEntry()}`, 'byte-order-mark', /without one/],
  ['an identifier in use', tdlEntry({ id: 'Hand_In_v1' }), 'id-in-use', /lexicon\.tdl:\d+, and replaces/],
  ['the wrong kind of COMPKEY', tdlEntry({ compkey: '_apart_p_sel_rel' }), 'undefined-key', /Write _apart_a_sel_rel/],
  ['an undefined COMPKEY', tdlEntry({ compkey: '_astray_p_sel_rel' }), 'undefined-key', /never parses/],
  ['an unquoted PRED', tdlEntry({ predicate: '_hand_v_over_rel' }), 'unquoted-predicate', /"_hand_v_over_rel"/],
  ['STEM for ORTH', tdlEntry({ feature: 'STEM' }), 'wrong-orthography', /has STEM where/],
  ['a quoted COMPKEY', tdlEntry({ compkey: '"_over_p_sel_rel"' }), 'quoted-key', /in quotes/],
  ['a COMPKEY without sel', tdlEntry({ compkey: '_over_p_rel' }), 'unselected-key', /Write _over_p_sel_rel/],
  ['the particle inside ORTH', tdlEntry({ spelling: '"hand", "over"' }), 'particle-in-orthography', /only the verb/],
  [
    "the particle in the verb's string",
    tdlEntry({ spelling: '"hand over"' }),
    'particle-in-orthography',
    /only the verb/,
  ],
  ['no COMPKEY', tdlEntry({ compkey: null }), 'no-key', /any particle/],
  ['no ONSET', tdlEntry({ onset: null }), 'no-onset', /PHON\.ONSET con/],
  ['the same entry under a second identifier', tdlEntry(HAND_IN), 'duplicate', /"hand_in_v1"/],
  ['a hyphenated string', tdlEntry({ spelling: '"e-mail"', onset: 'voc' }), 'wrong-tokens', /< "e", "-", "mail" >/],
  ['no PRED', tdlEntry({ predicate: null }), 'no-predicate', /KEYREL\.PRED/],
  ['no OCOMPKEY', tdlEntry({ type: 'v_p-pp_e_le' }), 'no-key', /any preposition/],
];

const WARNINGS = [
  ['an onset against the sound', tdlEntry({ onset: 'voc' }), 'wrong-onset'],
  ['a predicate that cannot generate', tdlEntry({ predicate: '"hand_over"' }), 'odd-predicate'],
  ['a second reading', tdlEntry({ ...HAND_IN, type: 'v_np-p_le' }), 'overlap'],
  ['a verb that loses its unknown-word handling', tdlEntry({ spelling: '"frob"' }), 'unknown-verb'],
];

const faultsIn = async (text, grammar) => (await validateTdl(saved('new.tdl', text), grammar)).faults;
const summary = (faults) => faults.map(({ line, severity, code }) => `${line} ${severity} ${code}`);

describe('validateTdl', () => {
  for (const [label, path] of [
    ['a whole grammar', MINIATURE],
    ['a lone lexicon', join(MINIATURE, 'lexicon.tdl')],
  ]) {
    describe(`against ${label}`, () => {
      let grammar;
      before(async () => (grammar = await readGrammar(path)));

      for (const [mistake, text, code, message] of ERRORS) {
        it(`catches ${mistake}`, async () => {
          const faults = await faultsIn(text, grammar);
          assert.deepEqual(summary(faults), [`1 error ${code}`]);
          assert.match(faults[0].message, message);
        });
      }

      for (const [risk, text, code] of WARNINGS) {
        it(`warns of ${risk}`, async () =>
          assert.deepEqual(summary(await faultsIn(text, grammar)), [`1 warning ${code}`]));
      }

      it('passes CRLF, comments, and a hyphen or an accent in an identifier', async () => {
        const text = `; a\n#| b |#\n${tdlEntry({ id: 'händ-over' })}`.replaceAll('\n', '\r\n');
        assert.deepEqual(await faultsIn(text, grammar), []);
      });

      it('does not set a file that the grammar loads against itself', async () => {
        assert.deepEqual((await validateTdl(join(MINIATURE, 'lexicon.tdl'), grammar)).faults, []);
      });
    });
  }

  it('reports every fault of a file, past syntax errors, with no grammar', async () => {
    const text = [
      tdlEntry({ id: "it's" }),
      tdlEntry(),
      tdlEntry({ id: 'b' }),
      tdlEntry({ ...HAND_IN, id: 'c' }).repeat(2),
    ].join('');
    const { faults, unchecked } = await validateTdl(saved('new.tdl', text));
    assert.deepEqual(summary(faults), ['1 error tdl-syntax', '3 error duplicate', '5 error id-in-use']);
    assert.match(unchecked[0], /no grammar given/);
  });

  it('checks types where the grammar has type files', async () => {
    const grammar = await readGrammar(MINIATURE);
    assert.deepEqual(summary(await faultsIn(tdlEntry({ type: 'v_p_np_le' }), grammar)), ['1 error unknown-type']);
    const types = '_up_p_sel_rel := selected_prep_rel.\n_aside_p_sel_rel := selected_rel.';
    assert.deepEqual(summary(await faultsIn(types, grammar)), ['1 error id-in-use', '2 error unknown-type']);
    const mixed = `_aside_p_sel_rel := selected_prep_rel.\n${tdlEntry({ compkey: '_aside_p_sel_rel' })}`;
    assert.deepEqual(summary(await faultsIn(mixed, grammar)), ['1 warning type-in-lexicon', '2 error undefined-key']);
  });

  it('lets a file that the grammar loads hold variants and overrides, but not another VPC under an old name', async () => {
    const agreeing = (id, person) => tdlEntry({ ...HAND_IN, id }).replace(' ].', `, SYNSEM.LOCAL.AGR.PN ${person} ].`);
    const folder = miniature({
      'lexicon-rbst.tdl': [
        agreeing('hand_in_v1', '3'),
        agreeing('hand_in_rbst', '-3'),
        tdlEntry({ spelling: '"frob"', id: 'frob' }).replace('< "frob" >', '[ FIRST "frob", REST < > ]'),
        tdlEntry({ id: 'set_off_v1' }),
        tdlEntry({ id: 'give_up_v1', spelling: '"gif"', compkey: '_up_p_sel_rel' }),
      ].join(''),
    });
    const { faults } = await validateTdl(join(folder, 'lexicon-rbst.tdl'), await readGrammar(folder));
    assert.match(faults.map(({ message }) => message).join('\n'), /^"set_off_v1" is already defined.*$/);
  });

  it('warns of a control character in an identifier, and reads on', async () => {
    const odd = tdlEntry({ id: 'h\u00c3\u0085nd' });
    assert.deepEqual(summary(await faultsIn(odd)), ['1 warning odd-identifier']);
    const { sources } = await readGrammar(miniature({ 'lexicon.tdl': odd }));
    assert.match(sources.warnings.join(), /lexicon\.tdl:\d+: .* holds a control character/);
    const stray = Buffer.concat([Buffer.from('; déjà vu\n'), Buffer.from(tdlEntry({ id: 'h\x85nd' }), 'latin1')]);
    const grammar = await readGrammar(miniature({ 'lexicon-rbst.tdl': stray }));
    assert.match(grammar.sources.warnings.join(), /is not UTF-8.*"h\ufffdnd" holds/);
  });

  // The lexicon of 2007, which all three have, holds true slips such as "twenty_num" beside "twenty_adj_digit".
  for (const [name, expected] of [
    ['erg-2007', []],
    ['erg-1214-standin', []],
    ['erg-2025-standin', ['lexicon-rbst.tdl:99 duplicate']],
  ]) {
    it(`is silent on the sound files of ${name}`, async function () {
      this.timeout(300_000);
      const grammar = await readGrammar(wholeGrammar(this, name));
      const { faults } = await validateTdl(grammar.top, grammar);
      const found = faults.map(({ file, line, code }) => `${basename(file)}:${line} ${code}`);
      assert.deepEqual(
        found.filter((it) => !it.startsWith('lexicon.tdl')),
        expected,
      );
    });
  }

  it('fails the command on an error', () => {
    const { status, stdout } = vpclex(['validate', saved('new.tdl', tdlEntry(HAND_IN)), '--grammar', MINIATURE]);
    assert.equal(status, 1);
    assert.match(stdout, /new\.tdl:1: "hand_over_x" is the same entry as "hand_in_v1"/);
  });
});
