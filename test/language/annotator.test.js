import assert from 'node:assert/strict';

import fc from 'fast-check';

import { Chunk, Relation, Tag } from '../../dist/core/labels.js';
import { loadModels } from '../../dist/identify/models.js';
import { MAX_SENTENCE } from '../../dist/language/splitter.js';
import { Vocabulary } from '../../dist/language/vocabulary.js';

const annotator = loadModels().annotator;
const place = { file: 'a.txt', document: 'a.txt', line: 1, offset: 0 };
const sentencesOf = (text) => annotator.sentences({ place, text });
const wordsOf = (text) => annotator.bare({ place, text }).words.join(' ');

describe('tokeniser', () => {
  const cases = {
    "She can't, won't and cannot.": "She ca n't , wo n't and can not .",
    'I’d’ve kicked ’em out': 'I ’d ’ve kicked ’em out',
    'Mr. Li e-mailed the U.S. office at 3:30 p.m. today.': 'Mr. Li e-mailed the U.S. office at 3:30 p.m. today .',
    'It cost $1,200.50 (or so)...': 'It cost $ 1,200.50 ( or so ) ...',
    'a break-in—and no alarm--none': 'a break-in — and no alarm -- none',
    'See https://example.org/a?b=1, then log out.': 'See https://example.org/a?b=1 , then log out .',
    'She hand-\ned it in after the break-\r\nin.': 'She handed it in after the break-in .',
    'switch\u00aded _off_': 'switched off',
    "'Come in' he said, goin' out": "' Come in ' he said , goin' out",
    'I said no. So did I.': 'I said no . So did I .',
  };
  for (const [text, words] of Object.entries(cases)) {
    it(`splits ${JSON.stringify(text)}`, () => assert.equal(wordsOf(text), words));
  }

  it('keeps every word in order, within its own bounds, for any text', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom(' ', "n't", "'s", '-\n', '.', 'up', 'Mr', '\u00ad', '://'),
    );
    const letters = (text) => text.replace(/[^a-zA-Z]/g, '');
    const property = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join('');
      const { words, starts, ends } = annotator.bare({ place, text });
      words.forEach((word, i) => assert.ok(word !== '' && starts[i] < ends[i] && starts[i] >= (ends[i - 1] ?? 0)));
      assert.equal(letters(words.join('')), letters(text));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('vocabulary', () => {
  it('gives each spelling its own word, after more of them than its cache holds', () => {
    const vocabulary = new Vocabulary(annotator.model);
    const spellings = Array.from({ length: 140_000 }, (_, i) => `w${i.toString(36)}`);
    for (const round of [spellings, spellings.filter((_, i) => i % 7 === 0)]) {
      assert.ok(round.every((spelling) => vocabulary.word(spelling).spelling === spelling));
    }
  });

  it('tests for forms that it knows, and for those that it does not', () => {
    const { vocabulary } = annotator;
    const test = vocabulary.testFor(new Set(['up', 'zzyx']));
    assert.deepEqual(
      ['Up', 'zzyx', 'zzyy', 'down', 'set-up'].filter((it) => test(vocabulary.word(it))),
      ['Up', 'zzyx'],
    );
  });
});

describe('sentence splitter', () => {
  it('tells abbreviations and quoted exclamations from ends', () => {
    const texts = ['Dr. Okafor rang up.', '"Get out!" she shouted.', 'Did he?', 'He did.'];
    assert.deepEqual(
      sentencesOf(texts.join(' ')).map(({ text }) => text),
      texts,
    );
  });

  it('places each sentence by line and code point', () => {
    const [, second] = sentencesOf('The 🎈 went\nup fast.\nThen it came down.');
    assert.deepEqual([second.place.line, second.place.offset], [3, 20]);
  });

  it('cuts text that never ends, and loses no word', () => {
    const lengths = sentencesOf('and on we went '.repeat(500)).map(({ words }) => words.length);
    assert.ok(Math.max(...lengths) <= MAX_SENTENCE + 1);
    assert.equal(
      lengths.reduce((a, b) => a + b),
      2000,
    );
  });
});

describe('lemmatiser', () => {
  const cases = `hoping hope, hopping hop, fined fine, staged stage, tried try, tying tie, dyed dye, goes go, passes pass,
    panicked panic, wound wind, ground grind, lay lie, laid lay, outgrew outgrow, co-wrote co-write, re-ring re-ring,
    puttin' put, c-c-came come, brung bring, a-handin' hand, ma'e make, t'rew throw, figgured figure, loosn loosen, glorked glork, bethought bethink, glammed glam, zhuzhed zhuzh, firewalled firewall, snarfing snarf, zorbled zorble,
    faffed faff, spiffed spiff, wa-hang hang, and-shut shut, ehcome come, double-checked double-check, e-mailed e-mail, x-rayed x-ray, back-filled back-fill, erased erase, buttered butter`;
  for (const [form, lemma] of cases.split(/,\s+/).map((pair) => pair.split(' '))) {
    it(`takes ${form} to ${lemma}`, () => assert.equal(annotator.lemmatiser.lemma(form, Tag.VBD), lemma));
  }

  it('takes the -s off a present tense that is also a word of its own', () => {
    assert.equal(annotator.lemmatiser.lemma('cheers', Tag.VBZ), 'cheer');
  });

  it('leaves a base form that is also the past of another verb', () => {
    for (const form of ['saw', 'lay', 'wound', 'found']) assert.equal(annotator.lemmatiser.lemma(form, Tag.VB), form);
  });
});

describe('tagger, chunker and parser', () => {
  it('annotate a plain sentence', () => {
    const { tags, chunks, tree } = annotator.parse(annotator.chunk(sentencesOf('The clerk tore the letter up.')[0]));
    assert.equal(tags.map((tag) => Tag[tag]).join(' '), 'DT NN VBD DT NN RP Stop');
    assert.equal(chunks.map((chunk) => Chunk[chunk]).join(' '), 'NP Inside VP NP Inside PRT Outside');
    assert.deepEqual(tree.heads, [1, 2, -1, 4, 2, 2, 2]);
    assert.equal(tree.relations.map((relation) => Relation[relation]).join(' '), 'mod nsubj root mod obj prt punct');
  });

  it('keep the layers that a sentence has', () => {
    const tags = [Tag.NN, Tag.NN];
    assert.equal(annotator.parse({ ...sentencesOf('Give up')[0], tags }).tags, tags);
  });

  it('parse a sentence longer than any of raw text', () => {
    const { heads } = annotator.parse(annotator.bare({ place, text: 'Kim gave it up and '.repeat(80) })).tree;
    assert.deepEqual([heads.length, heads.filter((head) => head < 0).length, heads[398]], [400, 1, 396]);
  });

  it('make one tree of any words', () => {
    const words = fc.array(fc.constantFrom('up', 'took', 'the', ',', 'and', 'cat', 'who', 'zzz', '"'), {
      minLength: 1,
      maxLength: 25,
    });
    const property = fc.property(words, (list) => {
      const { heads } = annotator.parse(annotator.bare({ place, text: list.join(' ') })).tree;
      const depth = (i, steps = 0) => (heads[i] < 0 || steps > heads.length ? steps : depth(heads[i], steps + 1));
      assert.equal(heads.filter((head) => head < 0).length, 1);
      assert.ok(heads.every((_, i) => depth(i) < heads.length));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
