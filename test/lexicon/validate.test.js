import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { FRAMES } from '../../dist/core/key.js';
import { METHODS } from '../../dist/core/token.js';
import { faultText, lexiconFaults, lexiconJson, readLexicon } from '../../dist/lexicon/index.js';
import { SEEDED, lexiconOf, sampleLexicon, saved } from '../support/lexicon.js';
import { root, vpclex } from '../support/project.js';
import fc from 'fast-check';

/** Changes "hand in", which is /entries/4, or the lexicon around it. */
function spoilt(change) {
  const lexicon = sampleLexicon();
  change(lexicon.entries[4], lexicon);
  return lexicon;
}

describe('the lexicon schema', () => {
  const schema = JSON.parse(readFileSync(join(root, 'schemas/lexicon.schema.json'), 'utf8'));

  it("is itself valid, by ajv's strictest reading", () => {
    assert.equal(new Ajv2020({ strict: true }).validate(schema, sampleLexicon()), true);
  });

  it('lists the frames and methods that the code has', () => {
    assert.deepEqual(schema.$defs.frame.enum, FRAMES);
    assert.deepEqual(schema.$defs.method.enum, METHODS);
  });
});

describe('lexiconFaults', () => {
  it('finds none in a full lexicon or an empty one', () => {
    assert.deepEqual([sampleLexicon(), lexiconOf([])].flatMap(lexiconFaults), []);
  });

  for (const [change, expected] of [
    [(e) => (e.count = '12'), '/entries/4/count: must be integer, but is "12"'],
    [(e) => (e.confidence = NaN), '/entries/4/confidence: must be number'],
    [(e) => (e.confidence = 1.5), '/entries/4/confidence: must be <= 1, but is 1.5'],
    [(e) => delete e.valence, '/entries/4: lacks the field "valence"'],
    [(e) => (e.cuont = 1), '/entries/4: has the unknown field "cuont"'],
    [(e) => (e.frame = 'np'), '/entries/4/frame: must be one of intransitive, transitive'],
    [(e) => (e.verb = 'Hand'), '/entries/4/verb: must be lower-case'],
    [(e) => (e.evidence.oracle = {}), '/entries/4/evidence: must be one of tagger'],
    [(e) => (e.id = 'hand_in'), '/entries/4/id: must be "hand_in.transitive"'],
    [(e) => (e.valence = 'intransitive'), '/entries/4/valence: must be transitive'],
    [
      (e) => Object.assign(e, { preposition: 'to', id: 'hand_in_to.transitive' }),
      '/entries/4: the frame transitive takes no preposition',
    ],
    [
      (e) => Object.assign(e, { particle: undefined, id: 'hand_.transitive' }),
      '/entries/4: the frame transitive needs a particle',
    ],
    [
      (e) => Object.assign(e, { frame: 'np-pp', id: 'hand_in.np-pp' }),
      '/entries/4: the frame np-pp needs a preposition',
    ],
    [(e) => (e.counts.joined = 8), '/entries/4/counts: joined, split and passive add up to 13'],
    [(e) => (e.counts.documents = 13), '/entries/4/counts/documents: is 13'],
    [(e) => (e.counts.pronouns = 4), '/entries/4/counts/pronouns: is more than the 3 split'],
    [(e) => e.spread.pop(), '/entries/4/spread: adds up to 5, but the count is 12'],
    [(e) => (e.spread[1][0] = 2), '/entries/4/spread: names bucket 2'],
    [(e) => (e.examples[0].particleSpan = [20, 23]), '/entries/4/examples/0/particleSpan: [20, 23] is no stretch'],
    [(e) => (e.examples[0].particleSpan = [5, 7]), '/entries/4/examples/0/particleSpan: overlaps'],
    [(e) => (e.examples[1].particleSpan[1] = e.examples[1].text.length), '/entries/4/examples/1/particleSpan:'],
    [(_, l) => (l.entries[2].order = 'split-only'), '/entries/2/order: the frame predicate has no object'],
    [(e, l) => l.entries.push(e), '/entries/13: is a duplicate of /entries/4: hand in (transitive)'],
    [
      (_, l) => Object.assign(l.omitted[0], { verb: 'hand', particle: 'in' }),
      '/omitted/0: is a duplicate of /entries/4',
    ],
    [(_, l) => (l.unmatched = [{ verb: 'go', frame: 'pp', decision: 'reject' }]), '/unmatched/0: the frame pp needs'],
    [(_, l) => (l.entries[4] = null), '/entries/4: must be object, but is null'],
    [(_, l) => (l.entries = {}), '/entries: must be array'],
    [
      (_, l) => Object.assign(l, { formatVersion: 3, entries: 0 }),
      '/formatVersion: is 3, but this vpclex reads format 2; upgrade',
    ],
  ]) {
    it(`reports ${expected}`, () => {
      const faults = lexiconFaults(spoilt(change)).map(faultText);
      assert.deepEqual(
        faults.map((text) => text.slice(0, expected.length)),
        [expected],
      );
    });
  }

  it('answers, and does not throw, whatever a field holds', () => {
    const fields = [
      'formatVersion',
      'header',
      'entries',
      'omitted',
      'verbs',
      ...Object.keys(sampleLexicon().entries[4]),
    ];
    const property = fc.property(fc.constantFrom(...fields), fc.jsonValue({ maxDepth: 2 }), (field, value) => {
      const lexicon = spoilt((entry, whole) => ((field in whole ? whole : entry)[field] = value));
      for (const { path } of lexiconFaults(lexicon)) assert.match(path, /^\//);
    });
    fc.assert(property, SEEDED);
  });
});

describe('lexicon.json', () => {
  const text = lexiconJson(sampleLexicon());

  it('has one entry a line', () => {
    assert.equal(text.match(/^\{"id":.*\},?$/gm).length, 13);
  });

  for (const [name, content] of Object.entries({
    'as written': text,
    'with a byte-order mark and CRLF': `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'in UTF-16': Buffer.from(`\ufeff${text}`, 'utf16le'),
    gzipped: gzipSync(text),
  })) {
    it(`is read back ${name}`, async () =>
      assert.deepEqual(await readLexicon(saved('a.json', content)), sampleLexicon()));
  }

  it('is found in its folder', async () => {
    assert.deepEqual(await readLexicon(dirname(saved('lexicon.json', text))), sampleLexicon());
  });

  for (const [content, message] of [
    ['', /a\.json: .*empty/],
    ['hand_in_v1 := v_p_le.', /a\.json: is not JSON/],
    ['{\n"entries": []\n"header": 1}', /a\.json:3: is not valid JSON/],
    [text.slice(0, 900), /a\.json:\d+: is not valid JSON/],
    ['{"name": "x"}', /is no lexicon/],
    [spoilt((e) => Object.assign(e, { count: -1, id: 3 })), /\/entries\/4\/id: .*\(and 1 more\).*vpclex validate/],
  ]) {
    it(`is refused with ${message}`, () =>
      assert.rejects(readLexicon(saved('a.json', content)), { name: 'VpclexError', message }));
  }
});

describe('vpclex validate', () => {
  it('passes a sound lexicon', () => {
    const { status, stdout } = vpclex(['validate', '-'], { input: lexiconJson(sampleLexicon()) });
    assert.equal(status, 0);
    assert.match(stdout, /valid lexicon, 13 entries/);
  });

  it('reports every fault of every file, by the schema and by the rules alike', () => {
    const bad = saved(
      'bad.json',
      spoilt((entry, { entries }) => entries.push(entry, { ...entries[0], count: 'x' })),
    );
    const { status, stdout } = vpclex(['validate', 'missing.json', bad, saved('good.json', sampleLexicon())]);
    assert.equal(status, 1);
    assert.match(stdout, /missing\.json: .*no such file/i);
    assert.match(stdout, /bad\.json: \/entries\/13: is a duplicate of \/entries\/4/);
    assert.match(stdout, /bad\.json: \/entries\/14: is a duplicate of \/entries\/0/);
    assert.match(stdout, /bad\.json: \/entries\/14\/count: must be integer/);
    assert.match(stdout, /good\.json: valid/);
  });

  it('takes a .tdl file to the check for TDL, and a .tsv to that for reviews', () => {
    const tdl = saved('vpc.tdl', 'glam_up_v1 := v_p_le &\n [ ORTH < "glam" > ]\n');
    const { status, stdout } = vpclex(['validate', tdl, saved('review.tsv', 'decision\tverb\nperhaps\thand\n')]);
    assert.equal(status, 1);
    assert.match(stdout, /vpc\.tdl:\d+: /);
    assert.match(stdout, /review\.tsv:2: "perhaps" is no decision/);
  });
});
