import assert from 'node:assert/strict';
import fc from 'fast-check';
import { compareKeys, entryId, keyOf } from '../../dist/core/key.js';
import { applyReview, lexiconFaults, lexiconJson, readReview } from '../../dist/lexicon/index.js';
import { auditFrom, auditOrder } from '../../dist/lexicon/review/audit.js';
import { tidyDecision } from '../../dist/lexicon/review/decision.js';
import { parseReview } from '../../dist/lexicon/review/file.js';
import { decisionsOf, unreviewed, withDecisions } from '../../dist/lexicon/review/record.js';
import { renderLexicon } from '../../dist/render/index.js';
import { reviewTsv } from '../../dist/render/review-tsv.js';
import { SEEDED, anyKey, anyText, entry, example, key, lexiconOf, sampleLexicon, saved } from '../support/lexicon.js';

const HEADING = 'decision\tverb\tparticle\tframe\tpreposition\n';
const tableOf = (...rows) => HEADING + rows.map((row) => `${row.replaceAll(' ', '\t')}\n`).join('');

const parse = (text) => parseReview([{ file: 'r', text }]);
const placeless = (decisions) => decisions.map(tidyDecision);

const FULL =
  'decision,verb,particle,frame,preposition,new_verb,new_particle,new_frame,new_preposition,entry_definition,entry_note,chosen_example,audit_verdict';
const fullTable = (...rows) => [FULL, ...rows].join('\n');

describe('reading a review', () => {
  const clean = tableOf('accept hand in transitive ', 'reject put up pp with');
  const expected = [
    { ...key('hand in', 'transitive'), decision: 'accept' },
    { ...key('put up with', 'pp'), decision: 'reject' },
  ];
  for (const [name, content] of Object.entries({
    'as the report saves it': clean,
    'with semicolons, CRLF and a byte-order mark': `\ufeff${clean.replaceAll('\t', ';').replaceAll('\n', '\r\n')}`,
    'with commas and quotes': clean.replace(/[a-z]+/g, '"$&"').replaceAll('\t', ', '),
    'in UTF-16': Buffer.from(`\ufeff${clean}`, 'utf16le'),
    'in capitals, with stray spaces': clean.toUpperCase().replaceAll('\t', '\u00a0\t '),
    'under a title, with empty rows': `My "verb, decision list\n\t\t\n${clean.replaceAll('\n', '\n\t\t\t\t\n\n')}`,
    'pasted together from two files': clean + clean,
    'with other columns, words and undecided rows':
      'Note,Verb,Particle,Preposition,Valence,Decision\n"two\nlines",hand,in,,transitive,Yes\n,go,on,,,\n,put,up,with,pp,rejected',
  })) {
    it(`reads it ${name}`, async () => {
      const { decisions } = await readReview(saved('review.tsv', content));
      assert.deepEqual(placeless(decisions), expected);
    });
  }

  for (const [text, message] of [
    ['accept\thand\tin\ttransitive\n', /^r: no line names the columns/],
    [`Title\n\n${tableOf('', 'maybe hand in transitive')}`, /^r:5: "maybe" is no decision/],
    [tableOf('accept hand in'), /^r:2: the row has no frame/],
    [tableOf('accept hand in trans'), /^r:2: "trans" is no frame/],
    [tableOf('accept  in transitive'), /^r:2: .*no verb/],
    [tableOf('add put up pp'), /^r:2: the frame pp needs a preposition/],
    [tableOf('accept hand in transitive', 'reject Hand in transitive'), /^r:3: .*contradicts line 2/],
    [
      tableOf('accept go on intransitive', 'accept "hand in transitive', 'accept go up intransitive'),
      /^r:3: a quotation mark/,
    ],
    ['decision,verb,decision\n', /^r:1: two columns are named "decision"/],
    [fullTable('correct,go,on,gerund'), /^r:2: the correction changes nothing/],
    [fullTable('accept,go,on,gerund,,keep'), /^r:2: the row has a new key/],
    [fullTable('correct,go,on,gerund,,,,pp'), /^r:2: the frame pp needs a preposition/],
    [fullTable(',go,on,gerund,,,,,,,,,so-so'), /^r:2: "so-so" is no verdict/],
  ]) {
    it(`stops with ${message}`, () => assert.throws(() => parse(text), { name: 'VpclexError', message }));
  }

  it('joins several files, and names every conflict between them', async () => {
    const ours = saved('ours.csv', fullTable('accept,hand,in,transitive', 'add,amp,up,transitive,,,,,,To excite'));
    const theirs = saved('theirs.csv', fullTable('accept,amp,up,transitive,,,,,,,Slang'));
    assert.deepEqual(placeless((await readReview([ours, theirs])).decisions), [
      { ...key('hand in', 'transitive'), decision: 'accept' },
      { ...key('amp up', 'transitive'), decision: 'add', definition: 'To excite', note: 'Slang' },
    ]);
    const others = saved('others.csv', fullTable(',amp,up,transitive,,,,,,To boost', 'reject,hand,in,transitive'));
    await assert.rejects(readReview([ours, others]), {
      message:
        /others.csv:2: the definition "To boost" for amp up .* contradicts .*ours.csv:3, which has the definition "To excite".\n.*others.csv:3: "reject" for hand in .*ours.csv:2, which has "accept"/,
    });
  });

  it('reads back any decision that the report writes', () => {
    const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
    const text = optional(anyText.map((text) => text.toWellFormed()));
    const examples = fc.array(
      anyText.map((text) => `${text.toWellFormed()}.`),
      { maxLength: 3 },
    );
    const said = fc.record({
      definition: text,
      note: text,
      examples,
      audit: optional(fc.constantFrom('right', 'wrong')),
    });
    const property = fc.property(anyKey, optional(anyKey), said, (key, correction, said) => {
      const words = Object.values({ ...key }).concat(Object.values({ ...correction }));
      fc.pre(!words.some((word) => /^'+[=-]|^-$/.test(word)) && JSON.stringify(key) !== JSON.stringify(correction));
      const decision = tidyDecision({ ...key, ...said, correction, decision: correction ? 'correct' : 'add' });
      assert.deepEqual(placeless(parse(reviewTsv([decision])).decisions), [decision]);
    });
    fc.assert(property, SEEDED);
  });
});

describe('applyReview', () => {
  const apply = (lexicon, ...rows) => applyReview(lexicon, parse(tableOf(...rows)));
  const find = (lexicon, id) => lexicon.entries.find((entry) => entry.id === id);
  const ROWS = [
    'accept hand in transitive',
    'reject take off intransitive',
    'accept zhuzh up transitive',
    'add amp up transitive',
  ];

  it('accepts, rejects, promotes an omitted key and adds', async () => {
    const before = sampleLexicon();
    const { lexicon, warnings } = await apply(before, ...ROWS);
    assert.deepEqual([warnings, lexiconFaults(lexicon), before], [[], [], sampleLexicon()]);
    assert.deepEqual(find(lexicon, 'hand_in.transitive'), {
      ...find(before, 'hand_in.transitive'),
      review: 'accepted',
    });
    assert.equal(find(lexicon, 'take_off.intransitive'), undefined);
    assert.deepEqual(find(lexicon, 'take_off.transitive'), find(before, 'take_off.transitive'));
    const { examples } = find(before, 'take_off.intransitive');
    assert.deepEqual(lexicon.omitted, [
      { ...key('take off', 'intransitive'), count: 40, confidence: 0.99, examples, reason: 'rejected' },
    ]);
    assert.deepEqual(
      lexicon.entries.at(-1),
      entry('zhuzh up', 'transitive', { count: 1, spread: [[1, 1]], confidence: 0.4, review: 'accepted' }),
    );
    assert.deepEqual(lexicon.entries[0], entry('amp up', 'transitive', { review: 'added' }));
  });

  it('marks an accepted free combination as directional', async () => {
    const free = lexiconOf([], { omitted: [{ ...key('peer up', 'intransitive'), count: 2, reason: 'directional' }] });
    const { entries } = (await apply(free, 'accept peer up intransitive')).lexicon;
    assert.deepEqual(entries, [entry('peer up', 'intransitive', { count: 2, directional: true, review: 'accepted' })]);
  });

  it('changes nothing the second time', async () => {
    const once = await apply(sampleLexicon(), ...ROWS);
    assert.deepEqual(await apply(once.lexicon, ...ROWS), once);
  });

  it('keeps the evidence of an added entry that the corpus has', async () => {
    const { lexicon } = await apply(sampleLexicon(), 'add hand in transitive');
    assert.deepEqual(lexicon.entries[4], { ...sampleLexicon().entries[4], review: 'added' });
  });

  it('lists the decisions that match nothing, and keeps them', async () => {
    const { lexicon, warnings } = await apply(
      sampleLexicon(),
      'accept hand in intransitive',
      'reject go on intransitive',
    );
    assert.deepEqual(lexicon.entries, sampleLexicon().entries);
    assert.match(
      warnings.join('\n'),
      /^r:2: "accept" for hand in \(intransitive\) matches nothing.*\nr:3: "reject" for go on/,
    );
    assert.deepEqual(
      lexicon.unmatched.map(({ verb, decision }) => [verb, decision]),
      [
        ['go', 'reject'],
        ['hand', 'accept'],
      ],
    );
  });

  it('takes the place of an earlier review, and says what it takes back', async () => {
    const { lexicon: earlier } = await apply(sampleLexicon(), ...ROWS);
    const { lexicon, warnings } = await apply(earlier);
    assert.deepEqual(lexicon, { ...sampleLexicon(), formatVersion: 2 });
    assert.match(warnings.join('\n'), /takes back 4 decisions/);
  });

  it('takes back a review that left only its marks, as in format 1', async () => {
    const { lexicon: earlier } = await apply(sampleLexicon(), ...ROWS);
    const marked = { ...earlier, review: undefined };
    assert.deepEqual(decisionsOf(marked), decisionsOf(earlier));
    const { entries, omitted } = (await apply(marked)).lexicon;
    assert.deepEqual([entries, omitted], [sampleLexicon().entries, sampleLexicon().omitted]);
  });

  const applyFull = (...rows) => applyReview(sampleLexicon(), parse(fullTable(...rows)));

  it('moves counts and examples to a corrected key, along a chain too', async () => {
    const { lexicon, warnings } = await applyFull(
      'correct,zhuzh,up,transitive,,zhoosh',
      'correct,zhoosh,up,transitive,,hand,in',
      'correct,hand,over,np-pp,to,,in,transitive',
    );
    const before = find(sampleLexicon(), 'hand_in.transitive');
    assert.deepEqual(find(lexicon, 'hand_in.transitive'), {
      ...before,
      count: 16,
      spread: [
        [0, 5],
        [1, 8],
      ],
      examples: [...before.examples, example('They «handed» him «over» to the guards.')],
      review: 'corrected',
    });
    assert.deepEqual([warnings, lexicon.omitted, lexicon.entries.length], [[], [], 12]);
  });

  it('adds up groups and sketches, and looks a new headword up in the dictionaries', async () => {
    const used = (count, group, word) => ({
      count,
      groups: { [group]: count },
      groupDetails: { [group]: { documents: 1, joined: count, split: 0, spread: [[0, count]] } },
      objects: [{ word, count, score: count, documents: 1 }],
      sketch: {
        tokens: count,
        inflections: { VBD: count },
        passive: 0,
        directional: 0,
        placement: [{ object: '2', split: 0, joined: count }],
      },
      references: [],
      unlisted: true,
    });
    const parts = [
      entry('gave up', 'transitive', used(2, 'a', 'hope')),
      entry('giv up', 'transitive', used(3, 'a', 'hope')),
    ];
    const source = lexiconOf(parts, { header: { ...sampleLexicon().header, dictionaries: [] } });
    const review = parse(fullTable('correct,gave,up,transitive,,give', 'correct,giv,up,transitive,,give'));
    const [{ references, ...merged }] = (await applyReview(source, review)).lexicon.entries;
    const { unlisted, references: none, ...expected } = used(5, 'a', 'hope');
    expected.objects[0].score = 3;
    assert.deepEqual(merged, entry('give up', 'transitive', { ...expected, review: 'corrected' }));
    assert.ok(unlisted && references.length > none.length);
  });

  it("fits a corrected entry's marks and word orders to its new frame", async () => {
    const { lexicon } = await applyFull(
      'correct,hand,in,transitive,,,-,pp,in',
      'correct,boss,about,transitive,,,,intransitive',
    );
    const { counts, examples, valence } = find(lexicon, 'hand__in.pp');
    assert.deepEqual([valence, counts.joined, counts.split, counts.passive], ['intransitive', 0, 0, 2]);
    assert.deepEqual(examples[0], example('She «handed» it «in» late.', ['verb', 'preposition']));
    assert.deepEqual(lexiconFaults(lexicon), []);
  });

  it('ignores corrections that lead round in a circle, and an example that the entry lacks', async () => {
    const { lexicon, warnings } = await applyFull(
      'correct,take,off,transitive,,,,intransitive',
      'correct,take,off,intransitive,,,,transitive',
      ',hand,in,transitive,,,,,,,,Nobody said this.',
    );
    assert.deepEqual(lexicon.entries, sampleLexicon().entries);
    assert.match(warnings.join('\n'), /^r:2: .*circle.*\nr:3: .*circle.*\nr:4: an example chosen for hand in/);
  });

  it('brings a definition, a note and the chosen examples to JSON and TEI', async () => {
    const { lexicon } = await applyFull(',hand,in,transitive,,,,,,To submit <work>,Of essays,She handed it in late.');
    const { definition, note, examples } = find(
      JSON.parse(await renderLexicon(lexicon, { to: 'json' })),
      'hand_in.transitive',
    );
    assert.deepEqual([definition, note, examples.length], ['To submit <work>', 'Of essays', 1]);
    assert.match(
      await renderLexicon(lexicon, { to: 'tei' }),
      /<def>To submit &lt;work&gt;<\/def>[^]*<note>Of essays<\/note>/,
    );
  });

  it('gives the same valid lexicon whatever review came before, and loses no token', () => {
    const base = sampleLexicon();
    base.entries = base.entries
      .filter(({ verb }) => /take|hand|rely/.test(verb))
      .map((entry) => ({ ...entry, spread: [[0, entry.count]] }));
    const keys = fc
      .constantFrom(...base.entries, ...base.omitted, key('amp up', 'transitive'), key('amp up', 'clause'))
      .map(keyOf);
    const said = fc.record(
      {
        decision: fc.constantFrom('accept', 'reject', 'add', 'correct'),
        definition: fc.constant('To do.'),
        examples: fc.constant(['She handed it in late.']),
        audit: fc.constant('right'),
      },
      { requiredKeys: [] },
    );
    const decision = fc
      .tuple(keys, said, keys)
      .map(([key, said, correction]) => tidyDecision({ ...key, ...said, correction }));
    const review = fc.uniqueArray(decision, { selector: entryId });
    const tokens = ({ entries, omitted }) => [...entries, ...omitted].reduce((sum, { count = 0 }) => sum + count, 0);
    const property = fc.property(review, (decisions) => {
      const lexicon = JSON.parse(lexiconJson(withDecisions(base, decisions).lexicon));
      assert.deepEqual([lexiconFaults(lexicon), tokens(lexicon)], [[], tokens(base)]);
      assert.deepEqual(decisionsOf(lexicon), decisions.toSorted(compareKeys));
      assert.deepEqual(unreviewed(lexicon), base);
    });
    fc.assert(property, SEEDED);
  });

  it("takes the lexicon's own TSV, with its review column filled in", async () => {
    const { lexicon } = await apply(sampleLexicon(), 'accept hand in transitive', 'accept rely  pp on');
    const file = saved('entries.tsv', await renderLexicon(lexicon, { to: 'tsv' }));
    assert.deepEqual((await applyReview(sampleLexicon(), file)).lexicon, lexicon);
  });
});

describe('an audit', () => {
  const lexicon = lexiconOf(Array.from({ length: 400 }, (_, n) => entry(`v${1000 + n} up`, 'transitive')));
  const verdicts = (right, wrong) => [
    ...Array(right).fill({ audit: 'right' }),
    ...Array(wrong).fill({ audit: 'wrong' }),
  ];
  const audited = (keys) =>
    applyReview(lexicon, parse(reviewTsv(keys.map((key) => ({ ...keyOf(key), audit: 'right' })))));

  it("gives Wilson's interval, which closes as the sample becomes the whole", () => {
    assert.deepEqual(auditFrom(verdicts(81, 182), 1e9).interval, [0.255, 0.366]);
    assert.deepEqual(auditFrom(verdicts(0, 20), 1e9).interval, [0, 0.161]);
    assert.deepEqual(auditFrom(verdicts(3, 1), 4).interval, [0.75, 0.75]);
  });

  it('deals samples whose intervals hold the true precision about 95 times in 100', () => {
    const verdictOn = ({ verb }) => ({ audit: verb < 'v1300' ? 'right' : 'wrong' });
    let held = 0;
    for (let corpus = 0; corpus < 300; corpus++) {
      const sample = auditOrder({ ...lexicon, header: { corpora: [{ sha256: `${corpus}` }] } }).slice(0, 50);
      const [low, high] = auditFrom(sample.map(verdictOn), 400).interval;
      if (low <= 0.75 && 0.75 <= high) held++;
    }
    assert.ok(held >= 270 && held < 300, `${held} of 300`);
  });

  it('gives the precision of the entries that pass a stricter threshold', async () => {
    const entries = lexicon.entries.map((entry, at) => ({ ...entry, count: 1 + (at % 2) }));
    const sample = auditOrder({ ...lexicon, entries }).slice(0, 100);
    const judged = sample.map((entry) => ({ ...keyOf(entry), audit: entry.count > 1 ? 'right' : 'wrong' }));
    const reviewed = withDecisions({ ...lexicon, entries }, judged).lexicon;
    const { audit } = JSON.parse(await renderLexicon(reviewed, { to: 'json', minCount: 2 })).header;
    assert.deepEqual([audit.entries, audit.judged, audit.precision], [200, reviewed.header.audit.right, 1]);
  });

  it('counts only the verdicts before the first entry that was skipped', async () => {
    const order = auditOrder(lexicon).slice(0, 40);
    assert.equal((await audited(order.toSpliced(25, 1))).lexicon.header.audit.judged, 25);
    const { lexicon: picked, warnings } = await audited(order.slice(1));
    assert.equal(picked.header.audit, undefined);
    assert.match(warnings[0], /the audit gives no precision/);
  });
});
