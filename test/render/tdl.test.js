import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseTdl, validateTdl } from '../../dist/grammar/index.js';
import { entryTdl, renderTdl } from '../../dist/render/tdl.js';
import { ERGS, onsetOf } from '../../dist/tdl/index.js';
import { termsAt } from '../../dist/tdl/syntax.js';
import { SEEDED, anyKey, anyText, entry, entryOf, lexiconOf, sampleLexicon, saved } from '../support/lexicon.js';

/** The type, the keys and the predicate, without their `_rel`. */
const tdlOf = (lexicon, options) => [...renderTdl(lexicon, options)].join('');
const gist = (text) => text.match(/(?<=:= )\S+|-OCOMPKEY|_\S+(?=_rel)/g).join(' ');

describe('TDL rendering', () => {
  it('leaves a verb with a direction to the rules, unless it was asked for', () => {
    const has = (fields, directional) => {
      const lexicon = lexiconOf([entry('walk back', 'intransitive', { directional: true, ...fields })]);
      return /^walk_back/m.test(
        tdlOf({ ...lexicon, header: { ...lexicon.header, settings: { directional } } }, { erg: '2025' }),
      );
    };
    assert.deepEqual([has({}, false), has({}, true), has({ review: 'accepted' }, false)], [false, true, true]);
  });

  it('names only the first files of a large corpus', () => {
    const lexicon = lexiconOf([]);
    const corpora = Array.from({ length: 5000 }, (_, i) => ({ name: `${i}.txt` }));
    const tdl = tdlOf({ ...lexicon, header: { ...lexicon.header, corpora } }, { erg: '2025' });
    assert.match(tdl, / from 0\.txt, 1\.txt, .*, 19\.txt and 4980 more\.$/m);
  });

  it('lays an entry out as the ERG does', () => {
    const lines = [
      'eke_out_tr_vpc := v_p-np_le &',
      ' [ ORTH < "eke" >,',
      '   SYNSEM [ LKEYS [ --COMPKEY _out_p_sel_rel,',
      '                    KEYREL.PRED "_eke_v_out_rel" ],',
      '            PHON.ONSET voc ] ].',
    ];
    assert.equal(entryTdl(entry('eke out', 'transitive'), '2025'), lines.join('\n'));
  });

  for (const [words, frame, erg, expected, fields] of [
    ['turn up', 'intransitive', '2005', 'v_particle_le _up_p_sel _turn_v_up'],
    ['pry open', 'transitive', '2007', 'v_p-np_le _open_a_sel _pry_v_open'],
    ['boss about', 'transitive', '2005', 'v_np_particle_only_le _about_p_sel _boss_v_about', { order: 'split-only' }],
    ['boss about', 'transitive', '2025', 'v_np-p_le _about_p_sel _boss_v_about', { order: 'split-only' }],
    ['carry out', 'transitive', '2025', 'v_p-np_le _out_p_sel _carry_v_out', { order: 'joined-only' }],
    ['put up with', 'pp', '2005', 'v_particle_empty_pp_le _up_p_sel -OCOMPKEY _with_p_sel _put_v_up+with'],
    ['put up with', 'pp', '2025', 'v_p-pp_e_le _up_p_sel -OCOMPKEY _with_p_sel _put_v_up-with'],
    ['hand over to', 'np-pp', '2007', 'v_p-np-pp_to_le _over_p_sel _hand_v_over'],
    ['fob off on', 'np-pp', '2025', 'v_p-np-pp_on_le _off_p_sel _fob_v_off-on'],
    ['find out', 'clause', '2005', 'v_particle_cp_le _out_p_sel _find_v_out'],
    ['keep on', 'gerund', '2007', 'v_p-vp_prp_le _on_p_sel _keep_v_on'],
    ['turn out', 'infinitive', '2025', 'v_p-vp_seq_le _out_p_sel _turn_v_out'],
    ['end up', 'predicate', '2025', 'v_p-prd_le _up_p_sel _end_v_up'],
    ['rely _ on', 'pp', '2025', 'v_pp_e_le _on_p_sel _rely_v_on'],
    ['accuse _ of', 'np-pp', '2005', 'v_empty_prep_trans_le -OCOMPKEY _of_p_sel _accuse_v_of'],
  ]) {
    it(`writes ${words} (${frame}) for ${erg}`, () => {
      const text = entryTdl(entry(words, frame, fields), erg);
      assert.equal(gist(text), expected);
      assert.doesNotMatch(text, /^;/);
    });
  }

  for (const [words, frame, erg, reason] of [
    ['go astray', 'intransitive', '2025', /cannot select the particle "astray"/],
    ['go under', 'intransitive', '2005', /cannot select the particle "under"/],
    ['hang _ onto', 'pp', '2005', /cannot select the preposition "onto"/],
    ['fob off on', 'np-pp', '2007', /no type for a particle, an object and "on"/],
    ['mix up with', 'np-pp', '2025', /no type for a particle, an object and "with"/],
  ]) {
    it(`comments out ${words} for ${erg}`, () => {
      const text = entryTdl(entry(words, frame), erg);
      assert.match(text, reason);
      assert.deepEqual(parseTdl(text, 'x'), []);
    });
  }

  it("gives a hyphenated verb its era's shape", () => {
    const shapes = ERGS.map((erg) => /\[ (.*>),/.exec(entryTdl(entry('x-ray out', 'transitive'), erg))[1]);
    assert.deepEqual(shapes, ['STEM < "x", "-", "ray" >', 'STEM < "x-", "ray" >', 'ORTH < "x", "-", "ray" >']);
  });

  it('takes the onset from the sound', () => {
    const vowels = 'honour heir x-ray e-mail usher upend unearth uninstall utter écru oust rsvp 86 ace';
    const consonants = 'use unite unify urinate u-turn eulogise one-up hone xerox yank shh t-bone 180';
    assert.deepEqual(
      vowels.split(' ').filter((word) => onsetOf(word) !== 'voc'),
      [],
    );
    assert.deepEqual(
      consonants.split(' ').filter((word) => onsetOf(word) !== 'con'),
      [],
    );
  });

  for (const erg of ERGS) {
    it(`opens by naming the ERG of ${erg}, and is valid for it`, async () => {
      const text = tdlOf(sampleLexicon(), { erg });
      assert.match(text, new RegExp(`^;;; For the English Resource Grammar of ${erg}`));
      const { entries, faults, unchecked } = await validateTdl(saved('l.tdl', text));
      assert.deepEqual([entries, faults], [sampleLexicon().entries.length, []]);
      assert.match(unchecked[0], new RegExp(`ERG of ${erg}`));
    });
  }

  it('keeps any verb and any example as text, under identifiers of its own', () => {
    const property = fc.property(fc.array(anyKey, { maxLength: 4 }), anyText, (keys, text) => {
      const examples = [{ text: `${text}""" #| \n a := b.` }];
      const sound = keys.map(({ verb }) => entryOf({ verb, particle: 'up', frame: 'transitive' }, { examples }));
      const lexicon = lexiconOf([...sound, ...keys.map((key) => entryOf(key, { examples }))]);
      const tdl = tdlOf(lexicon, { erg: '2025' });
      const definitions = parseTdl(tdl, 'x');
      const spelling = ({ body }) =>
        termsAt(body, ['ORTH'])[0]
          .items.map(([part]) => part.text)
          .join('');
      assert.deepEqual(definitions.map(spelling).sort(), sound.map(({ verb }) => verb.replaceAll(' ', '')).sort());
      assert.equal(new Set(definitions.map(({ id }) => id)).size, sound.length);
      assert.ok(definitions.every(({ id }) => /_vpc\d*$/.test(id)));
      assert.doesNotMatch(tdl, /Example.*(?:"""|#\|)|[^\P{Cc}\n]/u);
    });
    fc.assert(property, { ...SEEDED, numRuns: 100 });
  });

  it("fills a user's template", () => {
    const source = '{{#each entries}}{{#each definitions}}{{id}} {{type}} {{tdlString ../verb}}{{/each}}{{/each}}';
    const lexicon = lexiconOf([entry('eke out', 'transitive')]);
    assert.equal(tdlOf(lexicon, { erg: '2007', template: { file: 't', source } }), 'eke_out_tr_vpc v_p-np_le "eke"');
  });
});
