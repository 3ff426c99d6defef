import assert from 'node:assert/strict';
import { appendFileSync, copyFileSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keyName } from '../../dist/core/key.js';
import { coverageOf, planPatch, readGrammar, validateTdl, writePatch } from '../../dist/grammar/index.js';
import { readLeanLexicon, readLexicon } from '../../dist/lexicon/index.js';
import { MINIATURE, edit, miniature, oldMiniature, patchTexts, tdlEntry } from '../support/grammar.js';
import { entry, example, lexiconOf, saved } from '../support/lexicon.js';
import { root, scratch, vpclex } from '../support/project.js';

const use = (fields) => ({ forms: {}, plain: 1, noun: 0, ...fields });
const idsOf = (text) => [...text.matchAll(/^(\S+) :=/gm)].map(([, id]) => id);
const reasons = ({ heldBack }) => heldBack.map(({ reason }) => reason).join('\n');

const corpusLexicon = () =>
  lexiconOf(
    [
      entry('hand in', 'transitive', { count: 10 }),
      entry('set off', 'intransitive', { count: 4, confidence: 0.9, examples: [example('*We «set» «off» @ 6\\7.')] }),
      entry('set aside', 'transitive', { count: 2, examples: [example('I «set» it «aside».')] }),
      entry('sing out', 'transitive', { count: 1 }),
      entry('smite down', 'transitive', { count: 1 }),
      entry('frob up', 'transitive', { count: 2, directional: true }),
    ],
    { verbs: { smite: use({ forms: { VBD: { smote: 1 } }, noun: 2 }), frob: use({ plain: 0 }) } },
  );

describe('patch', () => {
  let [grammar, old] = [];
  before(async () => ([grammar, old] = [await readGrammar(MINIATURE), await readGrammar(oldMiniature())]));
  const planOld = (entries, verbs, options) => planPatch(lexiconOf(entries, { verbs }), old, options);
  const plan = (entries, verbs, options) => planPatch(lexiconOf(entries, { verbs }), grammar, options);

  it('adds only what is missing, judged by type and not by name', () => {
    const present = [entry('hand in', 'transitive'), entry('put up with', 'pp'), entry('think _ over', 'pp')];
    const missing = [
      entry('give back', 'transitive'),
      entry('put up', 'intransitive'),
      entry('think over', 'transitive'),
    ];
    const { covered, added } = plan([...present, ...missing]);
    assert.deepEqual(covered, present);
    assert.deepEqual(
      added.map((it) => it.entry),
      missing,
    );
  });

  it("writes entries in alphabetical order, with their evidence and the other valence's predicate", () => {
    const text = patchTexts(planPatch(corpusLexicon(), grammar))['vpc.tdl'];
    assert.deepEqual(idsOf(text), [
      'aside_prtcl',
      'set_aside_tr_vpc',
      'set_off_intr_vpc',
      'sing_out_tr_vpc',
      'smite_down_tr_vpc',
    ]);
    assert.match(
      text,
      /; set off \(intransitive\): 4 tokens, confidence 0\.90\n; Example: .*\nset_off_intr_vpc := v_p_le/,
    );
    assert.match(text, /"_set_v_off-cause_rel"/);
  });

  it('adds only the missing senses of an imported entry', () => {
    const senses = [{ type: 'v_np-p-np_le' }, { type: 'v_p-np_le' }];
    const [{ definitions }] = plan([entry('give back', 'transitive', { senses })]).added;
    assert.deepEqual(
      definitions.map(({ type }) => type),
      ['v_p-np_le'],
    );
  });

  it('takes identifiers that are free, in any letter case', async () => {
    const taken = await readGrammar(miniature({ 'lexicon-rbst.tdl': tdlEntry({ id: 'Set_Off_Intr_VPC' }) }));
    const [{ definitions }] = planPatch(lexiconOf([entry('set off', 'intransitive')]), taken).added;
    assert.equal(definitions[0].id, 'set_off_intr_vpc2');
  });

  it('gives a new particle its type, its entry and its trigger', () => {
    const files = patchTexts(planPatch(corpusLexicon(), grammar));
    assert.match(files['vpc-types.tdl'], /^_aside_p_sel_rel := selected_prep_rel\.$/m);
    assert.match(
      files['vpc.tdl'],
      /aside_prtcl := p_np_ptcl_le[^;]*PRED _aside_p_sel_rel,[^;]*unexpressed,\s+PHON\.ONSET voc_keep_unk/,
    );
    assert.match(files['vpc-trigger.mtr'], /PRED "~\.\[_-\]aside\(.*\n.*FLAGS\.TRIGGER "aside_prtcl"/);
  });

  it('adds only the parts that a particle lacks', async () => {
    const folder = miniature({ 'fundamentals.tdl': '_aside_p_sel_rel := selected_prep_rel.' });
    edit(join(folder, 'trigger.mtr'), '"off_prtcl"', '"other"');
    const files = patchTexts(planPatch(corpusLexicon(), await readGrammar(folder)));
    assert.deepEqual(idsOf(files['vpc-types.tdl']), ['con_keep_unk', 'voc_keep_unk']);
    assert.deepEqual(idsOf(files['vpc-trigger.mtr']), ['aside_sel_rule1', 'off_sel_rule12']);
    assert.ok(!idsOf(files['vpc.tdl']).includes('off_prtcl'));
  });

  it('writes the SEM-I lines that are missing', () => {
    const both = ['intransitive', 'transitive'].map((frame) => entry('dry out', frame));
    const others = [entry('find out', 'clause'), entry('wake up', 'transitive'), entry('mop up', 'transitive')];
    assert.deepEqual(plan([...both, ...others], { mop: use() }).semi, [
      '_dry_v_out : ARG0 e, ARG1 x, [ ARG2 x ].',
      '_find_v_out : ARG0 e, ARG1 x, ARG2 h.',
      '_mop_v_up : ARG0 e, ARG1 x, ARG2 x.',
      '_wake_v_up : ARG0 e, ARG1 x, ARG2 x.',
    ]);
  });

  it('leaves out a SEM-I line that the grammar has', async () => {
    const folder = miniature({ 'etc/surface.smi': '  _dry_v_out : ARG0 e, ARG1 i { NUM sg }, [ ARG2 p ].' });
    assert.deepEqual(planPatch(lexiconOf([entry('dry out', 'transitive')]), await readGrammar(folder)).semi, []);
  });

  it('leaves the guesses at an unknown verb in place, with an onset that the filter passes over', () => {
    const patch = plan(['frob down', 'implant in', 'mop down', 'hand down'].map((words) => entry(words, 'transitive')));
    assert.deepEqual(
      patch.added.map(({ definitions }) => definitions[0].onset),
      ['con_keep_unk', 'con', 'voc_keep_unk', 'con_keep_unk'],
    );
    assert.deepEqual(patch.plain, []);
    assert.match(patchTexts(patch)['vpc-types.tdl'], /^con_keep_unk := con_or_unk & \[ --TL native_token_list \]\.$/m);
  });

  it('gives an unknown verb in an old grammar an entry for each guess, attested or not', () => {
    const patch = planOld(
      ['potter about', 'mop down', 'hand down'].map((words) => entry(words, 'transitive')),
      { potter: use(), mop: use() },
    );
    assert.deepEqual(
      patch.plain.map(({ word, wordClass }) => `${word} ${wordClass}`),
      [
        ...['mop verb', 'mopped adjective', 'mopping adjective', 'mopping name'],
        ...['potter verb', 'potter noun', 'potter adjective', 'potter name'],
        ...['pottered adjective', 'pottering adjective', 'potters name', 'pottering name'],
      ],
    );
    assert.match(patchTexts(patch)['vpc.tdl'], /potter_name_vpc := n_-_pn_le[^;]*KEYREL\.CARG "potter",/);
  });

  it("writes irregular forms under the grammar's own rule names, and only for rules that it has", async () => {
    const entries = [entry('wring out', 'transitive'), entry('sing along to', 'pp')];
    assert.equal(
      patchTexts(planOld(entries, { wring: use() }))['vpc-irregs.tab'],
      'wrung PAST_VERB_ORULE wring\nwrung PSP_VERB_ORULE wring\nwrung PASSIVE_ORULE wring\n',
    );
    const folder = miniature();
    edit(join(folder, 'inflr.tdl'), /v_pas-p-p.*/, '');
    edit(join(folder, 'irregs.tab'), /.*V_PAS-P-P.*/, '');
    assert.deepEqual(planPatch(lexiconOf(entries.slice(1)), await readGrammar(folder)).irregulars, []);
    assert.equal(plan(entries.slice(1)).irregulars.length, 1);
  });

  it('holds back a minor frame, unless it has a word of its own or a review accepts it', () => {
    const held = (fields, words = 'put in', frame = 'intransitive') =>
      reasons(plan([entry('put in', 'transitive', { count: 90 }), entry(words, frame, fields)]));
    assert.match(held({ count: 9, confidence: 0.95 }), /minor frame/);
    assert.match(held({ count: 4, confidence: 1 }), /minor frame/);
    for (const fields of [{ confidence: 0.995 }, { count: 40 }, { review: 'accepted' }]) {
      assert.equal(held({ count: 9, confidence: 0.7, ...fields }), '');
    }
    assert.equal(held({ count: 2, confidence: 0.7 }, 'put in with', 'pp'), '');
  });

  it('holds back one doubtful token only in a large corpus, and not if told otherwise', () => {
    const lexicon = lexiconOf([
      entry('look down', 'intransitive', { count: 1, confidence: 0.8 }),
      entry('look off', 'intransitive', { count: 2, confidence: 0.8 }),
      entry('look out', 'intransitive', { count: 1, confidence: 0.95 }),
    ]);
    const held = (words, options) =>
      planPatch({ ...lexicon, header: { ...lexicon.header, size: { words } } }, grammar, options).heldBack.map(
        (it) => it.entry.particle,
      );
    assert.deepEqual([held(1e6), held(3e6), held(3e6, { minCount: 1 })], [[], ['down'], []]);
  });

  it('holds back from an old grammar an unknown verb with no plain use, unless told to assume one', () => {
    const entries = [entry('frob aside', 'transitive'), entry('constructor up', 'transitive')];
    const held = planOld(entries, { frob: use({ plain: 0, noun: 4 }) });
    assert.match(reasons(held), /does not tell its other uses.*\n.*never has it as a plain verb/);
    assert.deepEqual([held.added, held.plain, held.particles, held.semi], [[], [], [], []]);
    assert.equal(planOld(entries, {}, { assumePlain: true }).added.length, 2);
  });

  it('holds back from an old grammar a new verb whose -s form no noun of its own would give', () => {
    const entries = [entry('buzz aside', 'transitive'), entry('whiz aside', 'transitive')];
    const patch = planOld(entries, {}, { assumePlain: true });
    const verbs = (items) => items.map((it) => it.entry.verb);
    assert.deepEqual([verbs(patch.added), verbs(patch.heldBack)], [['buzz'], ['whiz']]);
  });

  it('holds back what would clutter the grammar or could not work in it', () => {
    const joined = { count: 9, counts: { joined: 2, split: 7, passive: 0, documents: 1 } };
    for (const [held, reason] of [
      [entry('bring around', 'transitive', joined), /bring_around_v1 has the split order only/],
      [entry('look down', 'intransitive', { directional: true }), /directional/],
      [entry('look out', 'intransitive', { count: 1 }), /fewer than 2 tokens/],
      [entry('§ up', 'intransitive'), /not spelt like a dictionary word/],
      [entry('s-send up', 'intransitive'), /not spelt like a dictionary word/],
      [entry('be out', 'intransitive'), /each form of "be"/],
      [entry('brung down', 'transitive'), /never changes its form/],
      [entry('give in to', 'pp', { senses: [{ type: 'v_p-pp_le', ocompkey: '_to_p_rel' }] }), /no type _to_p_rel/],
      [entry('look _ after', 'pp'), /cannot select the preposition "after"/],
      [entry('sort out from', 'np-pp'), /no type for a particle, an object and "from"/],
    ]) {
      assert.match(reasons(plan([held], { brung: use({ forms: { VBD: { brung: 2 } } }) }, { minCount: 2 })), reason);
    }
    assert.equal(
      plan([entry('look out', 'intransitive', { count: 1, review: 'accepted' })], {}, { minCount: 2 }).added.length,
      1,
    );
  });

  it('writes minimal frames, starred ones and clean corpus sentences as a test suite', () => {
    const examples = ['“We «wrung» it «out»!', 'So," he said, "«wring» it «out».', '«wring» it «out».'].map((text) =>
      example(text),
    );
    const files = patchTexts(plan([entry('wring out', 'transitive', { examples }), entry('set off', 'intransitive')]));
    assert.deepEqual(files['testsuite.txt'].trimEnd().split('\n'), [
      ...['Abrams set off.', '*Abrams off set.'],
      ...['Abrams wrung the essay out.', 'Abrams wrung out the essay.', 'The essay was wrung out by Abrams.'],
      ...['*Abrams wrung out it.', '*Abrams wringed the essay out.', 'We wrung it out!'],
    ]);
    assert.equal(files['testsuite/item'].split('\n')[1], '2@frame@@@1@@Abrams off set.@@@@0@3@set_off_intr_vpc@@');
  });

  it('tests both orders and the passive where a preposition follows, too', () => {
    const patch = plan([entry('hand over to', 'np-pp')]);
    assert.deepEqual(patchTexts(patch)['testsuite.txt'].trimEnd().split('\n'), [
      ...['Abrams handed the essay over to Browne.', 'Abrams handed over the essay to Browne.'],
      ...['The essay was handed over to Browne by Abrams.', '*Abrams handed over it to Browne.'],
    ]);
  });

  it('lists a sentence once, with every entry that it is an example of', () => {
    const examples = [example('We «set» «off» and sang out.')];
    const entries = ['set off', 'sing out'].map((words) => entry(words, 'intransitive', { examples }));
    const rows = patchTexts(plan(entries))['testsuite/item'].match(/^.*We set off.*$/gm);
    assert.deepEqual(
      rows.map((row) => row.split('@').at(-3)),
      ['set_off_intr_vpc sing_out_intr_vpc'],
    );
  });

  it('keeps a particle that is a whole PP out of the rule for heavy objects, where that rule takes words', async () => {
    const entries = [
      entry('hand away', 'intransitive'),
      entry('hand away', 'transitive'),
      entry('hand up', 'transitive'),
    ];
    const constrained = async (daughter) => {
      const rule = `*anti_list* := *top*.\nhead_second_comp_phrase := *top* & [ NH-DTR.SYNSEM ${daughter} ].`;
      const target = await readGrammar(miniature({ 'fundamentals.tdl': rule }));
      const text = patchTexts(planPatch(lexiconOf(entries), target))['vpc.tdl'];
      assert.deepEqual((await validateTdl(saved('vpc.tdl', text), target)).faults, []);
      return text.split('\n\n').flatMap((part) => (part.includes('VAL.SUBJ *anti_list*,') ? idsOf(part) : []));
    };
    assert.deepEqual(await constrained('synsem'), ['hand_away_tr_vpc']);
    assert.deepEqual(await constrained('nonlex_synsem'), []);
  });

  it('holds back an entry whose type selects an "as" that the lexicon lacks', async () => {
    const types = { 'letypes.tdl': 'v_p-np-pp_as_le := v_p-np_le.' };
    const as = 'as_prd := p_np_ptcl_le & [ ORTH < "as" >, SYNSEM.LKEYS.KEYREL.PRED _as_p_prd-sel_rel ].';
    const planWith = async (files) =>
      planPatch(lexiconOf([entry('put off as', 'np-pp')]), await readGrammar(miniature(files)));
    assert.match(reasons(await planWith(types)), /no entry with the PRED _as_p_prd-sel_rel/);
    assert.equal((await planWith({ ...types, 'lexicon.tdl': as })).added.length, 1);
  });

  it('is the same from a lexicon without its statistics', async () => {
    const lexicon = await readLexicon(join(root, 'output/example'));
    const lean = await readLeanLexicon(join(root, 'output/example'));
    assert.ok(JSON.stringify(lean).length < JSON.stringify(lexicon).length);
    assert.deepEqual(patchTexts(planPatch(lean, grammar)), patchTexts(planPatch(lexicon, grammar)));
  });

  it('reports coverage, the gaps by frequency and the lines to add', () => {
    const patch = planPatch(corpusLexicon(), grammar);
    assert.deepEqual(coverageOf(patch), {
      tokens: { total: 20, before: 10, after: 18 },
      types: { total: 6, before: 1, after: 5 },
    });
    const report = patchTexts(patch)['report.md'];
    assert.match(report, /\| tokens \| 20 \| 10 \(50\.0%\) \| 18 \(90\.0%\) \|/);
    assert.match(report, /lexicon on line 10, add:\s+:include "vpc"\./);
    assert.match(report, /fundamentals on line 5, add:\s+:include "vpc-types"\./);
    assert.match(
      report,
      /\| set off \(intransitive\) \| 4 \| added \|\n\| frob up \(transitive\) \| 2 \| held back \|/,
    );
  });

  it('is valid before and after it is included, and leaves nothing for a second patch', async () => {
    const [folder, out] = [miniature(), scratch()];
    await writePatch(planPatch(corpusLexicon(), grammar), out);
    const written = (name) => readFileSync(join(out, name), 'utf8');
    for (const name of ['vpc.tdl', 'vpc-types.tdl']) {
      assert.deepEqual((await validateTdl(join(out, name), grammar)).faults, []);
      copyFileSync(join(out, name), join(folder, name));
    }
    edit(join(folder, 'english.tdl'), ':end :type.', ':include "vpc-types".\n:end :type.');
    edit(join(folder, 'english.tdl'), ':end :instance.', ':include "vpc".\n:end :instance.');
    edit(join(folder, 'irregs.tab'), /"\n$/, `${written('vpc-irregs.tab')}"\n`);
    appendFileSync(join(folder, 'trigger.mtr'), written('vpc-trigger.mtr'));
    writeFileSync(join(folder, 'etc/vpc.smi'), written('vpc.smi'));
    appendFileSync(join(folder, 'etc/erg.smi'), 'include: vpc.smi\n');

    const patched = await readGrammar(folder);
    assert.deepEqual((await validateTdl(join(folder, 'vpc.tdl'), patched)).faults, []);
    assert.deepEqual(patched.irregulars.get('sing').get('V_PAS-PRT-T_ODLR'), ['sung']);
    assert.ok(patched.semi.predicates.has('_smite_v_down') && patched.triggers.entries.has('aside_prtcl'));
    assert.ok(!patched.dialect.prepositions.has('aside'));
    const again = planPatch(corpusLexicon(), patched);
    assert.deepEqual([again.added, again.plain, again.particles, again.irregulars, again.semi], [[], [], [], [], []]);
    assert.deepEqual(
      again.heldBack.map((it) => keyName(it.entry)),
      ['frob up (transitive)'],
    );
    assert.equal(again.name, 'vpc2');
  });

  it("keeps to a lone lexicon's dialect, and says what it could not check", async () => {
    const lone = await readGrammar(saved('l.tdl', tdlEntry({ feature: 'STEM', type: 'v_particle_np_le' })));
    const patch = planPatch(lexiconOf([entry('x-ray under', 'intransitive')]), lone, { assumePlain: true });
    const files = patchTexts(patch);
    assert.match(files['vpc.tdl'], /under_prtcl := p_prtcl_le &\n \[ STEM/);
    assert.match(files['vpc.tdl'], /v_particle_le &\n \[ STEM < "x", "-", "ray" >/);
    assert.match(files['vpc.tdl'], /v_np\*_trans_le[^;]*"_x\+ray_v_rel",\s+PHON\.ONSET voc/);
    assert.match(files['report.md'], /## Not checked[^]*no type files[^]*no irregs\.tab[^]*No SEM-I lines/);
  });

  it("runs as a command with a review, and refuses to write among the grammar's files", () => {
    const [folder, out, lexicon] = [miniature(), scratch(), saved('lexicon.json', corpusLexicon())];
    const review = saved('review.tsv', 'verb\tparticle\tframe\tdecision\nsing\tout\ttransitive\treject\n');
    const { status, stderr } = vpclex(['patch', lexicon, '--grammar', folder, '--out', out, '--review', review]);
    assert.equal(status, 0, stderr);
    assert.match(stderr, /3 entries added, 1 held back, 1 in the grammar already/);
    assert.doesNotMatch(readFileSync(join(out, 'vpc.tdl'), 'utf8'), /sing/);
    assert.equal(vpclex(['patch', lexicon, '--grammar', folder, '--out', folder]).status, 2);
    assert.deepEqual(readdirSync(folder), readdirSync(MINIATURE));
  });
});
