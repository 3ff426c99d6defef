import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { selectedWords } from '../../dist/grammar/entries.js';
import { importGrammar, readGrammar } from '../../dist/grammar/index.js';
import { renderTdl } from '../../dist/render/tdl.js';
import { DIALECTS, VERB_TYPES } from '../../dist/tdl/index.js';
import { saved } from '../support/lexicon.js';
import { sharedData } from '../support/project.js';

const rowsOf = (path) =>
  readFileSync(path, 'utf8')
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));
const sensesOf = ({ entries }) => entries.flatMap((entry) => entry.senses.map((sense) => ({ ...sense, entry })));
const gist = ({ type, orthography, compkey, ocompkey, predicate }) =>
  [type, orthography, compkey, ocompkey, predicate].join(' ');

async function reread(lexicon, erg) {
  return (await importGrammar([saved('l.tdl', [...renderTdl(lexicon, { erg })].join(''))])).lexicon;
}

/** The identifiers of the ERG's entries that have no equal among ours. */
function unmatched(theirs, ours) {
  const gists = new Set(ours.map(gist));
  return theirs
    .filter((sense) => !gists.has(gist(sense)))
    .map(({ id }) => id)
    .sort();
}

const words = (text) => text.trim().split(/\s+/).sort();

/** These have their particle in --OCOMPKEY, where it does nothing. Ours have it in --COMPKEY. */
const MISPLACED_KEY = {
  2005: 'count_out_v1 cover_up_v1 crack_up_v1 dial_in_v1 trace_back_v1 trace_back_v2',
  2007: 'trace_back_v2',
};

/** The predicates of these mark a special sense, or do not match their own spelling and particle. */
const OWN_PREDICATE_2005 = `give_out_v2 hang_out_v2 haul_off_v2 heat_up_v1 look_up_v2 match_up_v1 quarry_v1
  schlep_around_v1 string_v3 take_off_v1`;

describe('the real ERG', () => {
  const cache = {};
  async function erg(test, year) {
    const path = sharedData(test, `erg/lexicon-${year}.tdl.gz`);
    return (cache[year] ??= { grammar: await readGrammar(path), ...(await importGrammar([path])) });
  }

  for (const [year, size] of Object.entries({ 2005: 21_098, 2007: 29_103 })) {
    it(`is read whole, and known to be of ${year}`, async function () {
      const { grammar, warnings } = await erg(this, year);
      assert.deepEqual([grammar.entries.length, grammar.dialect.year, warnings], [size, year, []]);
      assert.equal(grammar.dialect.hyphen, DIALECTS[year].hyphen);
    });

    it(`has the types and selects the words that we write for ${year}`, async function () {
      const { entries, dialect } = (await erg(this, year)).grammar;
      const types = new Set(entries.map(({ type }) => type));
      const { typeName, otherTypes } = DIALECTS[year];
      const names = [...VERB_TYPES.flatMap((type) => typeName(type) ?? []), ...Object.values(otherTypes)];
      assert.deepEqual(
        names.filter((name) => !types.has(name)),
        [],
      );
      for (const kind of ['particles', 'prepositions']) {
        const regular = [...dialect[kind]].filter(([word, text]) => selectedWords({ text })[0] === word);
        assert.deepEqual(DIALECTS[year][kind], new Map(regular));
      }
    });

    it(`of ${year} comes back the same when imported, rendered and read again`, async function () {
      const { lexicon } = await erg(this, year);
      // In 2005 "have yet" takes the ordinary adverb, so it is commented out.
      const expected = words(`${MISPLACED_KEY[year]} ${year === '2005' ? 'have_yet_v1' : ''}`);
      assert.deepEqual(unmatched(sensesOf(lexicon), sensesOf(await reread(lexicon, year))), expected);
    });
  }

  it('of 2007 is imported as its table of VPC entries lists it', async function () {
    const table = rowsOf(sharedData(this, 'erg/vpc-entries-2007.tsv')).map((row) => row.slice(0, 8).join('\t'));
    const ours = sensesOf((await erg(this, '2007')).lexicon).map((it) =>
      [it.id, it.type, it.entry.verb, it.entry.particle, it.compkey, it.ocompkey, it.predicate, it.onset].join('\t'),
    );
    assert.deepEqual(ours.sort(), table.sort());
  });

  it('of 2005 has the type, STEM, COMPKEY and PRED that we derive from verb, particle and valence alone', async function () {
    const { lexicon } = await erg(this, '2005');
    const bare = { ...lexicon, entries: lexicon.entries.map((entry) => ({ ...entry, senses: undefined })) };
    const theirs = sensesOf(lexicon).filter(({ type }) => /^v_(particle|particle_np|np_particle_only)_le$/.test(type));
    assert.equal(theirs.length, 1027);
    assert.deepEqual(
      unmatched(theirs, sensesOf(await reread(bare, '2005'))),
      words(`${MISPLACED_KEY[2005]} ${OWN_PREDICATE_2005}`),
    );
  });

  it('of 2025 has no particle type that we do not know', function () {
    const rows = rowsOf(sharedData(this, 'erg/verb-types-2025.tsv'));
    const ours = (particle) => VERB_TYPES.filter((type) => type.particle === particle).map(({ name }) => name);
    assert.deepEqual(
      ours(true).sort(),
      rows
        .filter((row) => row[1] === 'particle')
        .map(([name]) => name)
        .sort(),
    );
    // The table leaves out this one of 2007's types, which is only ever read.
    assert.deepEqual(
      ours(false).filter((name) => !rows.some((row) => row[0] === name)),
      ['v_np-pp*_e_le'],
    );
  });
});
