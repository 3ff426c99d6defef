import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { RelaxNGValidator, XmlDocument } from 'libxml2-wasm';
import { FRAMES } from '../../dist/core/key.js';
import { renderTei } from '../../dist/render/tei.js';
import { HOSTILE, SEEDED, anyText, entry, example, lexiconOf, sampleLexicon, saved } from '../support/lexicon.js';
import { program, sharedData } from '../support/project.js';
import fc from 'fast-check';

const teiOf = (lexicon) => [...renderTei(lexicon)].join('');

/** A function from an XPath, with `t:` for TEI, to the text of what it finds. */
function query(lexicon) {
  const document = XmlDocument.fromString(teiOf(lexicon));
  return (path) => document.find(path, { t: 'http://www.tei-c.org/ns/1.0' }).map((node) => node.content);
}

const released = sampleLexicon();
released.header.release = {
  title: HOSTILE,
  version: '1.2.0',
  authors: ['A & B', 'C'],
  license: 'CC-BY-4.0',
  date: '2026-03-01',
  doi: '10.0000/x',
};
released.entries[0].review = 'accepted';
Object.assign(released.entries[4], { definition: HOSTILE, note: HOSTILE });

const LEXICONS = {
  extracted: sampleLexicon(),
  released,
  imported: lexiconOf([entry("o'erleap up", 'transitive'), entry('86 out', 'intransitive', { review: 'added' })]),
  empty: lexiconOf([]),
};

describe('TEI', () => {
  it('is valid Lex-0 by libxml2', function () {
    const validator = RelaxNGValidator.fromDoc(XmlDocument.fromBuffer(readFileSync(sharedData(this, 'tei/lex-0.rng'))));
    const validate = (xml) => validator.validate(XmlDocument.fromString(xml));
    for (const lexicon of Object.values(LEXICONS)) validate(teiOf(lexicon));
    assert.throws(() => validate(teiOf(released).replaceAll('gramGrp', 'pos')));
  });

  it('is valid Lex-0 by jing', function () {
    const files = Object.entries(LEXICONS).map(([name, lexicon]) => saved(`${name}.xml`, teiOf(lexicon)));
    const { status, stdout } = spawnSync(program(this, 'jing'), [sharedData(this, 'tei/lex-0.rng'), ...files], {
      encoding: 'utf8',
    });
    assert.deepEqual([stdout, status], ['', 0]);
  });

  for (const [name, lexicon] of Object.entries(LEXICONS)) {
    it(`has unique ids and no pointer to a missing one (${name})`, () => {
      const find = query(lexicon);
      const ids = find('//@xml:id');
      assert.equal(new Set(ids).size, ids.length);
      assert.deepEqual(
        find('//@ana | //@resp | //@source | //@corresp').filter((pointer) => !ids.includes(pointer.slice(1))),
        [],
      );
    });
  }

  it("keeps to Lex-0's own names for types, which its schema does not enforce", () => {
    const find = query(sampleLexicon());
    assert.deepEqual(new Set(find('//t:gram/@type')), new Set(['pos', 'valency', 'construction']));
    assert.deepEqual(new Set(find('//t:entry/@type')), new Set(['mainEntry']));
    assert.deepEqual(new Set(find('//t:usg/@type')), new Set(['frequency', 'hint']));
  });

  it("states a release's licence, and invents none for other lexicons", () => {
    assert.deepEqual(query(released)('//t:titleStmt/t:title | //t:edition | //t:licence'), [
      HOSTILE,
      '1.2.0',
      'CC-BY-4.0',
    ]);
    assert.deepEqual(query(sampleLexicon())('//t:licence | //t:author | //t:availability/@status'), ['unknown']);
  });

  it('has an entry for each headword and a sense for each frame', () => {
    const find = query(sampleLexicon());
    assert.deepEqual(find('//t:entry[t:form/t:orth="take off"]/t:usg/@value'), ['65']);
    assert.deepEqual(find('//t:entry[t:form/t:orth="take off"]//t:gram[@type="valency"]'), [
      'intransitive',
      'transitive',
    ]);
    assert.deepEqual(find('//t:category/t:catDesc/t:term'), FRAMES);
    assert.deepEqual(
      find('//t:sense/@xml:id'),
      sampleLexicon().entries.map(({ id }) => id),
    );
  });

  for (const [id, patterns] of Object.entries({
    'hand_in.transitive': ['V Prt NP', 'V NP Prt'],
    'boss_about.transitive': ['V NP Prt'],
    'carry_out.transitive': ['V Prt NP'],
    'hand_over_to.np-pp': ['V Prt NP PP[to]', 'V NP Prt PP[to]'],
    'rely__on.pp': ['V PP[on]'],
    'keep_on.gerund': ['V Prt VP[ing]'],
  })) {
    it(`gives ${id} its word orders`, () => {
      assert.deepEqual(query(sampleLexicon())(`//t:sense[@xml:id="${id}"]//t:gram[@type="construction"]`), patterns);
    });
  }

  it('keeps any sentence as it is, but for what XML cannot hold', () => {
    const property = fc.property(anyText, anyText, (before, between) => {
      fc.pre(!/[«»]/.test(before + between));
      const sentence = example(`${before}«up»${between}«went»`, ['particle', 'verb']);
      const find = query(lexiconOf([entry('go up', 'intransitive', { examples: [sentence] })]));
      const legal = sentence.text.toWellFormed().replace(/[^\P{Cc}\t\n\r]|[\ufffe\uffff]/gu, '\ufffd');
      assert.deepEqual(find('//t:quote | //t:quote/t:seg'), [legal, 'up', 'went']);
    });
    fc.assert(property, SEEDED);
  });
});
